"""A bank's cycles, and opening the next."""

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext_lazy as _

from termbank.accounts.models import Bank, Role
from termbank.corpus import selectors
from termbank.corpus.models import LONGEST_NAME
from termbank.cycles.opening import open_cycle, rename_cycle
from termbank.web.access import Request, bank_view
from termbank.web.forms import errors_on, posted
from termbank.web.pages import render_page


class CycleForm(forms.Form):
    name = forms.CharField(
        label=_("Name of the cycle"), max_length=LONGEST_NAME, help_text=_("Usually the year.")
    )


@bank_view(get=Role.READER, post=Role.ADMIN)
def cycles(request: Request, bank: Bank) -> HttpResponse:
    form = CycleForm(**posted(request))
    if form.is_valid():
        with errors_on(form):
            if "rename" in request.POST:
                rename_cycle(bank=bank, name=form.cleaned_data["name"])
                return redirect("cycles", bank.slug)
            cycle = open_cycle(bank=bank, name=form.cleaned_data["name"])
            messages.success(
                request, _("The cycle %(name)s is open. Add its documents.") % {"name": cycle.name}
            )
            return redirect("documents", bank.slug)
    return render_page(request, bank, "cycles/list.html", form=form, cycles=selectors.cycles(bank))
