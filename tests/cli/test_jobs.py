"""What a worker makes of jobs that are queued, cancelled or left behind."""

from datetime import timedelta

from django.utils import timezone

from termbank.accounts.models import Bank
from termbank.accounts.services import operator
from termbank.jobs import running, services
from termbank.jobs.models import Job, Status
from termbank.review import selectors
from termbank.review.services import start_run


def start():
    return start_run(bank=Bank.objects.get(), user=operator(), language="zh")


def test_a_burst_of_decisions_shares_one_rerank(proposed, run_jobs):
    run_jobs()
    bank = Bank.objects.get()
    before = selectors.queue(bank, "zh")
    for candidate in before[:3]:
        proposed("decide", "ml", "-l", "zh", "--accept", candidate.term)
    waiting = selectors.queue(bank, "zh")
    assert (waiting.pending, waiting.version, waiting[0].key) == (True, before.version, before[3].key)
    assert Job.objects.filter(status=Status.QUEUED).count() == 1
    run_jobs()
    after = selectors.queue(bank, "zh")
    assert not after.pending
    assert after.version != before.version


def test_a_run_cancelled_midway_leaves_the_queue_as_it_was(proposed):
    run = start()
    running.run(run.job_id, lambda share, step: share > 0.3 and services.cancel(job=run.job))
    assert Job.objects.get(pk=run.job_id).status == Status.CANCELLED
    assert selectors.current_run(run.bank, "zh") != run


def test_a_job_whose_worker_died_is_retried_a_few_times(proposed, run_jobs):
    for attempts, outcome in [(1, Status.DONE), (services.MAX_ATTEMPTS, Status.FAILED)]:
        job = Job.objects.filter(pk=start().job_id)
        job.update(status=Status.RUNNING, attempts=attempts, heartbeat=timezone.now() - timedelta(minutes=1))
        services.recover()
        run_jobs()
        assert job.get().status == outcome
