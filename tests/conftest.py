"""The cast that tests share: a bank, a member in each role, and an outsider."""

import os
import threading
from pathlib import Path

import pytest
from django.db import connection

import termbank.demo
from termbank.accounts.models import Role
from termbank.accounts.services import create_bank, create_user, set_member
from termbank.corpus.services import add_documents
from termbank.exchange.services import import_file
from termbank.formats.files import walk
from termbank.jobs import running
from termbank.jobs.models import Job, Status
from termbank.review.services import start_run

PASSWORD = "correct horse battery"


@pytest.fixture(autouse=True)
def home(settings, tmp_path_factory):
    """An empty file store for each test."""
    settings.TERMBANK_HOME = tmp_path_factory.mktemp("home")
    return settings.TERMBANK_HOME


@pytest.fixture(scope="session")
def shared():
    """The folder of corpora and term files that are not ours to ship."""
    if not os.environ.get("TERMBANK_SHARED"):
        pytest.skip("TERMBANK_SHARED is not set")
    return Path(os.environ["TERMBANK_SHARED"])


@pytest.fixture
def password():
    """Everyone's password."""
    return PASSWORD


@pytest.fixture
def admin(db):
    return create_user(username="admin", password=PASSWORD)


@pytest.fixture
def bank(admin):
    return create_bank(user=admin, slug="it", name="Information technology")


def _member(bank, role):
    user = create_user(username=role.name.lower(), password=PASSWORD)
    set_member(bank=bank, user=user, role=role)
    return user


@pytest.fixture
def approver(bank):
    return _member(bank, Role.APPROVER)


@pytest.fixture
def editor(bank):
    return _member(bank, Role.EDITOR)


@pytest.fixture
def reader(bank):
    return _member(bank, Role.READER)


@pytest.fixture
def outsider(db):
    return create_user(username="outsider", password=PASSWORD)


def _run_queued_jobs():
    while job := Job.objects.filter(status=Status.QUEUED).order_by("id").first():
        running.run(job.pk)


@pytest.fixture
def run_jobs(db):
    """A function that does every queued job, now."""
    return _run_queued_jobs


@pytest.fixture
def worker(transactional_db):
    """A thread that does jobs as they are queued, for tests with a live server."""
    stop = threading.Event()

    def work():
        while not stop.wait(0.05):
            _run_queued_jobs()
        connection.close()

    thread = threading.Thread(target=work)
    thread.start()
    yield
    stop.set()
    thread.join()


@pytest.fixture
def extracted(bank, admin):
    """The bank, with the sample terms and a queue from the Chinese sample texts."""
    samples = Path(termbank.demo.__file__).parent / "samples"
    import_file(bank=bank, user=admin, name="bank.csv", data=(samples / "bank.csv").read_bytes())
    add_documents(bank=bank, user=admin, files=walk([samples / "texts" / "zh"]), language="zh")
    running.run(start_run(bank=bank, user=admin, language="zh", background=False).job_id)
    return bank
