"""No file or address that an upload names is opened. The file is a pipe, so even opening it shows."""

import os
import socketserver
import stat
import threading
from contextlib import suppress
from pathlib import Path
from zipfile import ZipInfo

import pytest
import requests

from termbank.errors import UserError
from termbank.formats import documents, terms
from termbank.formats.archives import load_packed
from termbank.formats.files import File
from tests.limits.samples import HTML, MARKDOWN, MULTITERM, RDF, TBX, TURTLE, YAML, pdf, saved, zipped

pytestmark = pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


@pytest.fixture(scope="module")
def watched(tmp_path_factory):
    """The addresses of a file and of a server on this machine, and the list of visits to them."""
    visits, done = [], threading.Event()
    os.mkfifo(canary := tmp_path_factory.mktemp("watched") / "canary")

    def answer():
        while not done.wait(0.005):
            with suppress(OSError):  # nobody has it open
                pipe = os.open(canary, os.O_WRONLY | os.O_NONBLOCK)
                visits.append("file")
                os.close(pipe)

    with socketserver.TCPServer(("127.0.0.1", 0), lambda *_: visits.append("server")) as server:
        threads = [threading.Thread(target=job) for job in (answer, lambda: server.serve_forever(0.01))]
        for thread in threads:
            thread.start()
        yield [str(canary), canary.as_uri(), f"http://127.0.0.1:{server.server_address[1]}/a"], visits
        done.set()
        server.shutdown()
        for thread in threads:
            thread.join()


def doctypes(place):
    """Each way for XML to name a place, with the text that goes with it."""
    yield f'<!DOCTYPE a [<!ENTITY e SYSTEM "{place}">]>', "&e;"
    yield f'<!DOCTYPE a [<!ENTITY % e SYSTEM "{place}"> %e;]>', ""
    yield f'<!DOCTYPE a SYSTEM "{place}">', ""
    include = f'<i:include xmlns:i="http://www.w3.org/2001/XInclude" href="{place}" parse="text"/>'
    yield f'<?xml-stylesheet type="text/xsl" href="{place}"?>', include


def xml(text):
    return lambda place: [head + text.replace("nodo<", f"nodo{use}<") for head, use in doctypes(place)]


def office(name, member, word, relationships=""):
    def files(place):
        for head, use in doctypes(place):
            yield saved(name, (member, "?>", "?>" + head), (member, word, word + use))
        for kind in ("externalLink", "attachedTemplate", "aFChunk", "image") if relationships else ():
            link = f'<Relationship Id="x" Type="{OFFICE}/{kind}" Target="{place}" TargetMode="External"/>'
            yield saved(name, (relationships, "</Relationships>", link + "</Relationships>"))

    return files


def links(place):
    link = ZipInfo("link.yaml")
    link.external_attr = (stat.S_IFLNK | 0o777) << 16
    return [zipped({link: place, "a.yaml": YAML}), zipped({place: YAML, f"../../..{place}": YAML})]


def linking_pdf(place):
    def draw(canvas):
        canvas.linkURL(place, (0, 0, 99, 99))

    plain = pdf(1, draw)
    action = f"/OpenAction << /S /GoToR /D [0 /Fit] /F ({place}) >> /PageMode"
    yield plain.replace(b"/PageMode", action.encode())
    yield plain.replace(b"/Length", f"/F ({place}) /Length".encode())


TERM_FILES = {
    "a.tbx": xml(TBX),
    "a.xml": xml(MULTITERM),
    "a.rdf": lambda place: [*xml(RDF)(place), RDF.replace("urn:x:b", place)],
    "a.ttl": lambda place: [f"@base <{place}> .\n{TURTLE}<> <http://www.w3.org/2002/07/owl#imports> <a> ."],
    "a.jsonld": lambda place: [f'{{"@context": "{place}"}}', f'{{"@context": {{"@import": "{place}"}}}}'],
    "a.yaml": lambda place: [
        f"{YAML}a: {tag} ['{place}']" for tag in ("!include", "!!python/object/apply:open")
    ],
    "bank.xlsx": office("bank.xlsx", "xl/sharedStrings.xml", "año", "xl/_rels/workbook.xml.rels"),
    "bank.ods": office("bank.ods", "content.xml", "<text:p>año"),
    "a.zip": links,
}
DOCUMENTS = {
    "draft.docx": office("draft.docx", "word/document.xml", "Un nodo", "word/_rels/document.xml.rels"),
    "a.html": lambda place: [
        *xml(HTML)(place),
        f'{HTML}<link href="{place}"><img src="{place}"><iframe src="{place}"></iframe>',
    ],
    "a.md": lambda place: [f'{MARKDOWN}![a]({place}) <object data="{place}">'],
    "a.pdf": linking_pdf,
    "texts.zip": links,
}


@pytest.mark.parametrize("name", TERM_FILES | DOCUMENTS)
def test_nothing_is_opened(watched, name):
    places, visits = watched
    visits.clear()
    for place in places:
        for data in (TERM_FILES | DOCUMENTS)[name](place):
            file = File(name, data.encode() if isinstance(data, str) else data)
            with suppress(UserError):
                terms.read(file) if name in TERM_FILES else list(documents.read_all([file], "es", print))
    assert visits == []


def test_the_watch_notices_a_visit(watched):
    (path, _, address), visits = watched
    visits.clear()
    Path(path).read_bytes()
    with requests.Session() as session, pytest.raises(requests.ConnectionError):
        session.trust_env = False
        session.get(address)
    assert set(visits) == {"file", "server"}


def test_an_entity_in_a_term_stays_as_written():
    data = '<!DOCTYPE a [<!ENTITY e "hidden">]>' + TBX.replace("nodo<", "nodo &e;<")
    assert next(terms.read(File("a.tbx", data.encode())).records[0].entry.terms())[1].text == "nodo &e;"


def test_a_folder_to_import_cannot_link_out_of_itself(tmp_path):
    (tmp_path / "private.yaml").write_text(YAML, "utf-8")
    (tmp_path / "clone").mkdir()
    (tmp_path / "clone" / "a.yaml").symlink_to(tmp_path / "private.yaml")
    with pytest.raises(UserError, match="link to a file outside"):
        load_packed(tmp_path / "clone")
