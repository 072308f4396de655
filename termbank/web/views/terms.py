"""Browsing and searching a bank's terms."""

from django.http import HttpResponse

from termbank.accounts.models import Bank, Role
from termbank.bank.search import search_terms
from termbank.bank.selectors import stats
from termbank.web.access import Request, bank_view
from termbank.web.pages import paginate, render_results, search_query


@bank_view(get=Role.READER)
def terms(request: Request, bank: Bank) -> HttpResponse:
    query, language = search_query(request), request.GET.get("language", "")
    return render_results(
        request,
        bank,
        "bank/terms.html",
        page=paginate(request, search_terms(bank, query, language)),
        query=query,
        language=language,
        languages=[] if request.htmx else list(stats(bank, everything=True)["terms"]),
        any_language=True,
    )
