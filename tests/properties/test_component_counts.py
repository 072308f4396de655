"""Component counts equal a recount after any sequence of import, accept, edit and undo."""

import random
from contextlib import suppress

import pytest

from termbank.bank.services import edit_concept
from termbank.errors import Conflict
from termbank.exchange.services import import_file
from termbank.formats.records import ACCEPTABILITIES, LIVES, VALID, Entry, Section, Term
from termbank.review.deciding import Choice, decide
from termbank.review.undoing import undo
from tests.recount import check_counts

WORDS = {
    "zh": ["数据", "网络", "算法", "函数", "模型"],
    "zh-CN": ["数据", "网络", "协议"],
    "es": ["red", "redes", "neuronal", "de", "datos"],
}


def phrase(rng, tag):
    return (" " if tag == "es" else "").join(rng.choices(WORDS[tag], k=rng.randint(1, 4)))


def do_import(rng, bank, user):
    rows = [
        ",".join(
            [
                rng.choice(["", "c1", "c2"]),
                phrase(rng, "zh-CN"),
                phrase(rng, "es"),
                rng.choice(ACCEPTABILITIES),
            ]
        )
        for _ in range(rng.randint(1, 5))
    ]
    import_file(bank=bank, user=user, name="a.csv", data="\n".join(["id,zh-CN,es,status", *rows]).encode())


def do_accept(rng, bank, user):
    tag = rng.choice(list(WORDS))
    choices = [Choice("accepted", phrase(rng, tag)) for _ in range(rng.randint(1, 2))]
    decide(bank=bank, user=user, language=tag, choices=choices)


def do_edit(rng, bank, user):
    if concepts := list(bank.concepts.order_by("id")):
        concept = rng.choice(concepts)
        sections = [
            Section(
                tag, [Term(phrase(rng, tag), rng.choice(ACCEPTABILITIES)) for _ in range(rng.randint(1, 2))]
            )
            for tag in rng.sample(list(WORDS), 2)
        ]
        entry = Entry(sections, life=rng.choice([VALID, *LIVES]))
        edit_concept(bank=bank, user=user, concept_id=concept.id, revision=concept.revision, entry=entry)


def do_undo(rng, bank, user):
    if ids := list(bank.changesets.order_by("id").values_list("id", flat=True)):
        undo(bank=bank, user=user, changeset_id=rng.choice(ids[-4:]))


@pytest.mark.parametrize("seed", range(8))
def test_counts_equal_a_recount(bank, admin, seed):
    rng = random.Random(seed)
    for step in rng.choices([do_import, do_accept, do_edit, do_undo], k=50):
        with suppress(Conflict):
            step(rng, bank, admin)
        check_counts(bank)
    assert set(bank.changesets.values_list("action", flat=True)) == {"import", "decide", "edit", "undo"}


@pytest.mark.parametrize("seed", range(4))
def test_undoing_everything_in_turn_empties_the_bank(bank, admin, seed):
    rng = random.Random(seed)
    for step in rng.choices([do_import, do_accept, do_edit], k=20):
        with suppress(Conflict):
            step(rng, bank, admin)
    for _ in range(bank.changesets.count()):
        undo(bank=bank, user=admin)
        check_counts(bank)
    assert not (bank.concepts.exists() or bank.decisions.exists())
