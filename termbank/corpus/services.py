from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from itertools import count, starmap

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from termbank.accounts.access import role_of
from termbank.accounts.models import Bank, Role, User
from termbank.bank.languages import pool_of
from termbank.corpus import originals, store
from termbank.corpus.models import LONGEST_NAME, Cycle, Document
from termbank.corpus.selectors import current_cycle, reference_corpora
from termbank.corpus.texts import cache_text
from termbank.corpus.tokens import forget_tokens
from termbank.errors import Forbidden, UserError
from termbank.formats.documents import Text, nothing_read, read_all
from termbank.formats.files import File
from termbank.formats.tags import normalise_tag
from termbank.history.bulk import batches
from termbank.history.services import lock


@dataclass
class AddReport:
    added: list[Document] = field(default_factory=list)
    duplicates: list[str] = field(default_factory=list)  # names of files that were already there
    problems: list[str] = field(default_factory=list)  # why each other file was skipped
    warnings: list[str] = field(default_factory=list)  # about files that were read only in part
    reference: str = ""  # the reference corpus that holds them


def add_documents(
    *,
    bank: Bank,
    user: User,
    files: Iterable[tuple[str, bytes]],
    language: str,
    reference: bool = False,
    name: str = "",
) -> AddReport:
    """Add files, given as (name, content), and the files in zips, to the bank's current cycle.

    A file that cannot be used is reported and the rest go on. If none can, that is an error.
    With `reference` they are a reference corpus of their own, unless `name` is that of an existing one.
    """
    name = " ".join(name.split())
    if name and not reference:
        raise UserError(_("Only a reference corpus takes a name."))
    if len(name) > LONGEST_NAME:
        raise UserError(_("A name has at most %(most)d characters.") % {"most": LONGEST_NAME})
    pool, tag = pool_of(language), normalise_tag(language)
    report = AddReport()
    readable: list[Document] = []
    found = read_all(starmap(File.named, files), pool, report.problems.append)
    with ThreadPoolExecutor(store.FLUSHES) as threads:
        for batch in batches(found, 8 * store.FLUSHES):
            readable += threads.map(_keep, *zip(*batch, strict=True))
            report.warnings += [text.warning for _file, text in batch if text.warning]
    if not readable:
        raise nothing_read(report.problems)

    with transaction.atomic():
        lock(bank=bank)
        cycle = current_cycle(bank) or Cycle.objects.create(bank=bank, name=str(timezone.now().year))
        if reference:
            corpora = reference_corpora(bank, pool)
            report.reference = name or _reference_name(corpora, readable)
            present = set(corpora.get(report.reference, ()))
        else:
            present = set(cycle.documents.filter(pool=pool, reference="").values_list("digest", flat=True))
        for document in readable:
            if document.digest in present:
                report.duplicates.append(document.name)
                continue
            present.add(document.digest)
            document.bank, document.cycle, document.added_by = bank, cycle, user
            document.language, document.pool, document.reference = tag, pool, report.reference
            report.added.append(document)
        originals.claim(report.added)
        Document.objects.bulk_create(report.added)
    return report


def _keep(file: File, text: Text) -> Document:
    checksum = store.keep_original(file.data)
    cache_text(checksum, text)
    return Document(
        name=file.name, checksum=checksum, digest=text.digest, size=len(file.data), characters=len(text.text)
    )


def _reference_name(corpora: dict[str, dict[str, int]], documents: list[Document]) -> str:
    """A new name, unless a corpus is these very files: repeating an upload adds nothing."""
    digests = {document.digest for document in documents}
    same = (name for name, held in corpora.items() if held.keys() == digests)
    numbered = (_("Reference %(number)d") % {"number": number} for number in count(1))
    return next(same, "") or next(name for name in numbered if name not in corpora)


def delete_document(*, user: User, document: Document) -> None:
    """Inside the caller's transaction. Once that commits, the file goes too, unless another bank holds it."""
    if document.added_by_id != user.pk and role_of(user, document.bank) != Role.ADMIN:
        raise Forbidden(_("Only an admin can remove a document that another member added."))
    Document.objects.filter(pk=document.pk).delete()

    def forget() -> None:
        forget_tokens(document)
        originals.forget_unused([document.checksum])

    transaction.on_commit(forget)
