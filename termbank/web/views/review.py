"""The review screen, and the parts of it that its scripts fetch."""

from collections.abc import Container
from itertools import islice
from typing import NamedTuple

from django import forms
from django.http import HttpResponse, JsonResponse
from django.template.defaultfilters import floatformat
from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from termbank.accounts.models import Bank, Role
from termbank.review import selectors
from termbank.review.filters import PENDING
from termbank.review.models import Relationship, Verdict
from termbank.review.past import latest_steps
from termbank.review.progress import outlook, queue_counts
from termbank.review.selectors import SORTS, Candidate, Queue
from termbank.review.topics import topic_name
from termbank.web.access import Request, bank_view, can_edit
from termbank.web.filtering import FilterForm, chosen_queue, chosen_sort, document_choices
from termbank.web.forms import id_list, validated
from termbank.web.labels import REJECTIONS
from termbank.web.languages import chosen_language
from termbank.web.pages import render_page

BATCH = 100
MOST_ROWS = 2000
# The user's last decisions head the list, so that undo still works after a visit to another page.
RECENT = 3


class Row(NamedTuple):
    candidate: Candidate
    state: str


class RowsForm(forms.Form):
    skip = forms.CharField(required=False)
    at_least = forms.IntegerField(min_value=0)

    def clean_skip(self) -> set[str]:
        return set(id_list(self.cleaned_data["skip"] or "[]"))


@bank_view(get=Role.READER)
def review(request: Request, bank: Bank) -> HttpResponse:
    languages = [run.pool for run in selectors.current_runs(bank)]
    language = chosen_language(request, bank, languages)
    form = FilterForm(request.GET)
    queue = selectors.queue(bank, language, chosen_sort(request), form.filter())
    if queue is None:
        return render_page(request, bank, "review/empty.html")
    recent, steps = _recent(request, queue)
    return render_page(
        request,
        bank,
        "review/workbench.html",
        rows=[*recent, *_pending(queue, BATCH)],
        steps=steps,
        deciding=can_edit(request.user, bank) and queue.filter.status in (PENDING, Verdict.DEFERRED),
        filters=form,
        filter=queue.filter,
        filtered=queue.filter != selectors.EVERYTHING,
        topic=queue.filter.topic and topic_name(queue.run, queue.filter.topic),
        reasons=REJECTIONS,
        relationships=Relationship.choices,
        **document_choices(bank, language, chosen=queue.filter.document),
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
    fields, queue = validated(RowsForm(request.POST)), chosen_queue(request, bank, language)
    count = min(max(fields["at_least"], BATCH), MOST_ROWS)
    found = _pending(queue, count + 1, fields["skip"])
    html = render_to_string("review/workbench.html#rows", {"rows": found[:count], "language": language})
    return JsonResponse({"html": html, "more": len(found) > count, "version": queue.version})


@bank_view(get=Role.READER)
def status(request: Request, bank: Bank, language: str) -> HttpResponse:
    queue = chosen_queue(request, bank, language)
    return JsonResponse(
        {
            "version": queue.version,
            "reranking": queue.pending,
            "summary": _summary(queue),
            "outlook": outlook(queue),
        }
    )


@bank_view(get=Role.READER)
def ids(request: Request, bank: Bank, language: str) -> HttpResponse:
    """All that the filter lets through, so that a bulk decision acts on just what was counted."""
    return JsonResponse({"ids": chosen_queue(request, bank, language).keys()})


def _sorts(queue: Queue) -> dict[str, str]:
    """Each order on offer, with the method behind it."""
    own, *papers = SORTS
    return {own: queue.run.method} | {sort: sort for sort in papers if sort != queue.run.method}


def _pending(queue: Queue, count: int, skip: Container[str] = ()) -> list[Row]:
    return list(
        islice(
            (Row(candidate, queue.filter.status) for candidate in queue if candidate.key not in skip), count
        )
    )


def _recent(request: Request, queue: Queue) -> tuple[list[Row], list[dict[str, object]]]:
    """The steps that undo starts from, and in the unfiltered queue a row for each single decision."""
    rows, steps = [], []
    for changeset in latest_steps(queue.run.bank, queue.run.pool, request.user, RECENT):
        first, *others = changeset.decisions.all()[:2]
        keys = changeset.decisions.values_list("key", flat=True)
        # A bulk step's candidates are in the list only when it shows that verdict.
        listed = list(keys) if not others or first.verdict == queue.filter.status else []
        step = {"changeSet": changeset.pk, "verdict": first.verdict, "ids": listed, "bulk": bool(others)}
        steps.append(step | {"label": keys.count() if others else first.term})
        if not others and queue.filter == selectors.EVERYTHING and (candidate := queue.find(first.key)):
            rows.append(Row(candidate, PENDING))
    return rows, steps


def _summary(queue: Queue) -> str:
    counts = {name: floatformat(count, "g") for name, count in queue_counts(queue).items()}
    if queue.filter != selectors.EVERYTHING:
        return _("%(waiting)s in this filter") % counts
    return _("%(waiting)s waiting · %(accepted)s accepted · %(rejected)s rejected") % counts
