"""The preview of an uploaded term file, where it is corrected and then imported."""

from itertools import zip_longest
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from termbank.accounts.models import Bank, Role
from termbank.errors import UserError, user_errors
from termbank.exchange import uploads
from termbank.exchange.report import ImportReport
from termbank.exchange.services import approves_imports, import_file
from termbank.formats.difference import differences
from termbank.formats.terms import NeedsLanguages
from termbank.web import relayed
from termbank.web.access import Request, bank_view
from termbank.web.corrections import Corrections
from termbank.web.forms import validated
from termbank.web.pages import render_page

MOST_CLASHES = 200


class HeldForm(forms.Form):
    upload = forms.UUIDField()


@bank_view(get=Role.EDITOR, post=Role.EDITOR)
def preview(request: Request, bank: Bank) -> HttpResponse:
    token, action = validated(HeldForm(request.GET))["upload"], request.POST.get("action")
    if action == "cancel":
        uploads.release(bank=bank, user=request.user, token=token)
        return redirect("import", bank.slug)
    file = uploads.held(bank, request.user, token)
    corrections = Corrections(request.POST or None)
    # What is saved must be what was previewed.
    confirmed = action == "import" and request.POST.get("previewed") == corrections.reading
    shown: dict[str, Any] = {}
    try:
        with user_errors():
            report = import_file(
                bank=bank,
                user=request.user,
                name=file.name,
                data=file.data,
                languages=corrections.languages,
                options=corrections.options,
                draft=corrections.draft,
                retire_missing=confirmed and corrections.retire_missing,
                dry_run=not confirmed,
            )
    except NeedsLanguages as question:
        corrections.show(question.columns, {})
        cells = [list(filter(None, column)) for column in zip_longest(*question.sample)]
        shown = {"asking": True, "rows": question.sample, "cells": cells}
    except UserError as error:
        shown = {"error": error, "explanation": relayed.translate(str(error))}
    else:
        if confirmed:
            uploads.release(bank=bank, user=request.user, token=token)
            _tell(request, file.name, report)
            return redirect("home", bank.slug)
        corrections.show(report.columns, report.languages)
        shown = {"report": report, "clashes": _sides(report), "reread": action == "import"}
    response = render_page(
        request,
        bank,
        "exchange/preview.html",
        name=file.name,
        corrections=corrections,
        columns=list(zip_longest(corrections.columns, shown.get("cells", [])[: len(corrections.columns)])),
        is_admin=approves_imports(request.user, bank),
        **shown,
    )
    if "error" in shown:
        response.status_code = shown["error"].status
    return response


def _sides(report: ImportReport) -> list[Any]:
    return [
        (clash, differences(clash.in_bank, clash.in_file) if clash.in_file else [])
        for clash in report.clashes[:MOST_CLASHES]
    ]


def _tell(request: Request, name: str, report: ImportReport) -> None:
    message = _(
        "Imported %(file)s: %(new)d new, %(changed)d changed, %(unchanged)d unchanged, %(retired)d retired."
    )
    messages.success(request, message % {"file": name, **vars(report)})
    if report.clashes:
        messages.warning(
            request, _("In conflict, and left as they were: %(count)d.") % {"count": report.conflicts}
        )
