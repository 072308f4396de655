import pytest

from extraction.errors import ExtractionError
from extraction.languages import get_language, pool
from extraction.positions import count_positions


@pytest.mark.parametrize(
    ("tag", "spellings"),
    [
        ("en", ["wind turbine", "Wind Turbines", "wind-turbine", "WIND TURBINE"]),
        ("en", ["matrix", "matrices"]),
        ("en", ["CPU", "CPUs"]),
        ("es", ["red neuronal", "Redes Neuronales"]),
        ("es", ["función", "funciones", "funcio\u0301n"]),
        ("es", ["clúster", "clústeres"]),
        ("es", ["eólico", "eólicas"]),
        ("fr", ["réseau d'électricité", "réseaux d’électricité"]),
        ("zh", ["IP地址", "IP 地址", "ＩＰ地址", "ip地址"]),
        ("zh", ["神经网络", "神經網絡"]),
    ],
)
def test_variants_share_a_key(tag, spellings):
    assert len({get_language(tag).key(spelling) for spelling in spellings}) == 1


@pytest.mark.parametrize(
    ("tag", "one", "other"),
    [
        ("en", "winding", "wind"),
        ("en", "bearing", "bear"),
        ("en", "REST", "rest"),
        ("en", "news", "new"),
        ("en", "C++", "C"),
        ("es", "estado", "estar"),
        ("es", "puerta", "puerto"),
        ("es", "término", "terminó"),
    ],
)
def test_different_words_keep_different_keys(tag, one, other):
    assert get_language(tag).key(one) != get_language(tag).key(other)


def test_tags_pool_by_language_and_script():
    tags = ["zh_CN", "zh-Hans", "zh-Hans-HK", "zh-TW", "EN-gb", "de"]
    assert [pool(tag) for tag in tags] == ["zh", "zh", "zh", "zh-Hant", "en", None]


def test_positions_are_counted_over_terms_of_several_components():
    counts = count_positions(["bases de datos", "dato personal", "dato"], get_language("es"))
    assert counts == {"base": (1, 0, 0), "de": (0, 1, 0), "dato": (1, 0, 1), "personal": (0, 0, 1)}


SENTENCES = {
    "Chinese": "分布式系统通过 load balancer 把请求分配给多个节点。",
    "Spanish": "El equilibrador de carga reparte las peticiones entre los nodos que están en la red.",
    "English": "The load balancer spreads the requests over all of the nodes that are in the network.",
    "French": "Le répartiteur envoie les requêtes aux serveurs qui sont dans le réseau et pour une région.",
}


@pytest.mark.parametrize("tag", ["zh", "es", "en", "fr"])
@pytest.mark.parametrize("name", SENTENCES)
def test_a_text_in_another_language_is_named(tag, name):
    language = get_language(tag)
    if language.name == name:
        assert language.check(SENTENCES[name] * 3) is None
    else:
        with pytest.raises(ExtractionError, match=f"looks like {name}"):
            language.check(SENTENCES[name] * 3)


@pytest.mark.parametrize("text", ["Балансировщик распределяет запросы по узлам.", "Ā＂" * 50])
def test_a_text_in_another_script_is_refused(text):
    with pytest.raises(ExtractionError, match="another language"):
        get_language("en").check(text)
