"""Entries and candidates as files to hand out."""

import io
from collections.abc import Sequence
from typing import NamedTuple

from django.http import HttpResponse
from django.utils.http import content_disposition_header

from termbank.accounts.models import Bank
from termbank.editions import selectors as editions
from termbank.exchange.selectors import working_items
from termbank.formats.candidates import candidate_table
from termbank.formats.tables import write_xlsx
from termbank.formats.tags import normalise_tag
from termbank.formats.terms.writing import FORMATS, About, write
from termbank.history.bulk import many_objects
from termbank.review.selectors import Queue


class Export(NamedTuple):
    name: str  # made of the slug and checked names, never of what a user typed freely
    media_type: str
    data: bytes
    losses: Sequence[str] = ()

    def response(self) -> HttpResponse:
        disposition = content_disposition_header(as_attachment=True, filename=self.name)
        return HttpResponse(self.data, self.media_type, headers={"Content-Disposition": disposition})


@many_objects()
def export_bank(bank: Bank, format: str, language: str = "", edition: str = "") -> Export:
    """The working entries, or an edition's. `language` is for a format that holds one alone or first."""
    about, file = About(bank.name, str(bank.uid), language and normalise_tag(language)), io.BytesIO()
    if edition:
        frozen = editions.get_edition(bank, edition)
        items, about = editions.items(frozen), about._replace(name=frozen.title, edition=frozen.name)
    else:
        items = working_items(bank, original_ids=format == "json")
    losses = write(format, items, about, file)
    name = "-".join(filter(None, [bank.slug, about.edition])) + FORMATS[format].suffix
    return Export(name, FORMATS[format].media_type, file.getvalue(), losses)


def export_queue(bank: Bank, queue: Queue) -> Export:
    file = io.BytesIO()
    write_xlsx(file, *candidate_table(queue))
    return Export(
        f"{bank.slug}-candidates-{queue.run.pool}.xlsx", FORMATS["xlsx"].media_type, file.getvalue()
    )
