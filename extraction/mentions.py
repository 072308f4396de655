"""Which known terms each of many short texts uses."""

from collections.abc import Iterator, Sequence

import numpy as np

from extraction.corpus import Corpus
from extraction.hashing import HashSet, hash_strings
from extraction.languages import Language
from extraction.matching import Matcher
from extraction.tokens import Tokens


def mentions(texts: Sequence[str], language: Language, keys: Sequence[str]) -> Iterator[tuple[int, int, str]]:
    """The number of a text, the number of a key that it uses, and the spelling there.

    All texts are matched in one pass. A term that lies inside a longer one is no mention.
    """
    if not texts or not keys:
        return
    tokens = Tokens.from_corpus(Corpus.from_texts(texts, language))
    found = Matcher(tokens).find(keys)
    sizes = np.fromiter(map(len, tokens.lexicon.words), np.int64)[tokens.word]
    first, last = found.start, found.start + found.length - 1
    start = tokens.end[first] - np.where(found.lead, found.lead, sizes[first])
    end = tokens.end[last] - np.where(found.trail, sizes[last] - found.trail, 0)
    text = tokens.document_of(first)
    order = np.lexsort((-end, start, text))
    reach = (text.astype(np.int64) << 32 | end)[order]
    kept = order[np.diff(np.maximum.accumulate(reach), prepend=-1) > 0]
    key = HashSet(hash_strings(keys).value).index(found.hash)
    for number, term, a, b in zip(
        *(column[kept].tolist() for column in (text, key, start, end)), strict=True
    ):
        yield number, term, texts[number][a:b]
