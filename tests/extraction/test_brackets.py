import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from extraction.analysis import Analysis, analyse
from extraction.corpus import Corpus
from extraction.languages import get_language


def analysed(text, tag):
    return analyse(Corpus.from_texts([text], get_language(tag)))


def given_by(read, analysis):
    return {term: text for number, term in enumerate(analysis.terms) if (text := read(analysis, number))}


@pytest.mark.parametrize(
    ("tag", "text", "long", "short"),
    [
        ("en", "We start a new virtual machine (VM) here.", "virtual machine", "VM"),
        ("en", "Each VM (virtual machine) has a disk.", "virtual machine", "VM"),
        ("en", "It lowers the cost of energy (COE, see below).", "cost of energy", "COE"),
        ("en", 'Cheap "photovoltaics" (PV) spread.', "photovoltaics", "PV"),
        ("es", "Se crea una nueva máquina virtual (VM).", "máquina virtual", "VM"),
        ("es", "Usa la autenticación multifactor (MFA).", "autenticación multifactor", "MFA"),
        ("fr", "On réduit les gaz à effet de serre (GES).", "gaz à effet de serre", "GES"),
        ("zh", "我们使用虚拟机（VM）。虚拟机很快。", "虚拟机", "VM"),
        ("zh", "每个VM（虚拟机）都有磁盘。虚拟机很快。", "虚拟机", "VM"),
        ("zh", "这是中央处理器（英语：central processing unit，缩写：CPU）。", "中央处理器", "CPU"),
        ("zh-TW", "我們使用虛擬機（VM）。虛擬機很快。", "虛擬機", "VM"),
    ],
)
def test_an_abbreviation_and_its_long_form_name_each_other(tag, text, long, short):
    analysis = analysed(text, tag)
    assert given_by(Analysis.abbreviation, analysis) == {long: short}
    assert given_by(Analysis.long_form, analysis) == {short: long}


def test_an_english_equivalent_goes_to_the_whole_term_and_no_more(tmp_path):
    text = "我们使用卷积神经网络（convolutional neural network，CNN）识别图像。卷积神经网络是神经网络。"
    analysed(text, "zh").save(tmp_path)
    analysis = Analysis.load(tmp_path)
    assert given_by(Analysis.equivalent, analysis) == {"卷积神经网络": "convolutional neural network"}
    assert given_by(Analysis.abbreviation, analysis) == {"卷积神经网络": "CNN"}


@pytest.mark.parametrize(
    ("tag", "text"),
    [
        ("en", "The wind turbine (USA) and the GPU (see below) and phase two (II)."),
        ("en", "A virtual. Machine (VM) and a virtual\nmachine (VM)."),
        ("zh", "这个模型（Smith et al., 2019）的参数（kernel_size）和变量（x）以及框架（MXNet，PyTorch）。"),
        ("zh", "调用API（可选）。这一步可选。"),
    ],
)
def test_remarks_citations_and_code_link_nothing(tag, text):
    brackets = analysed(text, tag).brackets
    assert not any(brackets.abbreviations + brackets.long_forms + brackets.equivalents)


@settings(max_examples=60, derandomize=True, deadline=None)
@given(
    st.sampled_from(["zh", "en", "fr"]),
    st.lists(
        st.sampled_from([*'()（），"\n -', "VM", "virtual machine", "虚拟机", "简称", "l'"]), max_size=14
    ),
)
def test_any_jumble_of_brackets_gives_only_words_from_the_text(tag, pieces):
    text = "".join(pieces) + " disk"
    brackets = analysed(text, tag).brackets
    for found in brackets.abbreviations + brackets.long_forms + brackets.equivalents:
        assert found.replace(" ", "") in text.replace(" ", "")
