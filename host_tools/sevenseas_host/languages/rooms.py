"""Works out how much room the screen has for each phrase, and whether a language's words fit it."""

import ast
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from types import SimpleNamespace
from typing import Any

from sevenseas.show.screen import BESIDE_PICTURE, COLUMNS, Screen
from sevenseas.words import Phrase
from sevenseas_host.firmware_build.compile import source_files
from sevenseas_host.languages.flow import Flow, Where, arguments, game_of, name_called
from sevenseas_host.languages.translation import OWN_NAME, PLACE
from sevenseas_host.sim.screen import read_screen

Forms = Mapping[Phrase, Sequence[str]]
_WORDLESS = re.compile(r"sevenseas/(workshop/|drivers/|sensing/|show/|words\.py)")
_NAME = "Maximilian"  # as long as a player's may be
# What goes in a place, by its name: the longest thing that is no phrase, and the firmware's list
# of those that are. Any other number has two digits, unless it is in `_WIDER`, and any other place holds the
# phrases that are seen to reach it.
_PLACES = {
    **dict.fromkeys(("player", "victim", "thief"), (_NAME, "COLOURS")),
    **dict.fromkeys(("steps", "pips", "level", "low", "tolls"), ("8", "")),
    **dict.fromkeys(("port", "place"), ("", "PORT_TITLES")),
    "goods": ("", "GOODS_TITLES"),
    "fortune": ("", "FORTUNE_TITLES"),
    "colour": ("", "COLOURS"),
    "who": (_NAME, "LEVEL_LINES"),
    "winner": (_NAME, "BOT_NAMES"),
    **dict.fromkeys(("hint", "reason"), ("", "why")),
    "ship": ("GC1", ""),
    "type": ("GC", ""),
    "square": ("k11", ""),
    **dict.fromkeys(("score", "number", "wins"), ("888", "")),
    "pay": ("GC 11, BC 22", ""),
    "file": ("calibration.json", ""),
    "error": ("it is not JSON", ""),
}
# Phrases that start so have a wider number than its name says: money, games in the log, or a long way home.
_WIDER = {"Score": "888", "You can spend": "888", "To make room": "888", "Take this chest": "88"}
# The firmware measures these, and says something shorter if they would be cut.
_MEASURED = {Phrase("%(goods)s to %(port)s")}


@dataclass(frozen=True, order=True)
class Room:
    lines: int
    columns: int

    def __str__(self) -> str:
        return (
            f"{self.lines} lines of {self.columns} letters"
            if self.lines > 1
            else f"one line of {self.columns} letters"
        )

    def holds(self, text: str) -> bool:
        """Whether the firmware's own screen shows it with no word lost or broken."""
        if self.lines == 1:
            return len(text) <= self.columns and "\n" not in text
        hardware: Any = SimpleNamespace(screen=bytearray(1024))
        Screen(hardware).wrap(text, 7 - self.lines, COLUMNS - self.columns)
        return list(map(len, read_screen(bytes(hardware.screen)).body.split())) == list(
            map(len, text.split())
        )


LINE, ITEM, DETAIL = Room(1, COLUMNS), Room(1, COLUMNS - 1), Room(2, COLUMNS)
PAGE, BY_PICTURE = Room(5, COLUMNS), Room(5, COLUMNS - BESIDE_PICTURE)
# The functions that show words, and each one's parameters in order, with the room for those that are words.
_SHOWING: dict[str, dict[str, Room | None]] = {
    "prompt.say": {"title": LINE, "body": PAGE, "footer": LINE, "picture": None},
    "tell": {"table": None, "title": LINE, "words": PAGE, "ms": None, "picture": None},
    "two_lines": {"first": LINE, "second": LINE},
    "prompt.offer": {
        "title": LINE,
        "items": ITEM,
        "chosen": None,
        "footer": LINE,
        "body": LINE,
        "detail": DETAIL,
    },
}
_FIELDS = {"title": LINE, "footer": LINE, "detail": DETAIL}  # of the prompt


class Rooms:
    """Where a phrase may be shown, and which other phrases may fill its places."""

    def __init__(self, sources: Mapping[str, str]) -> None:
        self.phrases = {OWN_NAME}
        self._reached: dict[Phrase, set[Room]] = defaultdict(set, {OWN_NAME: {ITEM}})
        self._fillers: dict[tuple[Phrase, str], set[Phrase]] = defaultdict(set)
        for game in set(map(game_of, sources)) - {""}:  # a board runs one at a time
            loaded = {file: source for file, source in sources.items() if game_of(file) in ("", game)}
            self._follow(Flow(loaded, ends=_showing))
        self._parts = set().union(*self._fillers.values())
        self._reached |= {phrase: set() for phrase in _MEASURED}
        # One that was not followed to the screen could be anywhere.
        for phrase in self.phrases - self._parts - _MEASURED:
            self._reached[phrase] = self._reached[phrase] or {ITEM, LINE, DETAIL, BY_PICTURE, PAGE}

    def _follow(self, flow: Flow) -> None:
        self.phrases.update(flow.marked.values())
        for node, where in flow.nodes:
            for words, room in _shown_by(node):
                for phrase in flow.phrases_in(words, where):
                    self._reached[phrase].add(room)
            if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Mod):
                self._note_fillers(node, where, flow)
        for phrase in flow.marked.values():
            for place in _PLACES.keys() & PLACE.findall(phrase.english + phrase.plural):
                self._fillers[phrase, place] |= flow.phrases_called(_PLACES[place][1])

    def _note_fillers(self, filling: ast.BinOp, where: Where, flow: Flow) -> None:
        given = _places_in(filling.right, where)
        for phrase in flow.phrases_in(filling.left, where):
            for place in PLACE.finditer(phrase.english + phrase.plural):
                for value in given[place[1]] if place[0].endswith("s") and place[1] not in _PLACES else ():
                    self._fillers[phrase, place[1]] |= flow.phrases_in(value, where) - {phrase, *_MEASURED}

    def rooms_for(self, phrase: Phrase) -> list[Room]:
        """The ways through the source are guessed, so one that the English does not fit is left out."""
        english = self.at_longest(phrase, {})
        return sorted(room for room in self._reached[phrase] if all(map(room.holds, english)))

    def at_longest(self, phrase: Phrase, forms: Forms, depth: int = 2) -> list[str]:
        """Each form of the phrase, with the longest names in its places. `forms` is a language's."""
        wider = next((number for start, number in _WIDER.items() if phrase.english.startswith(start)), "")

        def longest(place: Any) -> str:
            plain = _PLACES.get(place[1], ("", ""))[0]
            if place[0].endswith("d"):
                return place[0] % {place[1]: int(wider or (plain if plain.isdigit() else 88))}
            fillers = self._fillers[phrase, place[1]] if depth else ()
            texts = [text for each in fillers for text in self.at_longest(each, forms, depth - 1)]
            return max(sorted([plain, *texts]), key=len)

        texts = forms.get(phrase) or filter(None, (phrase.english, phrase.plural))
        return [PLACE.sub(longest, text).replace("%%", "%") for text in texts]

    def unknowns(self, phrase: Phrase) -> Iterator[str]:
        """What keeps an English phrase from being checked, or from fitting."""
        for place in PLACE.finditer(phrase.english + phrase.plural):
            if place[0].endswith("s") and place[1] not in _PLACES and not self._fillers[phrase, place[1]]:
                yield f"nothing says how long {place[0]} can be"
        if self._reached[phrase] and not self.rooms_for(phrase):
            yield f'"{self.at_longest(phrase, {})[-1]}" does not fit {max(self._reached[phrase])}'

    def misfit(self, phrase: Phrase, forms: Forms) -> str:
        """Why the phrase would be cut in that language, or ""."""
        for room in self.rooms_for(phrase):
            for text in self.at_longest(phrase, forms):
                if not room.holds(text):
                    return f'"{text}" does not fit {room}'
        return ""

    def notes(self, phrase: Phrase) -> list[str]:
        """For a translator."""
        notes = [f"On the screen: {room}." for room in self.rooms_for(phrase)[:1]]
        if phrase in self.phrases and PLACE.search(phrase.english):
            notes.append("At its longest: " + self.at_longest(phrase, {})[-1].replace("\n", " / "))
        return notes + ["It goes inside other phrases, so keep it short."] * (phrase in self._parts)


@cache
def board_rooms() -> Rooms:
    """For the firmware as it stands."""
    sources = source_files().items()
    return Rooms({file: source for file, source in sources if not _WORDLESS.match(file)})


def _showing(call: ast.Call) -> dict[str, Room | None] | None:
    name = name_called(call)
    owner = getattr(call.func, "value", None)
    is_prompt = getattr(owner, "attr", getattr(owner, "id", "")).endswith("prompt")
    return _SHOWING.get(f"prompt.{name}" if is_prompt else name)


def _shown_by(node: ast.AST) -> Iterator[tuple[ast.expr, Room]]:
    if isinstance(node, ast.Assign):
        for target in node.targets:
            if (
                isinstance(target, ast.Attribute)
                and ast.unparse(target.value).endswith("prompt")
                and target.attr in _FIELDS
            ):
                yield node.value, _FIELDS[target.attr]
    elif isinstance(node, ast.Call) and (rooms := _showing(node)):
        given = arguments(node, rooms)
        for name, words in given.items():
            room = rooms.get(name)
            if room == ITEM and ast.unparse(given["chosen"]) == "-1":
                room = LINE
            if room == PAGE and "picture" in given:
                yield words, BY_PICTURE
                room = None if ast.unparse(given["picture"]).startswith("pictures.") else PAGE
            if room:
                yield words, room


def _places_in(values: ast.expr, where: Where) -> dict[object, list[ast.expr]]:
    """What fills each place: from the dictionary that is written here, or else from any in the function."""
    given = defaultdict(list)
    for node in ast.walk(values if isinstance(values, ast.Dict) else where.function or values):
        if isinstance(node, ast.Dict):
            for key, value in zip(node.keys, node.values, strict=True):
                given[getattr(key, "value", None)].append(value)
        elif isinstance(node, ast.Assign) and isinstance(node.targets[0], ast.Subscript):
            given[getattr(node.targets[0].slice, "value", None)].append(node.value)
    return given
