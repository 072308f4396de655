"""The jobs named in settings.TERMBANK_JOBS."""

from django.utils.translation import gettext as _

from termbank.jobs.models import Job, Status
from termbank.jobs.running import Progress
from termbank.jobs.services import request_rerank
from termbank.review import caches
from termbank.review.models import Run
from termbank.review.selectors import current_run, current_runs, is_stale, runs


def extract(job: Job, progress: Progress) -> None:
    run = job.run
    step = _("Finding candidates")
    progress(0, step)
    analysis = caches.analysis_of(run, lambda share: progress(0.8 * share, step))
    progress(0.8, _("Ranking"))
    # The reranking worker loads the run meanwhile, so that the first decision need not wait for that.
    request_rerank(bank=run.bank)
    caches.rank(run)
    progress(1, _("Finishing"))  # the last chance to notice a cancellation
    replaced = current_run(run.bank, run.pool)
    Run.objects.filter(pk=run.pk).update(candidates=len(analysis), ready=True)
    if replaced and replaced.pk < run.pk:
        for older in run.bank.runs.filter(pool=run.pool, pk__lt=replaced.pk):
            caches.discard(older)
    # Takes in what was decided meanwhile.
    request_rerank(bank=run.bank)


def rerank(job: Job, progress: Progress) -> None:
    for run in current_runs(job.bank):
        if is_stale(run) or not caches.is_ranked(run):
            caches.rank(run)
    if latest := runs(job.bank).filter(job__status__in=(Status.RUNNING, Status.DONE)).first():
        caches.warm(latest)
