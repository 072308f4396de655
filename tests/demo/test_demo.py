"""`termbank demo` as a user runs it: a real process, in a home of its own."""

import pytest

from termbank.accounts.services import create_bank, create_user
from termbank.demo.loading import load_samples
from termbank.errors import Conflict
from tests.installation import Installation, Session, signin_link

NAME = "Cloud computing (sample)"


def test_the_demo_signs_in_once_to_its_own_bank_and_keeps_work_when_run_again(tmp_path):
    termbank = Installation(tmp_path)
    termbank("create", "private")
    with (
        termbank.serving("demo") as server,
        Session(server.address) as user,
        Session(server.address) as other,
    ):
        link = signin_link(server)
        assert NAME in user.get(link).text
        assert NAME not in other.get(link).text
        assert user.get("/banks/private/").status_code == 404
    assert "malla de servicios" in termbank("candidates", "sample", "--language", "es")

    termbank("decide", "sample", "--language", "en", "--accept", "service mesh")
    before = termbank("stats", "sample", "--json")
    with termbank.serving("demo") as server, Session(server.address) as user:
        assert NAME in user.get(signin_link(server)).text
    assert termbank("stats", "sample", "--json") == before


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
