"""Word classes from an installed spaCy pipeline, in place of those from word lists and endings."""

from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from importlib.metadata import entry_points
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from extraction.arrays import Ints, ranges, runs, sort_with_order
from extraction.errors import ExtractionError
from extraction.languages import Language, Role
from extraction.lexicon import BITS, tag_mask
from extraction.tokens import BOUNDARY, Tokens

if TYPE_CHECKING:
    from spacy.language import Language as Pipeline
    from spacy.tokens import Token

SENTENCES_PER_WORD = 3
LONGEST_SENTENCE = 80
LEAST_SHARE = 0.2
"""A word keeps each class that it has in this share of its tagged occurrences."""
ENDS = frozenset([BOUNDARY, *".!?。！？"])
CLASSES = {"NOUN": ("n",), "PROPN": ("n", "np"), "ADJ": ("a",), "ADV": ("d",), "VERB": ("v",), "AUX": ("v",)}
UNUSED = ("parser", "senter", "ner", "lemmatizer")


def check_tagger(name: str, language: Language) -> str:
    """The name under which the pipeline loads from any folder. An empty name stays empty."""
    if not name:
        return ""
    if find_spec("spacy") is None:
        raise ExtractionError("A tagger needs spaCy. Install it with: pip install 'termbank[tagger]'")
    if name not in (installed := entry_points(group="spacy_models").names):
        if not (Path(name) / "config.cfg").is_file():
            choice = ", ".join(sorted(installed)) or "none"
            raise ExtractionError(f"The spaCy pipeline '{name}' is not installed. Installed: {choice}.")
        name = str(Path(name).resolve())
    if (found := _load(name).lang) != language.code:
        raise ExtractionError(
            f"The spaCy pipeline '{name}' is for the language '{found}', not {language.name}."
        )
    return name


def retag(tokens: Tokens, name: str, progress: Callable[[float], None]) -> Tokens:
    """Function words keep their classes, and so does a word to which the pipeline gives no open class."""
    pipeline = _load(check_tagger(name, tokens.language))
    from spacy.tokens import Doc

    lexicon, language = tokens.lexicon, tokens.language
    content = lexicon.role[lexicon.stem_of] == Role.CONTENT
    forms = [language.normalise(word) or word for word in lexicon.words]
    sentences = _sentences(tokens, np.flatnonzero(content[tokens.word]))
    # The pipeline is given our words, so that its tags need no aligning.
    documents = (
        Doc(pipeline.vocab, [forms[word] for word in tokens.word[a:b]], tokens.spaced[a + 1 : b + 1].tolist())
        for a, b in sentences
    )
    seen: defaultdict[int, Counter[tuple[str, ...]]] = defaultdict(Counter)
    for done, ((start, end), document) in enumerate(zip(sentences, pipeline.pipe(documents), strict=True)):
        for word, token in zip(tokens.word[start:end].tolist(), document, strict=True):
            if content[word] and token.pos_ in CLASSES:
                seen[word][_classes(token, language)] += 1
        if done % 500 == 0:
            progress(done / len(sentences))
    if not seen:
        raise ExtractionError(f"The spaCy pipeline '{name}' assigns no parts of speech.")
    tags = lexicon.word_tags.copy()
    for word, counts in seen.items():
        least = LEAST_SHARE * counts.total()
        kept = tuple(tag for classes, count in counts.items() if count >= least for tag in classes)
        tags[word] = tags[word] & BITS["x"] | tag_mask(kept) if kept else tags[word]
    return replace(tokens, lexicon=replace(lexicon, word_tags=tags))


@lru_cache(maxsize=1)
def _load(name: str) -> "Pipeline":
    import spacy

    try:
        return spacy.load(name, exclude=UNUSED)
    except (OSError, ValueError, ImportError) as error:
        cause = str(error).strip().partition("\n")[0]
        raise ExtractionError(f"Cannot load the spaCy pipeline '{name}': {cause}") from error


def _sentences(tokens: Tokens, places: Ints) -> list[tuple[int, int]]:
    """The token ranges of a few evenly spread sentences for each distinct word at these places."""
    words, order = sort_with_order(tokens.word[places])
    firsts, counts = runs(words)
    sizes = np.minimum(counts, SENTENCES_PER_WORD)
    steps = ranges(np.zeros_like(sizes), sizes) * np.repeat(counts, sizes) // np.repeat(sizes, sizes)
    chosen = places[order[np.repeat(firsts, sizes) + steps]]
    ends = np.flatnonzero(np.array([word in ENDS for word in tokens.lexicon.words])[tokens.word])
    following = np.searchsorted(ends, chosen)
    starts = ends[following - 1] + 1
    starts += (chosen - starts) // LONGEST_SENTENCE * LONGEST_SENTENCE
    stops = ends[following] + (tokens.word[ends[following]] != 0)
    stops = np.minimum(stops, starts + LONGEST_SENTENCE)
    return sorted(set(zip(starts.tolist(), stops.tolist(), strict=True)))


def _classes(token: "Token", language: Language) -> tuple[str, ...]:
    if token.pos_ == "VERB":
        if not language.spaced:
            return ("v", "vn")
        form = token.morph.to_dict()
        if form.get("VerbForm") in ("Part", "Ger"):
            return ("vg",) if form["VerbForm"] == "Ger" or form.get("Tense") == "Pres" else ("vp",)
    return CLASSES[token.pos_]
