"""Find the terms in a text that should give way to others."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from extraction.languages import Language

Verdict = TypeVar("Verdict")


def closest_spellings(found: str, terms: Sequence[str], language: Language) -> list[str]:
    """Of the terms that share a key with what was found, those that it is most plainly a form of.

    A key folds hyphens, spaces and case, which may be all that tells "e-mail" from the preferred "email".
    """

    def stems(text: str) -> list[str]:
        return [language.stem(word) for word in language.words(text)]

    tests: list[Callable[[str], bool]] = [
        # Any term may begin a sentence or stand in a heading.
        lambda term: found in (term, term[:1].upper() + term[1:], term.title(), term.upper()),
        lambda term: stems(term) == stems(found),
    ]
    if len(set(terms)) > 1:
        for test in tests:
            if close := list(filter(test, terms)):
                return close
    return list(terms)


def outermost(uses: Iterable[tuple[int, int, Verdict | None]]) -> list[tuple[int, int, Verdict]]:
    """The uses with a verdict against them that lie inside no longer term. Of two that overlap, the first."""
    kept = []
    covered = marked = 0
    for start, end, verdict in sorted(uses, key=lambda use: (use[0], -use[1])):
        if verdict is not None and end > covered and start >= marked:
            kept.append((start, end, verdict))
            marked = end
        covered = max(covered, end)
    return kept
