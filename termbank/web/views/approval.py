"""The list of what waits, and the buttons that approve, return and resubmit."""

from uuid import UUID

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from termbank.accounts.models import Bank, Role
from termbank.cycles import approval as services
from termbank.cycles import waiting
from termbank.errors import NotFound, UserError
from termbank.history.models import RULE_SWITCHES
from termbank.history.selectors import changesets, last_changeset
from termbank.web.access import Request, bank_view
from termbank.web.entry_form import number
from termbank.web.forms import refusal_as_message
from termbank.web.pages import paginate, render_page


@bank_view(get=Role.READER, post=Role.APPROVER)
def approval(request: Request, bank: Bank) -> HttpResponse:
    """`returned` lists the returned entries instead."""
    if request.method == "POST":
        with refusal_as_message(request):
            _decide(request, bank)
        if "entry" in request.POST:
            return redirect("entry", bank.slug, _seen(request.POST["entry"])[0])
        return redirect(request.get_full_path())
    as_of = last_changeset(bank)
    waits, returned = waiting.waiting(bank), waiting.returned(bank)
    page = paginate(request, returned if "returned" in request.GET else waits)
    return render_page(
        request,
        bank,
        "cycles/approval.html",
        page=page,
        proposals=waiting.proposals(bank, request.user, page),
        as_of=as_of,
        switches=changesets(bank).filter(action__in=RULE_SWITCHES),
        waiting_count=waits.count(),
        returned_count=returned.count(),
        showing_returned="returned" in request.GET,
    )


def _decide(request: Request, bank: Bank) -> None:
    verdict, everything = request.POST.get("verdict"), "as_of" in request.POST
    concepts = dict(map(_seen, request.POST.getlist("seen") + request.POST.getlist("entry")))
    if verdict not in ("approve", "return") or not (concepts or everything):
        raise UserError(_("Select at least one entry."))
    outcome = (services.approve if verdict == "approve" else services.send_back)(
        bank=bank,
        user=request.user,
        concepts=None if everything else concepts,
        as_of=number(request.POST, "as_of") if everything else None,
        comment=request.POST.get("comment", ""),
    )
    outcome.refuse_if_all_left()
    if verdict == "approve":
        done = ngettext("%(count)d entry was approved.", "%(count)d entries were approved.", outcome.count)
    else:
        done = ngettext("%(count)d entry was returned.", "%(count)d entries were returned.", outcome.count)
    messages.success(request, done % {"count": outcome.count})
    for sentence in outcome.left():
        messages.warning(request, sentence)


def _seen(value: str) -> tuple[UUID, int]:
    concept, _colon, revision = value.partition(":")
    try:
        return UUID(concept), int(revision)
    except ValueError as error:
        raise NotFound(_("There is no such entry.")) from error


@bank_view(post=Role.ADMIN)
def rules(request: Request, bank: Bank) -> HttpResponse:
    services.require_second_person(bank=bank, user=request.user, required="second_person" in request.POST)
    messages.success(request, _("The rule was saved."))
    return redirect("approval", bank.slug)


@bank_view(post=Role.EDITOR)
def resubmit(request: Request, bank: Bank, concept_id: UUID) -> HttpResponse:
    with refusal_as_message(request):
        revision, comment = number(request.POST, "revision"), request.POST.get("comment", "")
        services.resubmit(
            bank=bank, user=request.user, concept_id=concept_id, revision=revision, comment=comment
        )
        messages.success(request, _("The entry waits for approval again."))
    if "listed" in request.POST:
        return redirect(reverse("approval", args=[bank.slug]) + "?returned")
    return redirect("entry", bank.slug, concept_id)


@bank_view(post=Role.EDITOR)
def checked(request: Request, bank: Bank, concept_id: UUID) -> HttpResponse:
    with refusal_as_message(request):
        revision, language = number(request.POST, "revision"), request.POST.get("language", "")
        services.mark_checked(
            bank=bank, user=request.user, concept_id=concept_id, revision=revision, language=language
        )
    return redirect("entry", bank.slug, concept_id)
