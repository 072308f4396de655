"""Entries and candidates as files to hand out."""

import io
from collections.abc import Sequence
from typing import NamedTuple

from django.http import HttpResponse
from django.utils.http import content_disposition_header

from termbank.accounts.models import Bank
from termbank.exchange.selectors import working_items
from termbank.formats.candidates import candidate_table
from termbank.formats.tables import write_xlsx
from termbank.formats.tags import normalise_tag
from termbank.formats.terms.writing import FORMATS, About, Item, write
from termbank.history.bulk import many_objects
from termbank.review.selectors import Queue


class Export(NamedTuple):
    name: str  # made of the slug, never of what a user typed freely
    media_type: str
    data: bytes
    losses: Sequence[str] = ()

    def response(self) -> HttpResponse:
        disposition = content_disposition_header(as_attachment=True, filename=self.name)
        return HttpResponse(self.data, self.media_type, headers={"Content-Disposition": disposition})


@many_objects()
def export_bank(bank: Bank, format: str, language: str = "") -> Export:
    """The working entries. `language` is for a format that holds only one."""
    return export_items(bank, working_items(bank, original_ids=format == "json"), format, language)


def export_items(bank: Bank, items: Sequence[Item], format: str, language: str = "") -> Export:
    """Any set of the bank's entries, wherever they were kept."""
    file = io.BytesIO()
    losses = write(format, items, About(bank.name, str(bank.uid), language and normalise_tag(language)), file)
    return Export(bank.slug + FORMATS[format].suffix, FORMATS[format].media_type, file.getvalue(), losses)


def export_queue(bank: Bank, queue: Queue) -> Export:
    file = io.BytesIO()
    write_xlsx(file, *candidate_table(queue))
    return Export(
        f"{bank.slug}-candidates-{queue.run.pool}.xlsx", FORMATS["xlsx"].media_type, file.getvalue()
    )
