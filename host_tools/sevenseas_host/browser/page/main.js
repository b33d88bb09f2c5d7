// Joins the parts of the page to the simulated table. Nothing here knows a rule.
import { showBooks } from "./books.js";
import { Carry } from "./carry.js";
import { $, place } from "./dom.js";
import { buildFrame } from "./frame.js";
import { SQUARES } from "./geometry.js";
import { showGuide } from "./guide.js";
import { listenToKeys } from "./keys.js";
import { Lights, layOverlay } from "./lights.js";
import { Link } from "./link.js";
import { Pieces } from "./pieces.js";
import { Piezo } from "./piezo.js";
import { drawScreen } from "./screen.js";
import { Switches } from "./switches.js";
import { Workbench } from "./workbench.js";

buildFrame($("#case"));
const link = new Link(hear, connected);
const lights = new Lights();
const piezo = new Piezo($("#sound"));
const switches = new Switches(link);
const pieces = new Pieces($("#case"), link);
const carry = new Carry($("#case"), pieces);
const bench = new Workbench(link, wish);
listenToKeys(switches, carry, pieces);

$("#chore").addEventListener("click", () => link.send("help"));
$("#move-bots").checked = localStorage.getItem("move-bots") !== "off";
$("#move-bots").addEventListener("change", ({ target }) => {
  localStorage.setItem("move-bots", target.checked ? "on" : "off");
  wish();
});

const bytes = (text) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));

// The server sends only what has changed.
const SHOW = {
  lights: (text) => lights.draw(bytes(text)),
  screen: (text) => drawScreen($("#screen"), bytes(text)),
  words: (text) => ($("#words").textContent = text),
  advice: (text) => ($("#advice").textContent = text),
  facing: (turns) => switches.face(turns),
  chore: (name) => Object.assign($("#chore"), { hidden: !name, textContent: name }),
  overlay: layOverlay,
  guide: showGuide,
  books: showBooks,
  board: fitParts,
  pieces: ({ spots, done }) => pieces.follow(spots, done),
  monster: standMonster,
  tones: (tones) => piezo.play(tones),
  remarks: (remarks) => remark(remarks.at(-1)),
  bench: (state) => bench.showSwitches(state),
  readings: (readings) => bench.showReadings(readings),
  record: (ready) => bench.offerRecord(ready),
  ms: (ms) => (document.body.dataset.ms = ms),
};

function hear(news) {
  for (const [part, value] of Object.entries(news)) SHOW[part]?.(value);
}

function connected(up) {
  $("#lost").hidden = up;
  $("main").inert = !up;
  switches.releaseAll();
  carry.forget();
  pieces.forget();
  piezo.hush();
  if (up) wish();
}

// A board file may leave parts out.
function fitParts(board) {
  for (const button of document.querySelectorAll(".port")) button.hidden = !board.buttons;
  $("#no-screen").hidden = board.screen;
  $("#sound").hidden = !board.piezo;
  bench.showBoard(board);
}

function standMonster(square) {
  $("#monster").hidden = !square;
  if (square) place($("#monster"), SQUARES.get(square));
}

function wish() {
  link.send("wish", { readings: bench.open, move_bots: $("#move-bots").checked });
}

function remark(words) {
  $("#remark").textContent = words;
  $("#remark").animate({ opacity: [1, 1, 0], offset: [0, 0.85, 1] }, 4500);
}
