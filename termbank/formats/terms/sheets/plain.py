"""Lists with one term on each line, and perhaps its frequency and tag, as in THUOCL and jieba."""

import re
import unicodedata
from collections.abc import Sequence

from termbank.errors import UserError
from termbank.formats.folding import HAN
from termbank.formats.limits import MAX_ENTRIES, check_count
from termbank.formats.records import Entry
from termbank.formats.tags import normalise_tag
from termbank.formats.terms.result import Column, NeedsLanguages, Options, Record, TermFile, unusable
from termbank.formats.terms.sheets.headings import heading

SAMPLE_ROWS = 5
JIEBA_TAGS = frozenset(
    re.findall(
        r"\w+",
        "a ad ag an b c d df dg e eng f g h i j k l m mg mq n ng nr nrfg nrt ns nt nw nz o p q r rg rr rz "
        "s t tg u ud ug uj ul uv uz v vd vg vi vn vq x y z zg",
    )
)
_TABBED = re.compile(r"(.*?\S)[^\S\t]*+\t\s*+(\d+)(?:\s+([a-z]+))?")


def as_typed(term: str) -> str:
    """Without what pasting brings in: no-break spaces, and accents apart from their letters."""
    return unicodedata.normalize("NFC", term).replace("\xa0", " ")


def read_list(
    name: str, text: str, languages: Sequence[str], options: Options, result: TermFile[Record]
) -> TermFile[Record]:
    lines = []
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        # "#include" is a term.
        if line == "#" or line.startswith("# "):
            result.skip(number, "it is a comment")
        elif line:
            lines.append((number, line))
    if not lines:
        return result
    check_count(name, len(lines), MAX_ENTRIES, "entries")
    spaced = [_spaced(line) for _, line in lines]
    counted = _has_counts(spaced)
    rows = [
        tabbed.groups("")
        if "\t" in line and (tabbed := _TABBED.fullmatch(line))
        else parts
        if counted
        else (line,)
        for (_, line), parts in zip(lines, spaced, strict=True)
    ]
    if len(rows) > 1 and any(rows[1][1:]) and _is_header(rows[0]):
        result.skip(lines[0][0], "it is a header")
        lines, rows = lines[1:], rows[1:]
    corrected = options.columns[0].language if 0 in options.columns else ""
    if not (languages or corrected):
        raise NeedsLanguages(
            f"{name} is a plain list of terms, so its language must be given.",
            [Column("", "term")],
            [row[:1] for row in rows[:SAMPLE_ROWS]],
        )
    if len(languages) > 1:
        raise UserError(f"{name} is a plain list of terms, so it takes exactly one language.")
    language = normalise_tag(corrected) if corrected else languages[0]
    result.columns = [Column("", "term", language)]
    for (number, _), (term, *rest) in zip(lines, rows, strict=True):
        entry = Entry.of(language, as_typed(term))
        entry.extra = [{"name": n, "value": v} for n, v in zip(("frequency", "tag"), rest, strict=False) if v]
        if fault := unusable(entry):
            result.skip(number, fault)
        else:
            result.records.append(Record(entry, "", number))
    return result


def _is_header(row: tuple[str, ...]) -> bool:
    return not any(row[1:]) and all(heading(word).field for word in row[0].split())


def _spaced(line: str) -> tuple[str, str, str]:
    """The line as jieba would read it: term, frequency and tag."""
    words = line.rsplit(None, 2)
    if len(words) == 3 and words[1].isdecimal() and words[2].isascii() and words[2].islower():
        return words[0], words[1], words[2]
    if len(words) > 1 and (words[-1].isdecimal() or words[-1] in JIEBA_TAGS):
        term = line.removesuffix(words[-1]).rstrip()
        return (term, words[-1], "") if words[-1].isdecimal() else (term, "", words[-1])
    return line, "", ""


def _has_counts(rows: list[tuple[str, str, str]]) -> bool:
    """Whether what follows a space is a frequency or tag. In most lists it is not: "ISO 9001", "Wi-Fi 6"."""
    marked = [row for row in rows if row[1] or row[2]]
    if any(frequency and tag in JIEBA_TAGS and HAN.search(term) for term, frequency, tag in marked):
        return True
    wordlike = sum(bool(HAN.search(term)) or term.split()[-1].islower() for term, _, _ in marked)
    return 2 * len(marked) > len(rows) and 2 * wordlike > len(marked)
