"""Doing a job, in a worker or inside a command."""

import logging
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from django.conf import settings
from django.db import OperationalError, connection
from django.db.models import F, QuerySet
from django.utils import timezone
from django.utils.module_loading import import_string
from django.utils.translation import gettext as _
from django_tasks import task

from termbank.errors import UserError, user_errors
from termbank.jobs.models import RERANK, Job, Status

logger = logging.getLogger(__name__)

BEATS_IN_SILENCE = 6
REPORT_SECONDS = 0.25

# Takes the share done, from 0 to 1, and the name of the current step.
Progress = Callable[[float, str], None]


class _Stopped(Exception):
    """The job was cancelled, or given to another worker."""


@task(queue_name="long")
def perform(job_id: int) -> None:
    run(job_id)


def run(job_id: int, watch: Progress | None = None) -> None:
    """Do the job unless someone else has taken it. The outcome is left on its row."""
    claimed = Job.objects.filter(pk=job_id, status=Status.QUEUED).update(
        status=Status.RUNNING, attempts=F("attempts") + 1, heartbeat=timezone.now()
    )
    if not claimed:
        return
    job = Job.objects.select_related("bank").get(pk=job_id)
    started = time.monotonic()
    # Matches nothing once the job is cancelled or retried, so this attempt can then write no more.
    attempt = Job.objects.filter(pk=job_id, status=Status.RUNNING, attempts=job.attempts)

    def finish(status: Status, message: str = "", **fields: float) -> None:
        attempt.update(status=status, message=message, finished_at=timezone.now(), **fields)
        level = logging.DEBUG if (job.kind, status) == (RERANK, Status.DONE) else logging.INFO
        outcome = f"{status} after {time.monotonic() - started:.1f} s. {message}".rstrip()
        logger.log(level, "Job %s (%s in %s): %s", job.pk, job.kind, job.bank.slug, outcome)

    try:
        with _heartbeat(attempt), user_errors():
            import_string(settings.TERMBANK_JOBS[job.kind][1])(job, _reporter(attempt, watch))
    except _Stopped:
        return
    except UserError as error:
        finish(Status.FAILED, str(error))
    except KeyboardInterrupt:
        finish(Status.CANCELLED)
        raise
    except Exception:
        logger.exception("Job %s (%s) failed", job.pk, job.kind)
        finish(Status.FAILED, _("The job failed unexpectedly. The log has the details."))
    else:
        finish(Status.DONE, progress=1)


def _reporter(attempt: QuerySet[Job], watch: Progress | None) -> Progress:
    due, step = 0.0, ""

    def report(share: float, message: str) -> None:
        nonlocal due, step
        if watch:
            watch(share, message)
        if message != step or time.monotonic() >= due:
            due, step = time.monotonic() + REPORT_SECONDS, message
            if not attempt.update(progress=share, message=message):
                raise _Stopped

    return report


@contextmanager
def _heartbeat(attempt: QuerySet[Job]) -> Iterator[None]:
    """Show that the job is alive, even during a long step that reports no progress."""
    stop = threading.Event()

    def beat() -> None:
        while not stop.wait(settings.TERMBANK_JOB_SILENCE.total_seconds() / BEATS_IN_SILENCE):
            with suppress(OperationalError):  # a busy database: the next beat will do
                attempt.update(heartbeat=timezone.now())
        connection.close()

    threading.Thread(target=beat, daemon=True).start()
    try:
        yield
    finally:
        stop.set()
