"""Checking a draft against the bank's working entries. Nothing of the draft is stored."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from contextlib import suppress
from functools import cache
from typing import NamedTuple
from uuid import UUID

from django.utils.translation import gettext as _

from extraction.checking import closest_spellings, outermost
from extraction.corpus import Corpus
from extraction.languages import get_language, pool
from extraction.segmentation import key_spans
from extraction.tokens import Tokens
from termbank.accounts.models import Bank
from termbank.bank.languages import pool_of
from termbank.errors import UserError
from termbank.formats.documents import Text, read
from termbank.formats.files import File
from termbank.formats.records import (
    ADMITTED,
    DEPRECATED,
    PREFERRED,
    RETIRED,
    SUPERSEDED,
    SUPERSEDED_BY,
    VALID,
    Entry,
)
from termbank.formats.tags import normalise_tag
from termbank.history.bulk import batches, many_objects

KINDS = (DEPRECATED, SUPERSEDED, ADMITTED)
MAX_CHARACTERS = 10_000_000
MAX_PASTED = 500_000


class Advice(NamedTuple):
    kind: str
    term: str
    use: str | None
    concept: UUID  # the entry of the term to use, or else that of the term found


class Finding(NamedTuple):
    found: str
    kind: str
    term: str
    use: str | None
    concept: UUID
    start: int
    end: int
    page: int | None
    paragraph: int


class Check(NamedTuple):
    draft: Text
    findings: list[Finding]

    @property
    def counts(self) -> dict[str, int]:
        return {kind: sum(finding.kind == kind for finding in self.findings) for kind in KINDS}

    @property
    def by_term(self) -> list[list[Finding]]:
        """The gravest kind first, and in each the most used term."""
        groups = defaultdict(list)
        for finding in self.findings:
            groups[finding.kind, finding.term, finding.concept].append(finding)
        return sorted(groups.values(), key=lambda group: (KINDS.index(group[0].kind), -len(group)))


class _Known(NamedTuple):
    text: str
    language: str
    acceptability: str
    in_force: bool
    leads: bool
    concept: UUID

    @property
    def in_doubt(self) -> bool:
        return not (
            self.in_force and (self.acceptability == PREFERRED or (self.leads and not self.acceptability))
        )


def given_draft(upload: File | None, text: str) -> File:
    """Pasted text is read as a text file is, so that both give the same findings."""
    if bool(upload) == bool(text.strip()):
        raise UserError(_("Give either a file or some text."))
    return upload or File("draft.txt", text.encode("utf-8-sig"))


@many_objects()
def check_draft(bank: Bank, file: File, language: str) -> Check:
    """The deprecated, superseded and admitted terms in a draft, in the order of the text."""
    pooled, tag = pool_of(language), normalise_tag(language)
    analyser, draft = get_language(pooled), read(file)
    if len(draft.text) > MAX_CHARACTERS:
        raise UserError(
            _("A draft may have %(count)s characters at most.") % {"count": f"{MAX_CHARACTERS:,}"}
        )
    analyser.check(draft.text)
    keys = set(bank.terms.filter(pool=pooled).values_list("key", flat=True))
    if not keys:
        raise UserError(_("The bank has no terms in this language to check against."))
    spans = key_spans(Tokens.from_corpus(Corpus.from_texts([draft.text], analyser)), keys)
    known = _known(bank, pooled, {span[2] for span in spans})
    entries = _entries(bank, {term.concept for terms in known.values() for term in terms if term.in_doubt})

    @cache
    def judge(found: str, key: str) -> Advice | None:
        # One region's preferred term may be deprecated in another.
        terms = [term for term in known[key] if term.language == tag != pooled] or known[key]
        closest = closest_spellings(found, [term.text for term in terms], analyser)
        meant = [term for term in terms if term.text in closest]
        meant.sort(key=lambda term: (not term.in_force, term.acceptability != DEPRECATED, term.concept))
        advice = [_advice(term, entries) for term in meant]
        return advice[0] if all(advice) else None

    uses = ((start, end, judge(draft.text[start:end], key)) for start, end, key in spans if key in known)
    findings = [
        Finding(draft.text[start:end], *advice, start, end, draft.page_at(start), draft.paragraph_at(start))
        for start, end, advice in outermost(uses)
    ]
    return Check(draft, findings)


def _known(bank: Bank, pooled: str, keys: Collection[str]) -> dict[str, list[_Known]]:
    terms = bank.terms.filter(pool=pooled).exclude(concept__life=RETIRED)
    known = defaultdict(list)
    for batch in batches(keys):
        for key, *fields in terms.filter(key__in=batch).values_list("key", *_Known._fields):
            known[key].append(_Known(*fields))
    return known


def _entries(bank: Bank, ids: set[UUID]) -> dict[UUID, Entry]:
    """These concepts' entries, and those of all their successors."""
    entries: dict[UUID, Entry] = {}
    while ids:
        found = {
            id: Entry.from_json(content)
            for batch in batches(ids)
            for id, content in bank.concepts.filter(pk__in=batch).values_list("id", "content")
        }
        entries |= found
        ids = {id for entry in found.values() for id in _successors(entry)} - entries.keys()
    return entries


def _successors(entry: Entry) -> Iterator[UUID]:
    for relation in entry.relations:
        if relation.type == SUPERSEDED_BY:
            with suppress(ValueError):  # an imported link may name something outside the bank
                yield UUID(relation.target)


def _advice(term: _Known, entries: dict[UUID, Entry]) -> Advice | None:
    """None for a term that is right to use."""
    if not term.in_doubt:
        return None
    if term.in_force:
        use = _best(entries[term.concept], term.language)
        if term.acceptability == DEPRECATED:
            return Advice(DEPRECATED, term.text, use[0] if use else None, term.concept)
        # The best term is no better if it has the same status.
        if use is None or use[1] == term.acceptability:
            return None
        return Advice(ADMITTED, term.text, use[0], term.concept)
    line = [term.concept]
    for id in line:
        if entries[id].life == VALID:
            use = _best(entries[id], term.language)
            return Advice(SUPERSEDED, term.text, use[0] if use else None, id)
        line += [later for later in _successors(entries[id]) if later in entries and later not in line]
    return Advice(SUPERSEDED, term.text, None, term.concept)


def _best(entry: Entry, language: str) -> tuple[str, str] | None:
    """The text and acceptability of the entry's best term under this tag, or else in the same pool."""
    usable = [
        (tag != language, term)
        for tag, term in entry.ranked_terms()
        if pool(tag) == pool(language) and term.acceptability != DEPRECATED
    ]
    if not usable:
        return None
    best = min(usable, key=lambda item: item[0])[1]
    return best.text, best.acceptability
