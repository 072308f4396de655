"""Exporting the bank, and the candidate queue."""

from django import forms
from django.http import HttpResponse
from django.utils.translation import gettext_lazy as _

from termbank.accounts.models import Bank, Role
from termbank.exchange.exporting import export_bank, export_queue
from termbank.formats.terms.writing import FORMATS
from termbank.web.access import Request, bank_view
from termbank.web.filtering import chosen_queue
from termbank.web.forms import errors_on, validated
from termbank.web.pages import render_page

USES = {
    "xlsx": _("To read and edit in a spreadsheet, and import again."),
    "csv": _("The same table as plain text."),
    "tbx": _("The standard for terminology tools, ISO 30042:2019."),
    "tbx2": _("For translation tools that read only the earlier TBX."),
    "skos": _("For thesauri and linked data."),
    "json": _("Every entry whole, to move a bank or to script against."),
    "jieba": _("The terms in force, for Chinese word segmentation."),
    "docx": _("The vocabulary for a committee to read, in ISO 10241-1 layout with indexes."),
}


class ExportForm(forms.Form):
    format = forms.ChoiceField(choices=[(name, name) for name in FORMATS])
    language = forms.CharField(required=False)
    edition = forms.CharField(required=False)


@bank_view(get=Role.READER)
def export(request: Request, bank: Bank) -> HttpResponse:
    """The formats and, once one is chosen, what it cannot hold of this bank."""
    form, exported = ExportForm(request.GET if "format" in request.GET else None), None
    if form.is_valid():
        with errors_on(form):
            exported = export_bank(bank, **form.cleaned_data)
    return render_page(
        request,
        bank,
        "exchange/export.html",
        form=form,
        formats=[(name, FORMATS[name], use) for name, use in USES.items()],
        chosen=request.GET.get("format"),
        edition=request.GET.get("edition", ""),
        editions=bank.editions.values_list("name", flat=True),
        exported=exported,
        size=exported and len(exported.data),
        chinese=sorted(
            set(bank.terms.filter(pool__startswith="zh").values_list("language", flat=True).distinct())
        ),
    )


@bank_view(get=Role.READER)
def download(request: Request, bank: Bank) -> HttpResponse:
    return export_bank(bank, **validated(ExportForm(request.GET))).response()


@bank_view(get=Role.READER)
def candidates(request: Request, bank: Bank, language: str) -> HttpResponse:
    return export_queue(bank, chosen_queue(request, bank, language)).response()
