from django.db.models import Count, QuerySet
from django.utils.translation import gettext as _

from termbank.accounts.models import Bank
from termbank.bank.languages import pool_of
from termbank.corpus.models import Cycle, Document
from termbank.errors import NotFound


def current_cycle(bank: Bank) -> Cycle | None:
    return bank.cycles.order_by("id").last()


def documents(bank: Bank, language: str = "") -> QuerySet[Document]:
    """The bank's documents in the order they were added. `corpus.texts.text_of` gives one's text."""
    found = bank.documents.order_by("id")
    return found.filter(pool=pool_of(language)) if language else found


def reference_corpora(bank: Bank, language: str) -> dict[str, dict[str, int]]:
    """Each reference corpus by name, with its documents' ids by digest. They outlive their cycle."""
    corpora: dict[str, dict[str, int]] = {}
    found = documents(bank, language).exclude(reference="")
    for name, digest, document_id in found.values_list("reference", "digest", "id"):
        corpora.setdefault(name, {})[digest] = document_id
    return corpora


def get_document(bank: Bank, document_id: int) -> Document:
    document = bank.documents.filter(pk=document_id).first()
    if document is None:
        raise NotFound(_("There is no such document."))
    return document


def document_counts(bank: Bank) -> dict[str, int]:
    """How many documents each pool has to extract from."""
    found = bank.documents.filter(cycle=current_cycle(bank), reference="")
    return dict(found.order_by("pool").values_list("pool").annotate(Count("id")))


def cycles(bank: Bank) -> QuerySet[Cycle]:
    """Newest first, each with its `document_count`."""
    return bank.cycles.annotate(document_count=Count("documents")).order_by("-id")
