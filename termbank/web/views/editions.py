"""Publishing editions, opening them to the public, and comparing them."""

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from termbank.accounts.models import Bank, Role
from termbank.cycles.waiting import drafts
from termbank.editions import comparing
from termbank.editions.models import MAX_NAME_LENGTH, WORKING
from termbank.editions.selectors import get_edition
from termbank.editions.services import publish, set_public
from termbank.exchange.reporting import REPORT_FORMATS, change_report
from termbank.web.access import Request, bank_view
from termbank.web.forms import errors_on, posted, validated
from termbank.web.pages import paginate, render_page

KINDS = {
    "": _("All"),
    comparing.ADDED: pgettext_lazy("comparison", "Added"),
    comparing.CHANGED: pgettext_lazy("comparison", "Changed"),
    comparing.RETIRED: pgettext_lazy("comparison", "Retired"),
}


class PublishForm(forms.Form):
    name = forms.CharField(
        label=_("Name"), max_length=MAX_NAME_LENGTH, help_text=_("Such as 2027. It cannot be changed later.")
    )


class AccessForm(forms.Form):
    edition = forms.CharField()
    public = forms.BooleanField(required=False)


class CompareForm(forms.Form):
    old = forms.CharField(required=False)
    new = forms.CharField(required=False)
    kind = forms.ChoiceField(choices=KINDS, required=False)


class ReportForm(forms.Form):
    old = forms.CharField()
    new = forms.CharField()
    format = forms.ChoiceField(choices=[(name, name) for name in REPORT_FORMATS])


@bank_view(get=Role.READER, post=Role.ADMIN)
def editions(request: Request, bank: Bank) -> HttpResponse:
    form = PublishForm(**posted(request))
    if form.is_valid():
        with errors_on(form):
            edition = publish(bank=bank, user=request.user, **form.cleaned_data)
            messages.success(request, _("Edition %(name)s is published.") % {"name": edition})
            return redirect("editions", bank.slug)
    listed = list(bank.editions.all())
    return render_page(
        request,
        bank,
        "editions/list.html",
        form=form,
        editions=list(zip(listed, [*listed[1:], None], strict=False)),
        waiting=drafts(bank).count(),
    )


@bank_view(post=Role.ADMIN)
def access(request: Request, bank: Bank) -> HttpResponse:
    asked = validated(AccessForm(request.POST))
    set_public(edition=get_edition(bank, asked["edition"]), public=asked["public"])
    return redirect("editions", bank.slug)


@bank_view(get=Role.READER)
def compare(request: Request, bank: Bank) -> HttpResponse:
    """By default, the latest edition with the working bank."""
    asked, names = validated(CompareForm(request.GET)), list(bank.editions.values_list("name", flat=True))
    if not names:
        return redirect("editions", bank.slug)
    comparison = comparing.compare(bank, asked["old"] or names[0], asked["new"] or WORKING)
    page = paginate(request, comparison.listed(asked["kind"]))
    return render_page(
        request,
        bank,
        "editions/compare.html",
        old=comparison.old.name,
        new=comparison.new.name,
        names=names,
        kind=asked["kind"],
        kinds=[(kind, label, len(comparison.listed(kind))) for kind, label in KINDS.items()],
        page=page,
        rows=[(row, KINDS[row.kind]) for row in comparison.describe(page)],
    )


@bank_view(get=Role.READER)
def report(request: Request, bank: Bank) -> HttpResponse:
    asked = validated(ReportForm(request.GET))
    return change_report(comparing.compare(bank, asked["old"], asked["new"]), asked["format"]).response()
