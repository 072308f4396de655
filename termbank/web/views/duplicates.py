"""Listing duplicates, merging two of them, and undoing that."""

from uuid import UUID

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from termbank.accounts.models import Bank, Role
from termbank.bank.duplicates import duplicate_groups, merge_concepts, merged_entry
from termbank.bank.revisions import compare
from termbank.bank.selectors import get_concept
from termbank.errors import NotFound
from termbank.history.models import Action
from termbank.history.selectors import revisions
from termbank.review.undoing import undo
from termbank.web.access import Request, bank_view
from termbank.web.entry_form import number
from termbank.web.forms import refusal_as_message
from termbank.web.pages import paginate, render_page
from termbank.web.rows import Row

MOST_IN_GROUP = 10


@bank_view(get=Role.READER)
def duplicates(request: Request, bank: Bank) -> HttpResponse:
    page = paginate(request, duplicate_groups(bank))
    concepts = bank.concepts.in_bulk([pk for group in page for pk in group.concepts[:MOST_IN_GROUP]])
    groups = [(group, [Row.of(concepts[pk], "") for pk in group.concepts[:MOST_IN_GROUP]]) for group in page]
    return render_page(request, bank, "bank/duplicates.html", page=page, groups=groups)


@bank_view(get=Role.EDITOR, post=Role.EDITOR)
def merge(request: Request, bank: Bank, concept_id: UUID, other_id: UUID) -> HttpResponse:
    concept, other = get_concept(bank, concept_id), get_concept(bank, other_id)
    gains = compare(bank, concept.entry, merged_entry(concept, other))
    if request.method == "POST":
        with refusal_as_message(request):
            merge_concepts(
                bank=bank,
                user=request.user,
                concept_id=concept_id,
                revision=number(request.POST, "revision"),
                other=other_id,
                other_revision=number(request.POST, "other_revision"),
            )
            messages.success(request, _("Merged. You can undo this in the entry’s history."))
            return redirect("entry", bank.slug, concept_id)
    return render_page(request, bank, "entry/merge.html", concept=concept, other=other, differences=gains)


@bank_view(post=Role.EDITOR)
def unmerge(request: Request, bank: Bank, concept_id: UUID) -> HttpResponse:
    changeset_id = number(request.POST, "changeset")
    if (
        not revisions(bank, concept_id)
        .filter(changeset=changeset_id, changeset__action=Action.MERGE)
        .exists()
    ):
        raise NotFound(_("There is no such change."))
    with refusal_as_message(request):
        undo(bank=bank, user=request.user, changeset_id=changeset_id)
        messages.success(request, _("The merge was undone."))
    return redirect("entry", bank.slug, concept_id)
