"""The review screen, and the parts of it that its scripts fetch."""

from collections.abc import Container
from itertools import islice
from typing import NamedTuple

from django import forms
from django.core.exceptions import ValidationError
from django.http import HttpResponse, JsonResponse
from django.template.defaultfilters import floatformat
from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from termbank.accounts.models import Bank, Role
from termbank.review import selectors
from termbank.review.progress import outlook, queue_counts
from termbank.review.selectors import SORTS, Candidate, Queue
from termbank.web.access import Request, bank_view
from termbank.web.forms import validated
from termbank.web.languages import chosen_language
from termbank.web.pages import render_page

BATCH = 60
MOST_ROWS = 2000
# The user's last decisions head the list, so that undo still works after a visit to another page.
RECENT = 3


class Row(NamedTuple):
    candidate: Candidate
    state: str = "pending"
    change_set: int | None = None


class RowsForm(forms.Form):
    skip = forms.JSONField(required=False)
    at_least = forms.IntegerField(min_value=0)

    def clean_skip(self) -> set[str]:
        keys = self.cleaned_data["skip"] or []
        if not isinstance(keys, list) or not all(isinstance(key, str) for key in keys):
            raise ValidationError(_("This must be a list of ids."))
        return set(keys)


@bank_view(get=Role.READER)
def review(request: Request, bank: Bank) -> HttpResponse:
    languages = [run.pool for run in selectors.current_runs(bank)]
    language = chosen_language(request, bank, languages)
    queue = selectors.queue(bank, language, _sort(request))
    if queue is None:
        return render_page(request, bank, "review/empty.html")
    return render_page(
        request,
        bank,
        "review/workbench.html",
        rows=[*_recent(request, queue), *_pending(queue, BATCH)],
        version=queue.version,
        summary=_summary(queue),
        outlook=outlook(queue),
        sort=queue.sort,
        sorts=_sorts(queue),
        language=language,
        languages=languages,
    )


@bank_view(post=Role.READER)
def rows(request: Request, bank: Bank, language: str) -> HttpResponse:
    """The best pending candidates, other than those that the screen keeps."""
    fields, queue = validated(RowsForm(request.POST)), _queue(request, bank, language)
    count = min(max(fields["at_least"], BATCH), MOST_ROWS)
    found = _pending(queue, count + 1, fields["skip"])
    html = render_to_string("review/workbench.html#rows", {"rows": found[:count], "language": language})
    return JsonResponse({"html": html, "more": len(found) > count, "version": queue.version})


@bank_view(get=Role.READER)
def status(request: Request, bank: Bank, language: str) -> HttpResponse:
    queue = _queue(request, bank, language)
    return JsonResponse(
        {
            "version": queue.version,
            "reranking": queue.pending,
            "summary": _summary(queue),
            "outlook": outlook(queue),
        }
    )


def _sort(request: Request) -> str:
    return request.GET.get("sort") or SORTS[0]


def _sorts(queue: Queue) -> dict[str, str]:
    """Each order on offer, with the method behind it."""
    own, *papers = SORTS
    return {own: queue.run.method} | {sort: sort for sort in papers if sort != queue.run.method}


def _queue(request: Request, bank: Bank, language: str) -> Queue:
    queue = selectors.queue(bank, language, _sort(request))
    if queue is None:
        raise selectors.no_queue(language)
    return queue


def _pending(queue: Queue, count: int, skip: Container[str] = ()) -> list[Row]:
    return list(islice((Row(candidate) for candidate in queue if candidate.key not in skip), count))


def _recent(request: Request, queue: Queue) -> list[Row]:
    own = selectors.decisions(queue.run.bank, queue.run.pool).filter(user=request.user)
    # A row stands for one decision, so undoing it must not take a whole batch back.
    single = [
        decision for decision in own[:RECENT] if own.filter(changeset=decision.changeset_id).count() == 1
    ]
    return [
        Row(candidate, decision.verdict, decision.changeset_id)
        for decision in reversed(single)
        if (candidate := queue.find(decision.key))
    ]


def _summary(queue: Queue) -> str:
    counts = {name: floatformat(count, "g") for name, count in queue_counts(queue).items()}
    return _("%(waiting)s waiting · %(accepted)s accepted · %(rejected)s rejected") % counts
