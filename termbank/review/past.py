"""Finding decisions already made."""

from django.db.models import QuerySet

from termbank.accounts.models import Bank, User
from termbank.formats.folding import fold
from termbank.history.models import ChangeSet
from termbank.review.models import Decision
from termbank.review.selectors import decisions


def search_decisions(
    bank: Bank, *, q: str = "", language: str = "", verdict: str = "", user: str = ""
) -> QuerySet[Decision]:
    """Decisions that stand, newest first. `q` is part of the candidate or of its correction."""
    found = decisions(bank, language, verdict)
    if folded := fold(q):
        found = found.filter(folded__contains=folded)
    return found.filter(username=user) if user else found


def deciders(bank: Bank) -> list[str]:
    return list(bank.decisions.order_by("username").values_list("username", flat=True).distinct())


def decided_pools(bank: Bank) -> list[str]:
    return list(bank.decisions.order_by("pool").values_list("pool", flat=True).distinct())


def latest_steps(bank: Bank, pool: str, user: User, count: int) -> list[ChangeSet]:
    """The user's last change sets that still hold decisions, oldest first."""
    own = bank.decisions.filter(pool=pool, user=user).order_by("-changeset_id")
    ids = list(own.values_list("changeset_id", flat=True).distinct()[:count])
    return list(bank.changesets.filter(pk__in=ids, undone_by=None).order_by("id"))
