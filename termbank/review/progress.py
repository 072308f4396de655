"""How far the review of a queue has come."""

from django.db.models import Count
from django.utils.translation import ngettext

from termbank.review.models import Verdict
from termbank.review.selectors import NEXT, Queue, decisions


def queue_counts(queue: Queue) -> dict[str, int]:
    """How many candidates are `waiting`, and how many decisions stand under each verdict."""
    decided = (
        decisions(queue.run.bank, queue.run.pool).order_by().values_list("verdict").annotate(Count("id"))
    )
    return {"waiting": len(queue), **dict.fromkeys(Verdict.values, 0), **dict(decided)}


def outlook(queue: Queue) -> str:
    """The queue's estimate in words; empty while there is none."""
    if (estimate := queue.estimate) is None:
        return ""
    good = round(estimate)
    return ngettext(
        "About %(good)d good term in the next %(next)d",
        "About %(good)d good terms in the next %(next)d",
        good,
    ) % {"good": good, "next": min(len(queue), NEXT)}
