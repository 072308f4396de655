"""Keeps one worker process alive for each queue, so that a long extraction never delays a rerank."""

import logging
import multiprocessing
import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from multiprocessing.process import BaseProcess

import django
from django.core.management import call_command
from django.db import DatabaseError, close_old_connections

logger = logging.getLogger(__name__)

POLL_SECONDS = {"long": 0.25, "quick": 0.1}
CHECK_SECONDS = 3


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
    from termbank.jobs.services import recover

    context = multiprocessing.get_context("spawn")
    processes: dict[str, BaseProcess] = {}
    while not stop.is_set():
        for queue in POLL_SECONDS:
            if queue not in processes or not processes[queue].is_alive():
                processes[queue] = context.Process(target=_work, args=[queue], name=f"{queue} worker")
                processes[queue].start()
        try:
            close_old_connections()
            recover()
        except DatabaseError as error:
            logger.warning("Could not look for interrupted jobs: %s", error)
        stop.wait(CHECK_SECONDS)
    for process in processes.values():
        process.kill()
        process.join()


def _work(queue: str) -> None:
    if hasattr(os, "setpgrp"):
        os.setpgrp()  # Ctrl+C is for the supervisor, which then stops its workers
        os.nice(10)  # an editor's request comes before any job
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    django.setup()
    call_command(
        "db_worker",
        queue_name=queue,
        interval=POLL_SECONDS[queue],
        startup_delay=False,
        reload=False,
        verbosity=0,
    )


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
