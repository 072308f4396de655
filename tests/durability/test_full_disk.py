"""A real full disk: a small file system that only these processes see."""

import shutil
import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path
from types import SimpleNamespace

import pytest

from termbank.demo.loading import SAMPLES
from tests.installation import Installation, Session, signin_link

FULL = "The disk is full"


@pytest.fixture
def small(tmp_path):
    """An installation with a bank, and `full(room)`, within which only so many bytes are free."""
    if not shutil.which("unshare"):
        pytest.skip("needs Linux")
    script = 'mount -t tmpfs -o size=60m none "$0" && mkdir "$0/tmp" && echo ready && cat'
    command = ["unshare", "--map-root-user", "--mount", "sh", "-c", script, tmp_path]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as holder:
        if not holder.stdout.readline():
            pytest.skip("needs user namespaces")
        inside = Path(f"/proc/{holder.pid}/root{tmp_path}")
        enter = ["nsenter", f"--target={holder.pid}", "--user", "--mount", "--preserve-credentials"]
        termbank = Installation(tmp_path / "home", enter, TMPDIR=str(tmp_path / "tmp"))
        termbank("create", "it")
        termbank("import", "it", SAMPLES / "bank.csv")

        @contextmanager
        def full(room=0):
            with suppress(OSError):
                (inside / "filler").write_bytes(bytes(shutil.disk_usage(inside).free - room))
            yield
            (inside / "filler").unlink()

        yield SimpleNamespace(termbank=termbank, full=full, inside=inside, folder=tmp_path)


def many_terms(count):
    return "\n".join(["es", *(f"nodo de tipo {number}" for number in range(count))])


def test_each_command_says_so_and_harms_nothing(small):
    termbank, folder = small.termbank, small.folder
    (small.inside / "many.csv").write_text(many_terms(2000))
    (small.inside / "long.txt").write_text("El nodo guarda los datos de la red. " * 10_000)
    termbank("add", "it", SAMPLES / "texts" / "es", "-l", "es")
    termbank("backup", folder / "backup.zip")
    termbank("export", "it", "--format", "json", "-o", folder / "old.json")
    kept = {name: (small.inside / name).read_bytes() for name in ("backup.zip", "old.json")}

    for room, *arguments in (
        (0, "stats", "it"),
        (200_000, "import", "it", folder / "many.csv"),
        (200_000, "add", "it", folder / "long.txt", "-l", "es"),
        (200_000, "propose", "it", "-l", "es"),
        (40_000, "decide", "it", "-l", "es", "--accept", "nodo secundario"),
        (40_000, "publish", "it", "2027"),
        (40_000, "export", "it", "--format", "tbx", "-o", folder / "old.json"),
        (40_000, "export", "it", "--format", "xlsx", "-o", folder / "old.json"),
        (200_000, "backup", folder / "backup.zip"),
        (200_000, "restore", folder / "backup.zip", "--overwrite"),
    ):
        with small.full(room):
            assert FULL in termbank.error(*arguments), arguments

    assert kept == {name: (small.inside / name).read_bytes() for name in kept}
    assert not list(small.inside.rglob(".draft-*"))
    termbank("export", "it", "--format", "json", "-o", folder / "new.json")
    assert (small.inside / "new.json").read_bytes() == kept["old.json"]
    termbank("propose", "it", "-l", "es")
    termbank("publish", "it", "2027")


def test_the_server_says_so_goes_on_reading_and_recovers_without_a_restart(small):
    token = small.termbank("token", "operator")
    decision = {"json": {"language": "es", "choices": [{"term": "nodo secundario", "verdict": "accepted"}]}}
    with small.termbank.serving() as server, Session(server.address, token) as user:
        user.get(signin_link(server))
        before = user.succeed("GET", "/api/banks/it/stats/")
        form = {"csrfmiddlewaretoken": user.cookies["csrftoken"], "language": "es"}
        with small.full():
            for response in (
                user.post("/api/banks/it/decisions/", **decision),
                user.post("/api/banks/it/imports/", files={"file": ("a.csv", many_terms(500))}),
                user.post(
                    "/banks/it/documents/", data=form, files={"uploads": ("a.txt", "La red de datos.")}
                ),
                user.post("/banks/it/import/", data=form, files={"file": ("a.csv", many_terms(28_000))}),
            ):
                assert not response.ok, response.url
                assert FULL in response.text
            assert user.post("/api/banks/it/decisions/", **decision).status_code == 507
            assert user.get("/banks/it/terms/").ok
            assert user.get("/health/").json() == {"status": "the disk is almost full"}
        assert user.succeed("GET", "/api/banks/it/stats/") == before
        user.succeed("POST", "/api/banks/it/decisions/", **decision)
        assert user.get("/health/").ok
