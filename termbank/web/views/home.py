"""A bank's overview, and what to do next in it."""

from django.http import HttpResponse

from termbank.accounts.models import Bank, Role
from termbank.bank.selectors import stats
from termbank.corpus.selectors import document_counts
from termbank.review import selectors
from termbank.review.progress import queue_counts
from termbank.web.access import Request, bank_view
from termbank.web.pages import render_page

RECENT_RUNS = 5


@bank_view(get=Role.READER)
def home(request: Request, bank: Bank) -> HttpResponse:
    counts, documents = stats(bank), document_counts(bank)
    current = list(selectors.current_runs(bank))
    queues = [{"language": run.pool, **queue_counts(selectors.Queue(run))} for run in current]
    read = {run.pool: len(run.document_ids) for run in current}
    if not documents:
        step = "documents" if counts["concepts"] else "import"
    elif any(count > read.get(pool, 0) for pool, count in documents.items()):
        step = "extract"
    else:
        step = "review" if any(queue["waiting"] for queue in queues) else "documents"
    return render_page(
        request,
        bank,
        "banks/home.html",
        concepts=counts["concepts"],
        terms=sum(counts["terms"].values()),
        documents=sum(documents.values()),
        queues=queues,
        runs=selectors.runs(bank)[:RECENT_RUNS],
        step=step,
    )
