"""The board, its pieces and the hands round it. It has no clock: time passes when `run` is called."""

from pathlib import Path

from sevenseas.errors import Refused
from sevenseas.grid import square_of
from sevenseas.sensing import calibration
from sevenseas.storage.folder import Folder
from sevenseas.table.table import Table
from sevenseas_host.browser import helping_hand
from sevenseas_host.browser.overlays import OverlayChooser
from sevenseas_host.browser.page_input import SWITCHES, Action, PageInput
from sevenseas_host.browser.pieces import Pieces
from sevenseas_host.browser.saved import SavedTable
from sevenseas_host.browser.workbench import Workbench, finished_record
from sevenseas_host.formats.records import Record
from sevenseas_host.sim import ready
from sevenseas_host.sim.deck import Deck
from sevenseas_host.sim.desktop import FRAME_MS, DesktopRig
from sevenseas_host.sim.players import eyes

LAY_OUT, FOLLOW = "Lay out the chests", "Do it for me"
_HELP_STEP_MS = 600  # slow enough to follow by eye
_HELP_STEPS = 5


class LiveTable:
    """`dice` fixes the luck, for tests."""

    def __init__(self, folder: Path, dice: int | None = None) -> None:
        self.saved = SavedTable(folder)
        self.deck = Deck(self.saved.seed)
        self.rig = DesktopRig(self.deck, dice, Folder(str(folder)))
        self._calibrate()
        self.pieces = Pieces(self.deck)
        self.pieces.restore(self.saved.spots)
        self.saved.keep(self.pieces.spots)
        self.bench = Workbench(self.rig)
        self.overlay_chooser = OverlayChooser()
        self.hands: list[PageInput] = []
        self._folder = folder
        self._owed_ms = 0
        self._help_steps = 0
        self._help_at = 0
        self._bot_waits = False
        self._record: tuple[object, Record | None] = (None, None)
        self.rig.power_on()

    def _calibrate(self) -> None:
        """A newcomer's board comes calibrated. The deck must still be empty."""
        if self.saved.is_new or calibration.FILE not in self.rig.files.names():
            ready.calibration_of(self.deck).save(self.rig.files)

    @property
    def table(self) -> Table | None:
        return self.rig.loop.table if self.rig.loop else None

    @property
    def page(self) -> eyes.Page:
        return eyes.read_screen(self.deck.screen)

    def join(self) -> PageInput:
        self.hands.append(PageInput())
        return self.hands[-1]

    def run(self, ms: int) -> None:
        self._owed_ms += ms
        while self._owed_ms >= FRAME_MS:
            self._owed_ms -= FRAME_MS
            self._frame()
        if self.table:
            self.overlay_chooser.follow(self.table, self.page)
        try:
            self.saved.keep(self.pieces.spots)
        except OSError as error:
            for hand in self.hands:
                hand.remarks.append(f"The pieces' places can't be saved: {error.strerror}.")

    def _frame(self) -> None:
        rig, deck, tone = self.rig, self.deck, self.deck.tone
        deck.pressed = 0
        for hand in list(self.hands):
            while action := hand.next_action(rig.ms):
                self._act(hand, action)
            if hand.gone and hand.is_idle(rig.ms):
                self._let_go(hand)
            deck.pressed |= hand.pressed
        self._lend_a_hand()
        rig.run(FRAME_MS)
        if rig.ms % 1000 < FRAME_MS:
            self.bench.pass_a_second()
        if deck.tone != tone:
            for hand in self.hands:
                hand.tones.append((rig.ms, *deck.tone))

    def _act(self, hand: PageInput, action: Action) -> None:
        match action["do"]:
            case "press":
                hand.pressed |= SWITCHES[action["switch"]]
            case "release":
                hand.pressed &= ~SWITCHES[action["switch"]]
            case "lift":
                hand.holding.add(action["piece"])
                self.pieces.lift(action["piece"])
            case "put":
                self._put(hand, action["piece"], action["spot"])
            case "help":
                self._help()
            case "bench":
                self.bench.switch(action["switch"], action["on"])
            case "sensor":
                self.bench.set_dead(square_of(action["square"]), action["dead"])
            case "wish":
                hand.wants_readings, hand.moves_bots = action["readings"], action["move_bots"]

    def _put(self, hand: PageInput, piece: str, spot: str) -> None:
        hand.holding.discard(piece)
        try:
            self.pieces.put(piece, spot)
        except Refused as error:
            hand.remarks.append(str(error))
            self.pieces.put_back(piece)

    def _let_go(self, hand: PageInput) -> None:
        self.hands.remove(hand)
        hand.pressed = 0
        for piece in sorted(hand.holding & self.pieces.lifted):
            self.pieces.put_back(piece)

    def chore(self) -> str:
        """What the helping hand could do now, or ""."""
        table = self.table
        if table is None or self._help_steps or self.pieces.lifted:
            return ""
        crosses = helping_hand.crosses_of(self.overlay_chooser.overlay.rows)
        if (
            table.session.saved_game is None
            and crosses
            and not helping_hand.is_laid_out(self.pieces, crosses)
        ):
            return LAY_OUT
        return FOLLOW if helping_hand.lights_ask(table) else ""

    def _help(self) -> None:
        chore = self.chore()
        if chore == LAY_OUT and self.table:
            helping_hand.lay_out(
                self.pieces, helping_hand.crosses_of(self.overlay_chooser.overlay.rows), self.table
            )
        elif chore == FOLLOW:
            self._help_steps, self._help_at = _HELP_STEPS, self.rig.ms

    def _lend_a_hand(self) -> None:
        table, now = self.table, self.rig.ms
        bot_waits = any(hand.moves_bots for hand in self.hands) and self.page.title.startswith("Move for the")
        if bot_waits and not self._bot_waits:
            self._help_steps, self._help_at = _HELP_STEPS, now + _HELP_STEP_MS
        self._bot_waits = bot_waits
        if not self._help_steps or now < self._help_at:
            return
        if table is None or self.pieces.lifted or not helping_hand.lights_ask(table):
            self._help_steps = 0
            return
        self._help_steps, self._help_at = self._help_steps - 1, now + _HELP_STEP_MS
        helping_hand.follow_the_lights(self.pieces, table)

    def record(self) -> Record | None:
        """Read again only when a game begins or ends."""
        saved_game = self.table.session.saved_game if self.table else None
        stage = (saved_game, saved_game and saved_game.game.phase == "over")
        if stage != self._record[0]:
            self._record = (stage, finished_record(self._folder))
        return self._record[1]
