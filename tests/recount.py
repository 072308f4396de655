from collections import Counter, defaultdict

from extraction.languages import get_language, pool
from termbank.formats.records import DEPRECATED, VALID


def check_counts(bank):
    """Recount from the concepts' content, without the product's counting code."""
    expected, indexed = defaultdict(lambda: [0, 0, 0]), Counter()
    for concept in bank.concepts.all():
        for tag, term in concept.entry.terms():
            indexed[concept.id, tag, term.text, concept.entry.life == VALID] += 1
            parts = get_language(tag).components(term.text)
            if concept.entry.life == VALID and term.acceptability != DEPRECATED and len(parts) > 1:
                for place, part in enumerate(parts):
                    expected[pool(tag), part][(place > 0) + (place == len(parts) - 1)] += 1
    assert {(c.pool, c.text): [c.first, c.middle, c.last] for c in bank.components.all()} == expected
    assert Counter(bank.terms.values_list("concept_id", "language", "text", "in_force")) == indexed
