"""Keeps one worker process alive for each queue, so that a long extraction never delays a rerank."""

import logging
import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from multiprocessing.process import BaseProcess

import django
from django.core.management import call_command
from django.db import DatabaseError, InterfaceError, close_old_connections

logger = logging.getLogger(__name__)

POLL_SECONDS = {"long": 0.25, "quick": 0.1}
CHECK_SECONDS = 3
TIDY_SECONDS = 3600


@contextmanager
def workers() -> Iterator[threading.Thread]:
    """Run the workers for the length of the block. A job that is cut short is queued again later."""
    stop = threading.Event()
    supervisor = threading.Thread(target=_supervise, args=[stop], daemon=True)
    supervisor.start()
    try:
        yield supervisor
    finally:
        stop.set()
        supervisor.join()


def _supervise(stop: threading.Event) -> None:
    # Not at the top: a new worker imports this module before it has set Django up.
    from termbank.deletion import finish_deletions
    from termbank.jobs.services import recover
    from termbank.worker.tidying import tidy

    processes: dict[str, BaseProcess] = {}
    tidy_at = 0.0
    while not stop.is_set():
        try:
            for queue in POLL_SECONDS:
                _keep_alive(processes, queue)
            close_old_connections()
            if time.monotonic() >= tidy_at:
                tidy_at = time.monotonic() + TIDY_SECONDS
                tidy()
            recover()
            finish_deletions()
        except (DatabaseError, InterfaceError, OSError) as error:
            logger.warning("Could not look after the jobs: %s", error)
        stop.wait(CHECK_SECONDS)
    for process in processes.values():
        _stop(process)


def _keep_alive(processes: dict[str, BaseProcess], queue: str) -> None:
    if process := processes.get(queue):
        if process.is_alive():
            return
        logger.warning("The %s ended with status %s, and is started again", process.name, process.exitcode)
        _stop(processes.pop(queue))
    process = multiprocessing.get_context("spawn").Process(target=_work, args=[queue], name=f"{queue} worker")
    process.start()
    processes[queue] = process


def _stop(process: BaseProcess) -> None:
    process.kill()
    process.join()
    if process.pid:
        _end_group(process.pid)


def _end_group(leader: int) -> None:
    """End the processes that a worker started to read documents."""
    if hasattr(os, "killpg"):
        with suppress(ProcessLookupError):
            os.killpg(leader, signal.SIGTERM)


def _work(queue: str) -> None:
    if hasattr(os, "setpgrp"):
        os.setpgrp()  # Ctrl+C is for the supervisor, which then stops its workers
        os.nice(10)  # an editor's request comes before any job
    # Stopping a worker leaves its semaphores to the tracker, which would warn as it frees them.
    os.environ.setdefault("PYTHONWARNINGS", "ignore:resource_tracker")
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    django.setup()
    try:
        call_command(
            "db_worker",
            queue_name=queue,
            interval=POLL_SECONDS[queue],
            startup_delay=False,
            reload=False,
            verbosity=0,
        )
    except (DatabaseError, InterfaceError) as error:
        logger.error("The %s worker cannot use the database: %s", queue, error)
        raise SystemExit(1) from error


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        _end_group(os.getpid())
        os._exit(1)
