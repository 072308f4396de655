import shutil

import pytest

from termbank.accounts.credentials import create_token, signin_token
from termbank.accounts.members import invite
from termbank.accounts.models import Bank, Role
from termbank.accounts.services import create_user
from tests.furnishing import furnish
from tests.web.calling import Caller


@pytest.fixture
def mark():
    """What every text in the furnished bank carries."""
    return "it-only"


@pytest.fixture
def callers(admin, outsider, password, home, tmp_path, mark):
    """Each role in the furnished bank `it`, an outsider, and someone with no account."""
    users = {role: create_user(username=role, password=password) for role in ("reader", "editor", "approver")}
    users["admin"] = admin
    members = [(users[name], Role[name.upper()]) for name in ("reader", "approver")]
    ids = furnish("it", admin, users["editor"], mark, members)
    link = invite(bank=Bank.objects.get(), admin=admin, username="invited", role=Role.READER)[1]
    ids |= {"password": password, "link": link, "pass": signin_token(user=users["reader"])}
    ids |= {"upload": ids["upload of editor"], "own token": ids["token"]}
    files = shutil.copytree(home, tmp_path / "files")
    found = {"anonymous": Caller(ids, files)}
    for name, user in (users | {"outsider": outsider}).items():
        token, secret = create_token(user=user)
        own = {"own token": str(token.pk), "upload": ids.get(f"upload of {name}", ids["upload"])}
        found[name] = Caller(ids | own, files, user, secret)
    return found
