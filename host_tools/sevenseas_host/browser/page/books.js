// The books: sections of entries, worded by the server. Pointing at an entry rings its squares on the chart.
import { $, add, place } from "./dom.js";
import { SQUARES } from "./geometry.js";

export function showBooks(sections) {
  $("#entries").replaceChildren();
  ring([]);
  for (const { title, figure, entries, notes, port } of sections) {
    const section = add($("#entries"), "section", port);
    label(add(section, "h3"), title, figure);
    const list = add(section, "ul");
    for (const entry of entries) addEntry(list, entry);
    for (const note of notes) add(section, "p").textContent = note;
  }
}

function addEntry(list, { name, figure, detail, squares, marked }) {
  const item = add(list, "li", marked ? "marked" : "");
  label(item, name, figure);
  add(item, "p").textContent = detail;
  item.addEventListener("pointerenter", () => ring(squares));
  item.addEventListener("pointerleave", () => ring([]));
}

function label(element, name, figure) {
  add(element, "span").textContent = name;
  add(element, "small").textContent = figure;
}

function ring(squares) {
  $("#pointed").replaceChildren();
  for (const square of squares) place(add($("#pointed"), "div"), SQUARES.get(square));
}
