import hashlib
import json
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from uuid import UUID

from django.db import transaction
from django.utils.translation import gettext as _

from termbank.accounts.access import role_of
from termbank.accounts.models import Bank, Role, User
from termbank.bank.models import new_concept_id
from termbank.bank.writing import Edit, State, load_states, prepare, save
from termbank.errors import Conflict
from termbank.formats import terms as term_files
from termbank.formats.files import File
from termbank.formats.records import Entry, Json
from termbank.history.bulk import many_objects
from termbank.history.models import Action, ChangeSet
from termbank.history.services import lock

_canonical = json.JSONEncoder(sort_keys=True).encode


@dataclass
class ImportReport:
    """How many of a file's entries had each outcome. `changeset` is None if nothing was saved."""

    new: int = 0
    changed: int = 0
    unchanged: int = 0
    conflicts: int = 0
    problems: list[str] = field(default_factory=list)
    changeset: ChangeSet | None = None


@many_objects()
def import_file(
    *,
    bank: Bank,
    user: User,
    name: str,
    data: bytes,
    languages: Sequence[str] = (),
    draft: bool = False,
    dry_run: bool = False,
) -> ImportReport:
    """Import a term file whole or not at all. An admin's import is approved, unless `draft`."""
    file = term_files.read(File(name, data), languages)
    report = ImportReport(problems=file.problems)
    imports = bank.changesets.filter(action=Action.IMPORT)
    earlier_imports = imports.count()
    edits = _plan(bank, name, file.records, report)
    if dry_run or not edits:
        return report
    if not draft and role_of(user, bank) == Role.ADMIN:
        edits = [_approved(edit) for edit in edits]
    prepared = prepare(edits)
    with transaction.atomic():
        lock(bank=bank)
        # Else a form sent twice would add everything twice.
        if imports.count() != earlier_imports:
            raise Conflict(_("Another import finished meanwhile, so this one was not saved. Try again."))
        report.changeset = save(bank=bank, user=user, action=Action.IMPORT, prepared=prepared, reason=name)
    return report


def _approved(edit: Edit) -> Edit:
    return edit._replace(after=edit.after and replace(edit.after, approved_content=edit.after.content))


def _digest(content: Json) -> str:
    return hashlib.blake2b(_canonical(content).encode(), digest_size=16).hexdigest()


def _texts(entry: Entry) -> set[tuple[str, str]]:
    return {(tag, term.text) for tag, term in entry.terms()}


def _plan(bank: Bank, name: str, records: list[term_files.Record], report: ImportReport) -> list[Edit]:
    """Sort the records into new, changed, unchanged and conflicting, and return the edits needed."""
    imported = set(bank.concepts.values_list("source_id", "source_digest"))
    holders: defaultdict[tuple[str, str], dict[UUID, str]] = defaultdict(dict)
    for tag, text, concept_id, source_id in bank.terms.values_list(
        "language", "text", "concept_id", "concept__source_id"
    ):
        holders[tag, text][concept_id] = source_id

    edits: list[Edit] = []
    updates: dict[UUID, tuple[term_files.Record, State]] = {}
    for record in records:
        content, texts = record.entry.to_json(), _texts(record.entry)
        state = State(content, source=name, source_id=record.id, source_digest=_digest(content))
        sharing = {key: value for text in texts for key, value in holders.get(text, {}).items()}
        # Unrelated files use the same ids, so an id matches only where the entries also share a term.
        match = next((key for key, value in sharing.items() if record.id and value == record.id), None)
        listed = sharing and not record.id and len(texts) == 1 and record.entry == Entry.of(*min(texts))
        if listed or (record.id, state.source_digest) in imported:
            report.unchanged += 1
        elif match and match not in updates:
            updates[match] = record, state
        else:
            edits.append(Edit(new_concept_id(), None, state))
            report.new += 1
        imported.add((record.id, state.source_digest))

    for concept_id, before in load_states(updates).items():
        record, state = updates[concept_id]
        if before.content == state.content:
            report.unchanged += 1
        elif _digest(before.content) == before.source_digest:
            after = replace(before, content=state.content, source=name, source_digest=state.source_digest)
            edits.append(Edit(concept_id, before, after))
            report.changed += 1
        else:
            report.conflicts += 1
            report.problems.append(
                _("Line %(line)d was skipped: “%(term)s” has also been edited in the bank.")
                % {"line": record.line, "term": before.label}
            )
    return edits
