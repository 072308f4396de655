"""A bank's overview, and what to do next in it."""

from django.http import HttpResponse

from termbank.accounts.models import Bank, Role
from termbank.bank.selectors import stats
from termbank.review.selectors import runs
from termbank.web import overview
from termbank.web.access import Request, bank_view
from termbank.web.languages import chosen_language
from termbank.web.pages import render_page

RECENT_RUNS = 5


@bank_view(get=Role.READER)
def home(request: Request, bank: Bank) -> HttpResponse:
    counts, rows = stats(bank), overview.progress(bank)
    language = chosen_language(request, bank, [row.language for row in rows])
    step, subject = overview.next_step(rows, has_terms=bool(counts["concepts"]), language=language)
    return render_page(
        request,
        bank,
        "banks/home.html",
        concepts=counts["concepts"],
        terms=sum(counts["terms"].values()),
        documents=sum(row.documents for row in rows),
        rows=rows,
        extracted=any(row.extracted for row in rows),
        begun=any(row.decided for row in rows),
        runs=runs(bank)[:RECENT_RUNS],
        step=step,
        subject=subject,
    )
