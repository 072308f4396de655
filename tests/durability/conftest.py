import pytest

from termbank.demo.loading import SAMPLES
from tests.installation import Installation

VIEWS = (
    ("components", "it", "-l", "es"),
    ("candidates", "it", "-l", "es", "--limit", "20"),
    ("diff", "it", "2026", "working", "--json"),
)


@pytest.fixture(scope="package")
def contents():
    """A function that gives what an installation shows of the bank."""
    return lambda termbank: [termbank(*view) for view in VIEWS]


@pytest.fixture(scope="package")
def original(tmp_path_factory, contents):
    """An installation with a year's work in it, what it `shows`, and its `backup`."""
    termbank = Installation(tmp_path_factory.mktemp("original"))
    termbank.backup = termbank.home / "backup.zip"
    termbank("create", "it")
    termbank("import", "it", SAMPLES / "bank.csv")
    termbank("publish", "it", "2026")
    termbank("add", "it", SAMPLES / "texts" / "es", "-l", "es")
    termbank("propose", "it", "-l", "es")
    termbank("decide", "it", "-l", "es", "--accept", "nodo secundario", "--reject", "despliegue")
    termbank("backup", termbank.backup)
    termbank.shows = contents(termbank)
    return termbank
