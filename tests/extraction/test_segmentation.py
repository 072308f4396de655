import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from extraction.corpus import Corpus
from extraction.languages import LANGUAGES, get_language
from extraction.segmentation import segment


def units(text, known=(), language="zh"):
    return "/".join(unit.text for unit in segment(text, get_language(language), known))


@pytest.mark.parametrize(
    ("text", "known", "expected"),
    [
        ("使用权重衰减", [], "使用权/重/衰减"),
        ("使用权重衰减", ["权重衰减"], "使用/权重衰减"),
        ("使用權重衰減", ["权重衰减"], "使用/權重衰減"),
        ("编码器", ["编码"], "编码器"),
        ("研究生命", ["研究生"], "研究/生命"),
        ("分配 IP 地址给B+树", ["IP地址", "B+树"], "分配/IP 地址/给/B+树"),
        ("随机梯度下降算法", ["随机梯度", "梯度下降算法"], "随机/梯度下降算法"),
        ("随机梯度下降", ["梯度下降", "随机梯度"], "随机梯度/下降"),
    ],
)
def test_known_chinese_terms_are_units(text, known, expected):
    assert units(text, known) == expected


def test_a_known_term_is_a_unit_in_any_number_but_not_across_lines():
    text = "Las Redes Neuronales y una red\nneuronal"
    assert units(text, ["red neuronal"], "es") == "Las/Redes Neuronales/y/una/red/neuronal"


def test_units_keep_every_part_of_speech_and_mark_known_terms():
    first, second = segment("工作模式识别", get_language("zh"), ["模式识别"])
    assert {"n", "v"} <= set(first.tags)
    assert (first.known, second.known, second.tags) == (False, True, ("tm",))


TEXTS = st.text(
    st.sampled_from("使用权重衰减的網絡ＩＰ aAsl'é-/+.1\n\t\u3000\u0301😀") | st.characters(codec="utf-8")
)


@pytest.mark.parametrize("tag", LANGUAGES)
@settings(max_examples=60, deadline=None, derandomize=True)
@given(text=TEXTS, other=TEXTS)
def test_cutting_loses_nothing(tag, text, other):
    language = get_language(tag)
    found = segment(text, language, ["权重衰减", "a a"])
    assert all(text[unit.start : unit.end] == unit.text for unit in found)
    assert "".join("".join(unit.text for unit in found).split()) == "".join(text.split())

    parts = [Corpus.from_bytes(Corpus.from_texts([part], language).to_bytes()) for part in (text, other)]
    assert Corpus.join(parts).to_bytes() == Corpus.from_texts([text, other], language).to_bytes()
