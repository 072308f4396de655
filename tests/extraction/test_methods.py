import random

import numpy as np
import pytest

from extraction.analysis import Analysis, analyse
from extraction.clusters import cluster
from extraction.corpus import Corpus
from extraction.errors import ExtractionError
from extraction.knowledge import Knowledge
from extraction.languages import get_language
from extraction.pipeline import extract, propose
from extraction.ranking import METHODS, Ranker

GEOMETRY = """为了进一步讨论三角剖分，先回顾计算几何的历史。我们希望读者熟悉凸包。
三角剖分把多边形切成小块，是计算几何的常用工具。为了进一步提高速度，我们希望减少比较的次数。
在计算几何中，好的三角剖分应当避免狭长的形状。我们希望结果稳定。为了进一步验证，可以重复实验。
地形建模依赖三角剖分，路径规划也借助计算几何。为了进一步说明，我们希望给出例子。"""


def terms(texts, language, **options):
    return [proposal.term for proposal in extract(texts, language, **options)]


def analysed(texts, tag):
    return analyse(Corpus.from_texts(texts, get_language(tag)))


@pytest.mark.parametrize("bank", [[], ["解析几何", "三角函数", "计算模型"]])
def test_the_examples_of_sui(bank):
    found = terms([GEOMETRY], "zh", method="position", bank=bank)
    assert {"三角剖分", "计算几何"} <= set(found)
    assert not {"为了进一步", "我们希望"} & set(found)


def test_a_component_that_ends_terms_in_the_bank_lifts_a_candidate():
    def score(bank):
        return next(
            p.score for p in extract([GEOMETRY], "zh", method="position", bank=bank) if p.term == "计算几何"
        )

    assert score(["解析几何", "微分几何"]) > score(["几何图形", "几何形状"]) > score([])


def test_patterns_are_learned_from_the_bank():
    texts = ["The code is cache oblivious. It is cache oblivious, so any small design is good. " * 3]
    assert "cache oblivious" not in terms(texts, "en", method="position")
    assert "cache oblivious" in terms(
        texts, "en", method="position", bank=["memory efficient", "latency aware"]
    )


def test_a_known_term_sinks_its_fragments_and_brings_longer_terms_within_reach():
    long = "分布式容器集群节点故障恢复策略"
    texts = [f"这是{long}。在{long}中，我们关心{long}的代价。" + GEOMETRY]
    before, after = terms(texts, "zh"), terms(texts, "zh", bank=["节点故障恢复策略", "容器集群"])
    assert long not in before
    assert long in after
    assert "恢复策略" in terms(texts, "zh", method="position")
    assert "恢复策略" not in terms(texts, "zh", method="position", bank=["故障恢复策略"])


def test_the_unattended_loop_only_proposes(sample):
    _, analysis = sample
    knowledge = Knowledge()
    once, looped = (propose(analysis, knowledge, method="position", limit=500, rounds=n) for n in (0, 2))
    assert looped[:50] == once[:50]
    assert looped[50:] != once[50:]
    assert len({proposal.term for proposal in looped}) == len(looped)
    assert knowledge == Knowledge()


def test_keyness_leaves_out_verbs_and_function_words_and_builds_phrases(sample_texts):
    found = terms(sample_texts("es"), "es", method="keyness")
    assert {"nodo", "máquina virtual"} <= set(found[:60])
    assert not {"de", "que", "ejecutar", "debe"} & set(found)


def test_a_reference_corpus_removes_the_words_it_shares(sample_texts):
    texts = sample_texts("en")
    biology = ["Each node of the stem bears a leaf. The node swells in spring. " * 50]
    physics = ["A field carries energy through space. " * 50]
    assert "node" in terms(texts, "en", method="keyness", references=[physics])
    assert "node" not in terms(texts, "en", method="keyness", references=[physics, biology])


def test_clusters_follow_the_documents_and_are_named_by_a_member():
    subjects = [["rotor", "blade", "gearbox"], ["saddle", "bridle", "stirrup"]]
    analysis = analysed([", ".join(words * 3) for words in subjects * 2], "en")
    clusters = cluster(analysis, range(len(analysis)), 2)
    assert sorted(sorted(analysis.terms[n] for n in found.members) for found in clusters) == sorted(
        map(sorted, subjects)
    )
    assert all(found.centre in found.members for found in clusters)


def test_occurrences_and_keys_lead_back_to_the_text(sample):
    texts, analysis = sample
    key = analysis.tokens.language.key
    for number in range(0, len(analysis), 7):
        found = analysis.occurrences(number)
        assert len(found) == analysis.frequency[number]
        assert len({place.document for place in found}) == analysis.documents[number]
        assert {key(texts[document][start:end]) for document, start, end in found} == {analysis.keys[number]}
        assert analysis.find(key(analysis.terms[number])) == number


@pytest.mark.parametrize("method", METHODS)
def test_reranking_equals_a_rebuild(sample, method, tmp_path):
    _, analysis = sample
    analysis.save(tmp_path)
    chance, ranker = random.Random(1), Ranker(analysis, method)
    for _ in range(4):
        picked = chance.sample(analysis.terms[:150], 45)
        knowledge = Knowledge(picked[:20], picked[20:25], picked[25:35], dict.fromkeys(picked[35:], ""))
        ranking = ranker.rank(knowledge)
    rebuilt = Ranker(Analysis.load(tmp_path), method).rank(knowledge)
    assert np.array_equal(ranking.order, rebuilt.order)
    assert not set(picked) & {analysis.terms[number] for number in ranking.order}


@pytest.mark.parametrize("texts", [[], [""], ["... 12 of the"], ["x"]])
def test_a_corpus_without_words_is_refused(texts):
    with pytest.raises(ExtractionError, match="no words"):
        extract(texts, "en")


@pytest.mark.parametrize("method", METHODS)
def test_a_corpus_of_one_word_is_ranked(method):
    assert terms(["rotor"], "en", method=method) == ["rotor"]
