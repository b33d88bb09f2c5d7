"""The spyglass's screen: eight lines of 21 characters. Drawing does not allocate."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sevenseas.buffers import fill
from sevenseas.fast import bytes_of, const, micropython
from sevenseas.show.font import BEYOND_ASCII, GLYPHS
from sevenseas.words import BUFFER, fetch

if TYPE_CHECKING:
    from sevenseas.fast import ptr8
    from sevenseas.hardware import Hardware
    from sevenseas.words import Text

COLUMNS = const(21)
LINES = const(8)
BESIDE_PICTURE = const(6)  # the first column to the right of a picture
CENTRED = const(-1)  # in the place of a column
_MOST_LETTERS = const(160)  # more than the lines below the title hold
_SPACE, _UNKNOWN, _NEW_LINE = 0, 31, 255
_OTHERS = bytes_of(BEYOND_ASCII + "\0")


@micropython.viper
def _to_glyphs(glyphs: ptr8, text: ptr8, count: int, others: ptr8) -> int:
    """Turn `count` letters into their places in the font. Both texts are UTF-8, and `others` ends in 0."""
    at = 0
    for index in range(count):
        code = text[at]
        glyph = code - 32 if code >= 32 and code < 0x7F else _NEW_LINE if code == 10 else _UNKNOWN
        size = 1 if code < 0xC0 else 2 if code < 0xE0 else 3 if code < 0xF0 else 4
        other = 0
        place = 95
        while size > 1 and others[other] != 0:
            same = 0
            while same < size and others[other + same] == text[at + same]:
                same += 1
            if same == size:
                glyph = place
                break
            other += 2 if others[other] < 0xE0 else 3
            place += 1
        glyphs[index] = glyph
        at += size
    return count


@micropython.viper
def _draw(pixels: ptr8, font: ptr8, glyphs: ptr8, start: int, end: int, at: int, ink: int) -> int:
    for index in range(start, end):
        glyph = 0 if glyphs[index] == _NEW_LINE else 5 * glyphs[index]
        for column in range(5):
            pixels[at + column] = font[glyph + column] ^ ink
        at += 6
    return 0


@micropython.viper
def _line_end(glyphs: ptr8, start: int, length: int, width: int) -> int:
    """Where to break: at a new line, or else at the last space that fits."""
    end = start + width
    for index in range(start, start + width + 1):
        if index == length or glyphs[index] == _NEW_LINE:
            return index
        if glyphs[index] == _SPACE:
            end = index
    return end


@micropython.viper
def _enlarge(pixels: ptr8, picture: ptr8) -> int:
    for y in range(33):
        at = ((y + 15) >> 3) << 7
        bit = 1 << ((y + 15) & 7)
        row = (y * 43 >> 7) * 11  # y // 3
        for x in range(11):
            if picture[row + x] == 35:
                pixels[at + 3 * x] |= bit
                pixels[at + 3 * x + 1] |= bit
                pixels[at + 3 * x + 2] |= bit
    return 0


@micropython.viper
def _dot(pixels: ptr8, line: int) -> None:
    for at in range(line << 7, line + 1 << 7, 6):
        pixels[at] = 128


@micropython.viper
def _bar(pixels: ptr8, start: int, end: int) -> None:
    for y in range(start, end):
        pixels[y >> 3 << 7 | 127] |= 1 << (y & 7)


class Screen:
    def __init__(self, hardware: Hardware) -> None:
        self._hardware = hardware
        self.pixels = hardware.screen
        self._glyphs = bytearray(_MOST_LETTERS)
        self._dirty = True

    def clear(self) -> None:
        fill(self.pixels, 0, 1024, 0)
        self._dirty = True

    def width(self, text: Text) -> int:
        """How many columns it would take on one line."""
        return self._spell(text)

    def write(self, line: int, text: Text, column: int = 0, inverse: bool = False) -> None:
        """One line, cut to fit. `inverse` lights the whole line behind it."""
        ink = 255 if inverse else 0
        if inverse:
            fill(self.pixels, line << 7, line + 1 << 7, ink)
        length = self._spell(text)
        if column == CENTRED:
            column = max(COLUMNS - length, 0) >> 1
        end = min(length, COLUMNS - column)
        _draw(self.pixels, GLYPHS, self._glyphs, 0, end, (line << 7) + 1 + 6 * column, ink)
        self._dirty = True

    def heading(self, title: Text, footer: Text) -> None:
        """A clear page, with lines 1 to 6 left for the caller."""
        self.clear()
        self.write(0, title, CENTRED, True)
        self.write(7, footer, CENTRED)

    def say(self, title: Text, body: Text, footer: Text = "", picture: bytes | None = None) -> None:
        """A page of wrapped words: five lines of 21, or of 15 beside a picture."""
        self.heading(title, footer)
        if picture:
            _enlarge(self.pixels, picture)
        self.wrap(body, 2, BESIDE_PICTURE if picture else 0)

    def _spell(self, text: Text) -> int:
        """Put its letters in `_glyphs`, and return how many there are."""
        if isinstance(text, str):
            return _to_glyphs(self._glyphs, bytes_of(text), min(len(text), _MOST_LETTERS), _OTHERS)
        return _to_glyphs(self._glyphs, BUFFER, min(fetch(text) >> 16, _MOST_LETTERS), _OTHERS)

    def wrap(self, body: Text, first: int, column: int = 0) -> None:
        """Wrapped words, from that line down to the one above the footer."""
        glyphs, length, start = self._glyphs, self._spell(body), 0
        for line in range(first, 7):
            if start >= length:
                break
            end = _line_end(glyphs, start, length, COLUMNS - column)
            _draw(self.pixels, GLYPHS, glyphs, start, end, (line << 7) + 1 + 6 * column, 0)
            start = end + 1 if end < length and glyphs[end] in (_SPACE, _NEW_LINE) else end

    def rule_off(self, line: int) -> None:
        """A row of dots under a line, in the gaps between its letters."""
        _dot(self.pixels, line)

    def scroll_bar(self, top: int, lines: int, first: int, count: int) -> None:
        """At the right edge of those lines, which show a list of `count` items from its `first`."""
        height = 8 * lines
        _bar(self.pixels, 8 * top + height * first // count, 8 * top + height * (first + lines) // count)

    def restore(self, pixels: bytes) -> None:
        self.pixels[:] = pixels
        self._dirty = True

    def show(self) -> None:
        if self._dirty:
            self._dirty = False
            self._hardware.show_screen()
