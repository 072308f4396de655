"""The Decisions page: searching past decisions, and reversing one."""

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from termbank.accounts.models import Bank, Role
from termbank.review.models import Verdict
from termbank.review.past import decided_pools, deciders, search_decisions
from termbank.review.undoing import reverse_decision
from termbank.web.access import Request, bank_view
from termbank.web.forms import refusal_as_message, validated
from termbank.web.labels import REJECTIONS
from termbank.web.pages import paginate, render_results, search_query


class SearchForm(forms.Form):
    language = forms.CharField(required=False)
    verdict = forms.ChoiceField(required=False, choices=Verdict.choices)
    user = forms.CharField(required=False)


class ReversalForm(forms.Form):
    language = forms.CharField()
    key = forms.CharField(strip=False)
    changeset_id = forms.IntegerField()


@bank_view(get=Role.READER, post=Role.EDITOR)
def decisions(request: Request, bank: Bank) -> HttpResponse:
    if request.method == "POST":
        return _reverse(request, bank)
    search = validated(SearchForm(request.GET)) | {"q": search_query(request)}
    return render_results(
        request,
        bank,
        "review/decisions.html",
        page=paginate(request, search_decisions(bank, **search)),
        search=search,
        searching=any(search.values()),
        verdicts=Verdict.choices,
        reasons=REJECTIONS,
        deciders=[] if request.htmx else deciders(bank),
        languages=[] if request.htmx else decided_pools(bank),
    )


def _reverse(request: Request, bank: Bank) -> HttpResponse:
    with refusal_as_message(request):
        reverse_decision(bank=bank, user=request.user, **validated(ReversalForm(request.POST)))
        messages.success(request, _("The decision was reversed."))
    return redirect(request.get_full_path())
