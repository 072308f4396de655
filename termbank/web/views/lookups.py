"""What the review screen looks up as an editor types or clicks: entries, documents and passages."""

from django import forms
from django.http import HttpResponse, JsonResponse
from django.shortcuts import render

from termbank.accounts.models import Bank, Role
from termbank.bank.search import headword, search_concepts
from termbank.formats.records import VALID, Entry
from termbank.review import passages
from termbank.web.access import Request, bank_view
from termbank.web.filtering import document_choices
from termbank.web.forms import validated
from termbank.web.pages import search_query

MOST_CONCEPTS = 8


class SpanForm(forms.Form):
    document = forms.IntegerField()
    start = forms.IntegerField()
    end = forms.IntegerField()


@bank_view(get=Role.READER)
def concepts(request: Request, bank: Bank) -> HttpResponse:
    query = search_query(request)
    found = search_concepts(bank, query, life=VALID)[:MOST_CONCEPTS]
    return JsonResponse({"concepts": [{"id": item.id, "terms": _terms(item.entry, query)} for item in found]})


def _terms(entry: Entry, query: str) -> list[tuple[str, str]]:
    """Each term with its tag, the one that matched first."""
    named = [headword(entry, query), *entry.terms()]
    return list(dict.fromkeys((tag, term.text) for tag, term in named))


@bank_view(get=Role.READER)
def documents(request: Request, bank: Bank, language: str) -> HttpResponse:
    choices = document_choices(bank, language, search_query(request))
    return render(request, "review/filters.html#documents", choices)


@bank_view(get=Role.READER)
def passage(request: Request, bank: Bank) -> HttpResponse:
    span = passages.Span(**validated(SpanForm(request.GET)))
    return JsonResponse(passages.passage(bank, span)._asdict())
