"""Taking back a whole change set, or one decision in it."""

from collections.abc import Iterable
from dataclasses import replace
from uuid import UUID

from django.db import transaction
from django.utils.translation import gettext as _

from termbank.accounts.access import role_of
from termbank.accounts.models import Bank, Role, User
from termbank.bank import writing
from termbank.bank.languages import pool_of
from termbank.bank.preparing import prepare
from termbank.bank.states import Edit, State, changed_since, load_states
from termbank.errors import Conflict, Forbidden, NotFound, UserError
from termbank.formats.records import Entry, Section
from termbank.history.bulk import many_objects
from termbank.history.models import RULE_SWITCHES, Action, Change, ChangeSet, Kind
from termbank.history.selectors import get_changeset, last_undoable
from termbank.history.services import lock, open_changeset
from termbank.review import ledger
from termbank.review.models import Decision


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
    if undone.action in RULE_SWITCHES:
        raise UserError(_("This step cannot be undone. Switch the rule again instead."))
    if undone.action in (Action.RETURN, Action.RESUBMIT):
        raise UserError(_("This step cannot be undone. Approve, return or resubmit the entry instead."))
    _refuse_undone(undone)
    edits = _reversed_edits(undone.changes.filter(kind=Kind.CONCEPT), undone.action == Action.DECIDE)
    return _save(user, undone, edits, list(undone.changes.filter(kind=Kind.DECISION)), whole=True)


def reverse_decision(*, bank: Bank, user: User, language: str, key: str, changeset_id: int) -> ChangeSet:
    """Take back one decision, and leave the rest of its step.

    `changeset_id` is the step that the user saw it in, so that a later decision is never the one reversed.
    """
    step = get_changeset(bank, changeset_id)
    change = step.changes.filter(kind=Kind.DECISION, target=f"{pool_of(language)}:{key}").first()
    if change is None or change.after is None:
        raise NotFound(_("There is no such decision."))
    decision = ledger.load(bank, [change.target]).get(change.target)
    if decision is None or decision.changeset_id != step.pk:
        raise ledger.changed_since(change.after["spelling"])
    whole = not hasattr(step, "undone_by") and step.decisions.count() == 1
    return _save(user, step, _withdrawn(decision), [change], whole)


def _save(user: User, step: ChangeSet, edits: list[Edit], decided: list[Change], whole: bool) -> ChangeSet:
    if not _may_alter_approved(user, step):
        edits = [_as_draft(edit) for edit in edits]
    prepared = prepare(edits, restoring=True)
    with transaction.atomic():
        lock(bank=step.bank)
        if whole:
            _refuse_undone(step)
        pools = filter(None, step.pools.split("|"))
        changeset = open_changeset(
            bank=step.bank, user=user, action=Action.UNDO, pools=pools, undoes=step if whole else None
        )
        ledger.reverse(changeset, decided)
        writing.write(changeset, prepared)
    return changeset


def _may_alter_approved(user: User, step: ChangeSet) -> bool:
    """Where a second person is required, an approver may withdraw an approval and no more."""
    approver = (role_of(user, step.bank) or Role.READER) >= Role.APPROVER
    return approver and (step.action == Action.APPROVE or not step.bank.second_person)


def _as_draft(edit: Edit) -> Edit:
    """The same edit, leaving the approved content as it is."""
    now, restored = edit.before, edit.after
    approved, revision = (now.approved_content, now.approved_revision) if now else (None, None)
    if approved == (restored.approved_content if restored else None):
        return edit
    if now and not restored:
        raise _approved_since(now)
    assert restored
    if now and now.content == restored.content:
        raise Forbidden(_("An undo cannot change this approval. That takes an approver’s decision."))
    return edit._replace(after=replace(restored, approved_content=approved, approved_revision=revision))


def _approved_since(state: State) -> Conflict:
    return Conflict(
        _("The entry “%(term)s” has been approved, so an undo cannot remove it. Retire it instead.")
        % {"term": state.label}
    )


def _refuse_undone(changeset: ChangeSet) -> None:
    if earlier := ChangeSet.objects.filter(undoes=changeset).first():
        raise Conflict(_("This was already undone by %(user)s.") % {"user": earlier.username})


def _edit(change: Change) -> Edit:
    before, after = (State.from_json(state) if state else None for state in (change.before, change.after))
    return Edit(UUID(change.target), before, after)


def _reversed_edits(changes: Iterable[Change], decided: bool) -> list[Edit]:
    made = [_edit(change) for change in changes]
    current = load_states(edit.id for edit in made)
    edits = []
    for edit in made:
        now = current.get(edit.id)
        # Content is compared, not revisions, so that a series of edits can be undone one by one.
        if _substance(now) == _substance(edit.after):
            edits.append(Edit(edit.id, now, edit.before))
        elif decided and now and edit.before:
            edits.append(Edit(edit.id, now, _without(now, edit)))
        elif now and not edit.before and edit.after and now.approved_content != edit.after.approved_content:
            raise _approved_since(now)
        elif not decided or now:
            raise changed_since(edit.after or edit.before or current[edit.id])
    return edits


def _withdrawn(decision: Decision) -> list[Edit]:
    """The edit that takes a decision's own contribution out of the bank."""
    if decision.concept_id is None:
        return []
    step = decision.changeset
    change = step.changes.get(kind=Kind.CONCEPT, target=decision.concept_id.hex)
    now = load_states([decision.concept_id]).get(decision.concept_id)
    if now and step.decisions.filter(concept=decision.concept_id).count() > 1:
        return [Edit(decision.concept_id, now, _without(now, _edit(change), decision.term))]
    return _reversed_edits([change], decided=True)


def _without(now: State, edit: Edit, only_term: str = "") -> State:
    """An entry less what a decision added to it, keeping whatever others have written since."""
    before, after = (Entry.from_json(state.content if state else {}) for state in edit[1:])
    entry = Entry.from_json(now.content)
    terms = {(tag, term.text) for tag, term in after.terms() if only_term in ("", term.text)}
    terms -= {(tag, term.text) for tag, term in before.terms()}
    definitions = set() if only_term else _definitions(after) - _definitions(before)
    for section in entry.sections:
        tag = section.language
        section.terms = [term for term in section.terms if (tag, term.text) not in terms]
        section.definitions = [item for item in section.definitions if (tag, item.text) not in definitions]
    entry.sections = [section for section in entry.sections if section != Section(section.language)]
    if not any(entry.terms()):
        raise changed_since(now)
    return replace(now, content=entry.to_json())


def _definitions(entry: Entry) -> set[tuple[str, str]]:
    return {(section.language, item.text) for section in entry.sections for item in section.definitions}


def _substance(state: State | None) -> object:
    return state and (state.content, state.approved_content)
