"""Documents as token arrays, cached in batches so that adding a few analyses only those."""

import hashlib
import shutil
from collections.abc import Callable, Sequence
from importlib.metadata import version
from itertools import groupby
from pathlib import Path

from extraction.corpus import Corpus
from extraction.languages import get_language
from termbank.corpus import store
from termbank.corpus.models import Document
from termbank.corpus.texts import text_of

# Batches are ranges of ids, so new documents leave all but the last one as it was.
BATCH = 512
_RELEASE = version("termbank")


def load_corpus(documents: Sequence[Document], progress: Callable[[float], None]) -> Corpus:
    """The tokens of documents of one pool, in the order given."""
    parts, done = [], 0
    for _, group in groupby(documents, key=lambda document: document.pk // BATCH):
        batch = list(group)
        parts.append(_load_batch(batch))
        done += len(batch)
        progress(done / len(documents))
    return Corpus.join(parts)


def forget_tokens(document: Document) -> None:
    """Tokens hold the whole text, so they go when a document of their batch does."""
    for folder in (_folder(document), folder_of_cycle(document)):
        shutil.rmtree(folder, ignore_errors=True)


def folder_of_cycle(document: Document) -> Path:
    """For what is cached of all the documents in this one's cycle and language."""
    return _folder(document).with_name(f"cycle-{document.cycle_id}")


def _folder(document: Document) -> Path:
    return store.cache_path("tokens", _RELEASE, document.pool, str(document.pk // BATCH))


def _load_batch(batch: list[Document]) -> Corpus:
    pool = batch[0].pool
    name = hashlib.sha256("".join(document.checksum for document in batch).encode()).hexdigest()
    path = _folder(batch[0]) / name
    if path.exists():
        return Corpus.from_bytes(path.read_bytes())
    corpus = Corpus.from_texts([text_of(document).text for document in batch], get_language(pool))
    with store.publishing(path) as draft:
        draft.write_bytes(corpus.to_bytes())
    return corpus
