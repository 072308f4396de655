"""Past a limit the refusal is quick and clear, from real processes with little memory and time."""

import io
import re
import shutil
import time
import zlib
from zipfile import ZipFile

import pytest

from termbank.errors import UserError
from termbank.formats import confinement, documents, limits, terms
from termbank.formats.files import File
from termbank.formats.limits import MB
from tests.installation import ROOT, Installation, Session
from tests.limits.samples import SAVED, TBX, TURTLE, YAML, saved, zipped

CAPS = ["prlimit", f"--as={1024 * MB}", "--cpu=60"]
SECONDS = 30  # far above what any takes, for a busy machine
needs_linux = pytest.mark.skipif(not shutil.which("prlimit"), reason="needs Linux")


def declaring(data, size=None, copies=1):
    """The zip, listing its last member with another size, or many times."""
    with ZipFile(file := io.BytesIO(data), "a") as archive:
        last = archive.filelist[-1]
        last.file_size = size or last.file_size
        archive.filelist += [last] * (copies - 1)
        archive.comment = b""  # has the list written again
    return file.getvalue()


def huge(name):
    return declaring((SAVED / name).read_bytes(), limits.MAX_UNPACKED_BYTES + 1)


def raw_pdf(pages=1, content=b""):
    return (
        b"%%PDF-1.4\n1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj\n"
        b"2 0 obj <</Type/Pages/Count %d/Kids[%s]>> endobj\n"
        b"3 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Contents 4 0 R>> endobj\n"
        b"4 0 obj <</Filter/FlateDecode/Length %d>> stream\n%s\nendstream endobj\ntrailer <</Root 1 0 R>>"
    ) % (pages, b"3 0 R " * pages, len(content), content)


def gigabyte_stream():
    packer = zlib.compressobj()
    first, next = (packer.compress(b" " * MB) + packer.flush(zlib.Z_FULL_FLUSH) for _ in range(2))
    return first + next * 1023


def repeating(text, rows, columns):
    row = (
        f'<table:table-row table:number-rows-repeated="{rows}"><table:table-cell office:value-type="string" '
        f'table:number-columns-repeated="{columns}"><text:p>{text}</text:p></table:table-cell>'
        "</table:table-row>"
    )
    return saved("bank.ods", ("content.xml", "</table:table>", f"{row}</table:table>"))


ALIASES = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12))
ENTITIES = '<!ENTITY e0 "x">' + "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(12))
UNPACKED, DEEP, MEMORY = "unpacks to more than the limit of 1,024 MB", "nested more than", "MB of memory"
TERM_FILES = {
    "huge.xlsx": (huge("bank.xlsx"), UNPACKED),
    "huge.ods": (huge("bank.ods"), UNPACKED),
    "huge.zip": (declaring(zipped({"a.yaml": YAML}), 2**31), UNPACKED),
    "lying.zip": (declaring(zipped({"a.yaml": YAML * 9999}), 10), "damaged"),
    "nested.zip": (zipped({"a.zip": zipped({"a.tbx": TBX})}), "inside a zip"),
    "deep.tbx": (TBX.replace("<hi>", "<hi>" * 99_999), f"{DEEP} 256"),
    "deep.json": ('{"a": ' + "[" * 99_999, f"{DEEP} 50"),
    "deep.yaml": (f"{YAML}a: " + "[" * 51 + "]" * 51, f"{DEEP} 50"),
    "deep.ttl": (f"{TURTLE}:a :b " + "[ :b " * 99_999, f"{DEEP} 50"),
    "aliases.yaml": (YAML + ALIASES, "over 10 times as long"),
    "entities.tbx": (f"<!DOCTYPE a [{ENTITIES}]>" + TBX.replace("nodo<", "&e12;<"), "amplification"),
    "corner.xlsx": (
        saved("bank.xlsx", ("xl/worksheets/sheet1.xml", 'r="E6"', 'r="XFD1048576"')),
        "limit of 20,000,000 cells",
    ),
    "repeated.ods": (repeating("x", 1_000_000, 16_000), "20,000,000 cells"),
    "wide.csv": ("es,en\n" + "a," * 2001, "limit of 2,000 columns"),
    "long.csv": ("es,en\nred," + "a" * 501, "over 500 characters"),
    "lines.zip": (zipped({"a.txt": "\n" * (limits.MAX_LINES + 1) + "a"}), "20,000,000 lines"),
}
DOCUMENTS = {
    "huge.docx": (huge("draft.docx"), UNPACKED),
    "huge.zip": TERM_FILES["huge.zip"],
    "lying.zip": TERM_FILES["lying.zip"],
    "nested.zip": (TERM_FILES["nested.zip"][0], "a.zip is a zip where a document was expected"),
    "deep.docx": (saved("draft.docx", ("word/document.xml", "<w:p>", "<w:p>" * 9999)), f"{DEEP} 256"),
    "deep.html": ("<div>" * 99_999, f"{DEEP} 2,048"),
    "deep.md": (">" * 9999 + " El nodo.", f"{DEEP} 50"),
    "pages.pdf": (raw_pdf(limits.MAX_PAGES + 1), "limit of 10,000 pages"),
    "pages.txt": ("El nodo.\f" * (limits.MAX_PAGES + 1), "limit of 10,000 pages"),
    "stream.pdf": (raw_pdf(content=gigabyte_stream()), MEMORY),
}


@pytest.fixture(scope="module")
def capped(tmp_path_factory):
    installation = Installation(tmp_path_factory.mktemp("capped"), CAPS, MALLOC_ARENA_MAX="1")
    installation("create", "it")
    return installation


@pytest.fixture(scope="module")
def user(capped):
    token = capped("token", "operator")
    with capped.serving() as server, Session(server.address, token) as session:
        yield session


def refusal(user, route, name, data):
    response = user.post(
        f"/api/banks/it/{route}/", {"language": "es"}, files={"file": (name, data)}, timeout=SECONDS
    )
    assert response.status_code == 400, response.text
    return response.json()["error"]["message"]


@needs_linux
@pytest.mark.parametrize("name", TERM_FILES)
def test_the_api_refuses_a_term_file(user, name):
    data, cause = TERM_FILES[name]
    assert re.search(cause, refusal(user, "imports", name, data))


@needs_linux
@pytest.mark.parametrize("name", DOCUMENTS)
def test_the_api_refuses_a_document(user, name):
    data, cause = DOCUMENTS[name]
    assert cause in refusal(user, "documents", name, data)


@needs_linux
def test_the_server_refuses_too_many_files_and_goes_on(user):
    many = declaring(zipped({"a": ""}), copies=limits.MAX_ZIP_FILES + 1)
    assert "limit of 500,000 files" in refusal(user, "documents", "many.zip", many)
    form = {"data": {"dry_run": True}, "files": {"file": ("a.tbx", TBX)}}
    assert user.succeed("POST", "/api/banks/it/imports/", **form)["new"] == 2


@needs_linux
def test_commands_refuse_them_too(capped, tmp_path):
    def written(name, data):
        (tmp_path / name).write_bytes(data.encode() if isinstance(data, str) else data)
        return tmp_path / name

    started = time.monotonic()
    paths = [written(name, data) for name, (data, _) in DOCUMENTS.items()]
    adding = capped.start("add", "it", *paths, written("sound.txt", "El nodo de la red."), "-l", "es")
    output, errors = adding.communicate()
    assert output == f"1 added, 0 already there, {len(DOCUMENTS)} skipped.\n"
    assert len(errors.splitlines()) == len(DOCUMENTS)
    assert all(cause in errors for _, cause in DOCUMENTS.values())
    for name in ("aliases.yaml", "repeated.ods"):
        data, cause = TERM_FILES[name]
        assert re.search(cause, capped.error("import", "it", written(name, data)))
    with written("large.csv", "").open("wb") as sparse:
        sparse.truncate(limits.MAX_UPLOAD_BYTES + 1)
    assert "limit of 1,024 MB" in capped.error("import", "it", sparse.name)
    assert time.monotonic() - started < 2 * SECONDS


@needs_linux
def test_a_small_file_cannot_take_long(monkeypatch):
    monkeypatch.setattr(confinement, "SECONDS_PER_MB", 1)
    slow = File("a.zip", zipped({"a.ttl": TURTLE + ":a :b :c .\n" * 3_000_000}))
    with pytest.raises(UserError, match="takes more than the limit of 1 seconds"):
        terms.read(slow)
    assert terms.read(File("a.ttl", TURTLE.encode())).records


def test_many_documents_add_up(monkeypatch):
    monkeypatch.setattr(documents.batches, "MAX_CORPUS_CHARACTERS", 50)
    with pytest.raises(UserError, match="limit of 50 characters"):
        list(documents.read_all([File("a.txt", b"El nodo de la red.")] * 3, "es", print))


def test_an_overlong_entry_is_skipped():
    result = terms.read(File("a.tbx", TBX.replace("Nota.", "x" * limits.MAX_ENTRY_CHARACTERS).encode()))
    assert [record.id for record in result.records] == ["b"]
    assert result.problems[-1] == "Line 2 was skipped: its entry is over 1,000,000 characters."


def test_the_manual_states_every_limit():
    stated = re.findall(
        r"^\|[^|]+\| ([\d,]+)", (ROOT / "docs" / "limits.md").read_text("utf-8"), re.MULTILINE
    )
    names = [name for name in vars(limits) if name.startswith(("MAX_", "SECONDS_"))]
    assert stated == [f"{getattr(limits, name) // (MB if 'BYTES' in name else 1):,}" for name in names]
