"""Reading an edition. These are the only pages of a bank that need no account, once an admin opens them."""

from collections.abc import Callable
from functools import wraps
from typing import Any
from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from termbank.accounts.access import role_of
from termbank.editions import selectors
from termbank.editions.models import Edition
from termbank.errors import UserError
from termbank.web import relayed
from termbank.web.access import Request
from termbank.web.pages import paginate, search_query
from termbank.web.rows import Row
from termbank.web.views.errors import error_response


def edition_view(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """The view receives the edition in place of its names. No cache may outlast its being closed."""

    @never_cache
    @require_safe
    @wraps(view)
    def guarded(request: Request, slug: str, name: str, **kwargs: Any) -> HttpResponse:
        try:
            return view(request, selectors.readable_edition(request.user, slug, name), **kwargs)
        except UserError as error:
            return error_response(request, error.status, relayed.translate(str(error)))

    return guarded


@edition_view
def edition(request: Request, edition: Edition) -> HttpResponse:
    query, language = search_query(request), request.GET.get("language", "")
    page = paginate(request, selectors.search_edition(edition, query, language))
    return _render(
        request,
        edition,
        "editions/read.html#results" if request.htmx else "editions/read.html",
        page=page,
        rows=[Row.of(frozen, query, language) for frozen in page],
        query=query,
        language=language,
    )


@edition_view
def entry(request: Request, edition: Edition, concept_id: UUID) -> HttpResponse:
    frozen = selectors.get_entry(edition, concept_id)
    return _render(
        request,
        edition,
        "editions/entry.html",
        frozen=frozen,
        entry=selectors.for_readers(frozen.entry),
        links=selectors.linked(frozen),
        citation=selectors.citation(frozen, request.build_absolute_uri(request.path)),
    )


def _render(request: Request, edition: Edition, template: str, **context: Any) -> HttpResponse:
    """Only members get `bank`, and with it the bank's navigation."""
    bank = edition.bank if role_of(request.user, edition.bank) else None
    return render(request, template, {**context, "edition": edition, "slug": edition.bank.slug, "bank": bank})
