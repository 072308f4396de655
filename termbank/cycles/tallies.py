"""Each cycle's corpus in one language, ready for counting terms in."""

import hashlib
from itertools import groupby
from typing import NamedTuple

from extraction.tokens import Tokens
from extraction.trends import Tally
from termbank.corpus import store
from termbank.corpus.selectors import documents
from termbank.corpus.tokens import folder_of_cycle, load_corpus
from termbank.review import caches
from termbank.review.models import Run

MOST_CYCLES = 6


class Year(NamedTuple):
    name: str
    document_ids: list[int]
    tally: Tally


def years_of(run: Run) -> list[Year]:
    """The latest cycles before the run's that have documents in its language, oldest first; then its own."""
    earlier = documents(run.bank, run.pool).filter(cycle_id__lt=run.cycle_id, reference="")
    ordered = earlier.select_related("cycle").order_by("cycle_id", "id")
    cycles = [list(held) for _, held in groupby(ordered, lambda document: document.cycle_id)]
    years = []
    for held in cycles[1 - MOST_CYCLES :]:
        name = hashlib.sha256("".join(document.checksum for document in held).encode()).hexdigest()
        folder = folder_of_cycle(held[0]) / name
        if not folder.exists():
            with store.publishing(folder) as draft:
                Tokens.from_corpus(load_corpus(held, lambda share: None)).save(draft)
        years.append(Year(held[0].cycle.name, [document.pk for document in held], caches.load_tally(folder)))
    return [*years, Year(run.cycle.name, run.document_ids, caches.tally_of(run))]
