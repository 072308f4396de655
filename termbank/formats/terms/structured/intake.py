"""Collecting a file's entries, languages, links and problems while it is read."""

from collections import defaultdict
from collections.abc import Sequence

from termbank.errors import UserError
from termbank.formats.limits import MAX_TERM_LENGTH, too_long
from termbank.formats.records import Entry, Json, Relation, Section, Term
from termbank.formats.tags import normalise_tag
from termbank.formats.terms.result import NeedsLanguages, Options, Record, TermFile, unusable

Place = int | str  # a line, or a name where the format has no useful lines
_PLACES_LISTED = 200


class Intake:
    def __init__(self, name: str, encoding: str, languages: Sequence[str], options: Options) -> None:
        self.name = name
        self.result = TermFile[Record](encoding=encoding)
        self._options = options
        self._unnamed = languages[0] if len(languages) == 1 else ""
        self._problems: dict[str, list[Place]] = defaultdict(list)
        self._owners: dict[str, str] = {}
        self._links: list[tuple[Entry, Relation, Json, Place]] = []

    def report(self, message: str, place: Place) -> None:
        self._problems[message].append(place)

    def tag(self, written: str) -> str:
        """Empty if neither the file nor the user says which language this is."""
        known = self.result.languages
        if written not in known:
            if corrected := self._options.languages.get(written):
                known[written] = normalise_tag(corrected)
            else:
                try:
                    known[written] = normalise_tag(written) if written else self._unnamed
                except UserError:
                    known[written] = ""
        return known[written]

    def section(self, entry: Entry, written: str, place: Place) -> Section | None:
        """The entry's section in a language, made if it is new."""
        if not (tag := self.tag(written)):
            cause = f"“{written[:64]}” is not a language tag" if written else "it names no language"
            self.report(f"Text was skipped because {cause}", place)
            return None
        return entry.open_section(tag)

    def term(self, section: Section, text: str, place: Place) -> Term:
        """A new term, which joins the section unless a bank could not hold it."""
        term = Term(text)
        if self.holds(text, place):
            section.terms.append(term)
        return term

    def holds(self, term: str, place: Place) -> bool:
        if not term.strip():
            self.report("An empty term was skipped", place)
        elif too_long(term):
            self.report(f"A term of over {MAX_TERM_LENGTH} characters was skipped", place)
        else:
            return True
        return False

    def link(self, entry: Entry, relation: Relation, otherwise: Json, place: Place) -> None:
        """Add a relation if its target turns out to be in the file, and the field `otherwise` if not."""
        self._links.append((entry, relation, otherwise, place))

    def alias(self, id: str, concept: str) -> None:
        """Let links reach a concept by another id, such as that of one of its terms."""
        if id and concept:
            self._owners.setdefault(id, concept)

    def add(self, record: Record, place: Place) -> None:
        entry = record.entry
        for section in entry.sections:
            _drop_empty_statements(section)
        if not all(link.target for link in entry.relations):
            self.report("A link without a target was skipped", place)
            entry.relations = [link for link in entry.relations if link.target]
        entry.sections = [part for part in entry.sections if part.terms or part != Section(part.language)]
        if fault := unusable(entry):
            self.report(f"An entry was skipped because {fault}", place)
            return
        if self._owners.get(record.id) == record.id:
            self.report("An entry repeats the id of an earlier one, and was read as its own concept", place)
            if record.ours:  # our ids stay unique, as an export of this bank will give them out again
                record = record._replace(id="", ours=False)
        if record.id:
            self._owners[record.id] = record.id
        self.result.records.append(record)

    def finish(self) -> TermFile[Record]:
        for entry, relation, otherwise, place in self._links:
            if owner := self._owners.get(relation.target):
                if (resolved := Relation(relation.type, owner)) not in entry.relations:
                    entry.relations.append(resolved)
            else:
                entry.extra.append(otherwise)
                self.report("A link to a concept outside the file was kept as a plain field", place)
        if not self.result.records and self.result.languages.get("") == "":
            raise NeedsLanguages(f"{self.name} names no language, so it needs exactly one to be given.")
        self.result.problems = [_folded(message, places) for message, places in self._problems.items()]
        return self.result


def _drop_empty_statements(section: Section) -> None:
    for statements in (section.definitions, section.notes, section.examples):
        if statements and not all(item.text for item in statements):
            section.sources += [item.source for item in statements if item.source and not item.text]
            statements[:] = [item for item in statements if item.text]


def _folded(message: str, places: list[Place]) -> str:
    distinct = list(dict.fromkeys(places))
    where = ", ".join(map(str, distinct[:_PLACES_LISTED]))
    if isinstance(distinct[0], int):
        where = f"line {where}" if len(distinct) == 1 else f"lines {where}"
    if len(distinct) > _PLACES_LISTED:
        where += f" and {len(distinct) - _PLACES_LISTED:,} more"
    times = f" ({len(places):,} times)" if len(places) > 1 else ""
    return f"{message}{times}: {where}."
