"""Choosing a file to import, and undoing past imports."""

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from termbank.accounts.models import Bank, Role
from termbank.exchange import uploads
from termbank.exchange.selectors import past_imports
from termbank.exchange.services import approves_imports
from termbank.formats.files import File
from termbank.review.undoing import undo
from termbank.web.access import Request, bank_view
from termbank.web.forms import posted, refusal_as_message, validated
from termbank.web.pages import paginate, render_page
from termbank.web.views.deciding import UndoForm


class FileForm(forms.Form):
    file = forms.FileField(label=_("File"), help_text=_("Nothing is saved until you have seen the preview."))


@bank_view(get=Role.EDITOR, post=Role.EDITOR)
def import_terms(request: Request, bank: Bank) -> HttpResponse:
    form = FileForm(**posted(request))
    if form.is_valid():
        file = form.cleaned_data["file"]
        token = uploads.hold(bank=bank, user=request.user, file=File(file.name, file.read()))
        return redirect(reverse("import-preview", args=[bank.slug], query={"upload": token.hex}))
    page, is_admin = paginate(request, past_imports(bank)), approves_imports(request.user, bank)
    return render_page(request, bank, "exchange/import.html", form=form, page=page, is_admin=is_admin)


@bank_view(post=Role.EDITOR)
def undo_import(request: Request, bank: Bank) -> HttpResponse:
    with refusal_as_message(request):
        undo(bank=bank, user=request.user, changeset_id=validated(UndoForm(request.POST))["change_set"])
        messages.success(request, _("The import was undone."))
    return redirect("import", bank.slug)
