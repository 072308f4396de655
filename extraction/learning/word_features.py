"""What can be said of each stem: how specific it is, what it is, and how it is written."""

import numpy as np

from extraction.analysis import Analysis
from extraction.arrays import Bools, Floats, Ints, offsets, sort_with_order, spread_sample
from extraction.languages import Role
from extraction.learning.table import Columns, means, signed_log
from extraction.learning.word_classes import CLASSES, WordClasses
from extraction.lexicon import Case, Lexicon
from extraction.tokens import Tokens

SAMPLE = 100
TYPICAL_SIZE = 50_000
"""In words. Counts that grow with the corpus are scaled to this size."""
NEIGHBOURS = {
    "break": (Role.BREAK,),
    "determiner": (Role.ARTICLE, Role.DETERMINER),
    "link": (Role.LINK,),
    "subject": (Role.PRONOUN, Role.AUXILIARY),
    "copula": (Role.COPULA,),
    "content": (Role.CONTENT,),
}


def word_features(analysis: Analysis, classes: WordClasses) -> Columns:
    tokens = analysis.tokens
    order = sort_with_order(tokens.stem)[1]
    sizes, sample = spread_sample(tokens.counts, SAMPLE)
    return {
        **_specificity(analysis),
        **_dictionary(tokens),
        **_use(tokens, classes, order[sample], sizes),
        **_clustering(tokens, order, sample, sizes),
        **_productivity(analysis),
    }


def scaled(counts: Ints, tokens: Tokens) -> Floats:
    """Ten occurrences in a million words are not the evidence that ten are in a corpus of typical size."""
    return 1 + (counts - 1) * min(TYPICAL_SIZE / tokens.total, 1) ** 0.75


def is_one_of(lexicon: Lexicon, marks: str) -> Bools:
    """Which stems are one of these characters."""
    found = np.zeros(len(lexicon.stems), bool)
    numbers = lexicon.numbers(marks)
    found[numbers[numbers >= 0]] = True
    return found


def capitalised(tokens: Tokens, places: Ints) -> Bools:
    """A capital at the start of a sentence says nothing."""
    opens = is_one_of(tokens.lexicon, "\n.!?:。•")[tokens.stem[places - 1]]
    return (tokens.lexicon.case[tokens.word[places]] == Case.TITLE) & ~opens


def _specificity(analysis: Analysis) -> Columns:
    tokens, elsewhere = analysis.tokens, analysis.word_elsewhere
    counts, content = tokens.counts, tokens.lexicon.role == Role.CONTENT
    # A rough family: words that begin alike, or in Chinese end alike.
    part = slice(5) if tokens.language.spaced else slice(-1, None)
    numbers: dict[str, int] = {}
    family = np.array([numbers.setdefault(stem[part].lower(), len(numbers)) for stem in tokens.lexicon.stems])
    here, there = (np.bincount(family, values * content)[family] for values in (counts, elsewhere))
    return {
        "frequent.count": np.log(scaled(counts, tokens)),
        "specific.general": np.log10(elsewhere + 1e-8) + 8,
        "specific.ratio": np.log(counts / tokens.total / (elsewhere + 1e-7)),
        "specific.keyness": signed_log(analysis.word_keyness * np.sqrt(TYPICAL_SIZE / tokens.total)),
        "specific.family": np.log((here + 0.5) / tokens.total / (there + 1e-6)),
        "other.relatives": np.log((here + 1) / (counts + 1)),
    }


def _dictionary(tokens: Tokens) -> Columns:
    lexicon = tokens.lexicon
    stems = np.array(lexicon.stems, np.dtypes.StringDType())
    content = lexicon.role == Role.CONTENT
    return {
        **{
            f"grammar.tag_{tag}": lexicon.has_tag(tag) & content
            for tag in ("n", "a", "v", "vp", "vg", "d", "np")
        },
        "specific.unlisted": lexicon.has_tag("x"),
        "other.letters": np.log(lexicon.sizes.clip(1)) * tokens.language.spaced,
        "other.han": (stems >= "\u3400") * lexicon.sizes.clip(max=5),
        "other.hyphen": np.strings.find(stems, "-") >= 0,
        "other.digit": np.array(
            [not stem.isalpha() and any(map(str.isdigit, stem)) for stem in lexicon.stems]
        ),
        "other.code": (np.strings.find(stems, ".") >= 0) | (np.strings.find(stems, "_") >= 0),
    }


def _use(tokens: Tokens, classes: WordClasses, places: Ints, sizes: Ints) -> Columns:
    lexicon = tokens.lexicon
    words = tokens.word[places]
    seen: Columns = {
        "grammar.inflected": lexicon.inflected[words],
        "spelling.lower": lexicon.case[words] == Case.LOWER,
        "spelling.title": capitalised(tokens, places),
        "spelling.upper": lexicon.case[words] >= Case.UPPER,
        **{f"grammar.{name}": column for name, column in zip(CLASSES, classes.at(places).T, strict=True)},
    }
    for side, step in (("after", -1), ("before", 1)):
        roles = lexicon.role[tokens.stem.take(places + step, mode="clip")]
        seen |= {f"grammar.{side}_{name}": np.isin(roles, group) for name, group in NEIGHBOURS.items()}
    # One sighting proves less than many.
    return {name: means(column, sizes) * sizes / (sizes + 0.5) for name, column in seen.items()}


def _clustering(tokens: Tokens, order: Ints, sample: Ints, sizes: Ints) -> Columns:
    """Terms come in bursts: the gap to a word's next occurrence is shorter than chance would have it."""
    counts = np.repeat(tokens.counts, sizes)
    recurs = sample + 1 < np.repeat(offsets(tokens.counts)[1:], sizes)
    gaps = np.where(recurs, order.take(sample + 1, mode="clip") - order[sample], 1)
    trust = sizes / (sizes + 1)
    return {
        "clustered.gap": means(recurs * (np.log(gaps * counts / len(tokens)) + np.euler_gamma), sizes)
        * trust,
        "clustered.near": means(recurs & (gaps < 40), sizes) * trust,
    }


def _productivity(analysis: Analysis) -> Columns:
    """In how many short candidates the word stands, for each time that it occurs."""
    counts, length = analysis.tokens.counts, analysis.candidates.length
    ends = analysis.candidates.ends(analysis.tokens.language.head_first)
    return {
        f"other.as_{name}": np.log1p(np.bincount(stems, (length > 1) & (length < 4), len(counts)))
        - np.log1p(counts)
        for name, stems in zip(("head", "modifier"), ends, strict=True)
    }
