"""Rendering that the screens share."""

from collections.abc import Sequence
from typing import Any

from django.contrib import messages
from django.core.paginator import Page, Paginator
from django.http import HttpResponse
from django.shortcuts import render
from django.utils.translation import ngettext

from termbank.accounts.models import Bank
from termbank.web import relayed
from termbank.web.access import Request, abilities

PAGE_SIZE = 50
MOST_WARNINGS = 5


def render_page(request: Request, bank: Bank, template: str, **context: Any) -> HttpResponse:
    """A page of a bank. One that shows a form's errors has the status 400."""
    refused = context.get("form") is not None and context["form"].errors
    context = {"bank": bank, **abilities(request.user, bank), **context}
    return render(request, template, context, status=400 if refused else 200)


def render_results(request: Request, bank: Bank, template: str, **context: Any) -> HttpResponse:
    """The whole page, or only its `results` partial as the user types a search."""
    return render_page(request, bank, f"{template}#results" if request.htmx else template, **context)


def paginate(request: Request, rows: Any) -> "Page[Any]":
    """One page of anything that has a length and can be sliced."""
    return Paginator(rows, PAGE_SIZE).get_page(request.GET.get("page"))


def search_query(request: Request) -> str:
    # PostgreSQL refuses a query that holds a null character.
    return request.GET.get("q", "").replace("\0", "").strip()


def warn(request: Request, problems: Sequence[str]) -> None:
    for problem in problems[:MOST_WARNINGS]:
        messages.warning(request, relayed.translate(problem))
    if (rest := len(problems) - MOST_WARNINGS) > 0:
        message = ngettext("There was %(count)d more problem.", "There were %(count)d more problems.", rest)
        messages.warning(request, message % {"count": rest})
