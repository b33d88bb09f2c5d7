"""Starting a game: what to play, who sits where, and who goes first."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sevenseas import games, switches
from sevenseas.grid import CORNERS, PORT_NAMES, PORTS, name_of_port
from sevenseas.sensing.pieces import SHIP
from sevenseas.show import pictures, sound, styles
from sevenseas.storage import record_file
from sevenseas.storage.saved_game import SavedGame
from sevenseas.table import guidance, prompts
from sevenseas.table.prompt import FIRST_PAGE, SEATS

if TYPE_CHECKING:
    from sevenseas.games.contract import Header
    from sevenseas.table.contract import Offer, Scene
    from sevenseas.table.table import Table

_CREWS = ("no bot",) + games.LEVELS
_TITLE = "Take your seats"
_TOO_FEW = "Each player sets a ship in a corner. Two to four can play."
_READY = "Ready! More may join. The youngest presses their button to start."


def new_game(table: Table) -> Scene[None]:
    table.session.chosen = None
    chosen = yield from _choose_game(table)
    if chosen:
        header = yield from _set_up(table, *chosen)
    else:
        header = yield from games.part(games.NAMES[0], "scenes.tutorial").begin(table)
    try:
        table.session.saved_game = SavedGame(table.hardware, record_file.begin(table.files, header))
    except OSError:
        yield from prompts.tell(table, "Flash is full", "There is no room to save a game. Remove some files.")
        return
    table.sound.play(sound.CAST_OFF)


def _set_up(table: Table, name: str, picks: list[int], bots: dict[str, str]) -> Scene[Header]:
    offer: Offer = games.part(name, "offer")
    options, backdrop, layout = offer.prepare(table, picks)
    table.session.chosen = (name, options)
    if table.settings.helm_only:
        table.lights.paint(backdrop)
        players = yield from _seat_by_helm(table, bots)
    else:
        players = yield from _seat_by_ships(table, bots, backdrop, layout)
    header = games.part(name, "rules").new_header(players, options, table.dice.draw)
    header.setdefault("table", {})["bots"] = bots
    return header


def _choose_game(table: Table) -> Scene[tuple[str, list[int], dict[str, str]] | None]:
    """The game, its options and its bots, or None for the first voyage."""
    table.lights.fill()
    table.lights.stamp(pictures.SHIP, styles.FOAM)
    prompts.call_everyone(table)
    bots: dict[str, str] = {}
    game = line = 0
    while True:
        options = games.part(games.NAMES[game], "offer").options(table.files)
        picks = [0] * len(options)
        while True:
            items = ["Set sail!", games.title_of(games.NAMES[game])]
            items += [label + values[pick] for (label, values), pick in zip(options, picks)]
            items += ["Bots: %s" % (len(bots) or "none"), "First voyage: learn"]
            line = yield from prompts.choose(table, "Seven Seas", items, max(line, 0), kind=FIRST_PAGE)
            if line in (0, prompts.BUTTON):
                return games.NAMES[game], picks, bots
            if line == 1:
                game = (game + 1) % len(games.NAMES)
                break
            if line == len(items) - 1:
                return None
            if line == len(items) - 2:
                yield from _choose_bots(table, bots)
            elif line > 1:
                picks[line - 2] = (picks[line - 2] + 1) % len(options[line - 2][1])


def _choose_bots(table: Table, bots: dict[str, str]) -> Scene[None]:
    line = 0
    while True:
        items = ["%s: %s" % (name, bots.get(port, _CREWS[0])) for port, name in zip(PORTS, PORT_NAMES)]
        line = yield from prompts.choose(table, "Bots", items + ["Done"], line)
        if not 0 <= line < len(PORTS):
            return
        crew = _CREWS.index(bots.pop(PORTS[line], _CREWS[0])) + 1
        if crew < len(_CREWS):
            bots[PORTS[line]] = _CREWS[crew]


def _seat_by_ships(
    table: Table, bots: dict[str, str], backdrop: bytearray, wanted: bytearray
) -> Scene[list[str]]:
    marks = table.lights.marks
    seated, words, redraw = 0, "", True
    table.ask(SEATS).wanted = wanted
    table.prompt.ships = bytearray(CORNERS)
    while True:
        if redraw or table.input.stirred:
            seated, redraw = _seats_taken(table, bots, wanted), False
            table.input.detector.expect(wanted)
            table.lights.paint(backdrop)
            for seat in range(4):
                marks[CORNERS[seat]] = (styles.SHIP if seated >> seat & 1 else styles.PUT_SHIP) + seat
            words = guidance.point_out(table, wanted) or ("" if seated & seated - 1 else _TOO_FEW)
            for seat in range(0 if words else 4):
                marks[CORNERS[seat]] = (styles.CALL if seated >> seat & 1 else styles.FLAG) + seat
        if words:
            guidance.advise(table, words, _TITLE)
        else:
            table.screen.say(_TITLE, _READY, prompts.HOLD_FOR_MENU)
        if table.input.has_presses() and (words or table.input.still_ms >= guidance.SETTLED_MS):
            starters = table.input.take_presses() & seated & switches.BUTTONS
            if starters and not words:
                ports = [port for seat, port in enumerate(PORTS) if seated >> seat & 1]
                return games.clockwise(
                    ports, next(port for port in ports if starters >> PORTS.index(port) & 1)
                )
            table.sound.play(sound.NO)
        yield


def _seats_taken(table: Table, bots: dict[str, str], wanted: bytearray) -> int:
    """A bit for each corner that has a ship or a bot, which is then wanted there."""
    seated = 0
    for seat in range(4):
        taken = table.input.detector.seen[CORNERS[seat]] & SHIP or PORTS[seat] in bots
        wanted[CORNERS[seat]] = SHIP if taken else 0
        seated |= bool(taken) << seat
    return seated


def _seat_by_helm(table: Table, bots: dict[str, str]) -> Scene[list[str]]:
    ports, line = list(bots), 0
    while not (line in (len(PORTS), prompts.BUTTON) and len(ports) >= 2):
        items = []
        for seat, port in enumerate(PORTS):
            items.append(
                "%s: %s" % (PORT_NAMES[seat], bots.get(port, "playing" if port in ports else "empty"))
            )
            table.lights.marks[CORNERS[seat]] = styles.SHIP + seat if port in ports else styles.DARK
        items.append("Done" if len(ports) >= 2 else "Two to four can play")
        line = yield from prompts.choose(table, _TITLE, items, max(line, 0))
        if 0 <= line < len(PORTS) and PORTS[line] not in bots:
            (ports.remove if PORTS[line] in ports else ports.append)(PORTS[line])
    ports = games.clockwise(ports, PORTS[0])
    line = yield from prompts.choose(table, "Who is youngest?", [name_of_port(port) for port in ports])
    return games.clockwise(ports, ports[max(line, 0)])
