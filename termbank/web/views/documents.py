"""A bank's documents, and uploading more."""

from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from termbank.accounts.models import Bank, Role
from termbank.corpus import selectors
from termbank.corpus.services import AddReport, add_documents
from termbank.web.access import Request, bank_view
from termbank.web.forms import errors_on, posted
from termbank.web.labels import language_choices
from termbank.web.languages import chosen_language, remember_language
from termbank.web.pages import paginate, render_page, warn


class FilesInput(forms.FileInput):
    allow_multiple_selected = True


class FilesField(forms.FileField):
    widget = FilesInput

    def clean(self, data: Any, initial: Any = None) -> list[Any]:
        clean_one = super().clean
        return [clean_one(file, initial) for file in data or [None]]


class UploadForm(forms.Form):
    # An empty file is reported by name with the other unusable ones, and the rest go in.
    uploads = FilesField(
        label=_("Files"),
        allow_empty_file=True,
        help_text=_("Word, PDF, HTML, Markdown or text files in one language, or a zip of them."),
    )
    language = forms.ChoiceField(label=_("Language"), choices=language_choices)
    reference = forms.ChoiceField(
        label=_("Use as"),
        required=False,
        choices=[("", _("Texts to find terms in")), ("yes", _("A reference corpus to compare with"))],
    )
    name = forms.CharField(
        label=_("Name of the reference corpus"),
        required=False,
        help_text=_("Optional. Each is compared separately; repeat a name to add to that corpus."),
    )


@bank_view(get=Role.READER, post=Role.EDITOR)
def documents(request: Request, bank: Bank) -> HttpResponse:
    language = chosen_language(request, bank, selectors.document_counts(bank))
    form = UploadForm(**posted(request), initial={"language": language})
    if form.is_valid():
        fields = form.cleaned_data
        with errors_on(form):
            report = add_documents(
                bank=bank,
                user=request.user,
                files=((file.name, file.read()) for file in fields["uploads"]),
                language=fields["language"],
                reference=bool(fields["reference"]),
                name=fields["name"],
            )
            _tell(request, report)
            remember_language(request, bank, fields["language"])
            return redirect("documents", bank.slug)
    page = paginate(request, selectors.documents(bank).reverse())
    return render_page(request, bank, "documents/list.html", form=form, page=page)


def _tell(request: Request, report: AddReport) -> None:
    if count := len(report.added):
        message = ngettext("Added %(count)d document.", "Added %(count)d documents.", count)
        messages.success(request, message % {"count": count})
    if count := len(report.duplicates):
        message = ngettext("%(count)d file was already there.", "%(count)d files were already there.", count)
        messages.info(request, message % {"count": count})
    warn(request, report.problems + report.warnings)
