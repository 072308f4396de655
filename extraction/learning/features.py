"""Each candidate as a row of numbers. None depends on the bank, or names a word."""

import numpy as np

from extraction.analysis import Analysis
from extraction.languages import Role
from extraction.learning.context_features import Contexts
from extraction.learning.table import Columns, Table, means, signed_log
from extraction.learning.word_classes import WordClasses
from extraction.learning.word_features import TYPICAL_SIZE, scaled, word_features
from extraction.methods.position import confidence
from extraction.parts import Parts

AVERAGED = (
    *("frequent.count", "specific.general", "specific.ratio", "specific.keyness", "specific.family"),
    *("grammar.after_determiner", "grammar.after_subject", "grammar.before_determiner"),
    *("grammar.tag_n", "grammar.tag_v", "grammar.tag_d", "grammar.tag_vp", "grammar.tag_vg"),
    *("clustered.gap", "spelling.title", "spelling.lower", "other.han"),
)
EXTREMES = (
    *("frequent.count", "specific.general", "specific.ratio", "specific.keyness"),
    *("grammar.after_subject", "grammar.before_determiner", "other.han"),
)


def describe(analysis: Analysis, parts: Parts) -> Table:
    classes = WordClasses(analysis.tokens)
    words = word_features(analysis, classes)
    language = analysis.tokens.language
    return Table.of(
        _of_words(analysis, words)
        | _counts(analysis)
        | _shape(analysis, words)
        | _binding(analysis)
        | _nesting(analysis, parts)
        | Contexts(analysis, words, classes).features()
        | {"other.head_first": np.full(len(analysis), language.head_first)}
        | {"other.spaced": np.full(len(analysis), language.spaced)}
    )


def _of_words(analysis: Analysis, words: Columns) -> Columns:
    """The head and the word at the other end, so that one model serves languages of either word order."""
    tokens, candidates = analysis.tokens, analysis.candidates
    head, modifier = candidates.ends(tokens.language.head_first)
    columns = {f"{name}_of_head": column[head] for name, column in words.items()}
    columns |= {f"{name}_of_modifier": column[modifier] for name, column in words.items()}
    content = tokens.lexicon.role[candidates.stems] == Role.CONTENT
    stems, sizes = candidates.stems[content], content.sum(1)
    starts = np.cumsum(sizes) - sizes
    columns |= {f"{name}_mean": means(words[name][stems], sizes) for name in AVERAGED}
    for name in EXTREMES:
        columns[f"{name}_min"] = np.minimum.reduceat(words[name][stems], starts)
        columns[f"{name}_max"] = np.maximum.reduceat(words[name][stems], starts)
    return columns


def _counts(analysis: Analysis) -> Columns:
    tokens, frequency = analysis.tokens, analysis.frequency
    return {
        "frequent.times": np.log(scaled(frequency, tokens)),
        "frequent.once": frequency == 1,
        "frequent.rate": np.log(frequency / tokens.total * TYPICAL_SIZE),
        "frequent.documents": np.log(analysis.documents / len(tokens.documents)),
        "clustered.per_document": np.log(frequency / analysis.documents),
    }


def _shape(analysis: Analysis, words: Columns) -> Columns:
    tokens, candidates = analysis.tokens, analysis.candidates
    role = tokens.lexicon.role
    roles = role[candidates.stems]
    link_counts = tokens.counts * (role == Role.LINK)
    return {
        "other.words": (roles == Role.CONTENT).sum(1),
        "specific.glossed": np.array(
            [any(links) for links in zip(*vars(analysis.brackets).values(), strict=True)]
        ),
        "other.single": candidates.length == 1,
        "other.han": words["other.han"][candidates.stems].sum(1),
        "grammar.links": (roles == Role.LINK).sum(1),
        "grammar.rare_links": ((link_counts > 0) & (link_counts < link_counts.max()))[candidates.stems].sum(
            1
        ),
        "grammar.articles": (roles == Role.ARTICLE).sum(1),
        "grammar.number": role[candidates.last] == Role.NUMBER,
    }


def _binding(analysis: Analysis) -> Columns:
    tokens, candidates = analysis.tokens, analysis.candidates
    frequency, several = candidates.frequency, candidates.length > 1
    chance = (candidates.left.astype(float) * candidates.right).max(1).clip(1) / tokens.total
    rests = (
        candidates.left[np.arange(len(candidates)), (candidates.length - 2).clip(0)],
        candidates.right[:, 0],
    )
    without_modifier, without_head = rests if tokens.language.head_first else rests[::-1]
    head, modifier = candidates.ends(tokens.language.head_first)
    return {
        "bound.likelihood": signed_log(confidence(analysis, frequency)) * several,
        "bound.information": np.log(frequency / chance) * several,
        "bound.of_all_but_modifier": np.log(frequency / np.maximum(without_modifier, frequency)),
        "bound.of_all_but_head": np.log(frequency / np.maximum(without_head, frequency)),
        "bound.of_head": np.log(frequency / tokens.counts[head]),
        "bound.of_modifier": np.log(frequency / tokens.counts[modifier]),
    }


def _nesting(analysis: Analysis, parts: Parts) -> Columns:
    """How much of the candidate's count its commonest longer candidate accounts for."""
    candidates, frequency = analysis.candidates, analysis.frequency
    inner = analysis.index.index(parts.hash)
    found = inner >= 0
    columns: Columns = {
        "free.parents": np.log1p(np.bincount(inner[found], minlength=len(analysis))) - np.log1p(frequency)
    }
    for side, edge in (("right", parts.start == 0), ("left", parts.end == candidates.length[parts.owner])):
        largest = np.zeros_like(frequency)
        np.maximum.at(largest, inner[found & edge], frequency[parts.owner[found & edge]])
        columns[f"free.{side}_parent"] = (largest / frequency).clip(max=1)
        columns[f"free.{side}_recurring_parent"] = ((largest - 1) / frequency).clip(0, 1)
    return columns
