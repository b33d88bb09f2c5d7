"""Letters a title in PDF's built-in Times, whose accents can be set on any Latin letter."""

import unicodedata

from reportlab.pdfbase import pdfmetrics

from sevenseas_host.charts.overlay.ink import Pen

FONT = "Times-BoldItalic"
_SPARE = "Times-BoldItalic-Standard"  # the same face, in the encoding that holds its loose accents
pdfmetrics.registerFont(pdfmetrics.Font(_SPARE, FONT, "StandardEncoding"))

_DOTLESS_I = "\u0131"
_SPARE_LETTERS = "łŁ" + _DOTLESS_I
# Each combining accent, and the loose one that is drawn for it.
_ABOVE = dict(
    zip(
        "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c",
        "`\u00b4\u02c6\u02dc\u00af\u02d8\u02d9\u00a8\u02da\u02dd\u02c7",
        strict=True,
    )
)
_BELOW = {"\u0326": "\u00b8", "\u0327": "\u00b8", "\u0328": "\u02db"}
_DOT_BELOW = "\u0323"
_LONGEST_TITLE = 40
_NEAREST = {"đ": "d", "Đ": "Ð"}
_TALL, _STACKED, _SLANT = 0.21, 0.17, 0.27  # in ems, and across for each em up


def _parts(letter: str) -> tuple[str, str]:
    """A letter that Times has, or "" if there is none, and the accents to add to it."""
    letter = _NEAREST.get(letter, letter)
    if letter.encode("cp1252", "ignore") or letter in _SPARE_LETTERS:
        return letter, ""
    base, *accents = unicodedata.normalize("NFKD", letter)
    if not base.isascii():
        return "", ""
    return _DOTLESS_I if base == "i" and _ABOVE.keys() & accents else base, "".join(accents)


def can_letter(letter: str) -> bool:
    return letter.isprintable() and bool(_parts(letter)[0])


def title_for(text: str) -> str:
    """The text on one line, with ? for each letter that Times cannot make."""
    line = unicodedata.normalize("NFC", " ".join(text.split()))
    shown = "".join(letter if can_letter(letter) else "?" for letter in line[: _LONGEST_TITLE + 1])
    return shown if len(shown) <= _LONGEST_TITLE else shown[: _LONGEST_TITLE - 1] + "…"


def _font_for(letter: str) -> str:
    return FONT if letter.encode("cp1252", "ignore") else _SPARE


def width_of(title: str) -> float:
    """In ems."""
    return sum(_width(_parts(letter)[0]) for letter in title)


def _width(glyph: str) -> float:
    return pdfmetrics.stringWidth(glyph, _font_for(glyph), 1)


def draw_centred(pen: Pen, y: float, title: str, size: float) -> None:
    def draw(glyph: str, across: float, up: float) -> None:
        point = size * (across + _SLANT * up), y + size * up
        pen.write(point, glyph, _font_for(glyph), size, anchor="start")

    if all(letter.encode("cp1252", "ignore") for letter in title):
        pen.write((0, y), title, FONT, size)
        return
    x = -width_of(title) / 2
    for base, accents in map(_parts, title):
        draw(base, x, 0)
        up = _TALL if base.isupper() or base in "bdfhklt" else 0
        for accent in accents:
            if loose := _ABOVE.get(accent):
                draw(loose, x + (_width(base) - _width(loose)) / 2, up)
                up += _STACKED
            elif accent == _DOT_BELOW:
                draw(".", x + (_width(base) - _width(".")) / 2 + 0.1, -0.22)
            elif loose := _BELOW.get(accent):
                draw(loose, x + (_width(base) - _width(loose)) * (0.9 if accent == "\u0328" else 0.5), 0)
        x += _width(base)
