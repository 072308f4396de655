from collections.abc import Sequence

from django.db import transaction
from django.utils.translation import gettext as _

from termbank.accounts.access import role_of
from termbank.accounts.models import Bank, Role, User
from termbank.bank.preparing import prepare
from termbank.bank.writing import save
from termbank.errors import Conflict
from termbank.exchange.copies import used_elsewhere
from termbank.exchange.planning import Plan
from termbank.exchange.report import ImportReport
from termbank.formats import terms as term_files
from termbank.formats.files import File
from termbank.history.bulk import many_objects
from termbank.history.models import Action
from termbank.history.services import lock


def approves_imports(user: User, bank: Bank) -> bool:
    return role_of(user, bank) == Role.ADMIN and not bank.second_person


@many_objects()
def import_file(
    *,
    bank: Bank,
    user: User,
    name: str,
    data: bytes,
    languages: Sequence[str] = (),
    options: term_files.Options | None = None,
    draft: bool = False,
    retire_missing: bool = False,
    dry_run: bool = False,
) -> ImportReport:
    """Import a term file as one change set, leaving conflicting entries as the bank has them.

    An admin's import is approved, unless `draft` or the bank requires a second person.
    """
    upload = File.named(name, data)
    file = term_files.read(upload, languages, options or term_files.Options())
    imports = bank.changesets.filter(action=Action.IMPORT)
    earlier_imports = imports.count()
    plan = Plan(bank, file, approve=not draft and approves_imports(user, bank), retire_missing=retire_missing)
    if dry_run or not plan.edits:
        return plan.report
    prepared = prepare(plan.edits)
    with transaction.atomic():
        lock(bank=bank)
        # Else a form sent twice would add everything twice.
        if imports.count() != earlier_imports or used_elsewhere(bank, plan.kept_ids):
            raise Conflict(_("Another import finished meanwhile, so this one was not saved. Try again."))
        plan.report.changeset = save(
            bank=bank, user=user, action=Action.IMPORT, prepared=prepared, reason=upload.name
        )
    return plan.report
