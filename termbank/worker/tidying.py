"""Clearing away what would pile up over the years."""

from django.conf import settings
from django.core.management import call_command

from termbank import disk
from termbank.accounts.models import Bank
from termbank.corpus.store import forget_other_releases
from termbank.exchange.uploads import release_expired
from termbank.jobs.services import forget_finished, request_rerank
from termbank.review.caches import is_ranked
from termbank.review.selectors import current_runs

DRAFT_SECONDS = 6 * 3600
"""Longer than any backup takes."""


def tidy() -> None:
    """Originals are never swept: to a server started with the wrong database, all would look unused."""
    disk.sweep(settings.TERMBANK_HOME, DRAFT_SECONDS)
    forget_other_releases()
    release_expired()
    forget_finished()
    call_command("clearsessions")
    # After an upgrade, so that the first editor need not wait for the queue to be rebuilt.
    for bank in Bank.objects.all():
        if not all(map(is_ranked, current_runs(bank))):
            request_rerank(bank=bank)
