"""One entry in the layout of ISO 10241-1: terms by status, definition, examples, notes and source."""

from collections.abc import Iterator

from termbank.formats.papers.word import TAB, paragraph, run
from termbank.formats.papers.wording import wording
from termbank.formats.records import DEPRECATED, Entry, Section, Statement, Term

_GENDERS = {"masculine": "m", "feminine": "f", "neuter": "n"}


def entry_paragraphs(entry: Entry, lead: str = "", mark: str = "") -> Iterator[str]:
    """Each language under its tag, `lead` first. `mark` is a character style for all the text."""
    subjects = entry.subjects
    for section in sorted(entry.sections, key=lambda section: section.language != lead):
        tag = run(section.language, style="Label")
        lines = list(_lines(section, subjects, mark))
        for style, runs in lines:
            yield paragraph(style, tag, TAB, runs)
            tag = ""
        if lines:
            subjects = []


def _lines(section: Section, subjects: list[str], mark: str) -> Iterator[tuple[str, str]]:
    tag, words = section.language, wording(section.language)

    def cited(item: Statement) -> str:
        return f"{item.text} {words.source.format(item.source)}" if item.source else item.text

    for term in section.ranked_terms():
        details = run(_details(term), tag, "Label")
        if term.acceptability == DEPRECATED:
            yield "DeprecatedTerm", run(words.deprecated + term.text, tag, mark) + details
        elif not section.is_preferred(term):
            yield "AdmittedTerm", run(term.text, tag, mark) + details
        else:
            yield "PreferredTerm", run(term.text, tag, mark or "Strong") + details
    field = f"<{'; '.join(subjects)}> " if subjects else ""
    # The source of a lone definition is that of the entry, and closes it.
    lone = len(section.definitions) == 1
    for text in [item.text if lone else cited(item) for item in section.definitions] or [""] * bool(field):
        yield "Definition", run(field + text, tag, mark)
        field = ""
    for number, item in enumerate(section.examples, 1):
        label = words.example.format(f" {number}" if len(section.examples) > 1 else "")
        yield "Example", run(label + cited(item), tag, mark)
    for number, item in enumerate(section.notes, 1):
        yield "Note", run(words.note.format(number) + cited(item), tag, mark)
    sources = [section.definitions[0].source] if lone else []
    for source in dict.fromkeys(filter(None, sources + section.sources)):
        yield "Source", run(words.source.format(source), tag, mark)


def _details(term: Term) -> str:
    part_of_speech = "" if term.part_of_speech in ("noun", "properNoun") else term.part_of_speech
    details = (_GENDERS.get(term.gender, term.gender), part_of_speech, term.usage_note)
    return "".join(f", {detail}" for detail in details if detail)
