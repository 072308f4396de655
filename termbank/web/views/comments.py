"""Commenting on an entry."""

from uuid import UUID

from django.contrib import messages
from django.http import HttpResponse

from termbank.accounts.models import Bank, Role
from termbank.bank.comments import add_comment, delete_comment
from termbank.bank.selectors import get_concept
from termbank.errors import UserError
from termbank.web.access import Request, bank_view
from termbank.web.entry_form import number
from termbank.web.views.editing import back_to
from termbank.web.views.entry import render_entry


@bank_view(post=Role.EDITOR)
def comment(request: Request, bank: Bank, concept_id: UUID) -> HttpResponse:
    concept, text = get_concept(bank, concept_id), request.POST.get("text", "")
    try:
        if "delete" in request.POST:
            delete_comment(bank=bank, user=request.user, comment_id=number(request.POST, "delete"))
        else:
            add_comment(bank=bank, user=request.user, concept_id=concept_id, text=text)
    except UserError as error:
        messages.error(request, str(error))
        response = render_entry(request, bank, concept, unsent=text)
        response.status_code = error.status
        return response
    return back_to(bank, concept_id, "comments")
