"""How far the review of a queue has come."""

from django.db.models import Count

from termbank.review.models import Verdict
from termbank.review.selectors import Queue, decisions


def queue_counts(queue: Queue) -> dict[str, int]:
    """How many candidates are `waiting`, and how many decisions stand under each verdict."""
    decided = (
        decisions(queue.run.bank, queue.run.pool).order_by().values_list("verdict").annotate(Count("id"))
    )
    return {"waiting": len(queue), **dict.fromkeys(Verdict.values, 0), **dict(decided)}
