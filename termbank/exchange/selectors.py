from django.db.models import Count, Q, QuerySet

from termbank.accounts.models import Bank
from termbank.bank.content import relink
from termbank.exchange.copies import original_id
from termbank.formats.records import Entry
from termbank.formats.terms.writing import Item
from termbank.history.models import Action, ChangeSet
from termbank.history.selectors import changesets


def past_imports(bank: Bank) -> QuerySet[ChangeSet]:
    """Newest first, each with the number of entries that it `added` and `updated`."""
    new = Q(changes__before__isnull=True)
    return (
        changesets(bank)
        .filter(action=Action.IMPORT)
        .annotate(added=Count("changes", filter=new), updated=Count("changes", filter=~new))
    )


def working_items(bank: Bank, *, original_ids: bool = False) -> list[Item]:
    """Every entry as it stands, in the order of entry. With `original_ids`, a copy goes by its original's."""
    fields = ("id", "source", "source_id", "revision", "approved_revision", "content")
    rows = list(bank.concepts.order_by("id").values_list(*fields))
    ids = {str(row[0]): original_id(*row[:3]) if original_ids else str(row[0]) for row in rows}
    return [
        Item(ids[str(id)], revision, Entry.from_json(relink(content, ids)[0]), approved == revision)
        for id, _source, _source_id, revision, approved, content in rows
    ]
