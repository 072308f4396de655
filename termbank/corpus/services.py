from collections.abc import Iterable
from dataclasses import dataclass, field

from django.db import transaction
from django.utils import timezone

from termbank.accounts.models import Bank, User
from termbank.bank.languages import pool_of
from termbank.corpus import store
from termbank.corpus.models import Cycle, Document
from termbank.corpus.selectors import current_cycle
from termbank.corpus.texts import cache_text
from termbank.formats.documents import nothing_read, read_all
from termbank.formats.files import File
from termbank.formats.tags import normalise_tag
from termbank.history.services import lock


@dataclass
class AddReport:
    added: list[Document] = field(default_factory=list)
    duplicates: list[str] = field(default_factory=list)  # names of files that were already there
    problems: list[str] = field(default_factory=list)  # why each other file was skipped


def add_documents(
    *, bank: Bank, user: User, files: Iterable[tuple[str, bytes]], language: str, reference: bool = False
) -> AddReport:
    """Add files, given as (name, content), and the files in zips, to the bank's current cycle.

    A file that cannot be used is reported and the rest go on. If none can, that is an error.
    """
    pool, tag = pool_of(language), normalise_tag(language)
    report, readable = AddReport(), []
    for file, text in read_all(map(File._make, files), pool, report.problems.append):
        checksum = store.keep_original(file.data)
        cache_text(checksum, text)
        readable.append(
            Document(name=file.name, checksum=checksum, size=len(file.data), characters=len(text.text))
        )
    if not readable:
        raise nothing_read(report.problems)

    with transaction.atomic():
        lock(bank=bank)
        cycle = current_cycle(bank) or Cycle.objects.create(bank=bank, name=str(timezone.now().year))
        present = set(
            cycle.documents.filter(pool=pool, reference=reference).values_list("checksum", flat=True)
        )
        for document in readable:
            if document.checksum in present:
                report.duplicates.append(document.name)
                continue
            present.add(document.checksum)
            document.bank, document.cycle, document.added_by = bank, cycle, user
            document.language, document.pool, document.reference = tag, pool, reference
            report.added.append(document)
        Document.objects.bulk_create(report.added)
    return report
