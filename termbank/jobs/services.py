import logging
from datetime import timedelta

from django.conf import settings
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _
from django_tasks_db.models import DBTaskResult

from termbank.accounts.models import Bank, User
from termbank.jobs.models import ACTIVE, RERANK, Job, Status
from termbank.jobs.running import perform

logger = logging.getLogger(__name__)

MAX_ATTEMPTS = 3
KEEP_FINISHED = timedelta(days=1)


def _dispatch(job: Job) -> None:
    # The task is a row in the same database, so workers see it when the caller's transaction commits.
    perform.using(queue_name=settings.TERMBANK_JOBS[job.kind][0]).enqueue(job.pk)


@transaction.atomic
def create_job(*, bank: Bank, kind: str, user: User | None = None, background: bool = True) -> Job:
    """Queue a job for the workers. With `background` off, the caller runs it."""
    job = Job.objects.create(bank=bank, kind=kind, user=user)
    if background:
        _dispatch(job)
    return job


@transaction.atomic
def request_rerank(*, bank: Bank) -> None:
    """Have the bank's queues reranked. A burst of requests shares one job."""
    # The lock keeps a worker from starting a waiting job before the caller's change is visible.
    if not bank.jobs.select_for_update().filter(kind=RERANK, status=Status.QUEUED).first():
        create_job(bank=bank, kind=RERANK)


def cancel(*, job: Job) -> Job:
    """Cancel the job if it has not ended. A running one stops at its next report of progress."""
    Job.objects.filter(pk=job.pk, status__in=ACTIVE).update(
        status=Status.CANCELLED, message="", finished_at=timezone.now()
    )
    job.refresh_from_db()
    return job


def recover() -> None:
    """Queue again the jobs whose worker died, a few times at most."""
    # Taken before waiting for the lock: a long write holds the heartbeats up as well.
    silent = Job.objects.filter(
        status__in=ACTIVE, heartbeat__lt=timezone.now() - settings.TERMBANK_JOB_SILENCE
    )
    with transaction.atomic():
        for job in silent.select_for_update():
            _retry(job)


def _retry(job: Job) -> None:
    if job.status == Status.RUNNING:
        logger.warning("Job %s (%s) lost its worker in attempt %s", job.pk, job.kind, job.attempts)
    if job.attempts >= MAX_ATTEMPTS:
        job.status, job.finished_at = Status.FAILED, timezone.now()
        job.message = _("The worker stopped during this job %(count)s times.") % {"count": job.attempts}
    else:
        # A queued job too: its worker may have died between taking the task and starting it.
        job.status, job.progress, job.heartbeat = Status.QUEUED, 0, timezone.now()
        _dispatch(job)
    job.save()


def forget_finished() -> None:
    before = timezone.now() - KEEP_FINISHED
    Job.objects.filter(kind=RERANK, finished_at__lt=before).delete()
    DBTaskResult.objects.filter(started_at__lt=before).delete()
