"""Browsing and searching a bank's concepts."""

from django.http import HttpResponse

from termbank.accounts.models import Bank, Role
from termbank.bank.search import search_concepts
from termbank.bank.selectors import language_tags
from termbank.formats.records import LIVES
from termbank.web.access import Request, bank_view
from termbank.web.pages import paginate, render_results, search_query
from termbank.web.rows import Row


@bank_view(get=Role.READER)
def terms(request: Request, bank: Bank) -> HttpResponse:
    query = search_query(request)
    filters = {name: request.GET.get(name, "") for name in ("language", "approval", "life")}
    page = paginate(request, search_concepts(bank, query, **filters))
    return render_results(
        request,
        bank,
        "bank/terms.html",
        page=page,
        rows=[Row.of(concept, query, filters["language"]) for concept in page],
        query=query,
        filtered=any(filters.values()),
        languages=[] if request.htmx else language_tags(bank),
        lives=LIVES,
        **filters,
    )
