"""Browsing a bank's components and their position counts."""

from django.http import HttpResponse

from termbank.accounts.models import Bank, Role
from termbank.bank import selectors
from termbank.review.filters import Filter
from termbank.review.selectors import queue
from termbank.web.access import Request, bank_view
from termbank.web.languages import chosen_language
from termbank.web.pages import paginate, render_page, render_results, search_query

MOST_CANDIDATES = 20


@bank_view(get=Role.READER)
def components(request: Request, bank: Bank) -> HttpResponse:
    available = list(bank.components.order_by("pool").values_list("pool", flat=True).distinct())
    query, language = search_query(request), chosen_language(request, bank, available)
    return render_results(
        request,
        bank,
        "bank/components.html",
        page=paginate(request, selectors.components(bank, language, query)),
        query=query,
        language=language,
        languages=sorted({*available, language}),
    )


@bank_view(get=Role.READER)
def component(request: Request, bank: Bank, language: str) -> HttpResponse:
    found = selectors.component_named(bank, language, request.GET.get("text", ""))
    pending = queue(bank, found.pool, filter=Filter(component=found.text))
    return render_page(
        request,
        bank,
        "bank/component.html",
        component=found,
        language=found.pool,
        positions=selectors.terms_by_position(bank, language, found.text),
        queue=pending,
        candidates=pending[:MOST_CANDIDATES] if pending else [],
    )
