"""Bring the translation catalogues up to date with the messages in the source. It needs no gettext tools."""

import io
import re
from collections.abc import Iterator
from pathlib import Path

import polib
from babel.messages.extract import DEFAULT_KEYWORDS, extract
from django.utils.translation import templatize

from extraction.learning.reasons import TEMPLATES
from termbank.formats.terms import FIELDS

ROOT = Path(__file__).resolve().parent.parent
CATALOGUES = sorted((ROOT / "termbank" / "locale").glob("*/LC_MESSAGES/django.po"))
KEYWORDS = {
    **DEFAULT_KEYWORDS,
    **{f"{name}_lazy": DEFAULT_KEYWORDS[name] for name in ("gettext", "ngettext", "pgettext", "npgettext")},
    "gettext_noop": None,
}


def sources() -> Iterator[str]:
    for path in (ROOT / "termbank").rglob("*.py"):
        yield path.read_text("utf-8")
    for path in [*(ROOT / "templates").rglob("*.html"), *(ROOT / "termbank").rglob("*.html")]:
        # What templatize leaves of a page is Python's tokens, but not its indentation.
        yield re.sub(r"(?m)^\s+", "", templatize(path.read_text("utf-8")))


def messages() -> list[polib.POEntry]:
    # The layers without Django offer tables of text, which the pages translate.
    found = {(text, ""): "" for text in (*TEMPLATES.values(), *FIELDS.values())}
    for source in sources():
        for _line, message, _comments, context in extract("python", io.BytesIO(source.encode()), KEYWORDS):
            singular, plural = message[:2] if isinstance(message, tuple) else (message, "")
            found[singular, context or ""] = plural or found.get((singular, context or ""), "")
    return [
        polib.POEntry(msgid=singular, msgctxt=context or None, msgid_plural=plural)
        for (singular, context), plural in sorted(found.items())
    ]


def update(path: Path) -> None:
    catalogue = polib.pofile(path, wrapwidth=0)
    forms = int(re.findall(r"nplurals=(\d)", catalogue.metadata["Plural-Forms"])[0])
    known = {(entry.msgid_with_context, entry.msgid_plural): entry for entry in catalogue}
    catalogue.clear()
    for entry in messages():
        entry.msgstr_plural = dict.fromkeys(range(forms), "") if entry.msgid_plural else {}
        catalogue.append(known.get((entry.msgid_with_context, entry.msgid_plural), entry))
    catalogue.save()
    print(f"{path.relative_to(ROOT)}: {len(catalogue.untranslated_entries())} to translate")


if __name__ == "__main__":
    for path in CATALOGUES:
        update(path)
