"""Settles which board file a real Pico gets. Its pins are never guessed, nor moved unasked."""

import sys

from sevenseas.errors import Refused
from sevenseas.hardware import Files
from sevenseas.storage import board_file
from sevenseas.wiring import Wiring
from sevenseas_host.boards import checks, reading
from sevenseas_host.boards.keys import KEYS
from sevenseas_host.boards.writing import as_tables, as_toml, same, summary
from sevenseas_host.builder import saving, terminal
from sevenseas_host.formats import home
from sevenseas_host.formats.data_folder import data_path

NO_BOARD_FILE = "drives no pin until it has a board file: run `sevenseas board install BOARD`"
_CHOICES = (
    "`tiles` is the build guide's board, `starter` is the starter kit, and `rows` is the older design, "
    "which a Pico with no board file was before version 0.2.0. Any other needs a board file of your own"
)


def as_firmware_files(wiring: Wiring | None) -> dict[str, bytes]:
    """What to add to the firmware's files, by its path on the board."""
    return {data_path(board_file.FILE): board_file.contents(wiring)} if wiring else {}


def installed(files: Files) -> Wiring | None:
    """What the Pico's board file says, or None if it has none that can be read."""
    try:
        return board_file.load(files)
    except Refused:
        return None


def ask_which() -> Wiring:
    """Refuses where there is no terminal to ask in."""
    if sys.stdin.isatty() and (answer := terminal.ask(f"{_CHOICES}.\nWhich board is this Pico in?")):
        return reading.load(answer.strip("\"'`"), for_pico=True)
    raise Refused(
        f"nothing was changed. Say which board this Pico is in, with --board (with make, BOARD=): {_CHOICES}"
    )


def for_flashing(earlier: Wiring | None, named: str | None, wiring: Wiring | None) -> Wiring | None:
    """Naming the Pico's own preset again must not undo what the self-test or its owner has stored."""
    if earlier and wiring and (named or "").lower() == earlier.preset and not same(earlier, wiring):
        print(
            f"The Pico keeps its board file, which differs from the preset {earlier.preset}. "
            f"`sevenseas board install {earlier.preset}` replaces it.",
            file=sys.stderr,
        )
        return earlier
    return wiring


def approve(earlier: Wiring | None, new: Wiring, yes: bool) -> None:
    """Say what a new board file changes, and ask first if it moves any pin."""
    if earlier is None or same(earlier, new):
        return
    before, after = _in_use(earlier), _in_use(new)
    changed = [field for field in KEYS if before.get(field) != after.get(field)]
    lines = [f"  {KEYS[f]}: {before.get(f, 'unused')} becomes {after.get(f, 'unused')}" for f in changed]
    words = "\n".join(["The new board file changes:", *lines])
    if any(map(_is_pin, changed)):
        warning = f"{words}\nIt moves pins. Driving a pin that is wired to something else can do damage."
        terminal.confirm(warning, "Is the Pico wired as the new file says?", yes)
    elif changed:
        print(words, file=sys.stderr)


def _is_pin(field: str) -> bool:
    return field.endswith(("_pin", "_pins"))


def _in_use(wiring: Wiring) -> dict[str, object]:
    tables, used = as_tables(wiring), {fields[0] for fields in checks.fields_with_pins(wiring)}
    return {
        field: tables[key.table][key.name]
        for field, key in KEYS.items()
        if field in used or not _is_pin(field)
    }


def keep_earlier(earlier: Wiring | None, new: Wiring) -> str:
    """The file that is replaced may hold what the self-test found. Returns what to say once it has been."""
    words = f"The Pico has the board file: {summary(new)}."
    if earlier is None or same(earlier, new):
        return words
    path = saving.dated(home.folder("backups"), "board", ".toml")
    with saving.whole(path) as file:
        file.write(as_toml(earlier).encode())
    return f"{words}\nIts earlier one is kept as {path}."
