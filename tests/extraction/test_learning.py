from dataclasses import replace

import numpy as np
import pytest

from extraction.analysis import analyse
from extraction.corpus import Corpus
from extraction.errors import ExtractionError
from extraction.knowledge import Knowledge
from extraction.known import KnownTerms
from extraction.languages import get_language
from extraction.learning.bank_features import bank_features
from extraction.learning.cold import SHIPPED, ColdModel
from extraction.learning.likeness import likeness_features
from extraction.ranking import Ranker
from extraction.simulation import simulate


@pytest.fixture(scope="module")
def english(sample_texts):
    return analyse(Corpus.from_texts(sample_texts("en"), get_language("en")))


def score(analysis, term, **knowledge):
    return Ranker(analysis).rank(Knowledge(**knowledge)).score[analysis.find(get_language("en").key(term))]


def test_a_known_term_is_described_as_if_it_were_unknown(sample):
    _, analysis = sample
    numbers = np.flatnonzero(analysis.candidates.length > 1)[:40]
    bank = [analysis.terms[number] for number in numbers]

    def row(terms, number):
        follower = KnownTerms(analysis)
        known = follower.update(Knowledge(terms))
        counts = likeness_features(analysis, follower.keys(set(terms)), known.times > 0)
        exact = [column[number] for name, column in counts.items() if "lift" not in name]
        return [*bank_features(analysis, follower.parts, known).values[number], *exact]

    for number, term in list(zip(numbers, bank, strict=True))[::8]:
        assert row([*bank, term], number) == pytest.approx(
            row([other for other in bank if other != term], number)
        )


def test_decisions_move_similar_candidates(english):
    similar = ["secondary node", "edge node", "primary node"]
    before = score(english, "worker node")
    assert score(english, "worker node", rejected=dict.fromkeys(similar, "")) < before
    assert score(english, "worker node", accepted=similar) > before


def test_a_duplicate_is_no_evidence(english):
    assert score(english, "worker node", rejected={"secondary node": "duplicate"}) == score(
        english, "worker node"
    )


def test_an_off_topic_rejection_tells_more_against_its_words_than_a_fragment_does(english):
    def gap(reason):
        rejected = {"rejected": {"secondary node": reason, "node": reason}}
        return score(english, "worker node", **rejected) - score(english, "object storage", **rejected)

    assert gap("off-topic") < gap("fragment")


def test_reasons_state_facts(sample):
    _, analysis = sample
    bank = analysis.terms[30:90]
    ranking = Ranker(analysis).rank(Knowledge(bank))
    endings = [parts[-1] for parts in map(analysis.tokens.language.components, bank) if len(parts) > 1]
    seen = set()
    for number in ranking.order[:300]:
        for reason in ranking.reasons(analysis, number):
            seen.add(reason.code)
            assert "%(" not in reason.text
            if reason.code == "frequent":
                assert reason.values["count"] == analysis.frequency[number]
            if reason.code == "last":
                assert reason.values["count"] == endings.count(analysis.components(number)[-1])
    assert {"frequent", "specific", "phrase"} <= seen


def test_learning_finds_an_editor_s_taste_sooner_and_the_estimate_follows(english):
    wanted = [term for term in english.terms if len(term.split()) == 3]
    learning, frozen = (
        simulate(Ranker(english), Knowledge(), wanted, 150, frozen) for frozen in (False, True)
    )
    assert sum(step.accepted for step in learning) > 2 * sum(step.accepted for step in frozen)
    assert len({step.term for step in learning}) == 150
    assert learning[0].estimate is None
    fussy = simulate(Ranker(english), Knowledge(), [], 60)
    easy = simulate(Ranker(english), Knowledge(), english.terms, 60)
    assert fussy[-1].estimate < 10
    assert easy[-1].estimate > 90


def test_the_shipped_model_holds_numbers_only():
    model = vars(ColdModel.load(SHIPPED))
    assert all(array.dtype == np.float32 for name, array in model.items() if name != "names")


def test_a_model_for_other_features_is_refused(english, tmp_path):
    model = ColdModel.load(SHIPPED)
    replace(model, names=model.names[::-1]).save(tmp_path / "old.npz")
    with pytest.raises(ExtractionError, match="another version"):
        Ranker(english, model=tmp_path / "old.npz").rank(Knowledge())
