"""Reading one document, and removing it."""

from bisect import bisect_right

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from termbank.accounts.models import Bank, Role
from termbank.corpus.selectors import get_document
from termbank.corpus.texts import text_of
from termbank.review.removal import remove_documents
from termbank.web.access import Request, bank_view
from termbank.web.pages import render_page

PASSAGES_PER_PAGE = 100


@bank_view(get=Role.READER)
def document(request: Request, bank: Bank, document_id: int) -> HttpResponse:
    """`start` and `end` are offsets of a stretch to mark, and to open the document at."""
    found = get_document(bank, document_id)
    text = text_of(found)
    passages = text.passages()
    start, end = (_offset(request, name) for name in ("start", "end"))
    marked = bisect_right(passages, start, key=lambda passage: passage[0]) - 1
    page = Paginator(passages, PASSAGES_PER_PAGE).get_page(
        request.GET.get("page", marked // PASSAGES_PER_PAGE + 1)
    )
    shown = []
    for first, bound in page:
        last = first + len(text.text[first:bound].rstrip())
        cut, resume = (min(max(offset, first), last) for offset in (start, max(start, end)))
        parts = text.text[first:cut], text.text[cut:resume], text.text[resume:last]
        shown.append({"parts": parts, "page": text.page_at(first), "paragraph": text.paragraph_at(first)})
    return render_page(request, bank, "documents/read.html", document=found, page=page, passages=shown)


def _offset(request: Request, name: str) -> int:
    value = request.GET.get(name, "")
    return int(value) if value.isdecimal() and len(value) < 12 else 0


@bank_view(post=Role.EDITOR)
def remove(request: Request, bank: Bank, document_id: int) -> HttpResponse:
    name = get_document(bank, document_id).name
    runs = remove_documents(bank=bank, user=request.user, document_ids=[document_id])
    messages.success(request, _("Removed %(name)s.") % {"name": name})
    return redirect("run", bank.slug, runs[0].pk) if runs else redirect("documents", bank.slug)
