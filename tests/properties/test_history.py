"""Nothing is overwritten silently, and history outlives its people."""

import pytest

from termbank.bank.services import edit_concept
from termbank.errors import Conflict, Forbidden
from termbank.formats.records import Entry, Section, Statement, Term
from termbank.history.selectors import revisions
from termbank.review.deciding import Choice, decide
from termbank.review.undoing import undo

EXTRA = [{"name": "owner", "value": "WG 1"}]
FULL = Entry(
    [
        Section(
            "es",
            [Term("red neuronal", "preferred", "noun", "full form", "feminine", "formal", EXTRA)],
            [Statement("modelo de capas", "norma")],
            [Statement("nota")],
            [Statement("ejemplo", "manual")],
            ["glosario"],
            EXTRA,
        )
    ],
    ["informática"],
    [],
    "superseded",
    EXTRA,
)


@pytest.fixture
def accepted(bank, editor):
    return decide(bank=bank, user=editor, language="es", choices=[Choice("accepted", "red neuronal")])


def edit(bank, user, revision):
    return edit_concept(
        bank=bank, user=user, concept_id=bank.concepts.get().id, revision=revision, entry=FULL
    )


def test_an_entry_is_stored_whole_and_a_stale_edit_is_refused(bank, editor, accepted):
    assert edit(bank, editor, 1).entry == FULL
    with pytest.raises(Conflict, match="changed since"):
        edit(bank, editor, 1)


def test_a_second_editor_is_told_who_decided_a_variant(bank, approver, accepted):
    with pytest.raises(Conflict, match="accepted by editor"):
        decide(bank=bank, user=approver, language="es", choices=[Choice("accepted", "redes neuronales")])


def test_undo_spares_later_work(bank, editor, approver, accepted):
    edit(bank, approver, 1)
    with pytest.raises(Conflict, match="changed since"):
        undo(bank=bank, user=editor)
    with pytest.raises(Forbidden):
        undo(bank=bank, user=editor, changeset_id=bank.changesets.latest("id").id)
    assert bank.concepts.get().entry == FULL


def test_an_undo_can_be_undone_after_the_editor_has_left(bank, admin, editor, accepted):
    concept_id = bank.concepts.get().id
    undone = undo(bank=bank, user=editor)
    editor.delete()
    undo(bank=bank, user=admin, changeset_id=undone.id)
    decision = bank.decisions.get()
    assert (decision.username, decision.concept_id) == ("editor", concept_id)
    assert [change.changeset.username for change in revisions(bank, concept_id)] == [
        "admin",
        "editor",
        "editor",
    ]
