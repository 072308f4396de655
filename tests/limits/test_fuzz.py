"""A damaged file is refused with a message, or else it is stored and can be exported again.

scripts/fuzz runs this for longer.
"""

import os
import tempfile
import traceback
from collections import Counter
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest
from django.db import transaction

from termbank.accounts.services import create_bank
from termbank.corpus.services import add_documents
from termbank.corpus.texts import text_of
from termbank.errors import UserError
from termbank.exchange.exporting import export_bank
from termbank.exchange.services import import_file
from termbank.formats.terms.writing import FORMATS
from tests.limits.mutating import mutate
from tests.limits.samples import DOCUMENTS, TERM_FILES

ROUNDS, SEED = int(os.environ.get("FUZZ_ROUNDS", "15")), os.environ.get("FUZZ_SEED", "1")
UNNAMED = {"omegat.txt": ["es", "zh"], "jieba.txt": ["zh"]}


def fuzz(name, data, use):
    """Fails with each distinct crash, and the path of a file that causes it."""
    outcomes, crashes = Counter(), {}
    for round in range(ROUNDS):
        random = Random(f"{SEED} {name} {round}")
        damaged = mutate(data, random)
        with transaction.atomic():
            try:
                outcomes[use(damaged, random)] += 1
            except Exception as error:
                outcomes["crashed"] += 1
                place = traceback.extract_tb(error.__traceback__)[-1].lineno, type(error), str(error)[-20:]
                crashes.setdefault(place, (damaged, traceback.format_exc(-4)))
            transaction.set_rollback(True)
    print(name, dict(outcomes))
    reports = []
    for damaged, report in crashes.values():
        (path := Path(tempfile.mkdtemp(prefix="termbank-fuzz-"), name)).write_bytes(damaged)
        reports.append(f"{path}\n{report}")
    if reports:
        pytest.fail("\n".join(reports), pytrace=False)


def refused(error):
    str(error).encode()  # a page could not show half a character
    return "refused"


def importing(bank, user, name):
    def use(data, random):
        languages = UNNAMED.get(name) or random.choice([[], [], ["es"]])
        try:
            report = import_file(bank=bank, user=user, name=name, data=data, languages=languages)
        except UserError as error:
            return refused(error)
        "".join(report.problems).encode()
        if report.changeset:
            with suppress(UserError):  # a jieba dictionary needs a Chinese term
                export_bank(bank, random.choice(list(FORMATS)))
            whole = export_bank(bank, "json")
            again = import_file(bank=bank, user=user, name=whole.name, data=whole.data)
            assert (again.unchanged, again.problems) == (bank.concepts.count(), [])
        return "read"

    return use


@pytest.mark.parametrize("name", TERM_FILES)
def test_term_files(bank, admin, name):
    fuzz(name, TERM_FILES[name], importing(bank, admin, name))


@pytest.mark.parametrize("format", ["tbx", "tbx2", "xlsx", "csv", "skos", "json"])
def test_exports_in_their_own_bank_and_in_another(bank, admin, format):
    for name in ("a.tbx", "a.ttl", "a.csv"):
        import_file(bank=bank, user=admin, name=name, data=TERM_FILES[name])
    name, _, data, _ = export_bank(bank, format)
    uses = [importing(to, admin, name) for to in (bank, create_bank(user=admin, slug="copy", name="Copy"))]
    fuzz(name, data, lambda damaged, random: random.choice(uses)(damaged, random))


@pytest.mark.parametrize("name", DOCUMENTS)
def test_documents(bank, admin, name):
    def use(data, random):
        try:
            report = add_documents(bank=bank, user=admin, files=[(name, data)], language="es")
        except UserError as error:
            return refused(error)
        for document in report.added:
            text = text_of(document)
            assert "\0" not in text.text
            assert all(text.text[start:end] for start, end in text.passages())
        return "read"

    fuzz(name, DOCUMENTS[name], use)
