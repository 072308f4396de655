"""The server as docs/deployment.md sets it up. The tests send what the reverse proxy would."""

import json
import re
import subprocess
import sys
from contextlib import closing
from http.client import HTTPConnection

import pytest

from termbank.formats.limits import MAX_UPLOAD_BYTES
from tests.installation import ROOT, Installation, Session, signin_link

URL = "https://terms.example.org"
PROXIED = {"Host": "terms.example.org", "X-Forwarded-Proto": "https", "X-Forwarded-For": "192.0.2.1"}


def test_behind_https_djangos_deployment_check_is_clean(tmp_path):
    environment = Installation(tmp_path, TERMBANK_URL=URL).environment
    command = [sys.executable, ROOT / "manage.py", "check", "--deploy", "--fail-level", "WARNING"]
    output = subprocess.check_output(command, env=environment, text=True)
    assert output == "System check identified no issues (0 silenced).\n"


def sign_in(session, password, **headers):
    headers = PROXIED | {"Origin": URL, "Cookie": f"csrftoken={'a' * 32}", "X-CSRFToken": "a" * 32} | headers
    form = {"username": "admin", "password": password}
    return session.post("/signin/", data=form, headers=headers, allow_redirects=False)


def test_behind_a_proxy_cookies_are_secure_clients_are_told_apart_and_no_secret_is_logged(tmp_path):
    termbank = Installation(tmp_path / "home", TERMBANK_URL=f"{URL.upper()}:443/", TERMBANK_LOG="debug")
    password = termbank("adduser", "admin", "--admin").split()[-1]
    link = termbank("password", "admin").strip()
    with (
        (tmp_path / "log").open("w") as log,
        termbank.serving(log=log) as server,
        Session(server.address) as session,
    ):
        assert link.startswith(f"{URL}/password/")
        assert session.get(link.removeprefix(URL) + "?q=confidential", headers=PROXIED).ok
        assert session.get("/health/").ok
        plain = session.get("/", headers=PROXIED | {"X-Forwarded-Proto": "http"}, allow_redirects=False)
        assert plain.headers["Location"] == f"{URL}/"
        assert session.get("/signin/", headers={"Host": "other.example.org"}).status_code == 400

        assert sign_in(session, password, Origin="https://other.example.org").status_code == 403
        assert [sign_in(session, "wrong").status_code for _ in range(10)][-1] == 429
        response = sign_in(session, password, **{"X-Forwarded-For": "192.0.2.1, 192.0.2.2"})
        assert response.status_code == 302
        assert {cookie.name: cookie.secure for cookie in response.cookies}["sessionid"]
        assert "max-age=31536000" in response.headers["Strict-Transport-Security"]

    written = (tmp_path / "log").read_text()
    assert re.search(r"192.0.2.2 admin POST /signin/ 302 \d+ ms", written)
    assert "GET /password/SECRET/ 200" in written
    assert not any(secret in written for secret in (password, link.split("/")[-2], "confidential"))


def test_with_no_configuration_forwarded_headers_are_ignored_and_pages_are_locked_down(tmp_path):
    with (
        (tmp_path / "log").open("w") as log,
        Installation(tmp_path / "home").serving(log=log) as server,
        Session(server.address) as session,
    ):
        assert server.address.startswith("http://127.0.0.1:")
        page = session.get(signin_link(server))
        assert "default-src 'self'" in page.headers["Content-Security-Policy"]
        assert "unsafe" not in page.headers["Content-Security-Policy"]
        assert session.post("/", headers={"X-Forwarded-For": "192.0.2.1"}).status_code == 403
        assert "DEBUG" not in session.get("/nowhere/").text
    assert "127.0.0.1 operator POST / 403" in (tmp_path / "log").read_text()


def test_the_server_prints_a_way_in_until_an_admin_has_a_password(tmp_path):
    def announcement():
        with termbank.serving() as server:
            Session(server.address).get("/health/")
            server.terminate()
            return server.stdout.read()

    termbank = Installation(tmp_path)
    termbank("adduser", "editor")
    assert re.search("Sign in as operator.*adduser NAME --admin", announcement(), re.DOTALL)
    assert "adduser NAME --admin" in termbank.error("password", "operator")
    termbank("adduser", "admin", "--admin")
    assert announcement() == ""


def test_an_upload_past_the_limit_is_refused_before_it_is_sent_and_in_the_apis_shape(tmp_path):
    def announce(path):
        with closing(HTTPConnection(server.address.removeprefix("http://"), timeout=30)) as client:
            client.request("POST", path, headers={"Content-Length": MAX_UPLOAD_BYTES + 1})
            response = client.getresponse()
            assert response.status == 413
            return response.read().decode()

    with Installation(tmp_path).serving() as server:
        message = announce("/banks/it/import/")
        assert message == "The upload is larger than the limit of 1,024 MB."
        error = json.loads(announce("/api/banks/it/imports/"))["error"]
        assert error == {"code": "content_too_large", "message": message, "fields": {}}


@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [
        ("TERMBANK_URL", "terms.example.org", "TERMBANK_URL must be like"),
        ("TERMBANK_URL", "https://example.org/terms", "with no path"),
        ("TERMBANK_LOG", "loud", "TERMBANK_LOG must be one of"),
        ("DATABASE_URL", "mysql://user:hush@localhost/name", "DATABASE_URL must be like"),
        ("DATABASE_URL", "hush", "DATABASE_URL must be like"),
        ("DATABASE_URL", "postgresql://user:hush@/name?host={folder}", "The database cannot be used"),
    ],
)
def test_a_wrong_setting_is_named_in_one_line(tmp_path, name, value, cause):
    message = Installation(tmp_path, **{name: value.format(folder=tmp_path)}).error("create", "it")
    assert cause in message
    assert "hush" not in message


def test_the_manual_lists_every_variable():
    source = "".join(path.read_text("utf-8") for path in ROOT.glob("termbank/**/*.py"))
    read = set(re.findall(r'(?:_get\(|environ\.get\()"([A-Z_]+)"', source))
    manual = (ROOT / "docs" / "deployment.md").read_text("utf-8")
    assert read == set(re.findall(r"^\| `([A-Z_]+)` \|", manual, re.MULTILINE))
