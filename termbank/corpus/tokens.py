"""Documents as token arrays, cached in batches so that adding a few analyses only those."""

import hashlib
import shutil
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import chain, groupby, islice
from operator import attrgetter
from pathlib import Path

from extraction.corpus import Corpus
from extraction.languages import get_language
from termbank import parallel
from termbank.corpus import store
from termbank.corpus.models import Document
from termbank.corpus.texts import text_of

# Each range of this many ids has a folder, with a file for each batch of its documents that was cut.
RANGE = 512
AT_ONCE = 12


def load_corpus(documents: Sequence[Document], progress: Callable[[float], None]) -> Corpus:
    """The tokens of documents of one pool, in the order given."""
    stored = sorted(documents, key=attrgetter("pk"))
    ranges = groupby(stored, key=lambda document: document.pk // RANGE)
    batches = [batch for _, group in ranges for batch in _batches(list(group))]
    missing = [batch for batch in batches if not _path(batch).exists()]
    for start in range(0, len(missing), AT_ONCE):
        _cut(missing[start : start + AT_ONCE], partial(progress, start / len(missing)))
    corpus = Corpus.join(Corpus.from_bytes(_path(batch).read_bytes()) for batch in batches)
    places = {document.pk: place for place, document in enumerate(stored)}
    return corpus.reordered([places[document.pk] for document in documents])


def _batches(documents: list[Document]) -> Iterator[list[Document]]:
    """The documents of one range, as the batches that were cut before and then one of all the rest."""
    names = {path.name for path in _folder(documents[0]).glob("[0-9]*-*")}
    sizes = sorted({int(name.partition("-")[0]) for name in names}, reverse=True)
    while documents:
        size = next((size for size in sizes if _name(documents[:size]) in names), len(documents))
        yield documents[:size]
        documents = documents[size:]


def _cut(wanted: list[list[Document]], progress: Callable[[], None]) -> None:
    texts = [[text_of(document).text for document in batch] for batch in wanted]
    work = [list(parallel.batches(group, len)) for group in texts]
    language = get_language(wanted[0][0].pool)
    results = parallel.map_batches(Corpus.from_texts, chain.from_iterable(work), language=language)
    for batch, parts in zip(wanted, work, strict=True):
        with store.publishing(_path(batch)) as draft:
            draft.write_bytes(Corpus.join(islice(results, len(parts))).to_bytes())
        progress()


def forget_tokens(document: Document) -> None:
    """Tokens hold the whole text, so they go when a document of their range does."""
    for folder in (_folder(document), folder_of_cycle(document)):
        shutil.rmtree(folder, ignore_errors=True)


def folder_of_cycle(document: Document) -> Path:
    """For what is cached of all the documents in this one's cycle and language."""
    return _folder(document).with_name(f"cycle-{document.cycle_id}")


def folder_of_bank(bank_id: int) -> Path:
    return store.analysed_path("tokens", str(bank_id))


def _folder(document: Document) -> Path:
    return folder_of_bank(document.bank_id) / document.pool / str(document.pk // RANGE)


def _path(batch: list[Document]) -> Path:
    return _folder(batch[0]) / _name(batch)


def _name(batch: list[Document]) -> str:
    digest = hashlib.sha256("".join(document.checksum for document in batch).encode()).hexdigest()
    return f"{len(batch)}-{digest}"
