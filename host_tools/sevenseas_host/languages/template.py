"""Gathers every marked phrase into the file that a translator fills in."""

import io
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from babel import Locale, UnknownLocaleError
from babel.messages.catalog import Catalog
from babel.messages.extract import extract
from babel.messages.pofile import write_po

import sevenseas_host
from sevenseas.errors import Refused
from sevenseas.words import Phrase
from sevenseas_host.browser import page_words
from sevenseas_host.firmware_build.compile import source_files
from sevenseas_host.languages.rooms import board_rooms
from sevenseas_host.languages.translation import CODE, OWN_NAME, Translation, phrase_of

_HOST = Path(sevenseas_host.__file__).parent
_GUIDE = """\
# Seven Seas in {name}.
# Write each translation between the quotes after msgstr. One that is left empty is shown in English.
# Keep each place, such as %(player)s, exactly as it is, and put it where your language wants it.
# The signs of the helm are ↕ ↔ ▼ ●, and \\n starts a new line."""


def _marked() -> Iterator[tuple[str, Any, list[str], str | None]]:
    """Each phrase's file, English, notes and context."""
    yield "sevenseas/table/language.py", OWN_NAME.english, [], OWN_NAME.context
    pages = {
        path.relative_to(_HOST.parent).as_posix(): path.read_text("utf-8")
        for path in sorted(_HOST.rglob("*.py"))
    }
    for file, source in (source_files() | pages).items():
        if "from sevenseas.words import" in source:
            found = extract(
                "python", io.BytesIO(source.encode()), comment_tags=["Translators:"], strip_comment_tags=True
            )
            yield from ((file, english, notes, context) for _, english, notes, context in found)
    for file, english in page_words.phrases():
        yield f"sevenseas_host/browser/{file}", english, [], None


@cache
def template() -> Catalog:
    """All the phrases of the board and the page, with the room that the screen has for each."""
    entries = Catalog()
    for file, english, notes, context in _marked():
        entries.add(english, locations=[(file, 0)], auto_comments=notes, context=context)
    for message in entries:
        if message.id:
            message.auto_comments += board_rooms().notes(phrase_of(message))
    return entries


def phrases() -> list[Phrase]:
    """In the order of the source."""
    return [phrase_of(message) for message in template() if message.id]


def locale_of(code: str) -> Locale:
    """Raises Refused unless it is the code of a language."""
    try:
        return Locale.parse(code if CODE.fullmatch(code) else "")
    except (ValueError, UnknownLocaleError) as error:
        raise Refused(f"{code[:20]!r} is not the code of a language, such as it, nl or pt_BR") from error


def file_for(code: str, earlier: Translation | None) -> bytes:
    """A PO file with today's phrases, and whatever of them an earlier file had translated."""
    locale = locale_of(code)
    guide = _GUIDE.format(name=locale.english_name)
    entries = (
        earlier.entries if earlier else Catalog(code, header_comment=guide, project="Seven Seas", fuzzy=False)
    )
    entries.update(template(), no_fuzzy_matching=True, update_creation_date=False)
    own = entries.get(OWN_NAME.english, OWN_NAME.context)
    assert own and locale.display_name
    own.string = own.string or locale.display_name[0].upper() + locale.display_name[1:]
    written = io.BytesIO()
    write_po(written, entries, width=0, include_lineno=False)
    return written.getvalue()
