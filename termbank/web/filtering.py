"""The review screen's filter and order, as they stand in the address."""

from typing import Any

from django import forms
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from termbank.accounts.models import Bank
from termbank.corpus.selectors import documents
from termbank.formats.limits import MAX_TERM_LENGTH
from termbank.review import selectors
from termbank.review.filters import Filter
from termbank.web.forms import validated

MOST_DOCUMENTS = 50
STATUSES = {
    "pending": _("Waiting"),
    "deferred": _("Deferred"),
    "accepted": _("Accepted"),
    "rejected": _("Rejected"),
}


def _bound(label: Any, most: int) -> forms.IntegerField:
    return forms.IntegerField(label=label, required=False, min_value=0, max_value=most)


class FilterForm(forms.Form):
    text = forms.CharField(required=False, max_length=MAX_TERM_LENGTH)
    status = forms.ChoiceField(required=False, choices=list(STATUSES.items()))
    topic = forms.CharField(required=False)
    document = forms.IntegerField(required=False)
    component = forms.CharField(label=_("Component"), required=False, max_length=MAX_TERM_LENGTH)
    min_words = _bound(_("Fewest words"), 100)
    max_words = _bound(_("Most words"), 100)
    min_frequency = _bound(_("Lowest frequency"), 2**31 - 1)
    max_frequency = _bound(_("Highest frequency"), 2**31 - 1)

    def filter(self) -> Filter:
        return Filter(**{name: value for name, value in validated(self).items() if value not in ("", None)})

    @property
    def details(self) -> list[forms.BoundField]:
        """The fields that the bar keeps folded away until they are used."""
        return [field for field in self if field.field.label]

    @property
    def detailed(self) -> bool:
        return any(field.value() for field in (*self.details, self["document"]))


def chosen_sort(request: HttpRequest) -> str:
    return request.GET.get("sort") or selectors.SORTS[0]


def chosen_queue(request: HttpRequest, bank: Bank, language: str) -> selectors.Queue:
    queue = selectors.queue(bank, language, chosen_sort(request), FilterForm(request.GET).filter())
    if queue is None:
        raise selectors.no_queue(language)
    return queue


def document_choices(bank: Bank, language: str, name: str = "", chosen: int | None = None) -> dict[str, Any]:
    """A short list for the picker: the chosen document, and the first whose names hold `name`."""
    every = documents(bank, language).filter(reference="").values_list("id", "name")
    found = list(every.filter(name__icontains=name)[: MOST_DOCUMENTS + 1])
    kept = every.filter(pk=chosen) if chosen else []
    return {
        "documents": dict([*kept, *found[:MOST_DOCUMENTS]]),
        "document": found[0][0] if name and found else chosen,
        "more_documents": len(found) > MOST_DOCUMENTS,
    }
