from collections.abc import Sequence
from dataclasses import dataclass
from uuid import UUID

from django.db import transaction
from django.utils.translation import gettext as _

from extraction.knowledge import REASONS
from extraction.languages import get_language
from extraction.ranking import DEFAULT_METHOD, METHODS
from extraction.tagger import check_tagger
from termbank.accounts.access import role_of
from termbank.accounts.models import Bank, Role, User
from termbank.bank import writing
from termbank.bank.languages import pool_of
from termbank.bank.models import new_concept_id
from termbank.bank.selectors import known_keys, tag_for_new_terms
from termbank.bank.services import clean_term
from termbank.bank.writing import Edit, State
from termbank.corpus.selectors import current_cycle, documents, reference_corpora
from termbank.errors import Conflict, Forbidden, NotFound, UserError, user_errors
from termbank.formats.records import PREFERRED, Entry
from termbank.history.bulk import many_objects
from termbank.history.models import Action, ChangeSet, Kind
from termbank.history.selectors import get_changeset, last_undoable
from termbank.history.services import lock, open_changeset
from termbank.jobs import running
from termbank.jobs.models import ACTIVE, Status
from termbank.jobs.services import cancel, create_job
from termbank.review import caches, ledger, selectors
from termbank.review.models import Decision, Run, Verdict


@transaction.atomic
def start_run(
    *, bank: Bank, user: User, language: str, method: str = "", tagger: str = "", background: bool = True
) -> Run:
    """Queue an extraction of the current cycle's documents, in place of any still under way.

    With `background` off, the caller runs `run.job`.
    """
    pool, method = pool_of(language), method or DEFAULT_METHOD
    if method not in METHODS:
        raise UserError(
            _("There is no method “%(method)s”. Choose one of %(known)s.")
            % {"method": method, "known": ", ".join(METHODS)}
        )
    lock(bank=bank)
    cycle = current_cycle(bank)
    sizes = dict(documents(bank, pool).filter(cycle=cycle, reference="").values_list("id", "characters"))
    if cycle is None or not sizes:
        raise UserError(_("The corpus is empty: add documents in “%(tag)s” first.") % {"tag": language})
    for unfinished in selectors.runs(bank, pool).filter(job__status__in=ACTIVE):
        cancel(job=unfinished.job)
    return Run.objects.create(
        bank=bank,
        cycle=cycle,
        job=create_job(bank=bank, user=user, kind="extract", background=background),
        pool=pool,
        method=method,
        tagger=tagger,
        document_ids=list(sizes),
        reference_ids=[list(held.values()) for held in reference_corpora(bank, pool).values()],
        corpus_size=sum(sizes.values()),
    )


def propose_now(
    *,
    bank: Bank,
    user: User,
    language: str,
    method: str = "",
    tagger: str = "",
    watch: running.Progress | None = None,
) -> selectors.Queue:
    """Extract in this process, and return the queue."""
    with user_errors():
        tagger = check_tagger(tagger, get_language(pool_of(language)))
    job = start_run(
        bank=bank, user=user, language=language, method=method, tagger=tagger, background=False
    ).job
    running.run(job.pk, watch)
    job.refresh_from_db()
    if job.status != Status.DONE:
        raise UserError(job.message or _("The extraction was cancelled."))
    return refresh_queue(bank=bank, language=language)


def refresh_queue(*, bank: Bank, language: str, sort: str = selectors.SORTS[0]) -> selectors.Queue:
    """The queue, reranked first if it is stale. For callers that cannot count on a worker."""
    run = selectors.current_run(bank, language)
    if run is None:
        raise selectors.no_queue(language)
    if selectors.is_stale(run):
        caches.rank(run)
    return selectors.Queue(run, sort)


@dataclass(frozen=True, slots=True)
class Choice:
    """A verdict on the candidate with this `key`, or on a `term` as spelled, proposed or not."""

    verdict: str
    term: str = ""
    key: str = ""
    reason: str = ""


@dataclass(frozen=True, slots=True)
class Outcome:
    """The decisions asked for, and the change set to undo them by. A repeat gives the first one's."""

    changeset: ChangeSet
    decisions: list[Decision]


def decide(*, bank: Bank, user: User, language: str, choices: Sequence[Choice]) -> Outcome:
    """Record decisions as one change set, all or none. Each accepted term becomes a draft entry.

    Anyone may settle a deferred candidate. Any other second decision is a Conflict, unless it repeats the
    same user's own.
    """
    pool = pool_of(language)
    wanted = _decisions(bank, user, pool, choices)
    before = ledger.load(bank, [ledger.target(decision) for decision in wanted])
    fresh = [decision for decision in wanted if not _repeats(decision, before.get(ledger.target(decision)))]
    if fresh:
        tag = tag_for_new_terms(bank, language)
        accepted = [decision for decision in fresh if decision.verdict == Verdict.ACCEPTED]
        prepared = writing.prepare([_draft_entry(decision, tag) for decision in accepted])
        with transaction.atomic():
            lock(bank=bank)
            if ledger.load(bank, [ledger.target(decision) for decision in wanted]) == before:
                _refuse_known(bank, pool, fresh)
                changeset = open_changeset(bank=bank, user=user, action=Action.DECIDE, pools=[pool])
                writing.write(changeset, prepared)
                ledger.write(changeset, before, {ledger.target(item): item for item in fresh})
                return Outcome(
                    changeset, [item if item.pk else before[ledger.target(item)] for item in wanted]
                )
        # Another request decided one of these meanwhile: judge ours again beside it.
        return decide(bank=bank, user=user, language=language, choices=choices)
    standing = [before[ledger.target(decision)] for decision in wanted]
    return Outcome(standing[0].changeset, standing)


def _decisions(bank: Bank, user: User, pool: str, choices: Sequence[Choice]) -> list[Decision]:
    """An unsaved decision for each distinct candidate, with the evidence behind it."""
    if not choices:
        raise UserError(_("Name at least one term to decide on."))
    queue = selectors.queue(bank, pool)
    found: dict[str, Decision] = {}
    for choice in choices:
        _check(choice)
        spelling = clean_term(choice.term) if choice.term or not choice.key else ""
        key = get_language(pool).key(spelling) if spelling else choice.key
        candidate = queue.find(key) if queue else None
        decision = Decision(bank=bank, pool=pool, spelling=spelling, key=key, verdict=choice.verdict)
        decision.reason, decision.user, decision.username = choice.reason, user, user.username
        if queue and candidate:
            decision.spelling = spelling or candidate.term
            decision.frequency, decision.corpus_size = candidate.frequency, queue.run.corpus_size
            decision.rank, decision.method, decision.model = candidate.rank, queue.run.method, queue.version
        elif not spelling:
            raise selectors.no_candidate(key)
        if found.setdefault(key, decision).verdict != decision.verdict:
            raise UserError(_("“%(term)s” was given two different verdicts.") % {"term": decision.spelling})
    return list(found.values())


def _check(choice: Choice) -> None:
    if choice.reason and choice.verdict != Verdict.REJECTED:
        raise UserError(_("Only a rejection takes a reason."))
    for value, allowed in ((choice.verdict, Verdict.values), (choice.reason or REASONS[0], REASONS)):
        if value not in allowed:
            raise UserError(
                _("“%(value)s” is not one of %(allowed)s.") % {"value": value, "allowed": ", ".join(allowed)}
            )


def _repeats(decision: Decision, earlier: Decision | None) -> bool:
    """Whether the user has already made this decision. A Conflict if another one stands in its way."""
    if earlier is None or earlier.verdict == Verdict.DEFERRED != decision.verdict:
        return False
    if (earlier.user_id, earlier.verdict) == (decision.user_id, decision.verdict):
        return True
    raise Conflict(
        _("“%(term)s” was already %(verdict)s by %(user)s.")
        % {"term": earlier.spelling, "verdict": earlier.get_verdict_display(), "user": earlier.username}
    )


def _refuse_known(bank: Bank, pool: str, decisions: list[Decision]) -> None:
    for text in known_keys(bank, pool, [decision.key for decision in decisions]).values():
        raise Conflict(_("“%(term)s” is already in the bank.") % {"term": text})


def _draft_entry(decision: Decision, tag: str) -> Edit:
    decision.concept_id = concept_id = new_concept_id()
    return Edit(concept_id, None, State(Entry.of(tag, decision.spelling, PREFERRED).to_json()))


@many_objects()
def undo(*, bank: Bank, user: User, changeset_id: int | None = None) -> ChangeSet:
    """Reverse a change set, by default the user's latest, and record that as a new one.

    It is a Conflict if anything in it has changed since. Editors may undo their own work and anyone's
    decisions; the rest takes an admin.
    """
    undone = last_undoable(bank, user) if changeset_id is None else get_changeset(bank, changeset_id)
    if undone is None:
        raise NotFound(_("There is nothing to undo."))
    if undone.user_id != user.pk and undone.action != Action.DECIDE and role_of(user, bank) != Role.ADMIN:
        raise Forbidden(_("Only an admin can undo another member's change."))
    _refuse_undone(undone)
    prepared = writing.prepare(_reversed_edits(undone))
    with transaction.atomic():
        lock(bank=bank)
        _refuse_undone(undone)
        pools = filter(None, undone.pools.split("|"))
        changeset = open_changeset(bank=bank, user=user, action=Action.UNDO, pools=pools, undoes=undone)
        ledger.reverse(changeset, undone)
        writing.write(changeset, prepared)
    return changeset


def _refuse_undone(changeset: ChangeSet) -> None:
    if earlier := ChangeSet.objects.filter(undoes=changeset).first():
        raise Conflict(_("This was already undone by %(user)s.") % {"user": earlier.username})


def _reversed_edits(changeset: ChangeSet) -> list[Edit]:
    changes = changeset.changes.filter(kind=Kind.CONCEPT).values_list("target", "before", "after")
    made = [
        Edit(UUID(target), before and State.from_json(before), after and State.from_json(after))
        for target, before, after in changes
    ]
    current = writing.load_states(edit.id for edit in made)
    for concept_id, before, after in made:
        # Content is compared, not revisions, so that a series of edits can be undone one by one.
        if _substance(current.get(concept_id)) != _substance(after):
            raise writing.changed_since(after or before or current[concept_id])
    return [Edit(edit.id, current.get(edit.id), edit.before) for edit in made]


def _substance(state: State | None) -> object:
    return state and (state.content, state.approved_content)
