"""Each peer's languages and the algorithms that it is tried with."""

from itertools import product
from typing import NamedTuple


class Peer(NamedTuple):
    languages: tuple[str, ...]
    algorithms: tuple[str, ...]


PIPELINES = {"en": "en_core_web_sm", "es": "es_core_news_md", "fr": "fr_core_news_md"}
JATE_CHOICES = (
    ("attf", "basic", "combobasic", "cvalue", "glossex", "ridf", "termex", "tfidf", "ttf"),
    ("patterns", "chunks"),
    ("spellings", "lemmas"),
)
PEERS = {
    "jate": Peer(tuple(PIPELINES), tuple(map("-".join, product(*JATE_CHOICES)))),
    "yake": Peer(("en", "es", "fr"), ("n1", "n2", "n3", "n4")),
    "jieba": Peer(("zh",), ("tfidf", "tfidf-nouns", "textrank")),
}
