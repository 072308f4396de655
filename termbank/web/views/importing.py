"""Importing a file of terms."""

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext_lazy as _

from termbank.accounts.models import Bank, Role
from termbank.exchange.services import import_file
from termbank.web.access import Request, bank_view
from termbank.web.forms import errors_on, posted
from termbank.web.labels import language_choices
from termbank.web.pages import render_page, warn


class ImportForm(forms.Form):
    file = forms.FileField(label=_("File"))
    language = forms.ChoiceField(
        label=_("Language"),
        required=False,
        choices=lambda: [("", _("As named in the header")), *language_choices()],
    )


@bank_view(get=Role.EDITOR, post=Role.EDITOR)
def import_terms(request: Request, bank: Bank) -> HttpResponse:
    form = ImportForm(**posted(request))
    if form.is_valid():
        file, language = form.cleaned_data["file"], form.cleaned_data["language"]
        with errors_on(form):
            report = import_file(
                bank=bank,
                user=request.user,
                name=file.name,
                data=file.read(),
                languages=[language] if language else [],
            )
            message = _("Imported %(file)s: %(new)d new, %(changed)d changed, %(unchanged)d already there.")
            messages.success(request, message % {"file": file.name, **vars(report)})
            warn(request, report.problems)
            return redirect("home", bank.slug)
    return render_page(request, bank, "bank/import.html", form=form)
