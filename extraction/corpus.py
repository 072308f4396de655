"""Documents cut into pieces and kept as integers."""

import json
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import count

import numpy as np

from extraction.arrays import Ints
from extraction.languages import Language


@dataclass(frozen=True)
class Corpus:
    """Nothing is lost in cutting: a document is `pieces[i]` for each of its `ids`, joined."""

    language: str
    pieces: list[str]
    ids: Ints
    sizes: Ints
    """How many of `ids` belong to each document."""

    @classmethod
    def from_texts(cls, texts: Iterable[str], language: Language) -> "Corpus":
        numbers: defaultdict[str, int] = defaultdict(count().__next__)
        documents = [_number(language.cut(text), numbers) for text in texts]
        sizes = np.array([len(ids) for ids in documents], np.int64)
        return cls(language.code, list(numbers), np.concatenate([np.zeros(0, np.int32), *documents]), sizes)

    @classmethod
    def join(cls, corpora: Iterable["Corpus"]) -> "Corpus":
        """One or more corpora end to end, with the same result as cutting all their texts at once."""
        numbers: defaultdict[str, int] = defaultdict(count().__next__)
        ids, sizes = [], []
        for corpus in corpora:
            ids.append(_number(corpus.pieces, numbers)[corpus.ids])
            sizes.append(corpus.sizes)
        return cls(corpus.language, list(numbers), np.concatenate(ids), np.concatenate(sizes))

    def reordered(self, order: list[int]) -> "Corpus":
        """With the same result as cutting its texts in this order."""
        if order == sorted(order):
            return self
        documents = np.split(self.ids, np.cumsum(self.sizes)[:-1])
        ids = np.concatenate([documents[number] for number in order])
        # Pieces are numbered as they first occur.
        first = np.full(len(self.pieces), len(ids))
        np.minimum.at(first, ids, np.arange(len(ids)))
        old = np.argsort(first)
        pieces = [self.pieces[number] for number in old.tolist()]
        return Corpus(self.language, pieces, np.argsort(old).astype(np.int32)[ids], self.sizes[order])

    def to_bytes(self) -> bytes:
        header = json.dumps([self.language, self.pieces, self.sizes.tolist()], ensure_ascii=False)
        return header.encode() + b"\n" + self.ids.astype("<i4").tobytes()

    @classmethod
    def from_bytes(cls, data: bytes) -> "Corpus":
        header, _, ids = data.partition(b"\n")
        language, pieces, sizes = json.loads(header)
        return cls(language, pieces, np.frombuffer(ids, "<i4"), np.array(sizes, np.int64))


def _number(pieces: list[str], numbers: defaultdict[str, int]) -> Ints:
    return np.fromiter(map(numbers.__getitem__, pieces), np.int32, len(pieces))
