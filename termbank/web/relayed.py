"""Translating messages that were written in English, with no reader at hand.

File readers and the extraction library have no Django, and a job's message is stored for every member to
read. The common ones are recognised here by their wording; any other is shown as it came.
"""

import re

from django.utils.formats import number_format
from django.utils.translation import gettext, gettext_noop, pgettext_lazy

LONGEST = 1000
MESSAGES = [
    gettext_noop("%(name)s is empty."),
    gettext_noop("%(name)s holds no terms."),
    gettext_noop("%(name)s is a binary file, not plain text."),
    gettext_noop("%(name)s is not valid %(encoding)s text. Save it as UTF-8."),
    gettext_noop("%(name)s is damaged or encrypted."),
    gettext_noop("%(name)s is damaged, or is not an %(kind)s workbook."),
    gettext_noop("%(name)s is protected by a password. Save it without one."),
    gettext_noop("%(name)s is encrypted or in an old Office format. Save it as DOCX, with no password."),
    gettext_noop("%(name)s is an RTF file. Save it as DOCX."),
    gettext_noop("%(name)s is not a Word document. Save it as DOCX or PDF."),
    gettext_noop("%(name)s is scanned: its pages are pictures. Run text recognition (OCR) on it."),
    gettext_noop("%(name)s is not well-formed XML at line %(line)s: %(cause)s."),
    gettext_noop("%(name)s is a plain list of terms, so its language must be given."),
    gettext_noop("%(name)s names no language, so it needs exactly one to be given."),
    gettext_noop("%(name)s: The text looks like %(found_language)s, not %(language)s."),
    gettext_noop("“%(tag)s” is not a language tag. Use one such as zh, zh-TW, es or en."),
    gettext_noop("The corpus is empty: no documents were found."),
    gettext_noop("The texts hold no words that could be terms."),
    gettext_noop("The reference corpus holds no words."),
    gettext_noop("There are no concepts to export, and a TBX file needs at least one."),
    gettext_noop("The disk is full, so this was not saved. Nothing else is harmed. Free some space."),
    gettext_noop("%(name)s has more than the limit of %(limit)s %(things)s."),
    gettext_noop("%(name)s is larger than the limit of %(limit)s MB."),
    gettext_noop("%(name)s unpacks to more than the limit of %(limit)s MB."),
    gettext_noop("%(name)s is nested more than %(limit)s levels deep."),
    gettext_noop("%(name)s takes more than the limit of %(limit)s seconds to read."),
    gettext_noop("%(name)s reaches over the limit of %(limit)s cells. Delete what lies outside the table."),
    gettext_noop("A process that read the documents was stopped, perhaps for lack of memory."),
    gettext_noop("The worker stopped during this job %(count)s times."),
]
COUNTED = {
    "files": pgettext_lazy("after a number", "files"),
    "lines": pgettext_lazy("after a number", "lines"),
    "entries": pgettext_lazy("after a number", "entries"),
    "characters": pgettext_lazy("after a number", "characters"),
    "columns": pgettext_lazy("after a number", "columns"),
    "cells": pgettext_lazy("after a number", "cells"),
    "pages": pgettext_lazy("after a number", "pages"),
}
PLACEHOLDER = re.compile(r"%\((\w+)\)s")


def _pattern(message: str) -> re.Pattern[str]:
    parts = PLACEHOLDER.split(message)
    pieces = (f"(?P<{part}>.+?)" if index % 2 else re.escape(part) for index, part in enumerate(parts))
    return re.compile("".join(pieces) + r"(?= |$)")


_PATTERNS = {message: _pattern(message) for message in MESSAGES}


def _value(key: str, value: str) -> str:
    if key == "things":
        return str(COUNTED.get(value, value))
    if key == "limit":  # a comma is Spanish's decimal sign
        return number_format(value.replace(",", ""), force_grouping=True)
    return gettext(value) if key.endswith("language") else value


def translate(text: str) -> str:
    """The text in the reader's language. It may be several messages in a row."""
    found = [
        (match.end(), message, match.groupdict())
        for message, pattern in _PATTERNS.items()
        if (match := pattern.match(text[:LONGEST]))
    ]
    if not found:
        return gettext(text)
    end, message, values = min(found, key=lambda item: item[0])
    values = {key: _value(key, value) for key, value in values.items()}
    return f"{gettext(message) % values} {translate(text[end + 1 :])}".rstrip()
