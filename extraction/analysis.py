"""Everything about a corpus that does not depend on the bank, so that it is worked out once per run."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from extraction.arrays import Bools, Floats, Ints, offsets, owners
from extraction.brackets import Brackets, read_brackets
from extraction.candidates import Candidates, find_candidates
from extraction.corpus import Corpus
from extraction.hashing import HashSet, hash_strings
from extraction.languages.base import ACRONYM, fold
from extraction.reference import compare
from extraction.spellings import list_spellings
from extraction.store import Stored
from extraction.tagger import retag
from extraction.threads import both
from extraction.tokens import Tokens


class Occurrence(NamedTuple):
    document: int
    start: int
    end: int


@dataclass(frozen=True, eq=False)
class Analysis(Stored):
    """Candidates are numbered from 0, most frequent first."""

    tokens: Tokens
    candidates: Candidates
    spellings: list[list[str]]
    brackets: Brackets
    documents: Ints
    """In how many documents each candidate occurs."""
    word_keyness: Floats
    word_elsewhere: Floats
    """Each stem's share of running words in general language or a reference, whichever is larger."""

    def __len__(self) -> int:
        return len(self.candidates)

    @property
    def frequency(self) -> Ints:
        return self.candidates.frequency

    @cached_property
    def terms(self) -> list[str]:
        """Each candidate's natural spelling."""
        return [spellings[0] for spellings in self.spellings]

    @cached_property
    def keys(self) -> list[str]:
        stems = self.tokens.lexicon.stems
        folded = [fold(stem) for stem in stems]
        rows = zip(self.candidates.stems.tolist(), self.candidates.length.tolist(), strict=True)
        return [
            stems[row[0]]
            if length == 1 and ACRONYM.fullmatch(stems[row[0]])
            else "".join([folded[stem] for stem in row[:length]])
            for row, length in rows
        ]

    @cached_property
    def index(self) -> HashSet:
        return HashSet(self.candidates.hash)

    def numbers(self, keys: Sequence[str]) -> Ints:
        """The candidate with each key, or -1."""
        return self.index.index(hash_strings(keys).value)

    def find(self, key: str) -> int | None:
        number = int(self.numbers([key])[0])
        return number if number >= 0 else None

    def variants(self, number: int) -> list[str]:
        return self.spellings[number][1:]

    def abbreviation(self, number: int) -> str:
        return self.brackets.abbreviations[number]

    def long_form(self, number: int) -> str:
        return self.brackets.long_forms[number]

    def equivalent(self, number: int) -> str:
        """The English that a Chinese text gives for it."""
        return self.brackets.equivalents[number]

    def components(self, number: int) -> list[str]:
        row = self.candidates.stems[number, : self.candidates.length[number]]
        return [self.tokens.lexicon.stems[stem] for stem in row]

    def occurs_in(self, document: int) -> Bools:
        """Which candidates the document holds."""
        first, last = np.append(self.tokens.documents, len(self.tokens))[document : document + 2]
        inside = np.flatnonzero((self.candidates.starts >= first) & (self.candidates.starts < last))
        return (
            np.bincount(np.searchsorted(self.candidates.offsets, inside, "right") - 1, minlength=len(self))
            > 0
        )

    def occurrences(self, number: int, limit: int | None = None) -> list[Occurrence]:
        """In the order of the text. Past `limit` they are taken at even steps."""
        tokens, candidates = self.tokens, self.candidates
        count = int(candidates.frequency[number])
        taken = count if limit is None else min(count, limit)
        chosen = candidates.offsets[number] + np.arange(taken) * count // max(taken, 1)
        starts = candidates.starts[chosen]
        ends = tokens.end[starts + candidates.lengths[chosen] - 1]
        found = zip(tokens.document_of(starts).tolist(), starts.tolist(), ends.tolist(), strict=True)
        return [Occurrence(document, tokens.start(place), end) for document, place, end in found]


def analyse(
    corpus: Corpus,
    references: Sequence[Corpus] = (),
    progress: Callable[[float], None] | None = None,
    tagger: str = "",
    meanwhile: Callable[[], None] = lambda: None,
) -> Analysis:
    """`progress` is called between the steps with the share that is done; it may raise to cancel.

    `tagger` names a spaCy pipeline that supplies the word classes. `meanwhile` runs on another core while
    the runs of words are counted.
    """
    report = progress or (lambda share: None)
    tokens = Tokens.from_corpus(corpus)
    if tagger:
        tokens = retag(tokens, tagger, lambda share: report(0.3 * share))
    report(0.3)
    candidates, _ = both(lambda: find_candidates(tokens), meanwhile)
    report(0.6)
    spellings, brackets = both(
        lambda: list_spellings(tokens, candidates), lambda: read_brackets(tokens, candidates)
    )
    report(0.9)
    return Analysis(
        tokens, candidates, spellings, brackets, _spread(tokens, candidates), *compare(tokens, references)
    )


def _spread(tokens: Tokens, candidates: Candidates) -> Ints:
    document = owners(np.diff(tokens.documents, append=len(tokens)))[candidates.starts]
    enters = np.ones(len(document), bool)
    enters[1:] = document[1:] != document[:-1]
    enters[candidates.offsets[:-1]] = True
    return np.diff(offsets(enters.view(np.int8))[candidates.offsets])
