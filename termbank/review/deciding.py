"""Accepting, rejecting and deferring candidates."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple
from uuid import UUID

from django.db import transaction
from django.utils.translation import gettext as _

from extraction.knowledge import REASONS
from extraction.languages import get_language
from termbank.accounts.models import Bank, User
from termbank.bank import writing
from termbank.bank.languages import pool_of
from termbank.bank.preparing import prepare
from termbank.bank.selectors import known_keys
from termbank.bank.services import clean_term
from termbank.errors import Conflict, UserError
from termbank.formats.folding import fold
from termbank.history.bulk import many_objects
from termbank.history.models import Action, ChangeSet
from termbank.history.selectors import latest_in_pool
from termbank.history.services import lock, open_changeset
from termbank.review import ledger, selectors
from termbank.review.drafting import Additions, draft
from termbank.review.models import Decision, Relationship, Verdict

MOST_AT_ONCE = 100_000
_NOTHING = Additions()


@dataclass(frozen=True, slots=True)
class Choice:
    """A verdict on the candidate with this `key`, or on a `term` as spelled, proposed or not.

    With both, the term is accepted as the candidate's correction. With a `concept`, it joins that entry.
    """

    verdict: str
    term: str = ""
    key: str = ""
    reason: str = ""
    concept: UUID | None = None
    relationship: str = ""
    additions: Additions = _NOTHING


class Skipped(NamedTuple):
    key: str
    why: str


@dataclass(slots=True)
class Outcome:
    """The decisions that stand as asked, and the change set to undo them by, if there is one."""

    changeset: ChangeSet | None = None
    decisions: list[Decision] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)


def decide(*, bank: Bank, user: User, language: str, choices: Sequence[Choice]) -> Outcome:
    """Record decisions as one change set, all or none.

    Anyone may settle a deferred candidate. Any other second decision is a Conflict, unless it repeats the
    same user's own.
    """
    return _decide(bank, user, language, choices, all_or_none=True)


@many_objects()
def decide_many(
    *, bank: Bank, user: User, language: str, keys: Sequence[str], verdict: str, reason: str = ""
) -> Outcome:
    """Give candidates one verdict in one change set, skipping those that have been settled meanwhile."""
    if len(keys) > MOST_AT_ONCE:
        raise UserError(_("One step can decide at most %(limit)d candidates.") % {"limit": MOST_AT_ONCE})
    choices = [Choice(verdict, key=key, reason=reason) for key in keys]
    return _decide(bank, user, language, choices, all_or_none=False)


def _decide(bank: Bank, user: User, language: str, choices: Sequence[Choice], all_or_none: bool) -> Outcome:
    pool = pool_of(language)
    while True:
        seen = latest_in_pool(bank, pool)
        wanted = _wanted(bank, user, pool, choices)
        outcome, fresh, before = _sift(bank, pool, [decision for decision, _additions in wanted.values()])
        if all_or_none and outcome.skipped:
            raise Conflict(outcome.skipped[0].why)
        if not fresh:
            outcome.changeset = _repeated_step(outcome.decisions)
            return outcome
        accepted = [wanted[decision.key] for decision in fresh if decision.verdict == Verdict.ACCEPTED]
        prepared = prepare(draft(bank, language, accepted))
        with transaction.atomic():
            lock(bank=bank)
            if seen == latest_in_pool(bank, pool) or _still_free(bank, pool, fresh, before):
                pools = {pool, *prepared.pools}
                outcome.changeset = open_changeset(bank=bank, user=user, action=Action.DECIDE, pools=pools)
                writing.write(outcome.changeset, prepared)
                ledger.write(outcome.changeset, before, {ledger.target(item): item for item in fresh})
                return outcome
        # Another request settled one of these meanwhile: judge ours again beside it.


def _wanted(
    bank: Bank, user: User, pool: str, choices: Sequence[Choice]
) -> dict[str, tuple[Decision, Additions]]:
    """An unsaved decision for each distinct candidate, with the evidence behind it."""
    if not choices:
        raise UserError(_("Name at least one term to decide on."))
    queue = selectors.queue(bank, pool)
    found: dict[str, tuple[Decision, Additions]] = {}
    for choice in choices:
        _check(choice)
        decision = _decision(pool, queue, choice)
        decision.bank_id, decision.user_id, decision.username = bank.pk, user.pk, user.username
        if _gist(found.setdefault(decision.key, (decision, choice.additions))[0]) != _gist(decision):
            raise UserError(_("“%(term)s” was given two different verdicts.") % {"term": decision.spelling})
    return found


def _decision(pool: str, queue: selectors.Queue | None, choice: Choice) -> Decision:
    term = clean_term(choice.term) if choice.term or not choice.key else ""
    term_key = get_language(pool).key(term) if term else ""
    key = choice.key or term_key
    candidate = queue.find(key) if queue else None
    decision = Decision(pool=pool, spelling=term, key=key, verdict=choice.verdict, reason=choice.reason)
    if key != term_key:
        if candidate is None:
            raise selectors.no_candidate(key)
        decision.spelling, decision.correction = candidate.term, term
    if decision.correction and choice.verdict != Verdict.ACCEPTED:
        raise UserError(_("Only an accepted term can be corrected or added to an entry."))
    if choice.concept:
        decision.concept_id = choice.concept
        decision.relationship = choice.relationship or Relationship.SYNONYM
    if queue and candidate:
        decision.frequency, decision.corpus_size = candidate.frequency, queue.run.corpus_size
        decision.rank, decision.method, decision.model = candidate.rank, queue.run.method, queue.version
    decision.folded = "\n".join(fold(text) for text in (decision.spelling, decision.correction) if text)
    return decision


_ALLOWED = {"verdict": Verdict.values, "reason": REASONS, "relationship": Relationship.values}


def _check(choice: Choice) -> None:
    for name, allowed in _ALLOWED.items():
        value = getattr(choice, name)
        if value not in allowed and (value or name == "verdict"):
            raise UserError(
                _("“%(value)s” is not one of %(allowed)s.") % {"value": value, "allowed": ", ".join(allowed)}
            )
    if choice.reason and choice.verdict != Verdict.REJECTED:
        raise UserError(_("Only a rejection takes a reason."))
    if (choice.concept or choice.additions != _NOTHING) and choice.verdict != Verdict.ACCEPTED:
        raise UserError(_("Only an accepted term can be corrected or added to an entry."))
    if choice.relationship and not choice.concept:
        raise UserError(_("Choose the entry that the term joins."))


def _gist(decision: Decision) -> tuple[object, ...]:
    """What two decisions on a candidate share if one only repeats the other."""
    joined = decision.relationship and (decision.relationship, decision.concept_id)
    return decision.user_id, decision.verdict, decision.reason, decision.correction, joined


def _sift(
    bank: Bank, pool: str, wanted: list[Decision]
) -> tuple[Outcome, list[Decision], dict[str, Decision]]:
    """Tell repeats and conflicts from the fresh decisions. Also returns the decisions already there."""
    corrected = {item.key: get_language(pool).key(item.correction) for item in wanted if item.correction}
    keys = [*(item.key for item in wanted), *corrected.values()]
    before = ledger.load(bank, [f"{pool}:{key}" for key in keys])
    earlier, known = {item.key: item for item in before.values()}, known_keys(bank, pool, keys)
    outcome, fresh = Outcome(), []
    for decision in wanted:
        standing = earlier.get(decision.key)
        if standing and _gist(standing) == _gist(decision):
            outcome.decisions.append(standing)
            continue
        concerned = [decision.key, corrected.get(decision.key, decision.key)]
        if why := _obstacle(decision, map(earlier.get, concerned), map(known.get, concerned)):
            outcome.skipped.append(Skipped(decision.key, why))
        else:
            outcome.decisions.append(decision)
            fresh.append(decision)
            known[concerned[1]] = decision.term  # two corrections must not make the same entry twice
    return outcome, fresh, before


def _obstacle(decision: Decision, earlier: Iterable[Decision | None], known: Iterable[str | None]) -> str:
    for other in filter(None, earlier):
        if other.verdict != Verdict.DEFERRED or decision.verdict == Verdict.DEFERRED:
            values = {"term": other.spelling, "verdict": other.get_verdict_display(), "user": other.username}
            return _("“%(term)s” was already %(verdict)s by %(user)s.") % values
    for text in filter(None, known):
        return _("“%(term)s” is already in the bank.") % {"term": text}
    return ""


def _still_free(bank: Bank, pool: str, fresh: list[Decision], before: dict[str, Decision]) -> bool:
    _outcome, free, now = _sift(bank, pool, fresh)
    return len(free) == len(fresh) and all(
        now.get(name) == before.get(name) for name in map(ledger.target, fresh)
    )


def _repeated_step(repeats: list[Decision]) -> ChangeSet | None:
    """The change set that made just these decisions. Undoing a larger one would take others back."""
    if len({decision.changeset_id for decision in repeats}) != 1:
        return None
    changeset = repeats[0].changeset
    return changeset if changeset.decisions.count() == len(repeats) else None
