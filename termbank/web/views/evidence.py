"""The review screen's panel on one candidate."""

from django.http import HttpResponse, JsonResponse
from django.template.loader import render_to_string

from termbank.accounts.models import Bank, Role
from termbank.review.evidence import evidence_of
from termbank.web.access import Request, bank_view, can_edit
from termbank.web.filtering import chosen_queue


@bank_view(get=Role.READER)
def evidence(request: Request, bank: Bank, language: str) -> HttpResponse:
    queue = chosen_queue(request, bank, language)
    found = evidence_of(queue, request.GET.get("id", ""))
    context = {
        "bank": bank,
        "language": language,
        "method": queue.run.method,
        "can_edit": can_edit(request.user, bank),
        "evidence": found,
        "candidate": found.candidate,
    }
    return JsonResponse({"html": render_to_string("review/evidence.html", context)})
