"""Where the review screen sends its decisions. Each request may safely be sent twice."""

from django import forms
from django.http import HttpResponse, JsonResponse

from termbank.accounts.models import Bank, Role
from termbank.history.selectors import get_changeset
from termbank.review import deciding, undoing
from termbank.review.drafting import Additions
from termbank.review.passages import Span
from termbank.web.access import Request, bank_view
from termbank.web.forms import id_list, validated
from termbank.web.views.lookups import SpanForm

LARGEST_LIST = 100 * deciding.MOST_AT_ONCE  # in bytes


class VerdictForm(forms.Form):
    verdict = forms.CharField()
    reason = forms.CharField(required=False)


class DecisionForm(VerdictForm):
    id = forms.CharField(strip=False, required=False)
    term = forms.CharField(required=False)
    concept = forms.UUIDField(required=False)
    relationship = forms.CharField(required=False)
    equivalent = forms.CharField(required=False)
    abbreviation = forms.CharField(required=False)


class BulkForm(VerdictForm):
    ids = forms.FileField()  # a whole queue's ids outgrow the limit on ordinary fields

    def clean_ids(self) -> list[str]:
        return id_list(self.cleaned_data["ids"].read(LARGEST_LIST))


class UndoForm(forms.Form):
    change_set = forms.IntegerField()


class ReverseForm(UndoForm):
    id = forms.CharField(strip=False)


@bank_view(post=Role.EDITOR)
def decide(request: Request, bank: Bank, language: str) -> HttpResponse:
    fields = validated(DecisionForm(request.POST))
    definition = Span(**validated(SpanForm(request.POST))) if "document" in request.POST else None
    additions = Additions(definition, fields.pop("equivalent"), fields.pop("abbreviation"))
    choice = deciding.Choice(key=fields.pop("id"), additions=additions, **fields)
    return _answer(deciding.decide(bank=bank, user=request.user, language=language, choices=[choice]))


@bank_view(post=Role.EDITOR)
def bulk(request: Request, bank: Bank, language: str) -> HttpResponse:
    fields = validated(BulkForm(request.POST, request.FILES))
    keys = fields.pop("ids")
    return _answer(deciding.decide_many(bank=bank, user=request.user, language=language, keys=keys, **fields))


def _answer(outcome: deciding.Outcome) -> HttpResponse:
    return JsonResponse(
        {"change_set": outcome.changeset and outcome.changeset.pk, "skipped": outcome.skipped}
    )


@bank_view(post=Role.EDITOR)
def undo(request: Request, bank: Bank) -> HttpResponse:
    changeset = get_changeset(bank, validated(UndoForm(request.POST))["change_set"])
    if not hasattr(changeset, "undone_by"):
        undoing.undo(bank=bank, user=request.user, changeset_id=changeset.pk)
    return JsonResponse({})


@bank_view(post=Role.EDITOR)
def reverse(request: Request, bank: Bank, language: str) -> HttpResponse:
    fields = validated(ReverseForm(request.POST))
    key, changeset = fields["id"], get_changeset(bank, fields["change_set"])
    if changeset.decisions.filter(key=key).exists():
        undoing.reverse_decision(
            bank=bank, user=request.user, language=language, key=key, changeset_id=changeset.pk
        )
    return JsonResponse({})
