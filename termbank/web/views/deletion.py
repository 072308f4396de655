"""Deleting a bank."""

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext_lazy as _

from termbank.accounts.models import Bank, Role
from termbank.deletion import delete_bank
from termbank.web.access import Request, bank_view
from termbank.web.forms import errors_on, posted
from termbank.web.pages import render_page


class ConfirmationForm(forms.Form):
    name = forms.CharField(
        label=_("Type the bank’s name to confirm"), widget=forms.TextInput({"autocomplete": "off"})
    )


@bank_view(get=Role.ADMIN, post=Role.ADMIN)
def delete(request: Request, bank: Bank) -> HttpResponse:
    form = ConfirmationForm(**posted(request))
    if form.is_valid():
        with errors_on(form):
            delete_bank(bank=bank, user=request.user, **form.cleaned_data)
            messages.success(request, _("The bank “%(name)s” is deleted.") % {"name": bank.name})
            return redirect("banks")
    held = [
        (_("Concepts"), bank.concepts.count()),
        (_("Decisions"), bank.decisions.count()),
        (_("Documents"), bank.documents.count()),
        (_("Editions"), bank.editions.count()),
    ]
    return render_page(request, bank, "banks/delete.html", form=form, held=held)
