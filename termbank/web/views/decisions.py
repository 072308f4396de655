"""Where the review screen sends its decisions. Each request may safely be sent twice."""

from django import forms
from django.http import HttpResponse, JsonResponse

from termbank.accounts.models import Bank, Role
from termbank.history.selectors import get_changeset
from termbank.review import services
from termbank.web.access import Request, bank_view
from termbank.web.forms import validated


class DecisionForm(forms.Form):
    id = forms.CharField(strip=False)
    verdict = forms.CharField()


class UndoForm(forms.Form):
    change_set = forms.IntegerField()


@bank_view(post=Role.EDITOR)
def decide(request: Request, bank: Bank, language: str) -> HttpResponse:
    fields = validated(DecisionForm(request.POST))
    choice = services.Choice(verdict=fields["verdict"], key=fields["id"])
    outcome = services.decide(bank=bank, user=request.user, language=language, choices=[choice])
    return JsonResponse({"change_set": outcome.changeset.pk})


@bank_view(post=Role.EDITOR)
def undo(request: Request, bank: Bank) -> HttpResponse:
    changeset = get_changeset(bank, validated(UndoForm(request.POST))["change_set"])
    reversal = getattr(changeset, "undone_by", None)
    if reversal is None:
        reversal = services.undo(bank=bank, user=request.user, changeset_id=changeset.pk)
    return JsonResponse({"change_set": reversal.pk})
