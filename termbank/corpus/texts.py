"""A document's extracted text: a cache of its original."""

import json
from pathlib import Path

from django.utils.translation import gettext as _

from termbank.corpus import store
from termbank.corpus.models import Document
from termbank.errors import UserError
from termbank.formats import documents
from termbank.formats.documents import Text
from termbank.formats.files import File


def _path(checksum: str) -> Path:
    return store.cache_path("texts", checksum[:2], checksum)


def forget_text(checksum: str) -> None:
    _path(checksum).unlink(missing_ok=True)


def cache_text(checksum: str, text: Text) -> None:
    with store.publishing(_path(checksum), flush=False) as draft:
        draft.write_bytes(json.dumps([text.text, text.pages, text.paragraphs], ensure_ascii=False).encode())


def text_of(document: Document) -> Text:
    checksum = document.checksum
    try:
        return Text(*json.loads(_path(checksum).read_bytes()))
    except (FileNotFoundError, ValueError):
        original = store.original_path(checksum)
    if not original.exists():
        raise UserError(_("%(name)s is missing from the file store. Add it again.") % {"name": document.name})
    text = documents.read(File(document.name, original.read_bytes()))
    cache_text(checksum, text)
    return text
