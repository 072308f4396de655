"""Opening a cycle."""

from django.db import transaction
from django.utils.translation import gettext as _

from termbank.accounts.models import Bank
from termbank.corpus.models import LONGEST_NAME, Cycle
from termbank.corpus.selectors import current_cycle
from termbank.errors import Conflict, UserError
from termbank.history.services import lock


@transaction.atomic
def open_cycle(*, bank: Bank, name: str) -> Cycle:
    """Documents added from now on join it. Decisions belong to the bank, so they carry over."""
    lock(bank=bank)
    return Cycle.objects.create(bank=bank, name=_free_name(bank, name))


@transaction.atomic
def rename_cycle(*, bank: Bank, name: str) -> Cycle:
    """Rename the open cycle. A bank's first is named after the year in which its first document came."""
    lock(bank=bank)
    cycle = current_cycle(bank)
    if cycle is None:
        raise UserError(_("No cycle is open yet."))
    if name != cycle.name:
        cycle.name = _free_name(bank, name)
        cycle.save(update_fields=["name"])
    return cycle


def _free_name(bank: Bank, name: str) -> str:
    name = " ".join(name.split())
    if not (0 < len(name) <= LONGEST_NAME and name.isprintable()):
        raise UserError(_("A cycle needs a name of at most %(most)d characters.") % {"most": LONGEST_NAME})
    if bank.cycles.filter(name=name).exists():
        raise Conflict(_("There is already a cycle named “%(name)s”.") % {"name": name})
    return name
