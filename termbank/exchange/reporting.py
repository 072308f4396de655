"""A comparison as the change report that a committee reads."""

import io

from django.utils.translation import gettext as _

from termbank.editions.comparing import Comparison
from termbank.exchange.exporting import Export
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
    found = comparison.describe(comparison.listed())
    rows = [
        Row(item.number, item.kind, item.before, item.after, item.reasons, item.approvers, item.approved_on)
        for item in found
    ]
    write_report(format, title, rows, file, found[0].names if found else None)
    name = f"{new.bank.slug}-changes-{old.name}-{new.name}{FORMATS[format].suffix}"
    return Export(name, FORMATS[format].media_type, file.getvalue())
