"""Removing documents, with the queues that quote them."""

from collections.abc import Iterable
from functools import partial
from itertools import chain

from django.db import transaction

from termbank.accounts.models import Bank, User
from termbank.corpus.selectors import current_cycle, document_counts, get_document
from termbank.corpus.services import delete_document
from termbank.history.services import lock
from termbank.review import caches
from termbank.review.models import Run
from termbank.review.services import start_run


@transaction.atomic
def remove_documents(
    *, bank: Bank, user: User, document_ids: Iterable[int], background: bool = True
) -> list[Run]:
    """Decisions and history stay. Returns the runs that will replace the queues."""
    lock(bank=bank)
    removed = set(document_ids)
    for document_id in removed:
        delete_document(user=user, document=get_document(bank, document_id))
    latest: dict[str, Run] = {}
    for run in bank.runs.select_related("job").order_by("id"):
        if removed.isdisjoint(chain(run.document_ids, *run.reference_ids)):
            latest.pop(run.pool, None)
            continue
        latest[run.pool] = run
        run.job.delete()
        transaction.on_commit(partial(caches.discard, run))
    remaining, cycle = document_counts(bank), current_cycle(bank)
    return [
        start_run(
            bank=bank, user=user, language=pool, method=run.method, tagger=run.tagger, background=background
        )
        for pool, run in latest.items()
        if pool in remaining and run.cycle == cycle
    ]
