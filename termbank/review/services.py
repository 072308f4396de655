"""Starting extractions, and bringing their queues up to date."""

from django.db import transaction
from django.utils.translation import gettext as _

from extraction.languages import get_language
from extraction.ranking import check_method
from extraction.tagger import check_tagger
from termbank.accounts.models import Bank, User
from termbank.bank.languages import pool_of
from termbank.corpus.selectors import current_cycle, documents, reference_corpora
from termbank.errors import UserError, user_errors
from termbank.history.services import lock
from termbank.jobs import running
from termbank.jobs.models import ACTIVE, Status
from termbank.jobs.services import cancel, create_job
from termbank.review import caches, selectors
from termbank.review.models import Run


@transaction.atomic
def start_run(
    *, bank: Bank, user: User, language: str, method: str = "", tagger: str = "", background: bool = True
) -> Run:
    """Queue an extraction of the current cycle's documents, in place of any still under way.

    With `background` off, the caller runs `run.job`.
    """
    with user_errors():
        pool, method = pool_of(language), check_method(method)
    lock(bank=bank)
    cycle = current_cycle(bank)
    held = documents(bank, pool).filter(cycle=cycle, reference="")
    # The ranking depends a little on which text follows which, and must not on the order of uploading.
    listed = sorted(held.values_list("name", "digest", "id", "characters"))
    sizes = {pk: characters for _name, _digest, pk, characters in listed}
    if cycle is None or not sizes:
        message = _("The corpus is empty: add documents in “%(tag)s” first.") % {"tag": language}
        if cycle and documents(bank, pool).filter(reference="").exists():
            message += " " + _("Only those of the open cycle, “%(name)s”, are read.") % {"name": cycle.name}
        raise UserError(message)
    for unfinished in selectors.runs(bank, pool).filter(job__status__in=ACTIVE):
        cancel(job=unfinished.job)
    return Run.objects.create(
        bank=bank,
        cycle=cycle,
        job=create_job(bank=bank, user=user, kind="extract", background=background),
        pool=pool,
        method=method,
        tagger=tagger,
        document_ids=list(sizes),
        reference_ids=[list(held.values()) for held in reference_corpora(bank, pool).values()],
        corpus_size=sum(sizes.values()),
    )


def propose_now(
    *,
    bank: Bank,
    user: User,
    language: str,
    method: str = "",
    tagger: str = "",
    watch: running.Progress | None = None,
) -> selectors.Queue:
    """Extract in this process, and return the queue."""
    with user_errors():
        tagger = check_tagger(tagger, get_language(pool_of(language)))
    job = start_run(
        bank=bank, user=user, language=language, method=method, tagger=tagger, background=False
    ).job
    running.run(job.pk, watch)
    job.refresh_from_db()
    if job.status != Status.DONE:
        raise UserError(job.message or _("The extraction was cancelled."))
    return refresh_queue(bank=bank, language=language)


def refresh_queue(*, bank: Bank, language: str, sort: str = selectors.SORTS[0]) -> selectors.Queue:
    """The queue, reranked first if it is stale. For callers that cannot count on a worker."""
    run = selectors.current_run(bank, language)
    if run is None:
        raise selectors.no_queue(language)
    if selectors.is_stale(run):
        caches.rank(run)
    return selectors.Queue(run, sort)
