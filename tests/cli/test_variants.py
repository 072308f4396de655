"""Which spellings are one candidate, and which one is shown."""

from pathlib import Path

import pytest

TEXTS = {
    "es": "Las redes neuronales aprenden de los datos. Las Redes Neuronales son útiles. Con las redes "
    "neuronales se clasifica. Una red neuronal tiene capas ocultas, y la capa oculta es grande.",
    "en": "The wind turbines are tall. A wind-turbine has blades. The Wind Turbine is new, and the "
    "wind turbine is quiet. Two wind turbines are on the hill. A wind turbine is big.",
    "fr": "Les réseaux neuronaux sont utiles. Un réseau neuronal est un modèle, et les réseaux neuronaux "
    "sont dans une machine.",
    "zh": "每台主机都有IP地址。IP地址是唯一的。这个IP 地址很长。那个ＩＰ地址很短。",
}
TERMS = {
    "es": ("red neuronal", {"redes neuronales", "Redes Neuronales"}),
    "en": ("wind turbine", {"wind turbines", "wind-turbine", "Wind Turbine"}),
    "fr": ("réseau neuronal", {"réseaux neuronaux"}),
    "zh": ("IP地址", {"IP 地址", "ＩＰ地址"}),
}


def spellings(rows):
    return {spelling for row in rows for spelling in [row["term"], *row["variants"].split("|")]}


def extract(termbank, text, language, *options):
    Path("text.txt").write_text(text, "utf-8")
    return termbank.rows("extract", "text.txt", "-l", language, *options)


@pytest.mark.parametrize("language", TEXTS)
def test_variants_are_one_candidate_under_the_natural_spelling(termbank, language):
    term, variants = TERMS[language]
    (row,) = [row for row in extract(termbank, TEXTS[language], language) if spellings([row]) & variants]
    assert (row["term"], set(row["variants"].split("|"))) == (term, variants)


@pytest.mark.parametrize("language", TEXTS)
def test_a_variant_of_a_known_or_rejected_term_is_not_proposed(termbank, language):
    term, variants = TERMS[language]
    Path("known.txt").write_text(max(variants), "utf-8")
    assert not spellings(extract(termbank, TEXTS[language], language, "--bank", "known.txt")) & {
        term,
        *variants,
    }

    termbank("add", "ml", "text.txt", "-l", language)
    termbank("propose", "ml", "-l", language)
    assert term in spellings(termbank.rows("candidates", "ml", "-l", language))
    termbank("decide", "ml", "-l", language, "--reject", max(variants), "--reason", "general")
    termbank("propose", "ml", "-l", language)
    assert not spellings(termbank.rows("candidates", "ml", "-l", language)) & {term, *variants}


def test_mixed_terms_survive(termbank):
    mixed = ["K均值聚类", "IP地址", "C++", "TCP/IP", "B+树", "Wi-Fi 6"]
    text = "".join(f"我们介绍{term}。{term}是常用的。这里的{term}很重要。" for term in mixed)
    assert set(mixed) <= {row["term"] for row in extract(termbank, text, "zh", "--limit", "20")}


def test_traditional_chinese_is_shown_as_written(termbank):
    text = "卷積神經網絡是一種模型。我們訓練卷積神經網絡。損失函數衡量誤差，這個損失函數很簡單。"
    rows = extract(termbank, text, "zh-TW")
    assert {"卷積神經網絡", "損失函數"} <= spellings(rows[:10])
    assert all(row["term"] in text for row in rows)
    assert not any(character in row["reasons"] for row in rows for character in "积经网络损数")
