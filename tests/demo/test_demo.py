"""`termbank demo` as a user runs it: a real process, in a home of its own."""

import os
import re
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from urllib.error import HTTPError
from urllib.parse import urljoin
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

import pytest

from termbank.accounts.services import create_bank, create_user
from termbank.demo.loading import load_samples
from termbank.errors import Conflict

TERMBANK = Path(sys.executable).with_name("termbank")


@pytest.fixture
def environment(tmp_path):
    inherited = {k: v for k, v in os.environ.items() if k not in {"DJANGO_SETTINGS_MODULE", "DATABASE_URL"}}
    return {**inherited, "TERMBANK_HOME": str(tmp_path)}


@contextmanager
def demo(environment):
    """Run the demo for the length of the block, which gets its sign-in link."""
    command = [TERMBANK, "demo", "--port", "0"]
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield next(re.search(r"http\S+", line)[0] for line in process.stdout if "Sign in" in line)
        finally:
            process.terminate()


def browser():
    return build_opener(ProxyHandler({}), HTTPCookieProcessor())


def test_the_demo_signs_in_once_to_its_own_bank_and_keeps_work_when_run_again(environment):
    def run(*arguments):
        return subprocess.check_output([TERMBANK, *arguments], env=environment, encoding="utf-8")

    run("create", "private")
    with demo(environment) as link:
        signed_in = browser()
        home = signed_in.open(link)
        assert "Cloud computing (sample)" in home.read().decode()
        assert "Cloud computing (sample)" not in browser().open(link).read().decode()
        with pytest.raises(HTTPError, match="404"):
            signed_in.open(urljoin(home.url, "../private/"))
    assert "malla de servicios" in run("candidates", "sample", "--language", "es")

    run("decide", "sample", "--language", "en", "--accept", "service mesh")
    before = run("stats", "sample", "--json")
    with demo(environment) as link:
        assert "Cloud computing (sample)" in browser().open(link).read().decode()
    assert run("stats", "sample", "--json") == before


@pytest.mark.parametrize("slug", ["sample", "secret"])
def test_the_demo_never_takes_over_a_person_named_demo(db, password, slug):
    create_bank(user=create_user(username="demo", password=password), slug=slug)
    with pytest.raises(Conflict, match="TERMBANK_HOME"):
        load_samples()


def test_the_demo_never_joins_another_bank_named_sample(admin):
    bank = create_bank(user=admin, slug="sample")
    with pytest.raises(Conflict, match="TERMBANK_HOME"):
        load_samples()
    assert [member.user for member in bank.memberships.all()] == [admin]
