"""The phrases in the page's own files: all the text of its HTML, and each _("...") in its scripts."""

import json
import re
from functools import cache
from html.parser import HTMLParser
from pathlib import Path

from sevenseas.words import _

_HERE = Path(__file__).parent
_MARKED = re.compile(r'\b_\(\s*("(?:[^"\\]|\\.)*")')
_READ_OUT = ("aria-label", "title", "placeholder")  # words.js has the same list


class _Texts(HTMLParser):
    """An element with translate="no" holds only text, which is left as it is."""

    def __init__(self) -> None:
        super().__init__()
        self.found: list[str] = []
        self._kept = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._kept = ("translate", "no") in attrs
        self.found += [value for name, value in attrs if name in _READ_OUT and value]

    def handle_endtag(self, tag: str) -> None:
        self._kept = False

    def handle_data(self, data: str) -> None:
        if not self._kept and any(map(str.isalpha, data)):
            self.found.append(" ".join(data.split()))


@cache
def phrases() -> list[tuple[str, str]]:
    """Each after its file."""
    texts = _Texts()
    texts.feed((_HERE / "page" / "index.html").read_text("utf-8"))
    found = [("page/index.html", phrase) for phrase in texts.found]
    for script in sorted(_HERE.glob("*/*.js")):
        marked = _MARKED.findall(script.read_text("utf-8"))
        found += [(script.relative_to(_HERE).as_posix(), json.loads(each)) for each in marked]
    return found


def translated() -> dict[str, str]:
    """Those that the current language has."""
    return {phrase: _(phrase) for _file, phrase in phrases() if _(phrase) != phrase}
