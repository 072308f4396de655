"""Reading an entry: its page, its use in the documents and its history."""

from typing import Any
from uuid import UUID

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from termbank.accounts.models import Bank, Role
from termbank.bank.comments import comments_on
from termbank.bank.duplicates import duplicates_of
from termbank.bank.models import Concept
from termbank.bank.relations import neighbours
from termbank.bank.revisions import describe
from termbank.bank.search import search_concepts
from termbank.bank.selectors import get_concept, language_tags
from termbank.cycles.waiting import proposals
from termbank.errors import UserError
from termbank.formats.records import RELATIONS
from termbank.formats.tags import normalise_tag
from termbank.history.selectors import revisions
from termbank.review.usage import usage_of
from termbank.web.access import Request, bank_view, can_edit
from termbank.web.entry_form import EntryForm
from termbank.web.pages import paginate, render_page, search_query
from termbank.web.rows import Row

MOST_CHOICES = 8


@bank_view(get=Role.READER)
def entry(request: Request, bank: Bank, concept_id: UUID) -> HttpResponse:
    """`edit` opens a language's form, `subjects` theirs, and `merged` shows a merged entry as it was left."""
    concept = get_concept(bank, concept_id)
    if concept.merged_into and not request.GET:
        messages.info(request, _("“%(term)s” was merged into this entry.") % {"term": concept})
        return redirect("entry", bank.slug, concept.merged_into)
    form = None
    if "subjects" in request.GET:
        form = EntryForm(concept.revision, subjects=concept.entry.subjects)
    elif tag := request.GET.get("edit"):
        try:
            form = EntryForm.for_language(concept.entry, normalise_tag(tag), concept.revision)
        except UserError as error:
            messages.error(request, str(error))
    return render_entry(request, bank, concept, form=form if can_edit(request.user, bank) else None)


def render_entry(request: Request, bank: Bank, concept: Concept, **context: Any) -> HttpResponse:
    form = context.get("form")
    return render_page(
        request,
        bank,
        "entry/page.html",
        concept=concept,
        entry=concept.entry,
        adding=form and form.section and not concept.entry.section(form.original),
        neighbours=neighbours(concept),
        relations=RELATIONS,
        duplicates=duplicates_of(concept),
        comments=comments_on(concept),
        proposal=proposals(bank, request.user, [concept])[0] if concept.is_draft else None,
        languages=language_tags(bank),
        **context,
    )


@bank_view(get=Role.READER)
def contexts(request: Request, bank: Bank, concept_id: UUID) -> HttpResponse:
    return render_page(request, bank, "entry/contexts.html", usage=usage_of(get_concept(bank, concept_id)))


@bank_view(get=Role.READER)
def choices(request: Request, bank: Bank, concept_id: UUID) -> HttpResponse:
    """Other entries to link to."""
    concept, query = get_concept(bank, concept_id), search_query(request)
    found = search_concepts(bank, query)[: MOST_CHOICES + 1] if query else []
    rows = [Row.of(other, query) for other in found if other != concept and not other.merged_into]
    return render_page(request, bank, "entry/choices.html", rows=rows[:MOST_CHOICES], query=query)


@bank_view(get=Role.READER)
def history(request: Request, bank: Bank, concept_id: UUID) -> HttpResponse:
    concept = get_concept(bank, concept_id)
    page = paginate(request, revisions(bank, concept_id))
    return render_page(
        request, bank, "entry/history.html", concept=concept, page=page, revisions=describe(bank, page)
    )
