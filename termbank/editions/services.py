import re
import unicodedata

from django.db import transaction
from django.utils.translation import gettext as _

from termbank.accounts.models import Bank, User
from termbank.editions.freezing import ENTRY_COLUMNS, TERM_COLUMNS, take_snapshot
from termbank.editions.models import MAX_NAME_LENGTH, WORKING, Edition, FrozenEntry, FrozenTerm
from termbank.errors import Conflict, UserError
from termbank.history import bulk
from termbank.history.selectors import last_changeset
from termbank.history.services import lock

# A name is part of permanent addresses and of file names.
_NAME = re.compile(r"\w[\w .()-]*")


@bulk.many_objects()
def publish(*, bank: Bank, user: User, name: str) -> Edition:
    """Freeze the approved content of every entry. The edition starts closed to the public."""
    name = " ".join(unicodedata.normalize("NFC", name).split())
    _check_name(bank, name)
    snapshot = take_snapshot(bank)
    with transaction.atomic():
        lock(bank=bank)
        _check_name(bank, name)
        if snapshot.last_changeset != last_changeset(bank):
            snapshot = take_snapshot(bank)  # someone wrote meanwhile; now nobody can
        if not snapshot.entries:
            raise UserError(_("No entry is approved yet, so there is nothing to publish."))
        edition = bank.editions.create(
            number=bank.editions.count() + 1,
            name=name,
            title=bank.name,
            checksum=snapshot.checksum,
            concepts=snapshot.concepts,
            languages=sorted(snapshot.languages),
            last_changeset=snapshot.last_changeset,
            published_by=user.username,
        )
        bulk.insert(FrozenEntry, ENTRY_COLUMNS, ((edition.pk, *row) for row in snapshot.entries))
        bulk.insert(FrozenTerm, TERM_COLUMNS, ((edition.pk, *row) for row in snapshot.terms))
        bank.concepts.filter(approved_revision__isnull=False, published=False).update(published=True)
    return edition


def set_public(*, edition: Edition, public: bool) -> Edition:
    """Open the edition to anonymous readers, or close it."""
    edition.public = public
    edition.save(update_fields=["public"])
    return edition


def _check_name(bank: Bank, name: str) -> None:
    if len(name) > MAX_NAME_LENGTH or not _NAME.fullmatch(name):
        raise UserError(
            _("Name the edition with up to %(most)d letters, digits, spaces, dots and hyphens, such as 2027.")
            % {"most": MAX_NAME_LENGTH}
        )
    if name.casefold() == WORKING:
        raise UserError(_("“%(name)s” stands for the working bank. Choose another name.") % {"name": name})
    if name.casefold() in map(str.casefold, bank.editions.values_list("name", flat=True)):
        raise Conflict(_("There is already an edition named “%(name)s”.") % {"name": name})
