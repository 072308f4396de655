"""Faults in the wording of definitions: circles, and deprecated terms."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple
from uuid import UUID

from scipy.sparse import csr_array
from scipy.sparse.csgraph import connected_components

from extraction.languages import get_language, pool
from extraction.mentions import mentions
from termbank.accounts.models import Bank
from termbank.bank.selectors import terms_in_force
from termbank.formats.records import DEPRECATED, Json


class Finding(NamedTuple):
    """Something to look at in an entry: a language, words in it, and another entry that it concerns."""

    concept: UUID
    language: str = ""
    found: str = ""
    other: UUID | None = None


def check_wording(bank: Bank, contents: Mapping[UUID, Json]) -> tuple[list[Finding], list[Finding]]:
    """The circular definitions, and the uses of deprecated terms."""
    definitions: defaultdict[str, list[tuple[UUID, str, str]]] = defaultdict(list)
    for pk, content in contents.items():
        for section in content["sections"]:
            if "definitions" in section and (name := pool(tag := section["language"])):
                definitions[name] += ((pk, tag, item["text"]) for item in section["definitions"])
    circular: list[Finding] = []
    deprecated: list[Finding] = []
    for name, held in definitions.items():
        valid, deprecating = _terms(bank, name)
        keys, uses = list(valid | deprecating), []
        for number, index, found in mentions([text for *_, text in held], get_language(name), keys):
            (pk, tag, _text), holders = held[number], valid.get(keys[index])
            if holders is None:  # a word that is deprecated for one concept may rightly name another
                deprecated.append(Finding(pk, tag, found, deprecating[keys[index]]))
            elif pk in holders:
                circular.append(Finding(pk, tag, found))
            elif len(holders) == 1:  # else there is no telling which concept is meant
                uses.append(Finding(pk, tag, found, *holders))
        circular += _in_circles(uses)
    return list(dict.fromkeys(circular)), list(dict.fromkeys(deprecated))


def _terms(bank: Bank, name: str) -> tuple[dict[str, set[UUID]], dict[str, UUID]]:
    """By key: the concepts that a term rightly names, and one for which it is deprecated."""
    valid: dict[str, set[UUID]] = {}
    deprecated = {}
    terms = terms_in_force(bank, name).exclude(key="")
    for key, acceptability, pk in terms.values_list("key", "acceptability", "concept_id"):
        if acceptability == DEPRECATED:
            deprecated[key] = pk
        else:
            valid.setdefault(key, set()).add(pk)
    return valid, deprecated


def _in_circles(uses: list[Finding]) -> Iterator[Finding]:
    """The uses of another entry's term from which definitions lead back again."""
    if not uses:
        return
    numbers: dict[UUID | None, int] = {}
    sources = [numbers.setdefault(use.concept, len(numbers)) for use in uses]
    targets = [numbers.setdefault(use.other, len(numbers)) for use in uses]
    graph = csr_array(([1] * len(uses), (sources, targets)), shape=(len(numbers), len(numbers)))
    circle = connected_components(graph, connection="strong")[1].tolist()
    yield from (use for use, a, b in zip(uses, sources, targets, strict=True) if circle[a] == circle[b])
