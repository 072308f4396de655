"""Writing an entry: a new one, a language, its subjects, life and links, and going back."""

from uuid import UUID

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _

from termbank.accounts.models import Bank, Role
from termbank.bank.relations import with_life, with_link, without_link
from termbank.bank.revisions import compare, entry_at, revert_concept
from termbank.bank.selectors import get_concept, language_tags, tag_for_new_terms
from termbank.bank.services import create_concept, edit_concept
from termbank.errors import Conflict, UserError
from termbank.formats.records import PREFERRED, Entry, Relation
from termbank.web.access import Request, bank_view
from termbank.web.entry_form import EntryForm, number
from termbank.web.forms import refusal_as_message
from termbank.web.languages import chosen_language
from termbank.web.pages import render_page, search_query
from termbank.web.views.entry import render_entry


@bank_view(get=Role.EDITOR, post=Role.EDITOR)
def new(request: Request, bank: Bank) -> HttpResponse:
    if request.method == "POST":
        form = EntryForm.read(request.POST)
        try:
            entry = form.applied(Entry())
            concept = create_concept(bank=bank, user=request.user, entry=entry, reason=form.reason)
            return redirect("entry", bank.slug, concept.id)
        except UserError as error:
            form.errors.append(str(error))
    else:
        used = set(bank.terms.exclude(pool="").values_list("pool", flat=True).distinct())
        tag = tag_for_new_terms(bank, chosen_language(request, bank, used))
        form = EntryForm.for_language(Entry.of(tag, search_query(request), PREFERRED), tag)
    return render_page(request, bank, "entry/new.html", form=form, languages=language_tags(bank))


@bank_view(post=Role.EDITOR)
def save(request: Request, bank: Bank, concept_id: UUID) -> HttpResponse:
    """Others' changes to other parts stand. One to the same part is shown before it is replaced."""
    concept, form = get_concept(bank, concept_id), EntryForm.read(request.POST)
    seen = entry_at(bank, concept_id, form.revision)
    try:
        if form.part(seen) != form.part(concept.entry):
            form.missed, form.revision = compare(bank, seen, concept.entry), concept.revision
            raise Conflict(
                _("Someone changed this while you were editing. Your text is below, and is not saved yet.")
            )
        edit_concept(
            bank=bank,
            user=request.user,
            concept_id=concept_id,
            revision=concept.revision,
            entry=form.applied(concept.entry),
            reason=form.reason,
        )
    except UserError as error:
        form.errors.append(str(error))
        response = render_entry(request, bank, concept, form=form)
        response.status_code = error.status
        return response
    messages.success(request, _("Saved."))
    return back_to(bank, concept_id)


@bank_view(post=Role.EDITOR)
def life(request: Request, bank: Bank, concept_id: UUID) -> HttpResponse:
    entry = with_life(get_concept(bank, concept_id).entry, request.POST.get("life", ""))
    _edit(request, bank, concept_id, entry)
    return back_to(bank, concept_id)


@bank_view(post=Role.EDITOR)
def link(request: Request, bank: Bank, concept_id: UUID) -> HttpResponse:
    change = without_link if "remove" in request.POST else with_link
    relation = Relation(request.POST.get("type", ""), request.POST.get("target", ""))
    _edit(request, bank, concept_id, change(get_concept(bank, concept_id).entry, relation))
    return back_to(bank, concept_id)


@bank_view(post=Role.EDITOR)
def revert(request: Request, bank: Bank, concept_id: UUID) -> HttpResponse:
    revision, to = number(request.POST, "revision"), number(request.POST, "to")
    with refusal_as_message(request):
        revert_concept(bank=bank, user=request.user, concept_id=concept_id, revision=revision, to=to)
        messages.success(request, _("Back to revision %(number)d") % {"number": to})
    return back_to(bank, concept_id)


def _edit(request: Request, bank: Bank, concept_id: UUID, entry: Entry) -> None:
    revision, reason = number(request.POST, "revision"), request.POST.get("reason", "").replace("\0", "")
    with refusal_as_message(request):
        edit_concept(
            bank=bank, user=request.user, concept_id=concept_id, revision=revision, entry=entry, reason=reason
        )


def back_to(bank: Bank, concept_id: UUID, anchor: str = "") -> HttpResponse:
    query = {"merged": ""} if get_concept(bank, concept_id).merged_into else None
    return redirect(reverse("entry", args=[bank.slug, concept_id], query=query, fragment=anchor or None))
