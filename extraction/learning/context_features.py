"""What a candidate's occurrences show: its neighbours, its capitals, and whether it is a noun phrase."""

import numpy as np

from extraction.analysis import Analysis
from extraction.arrays import Floats, Ints, owners, ranges, runs, spread_sample
from extraction.languages import Role
from extraction.learning.table import Columns, Table, means
from extraction.learning.word_classes import ADJECTIVE, CLASSES, NOUN, PARTICIPLE, WordClasses
from extraction.learning.word_features import NEIGHBOURS, capitalised, is_one_of, scaled
from extraction.lexicon import Case

MOST_SAMPLED = 1_000_000
"""Occurrences looked at, over all candidates."""
WINDOW = np.array([*range(-12, 0), *range(12)])
ROLES = {
    **NEIGHBOURS,
    "preposition": (Role.PREPOSITION,),
    "conjunction": (Role.CONJUNCTION,),
    "adverb": (Role.ADVERB,),
    "number": (Role.NUMBER,),
}
MARKS = {"line": "\n", "bracket": "(", "quote": "\"“«'‘", "colon": ":", "comma": ",、", "stop": ".。"}
OF_NEIGHBOURS = (
    *("grammar.after_determiner", "grammar.after_subject", "grammar.before_determiner"),
    *("spelling.title", "specific.ratio"),
)


class Contexts:
    def __init__(self, analysis: Analysis, words: Columns, classes: WordClasses) -> None:
        self.analysis, self.tokens, self.words, self.classes = analysis, analysis.tokens, words, classes
        self.content = self.tokens.lexicon.role == Role.CONTENT
        self.frequency = scaled(analysis.frequency, self.tokens)
        self.sizes, self.starts, self.ends = self._sample(MOST_SAMPLED // len(analysis))

    def features(self) -> Columns:
        return self._neighbours() | self._writing() | self._phrase() | self._surroundings()

    def _sample(self, most: int) -> tuple[Ints, Ints, Ints]:
        candidates = self.analysis.candidates
        sizes, sample = spread_sample(candidates.frequency, most)
        return sizes, candidates.starts[sample], candidates.starts[sample] + candidates.lengths[sample]

    def _means(self, seen: Columns) -> Columns:
        return {name: means(column, self.sizes) for name, column in seen.items()}

    def _neighbours(self) -> Columns:
        lexicon = self.tokens.lexicon
        kinds = Table.of(
            {name: np.isin(lexicon.role, roles) for name, roles in ROLES.items()}
            | {name: is_one_of(lexicon, marks) for name, marks in MARKS.items()}
            | {name: self.words[name] * self.content for name in OF_NEIGHBOURS}
        )
        left, right = self.tokens.stem[self.starts - 1], self.tokens.stem[self.ends]
        comma = is_one_of(lexicon, MARKS["comma"])
        columns = self._means(
            {
                "free.both": ~self.content[left] & ~self.content[right],
                "free.listed": comma[left] & comma[right],
                "free.heading": (left == 0) & (right == 0),
            }
        )
        columns["free.times"] = np.log1p(columns["free.both"] * self.frequency)
        for side, stems in (("left", left), ("right", right)):
            columns |= self._means({f"free.{side}_{name}": kinds[name][stems] for name in kinds.names})
            columns[f"free.{side}_entropy"] = self._entropy(stems)
        return columns

    def _entropy(self, neighbours: Ints) -> Floats:
        """Each function word or mark counts as a new neighbour, since any of them ends the phrase."""
        width = len(self.content)
        pairs = np.sort(owners(self.sizes).astype(np.int64) * width + neighbours)
        starts, counts = runs(pairs)
        owner, stem = np.divmod(pairs[starts], width)
        total = self.sizes[owner]
        surprise = np.log(total / np.where(self.content[stem], counts, 1))
        return np.bincount(owner, counts / total * surprise).astype(float)

    def _head_and_modifier(self) -> tuple[Ints, Ints]:
        first, last = self.starts, self.ends - 1
        return (first, last) if self.tokens.language.head_first else (last, first)

    def _writing(self) -> Columns:
        tokens, lexicon = self.tokens, self.tokens.lexicon
        lower = [lexicon.case[tokens.word[places]] == Case.LOWER for places in (self.starts, self.ends - 1)]
        head, modifier = (lexicon.inflected[tokens.word[places]] for places in self._head_and_modifier())
        columns = self._means(
            {
                "spelling.first_capital": capitalised(tokens, self.starts),
                "spelling.last_capital": capitalised(tokens, self.ends - 1),
                "spelling.no_capital": lower[0] & lower[1],
                "spelling.one_capital": lower[0] != lower[1],
                "grammar.head_plural": head,
                "grammar.modifier_plural": modifier,
                "grammar.agrees": head == modifier,
            }
        )
        plural = columns["grammar.head_plural"]
        return columns | {"grammar.both_numbers": (plural > 0) & (plural < 1)}

    def _phrase(self) -> Columns:
        at = self.classes.at
        head, modifier = map(at, self._head_and_modifier())
        left, right = at(self.starts - 1), at(self.ends)
        seen: Columns = {}
        for name, found in (
            ("grammar.head", head),
            ("grammar.modifier", modifier),
            ("free.left", left),
            ("free.right", right),
        ):
            seen |= {f"{name}_is_{kind}": column for kind, column in zip(CLASSES, found.T, strict=True)}

        lengths = self.ends - self.starts
        places = ranges(self.starts, lengths)
        inner = at(places)
        fits = (
            inner[:, NOUN]
            + inner[:, ADJECTIVE]
            + 0.6 * inner[:, PARTICIPLE]
            + ~self.content[self.tokens.stem[places]]
        )
        phrase = np.exp(means(np.log(fits + 1e-4), lengths) * lengths) * head[:, NOUN]
        past_head, past_modifier = (left, right) if self.tokens.language.head_first else (right, left)
        headed = phrase * (1 - past_head[:, NOUN])
        whole = headed * (1 - past_modifier[:, NOUN] - past_modifier[:, ADJECTIVE])
        columns = self._means(
            seen | {"grammar.phrase": phrase, "grammar.headed": headed, "free.whole": whole}
        )
        return columns | {"free.whole_times": np.log(columns["free.whole"] * self.frequency + 0.05)}

    def _surroundings(self) -> Columns:
        """Whether it stands in technical prose, or among names, numbers and symbols."""
        tokens, role = self.tokens, self.tokens.lexicon.role
        sizes, starts, ends = self._sample(3)
        stems = tokens.stem.take(np.where(WINDOW < 0, starts[:, None], ends[:, None]) + WINDOW, mode="clip")
        kinds = {
            "specific": self.words["specific.ratio"].clip(0, 6) * self.content,
            "function": role >= Role.LINK,
            "marks": np.isin(role, (Role.BREAK, Role.NUMBER)),
            "title": self.words["spelling.title"],
            "unlisted": self.words["specific.unlisted"],
        }
        return {
            f"other.around_{name}": means(kind.astype(np.float32)[stems].mean(1), sizes)
            - np.average(kind, weights=tokens.counts)
            for name, kind in kinds.items()
        }
