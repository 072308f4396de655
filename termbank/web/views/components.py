"""Browsing a bank's components and their position counts."""

from django.http import HttpResponse

from termbank.accounts.models import Bank, Role
from termbank.bank import selectors
from termbank.web.access import Request, bank_view
from termbank.web.languages import chosen_language
from termbank.web.pages import paginate, render_results, search_query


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
