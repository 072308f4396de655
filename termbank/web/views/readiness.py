from django.http import HttpResponse
from django.utils.translation import gettext_lazy as _

from termbank.accounts.models import Bank, Role
from termbank.cycles import readiness as checks
from termbank.web.access import Request, bank_view
from termbank.web.pages import paginate, render_page

LABELS = {
    "waiting": (_("Waiting for approval"), _("An edition takes only what has been approved.")),
    "returned": (_("Returned"), _("An edition takes only what has been approved.")),
    "unchecked": (_("Languages to check"), _("A definition changed in another language of the entry.")),
    "no_definition": (
        _("Missing definitions"),
        _("The entry has none, or lacks one in a language in which a fifth of the bank is defined."),
    ),
    "no_language": (_("Missing languages"), _("At least a fifth of the entries have these languages.")),
    "circular": (
        _("Circular definitions"),
        _("The definition uses the entry’s own term, or a term whose definition leads back to it."),
    ),
    "deprecated": (_("Deprecated terms in definitions"), _("Each is shown with the term to use.")),
    "duplicate": (_("Duplicates"), _("Another valid entry has the same term.")),
    "retired_link": (_("Links to retired entries"), _("The entry links to a retired or superseded one.")),
}


@bank_view(get=Role.READER)
def readiness(request: Request, bank: Bank) -> HttpResponse:
    """Every check's count, and the entries of the one in `check` or else of the first that has any."""
    found = checks.readiness(bank)
    check = request.GET.get("check", "")
    if check not in found:
        check = next((name for name, entries in found.items() if entries), "waiting")
    page = paginate(request, list(found[check].values()))
    return render_page(
        request,
        bank,
        "cycles/readiness.html",
        checks=[(name, LABELS[name][0], len(entries)) for name, entries in found.items()],
        check=check,
        label=LABELS[check][0],
        explanation=LABELS[check][1],
        page=page,
        rows=checks.describe(bank, page),
    )
