"""What needs attention before an edition. It is advice: nothing here stops publishing."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cache, lru_cache
from typing import NamedTuple
from uuid import UUID

from extraction.languages import pool
from termbank.accounts.models import Bank
from termbank.bank.duplicates import duplicate_groups
from termbank.bank.models import Concept
from termbank.bank.search import headword
from termbank.cycles import waiting
from termbank.cycles.wording import Finding, check_wording
from termbank.formats.records import RETIRED, SUPERSEDED_BY, VALID, Json
from termbank.history.bulk import many_objects
from termbank.history.selectors import last_changeset

CHECKS = (
    *("waiting", "returned", "no_definition", "no_language"),
    *("circular", "deprecated", "duplicate", "retired_link", "unchecked"),
)
# A language, or a definition in it, is expected of every entry once this share of them has it.
USUAL = 0.2

Findings = dict[UUID, list[Finding]]


class Detail(NamedTuple):
    language: str
    found: str
    other: UUID | None
    other_term: str


class Advice(NamedTuple):
    concept: Concept
    details: list[Detail]


@many_objects()
def readiness(bank: Bank) -> dict[str, Findings]:
    """For each check, the entries that it concerns. It reads the working content."""
    flagged = bank.concepts.filter(life=VALID).exclude(unchecked="").order_by("id")
    flags = (Finding(pk, tag) for pk, tags in flagged.values_list("id", "unchecked") for tag in tags.split())
    found = (*_as_of(bank, bank.uid, last_changeset(bank)), _by_concept(flags))
    return dict(zip(CHECKS, found, strict=True))


@lru_cache(maxsize=2)
def _as_of(bank: Bank, uid: UUID, step: int) -> list[Findings]:
    """The checks that only a change set can alter, kept so that paging through them is quick."""
    contents = dict(bank.concepts.filter(life=VALID).order_by("id").values_list("id", "content"))
    found: list[Iterable[Finding]] = [
        map(Finding, waiting.waiting(bank).values_list("id", flat=True)),
        map(Finding, waiting.returned(bank).values_list("id", flat=True)),
        *_gaps(contents),
        *check_wording(bank, contents),
        _duplicates(bank),
        _retired_links(bank, contents),
    ]
    return list(map(_by_concept, found))


def describe(bank: Bank, page: Iterable[list[Finding]]) -> list[Advice]:
    """A page of entries' findings, with the entries loaded and the others named."""
    groups = list(page)
    ids = {pk for group in groups for finding in group for pk in (finding.concept, finding.other) if pk}
    concepts = bank.concepts.in_bulk(ids)

    def detail(finding: Finding) -> Detail:
        other = concepts.get(finding.other) if finding.other else None
        term = headword(other.entry, language=finding.language)[1].text if other else ""
        return Detail(finding.language, finding.found, finding.other, term)

    return [
        Advice(concepts[group[0].concept], [detail(finding) for finding in group if any(finding[1:])])
        for group in groups
        if group[0].concept in concepts
    ]


def _by_concept(findings: Iterable[Finding]) -> Findings:
    grouped: defaultdict[UUID, list[Finding]] = defaultdict(list)
    for finding in findings:
        grouped[finding.concept].append(finding)
    return grouped


def _gaps(contents: Mapping[UUID, Json]) -> tuple[list[Finding], list[Finding]]:
    """Missing definitions, and missing languages. Tags that are analysed together stand for each other."""
    tags: dict[str, str] = {}

    @cache
    def language(tag: str) -> str:
        return tags.setdefault(pool(tag) or tag, tag)

    def having(part: str) -> list[set[str]]:
        return [
            {language(s["language"]) for s in item["sections"] if part in s} for item in contents.values()
        ]

    def usual(held: list[set[str]]) -> set[str]:
        counts = Counter(tag for own in held for tag in own)
        return {tag for tag, count in counts.items() if count >= USUAL * len(held)}

    named, defined = having("terms"), having("definitions")
    to_name, to_define = usual(named), usual(defined)
    definitions, languages = [], []
    for pk, names, defines in zip(contents, named, defined, strict=True):
        if missing := (to_define & names) - defines:
            definitions += [Finding(pk, tag) for tag in sorted(missing)]
        elif not defines:
            definitions.append(Finding(pk))
        languages += [Finding(pk, tag) for tag in sorted(to_name - names)]
    return definitions, languages


def _duplicates(bank: Bank) -> Iterator[Finding]:
    for (first, *rest), terms in duplicate_groups(bank):
        yield Finding(first, *terms[0], rest[0]) if rest else Finding(first, *terms[0])
        yield from (Finding(pk, *terms[0], first) for pk in rest)


def _retired_links(bank: Bank, contents: Mapping[UUID, Json]) -> Iterator[Finding]:
    """Valid entries' links to those that are not, and successors that were retired in their turn."""
    ended = list(bank.concepts.exclude(life=VALID).values_list("id", "life", "content"))
    lives = {str(pk): life for pk, life, _content in ended}
    for pk, content in contents.items():
        for link in content.get("relations", ()):
            if link["target"] in lives:
                yield Finding(pk, other=UUID(link["target"]))
    for pk, life, content in ended:
        for link in content.get("relations", ()):
            if life != RETIRED and link["type"] == SUPERSEDED_BY and lives.get(link["target"]) == RETIRED:
                yield Finding(pk, other=UUID(link["target"]))
