import pytest

from extraction.analysis import analyse
from extraction.corpus import Corpus
from extraction.definitions import find_definitions
from extraction.languages import get_language


def definitions(tag, term, text):
    language = get_language(tag)
    analysis = analyse(Corpus.from_texts([text], language))
    return [
        text[item.start : item.end] for item in find_definitions(analysis, analysis.find(language.key(term)))
    ]


@pytest.mark.parametrize(
    ("tag", "term", "part", "sentence"),
    [
        ("zh", "权重衰减", "衰减", "权重衰减（weight decay）是指对较大的参数施加惩罚。"),
        ("zh", "权重衰减", "权重", "对较大的参数施加惩罚的方法称为权重衰减。"),
        ("zh", "權重衰減", "權重", "對較大的參數施加懲罰的方法稱為權重衰減。"),
        ("es", "arranque en frío", "arranque", "La demora inicial se denomina arranque en frío."),
        ("en", "load balancer", "balancer", "A load balancer (LB) is defined as a node that spreads work."),
        ("fr", "réseau maillé", "réseau", "On appelle réseau maillé un ensemble de nœuds reliés."),
    ],
)
def test_a_defining_sentence_is_quoted_whole_and_only_for_its_term(tag, term, part, sentence):
    text = f"{term}\n{sentence}\n{term}, {part}."
    assert definitions(tag, term, text) == [sentence]
    assert definitions(tag, part, text) == []


def test_an_explicit_definition_comes_first():
    weak, explicit = "The quorum is a useful idea here.", "A quorum means most of the nodes of v1.2."
    assert definitions("en", "quorum", f"{weak} We need a quorum now. {explicit} {weak}") == [explicit, weak]
