"""Deriving keys and position counts again, after an upgrade has changed how terms are cut or folded."""

from django.db import transaction

from extraction.fingerprint import of_languages
from extraction.languages import get_language
from termbank.accounts.models import Bank
from termbank.bank.reindexing import reindex_terms
from termbank.history.bulk import many_objects
from termbank.history.models import Change, Kind
from termbank.history.services import lock
from termbank.review.models import Indexing


@many_objects()
@transaction.atomic
def reindex() -> None:
    for bank in Bank.objects.order_by("id"):
        lock(bank=bank)
        reindex_terms(bank=bank)
        _rekey_decisions(bank)
    Indexing.objects.update_or_create(pk=1, defaults={"languages": of_languages()})


def _rekey_decisions(bank: Bank) -> None:
    """With their history, so that each can still be undone. Two that would share a key both stay."""
    history = Change.objects.filter(changeset__bank=bank, kind=Kind.DECISION)
    changes = history.order_by("id").iterator()
    spellings = {change.target: (change.after or change.before or {})["spelling"] for change in changes}
    taken = set(spellings)
    for target, spelling in spellings.items():
        pool, old = target.split(":", 1)
        key = get_language(pool).key(spelling)
        if (renamed := f"{pool}:{key}") in taken:
            continue
        taken.add(renamed)
        bank.decisions.filter(pool=pool, key=old).update(key=key)
        for change in history.filter(target=target):
            change.target = renamed
            for state in filter(None, (change.before, change.after)):
                state["key"] = key
            change.save()
