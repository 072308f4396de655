"""A comparison as the change report that a committee reads."""

import io
from collections.abc import Mapping
from dataclasses import replace

from django.utils.translation import gettext as _

from termbank.editions.comparing import Comparison
from termbank.exchange.exporting import Export
from termbank.formats.records import Entry, Relation
from termbank.formats.terms.writing import FORMATS

REPORT_FORMATS = ("docx", "xlsx")


def change_report(comparison: Comparison, format: str) -> Export:
    # Like the other writers, these are imported on use.
    from termbank.formats.papers import write_report
    from termbank.formats.papers.report import Row

    old, new, file = comparison.old, comparison.new, io.BytesIO()
    title = _("%(title)s: changes from %(old)s to %(new)s") % {
        "title": new.edition.title if new.edition else new.bank.name,
        "old": old.name if old.edition else _("the working bank"),
        "new": new.name if new.edition else _("the working bank"),
    }
    rows = []
    for item in comparison.describe(comparison.listed()):
        before, after = _named(item.before, item.names), _named(item.after, item.names)
        rows.append(
            Row(item.number, item.kind, before, after, item.reasons, item.approvers, item.approved_on)
        )
    write_report(format, title, rows, file)
    name = f"{new.bank.slug}-changes-{old.name}-{new.name}{FORMATS[format].suffix}"
    return Export(name, FORMATS[format].media_type, file.getvalue())


def _named(entry: Entry | None, names: Mapping[str, str]) -> Entry | None:
    """Paper cannot follow an id, so a link shows its target's term."""
    if not (entry and entry.relations):
        return entry
    links = [Relation(link.type, names.get(link.target, link.target)) for link in entry.relations]
    return replace(entry, relations=links)
