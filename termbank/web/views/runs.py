"""Starting an extraction, watching it and cancelling it."""

from django import forms
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext_lazy as _
from django_htmx.http import HttpResponseClientRefresh

from extraction.ranking import DEFAULT_METHOD, METHODS
from termbank.accounts.models import Bank, Role
from termbank.corpus.selectors import document_counts
from termbank.jobs.services import cancel
from termbank.review.selectors import runs
from termbank.review.services import start_run
from termbank.web.access import Request, bank_view
from termbank.web.forms import errors_on, posted
from termbank.web.labels import language_choices, method_label
from termbank.web.languages import chosen_language
from termbank.web.pages import render_page


class RunForm(forms.Form):
    language = forms.ChoiceField(label=_("Language"), choices=language_choices)
    method = forms.ChoiceField(
        label=_("Method"),
        initial=DEFAULT_METHOD,
        choices=lambda: [(method, method_label(method)) for method in METHODS],
    )


@bank_view(get=Role.EDITOR, post=Role.EDITOR)
def extract(request: Request, bank: Bank) -> HttpResponse:
    available = document_counts(bank)
    form = RunForm(**posted(request), initial={"language": chosen_language(request, bank, available)})
    form.fields["language"].widget.choices = language_choices(available)
    if form.is_valid():
        with errors_on(form):
            return redirect("run", bank.slug, start_run(bank=bank, user=request.user, **form.cleaned_data).pk)
    return render_page(request, bank, "runs/new.html", form=form, has_documents=bool(available))


@bank_view(get=Role.READER, post=Role.EDITOR)
def run(request: Request, bank: Bank, run_id: int) -> HttpResponse:
    """The run's progress. Posting to it cancels it."""
    found = get_object_or_404(runs(bank), pk=run_id)
    if request.method == "POST":
        cancel(job=found.job)
        return redirect("run", bank.slug, found.pk)
    if request.htmx and not found.job.active:
        return HttpResponseClientRefresh()
    return render_page(
        request, bank, "runs/run.html#progress" if request.htmx else "runs/run.html", run=found
    )
