"""Deriving the terms' keys and the position counts from scratch."""

from extraction.languages import LANGUAGES, get_language
from termbank.accounts.models import Bank
from termbank.bank.models import Component, Term
from termbank.bank.preparing import COMPONENT_COLUMNS, component_rows
from termbank.bank.selectors import terms_in_force
from termbank.formats.records import DEPRECATED
from termbank.history import bulk


def reindex_terms(*, bank: Bank) -> None:
    """Inside the caller's transaction."""
    bank.components.all().delete()
    for pool in LANGUAGES:
        if not (terms := list(bank.terms.filter(pool=pool).values_list("id", "text", "key"))):
            continue
        for pk, text, old in terms:
            if (key := get_language(pool).key(text)) != old:
                Term.objects.filter(pk=pk).update(key=key)
        counted = terms_in_force(bank, pool).exclude(acceptability=DEPRECATED).values_list("text", flat=True)
        rows = component_rows(pool, [], list(counted))
        bulk.insert(Component, COMPONENT_COLUMNS, ((bank.pk, *row) for row in rows))
