"""A draft, with the terms that should not be in it marked in place."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from django import forms
from django.http import HttpResponse
from django.utils.translation import gettext_lazy as _

from termbank.accounts.models import Bank, Role
from termbank.formats.files import File
from termbank.review.checking import MAX_PASTED, Check, Finding, check_draft, given_draft
from termbank.web.access import Request, bank_view
from termbank.web.forms import errors_on, posted
from termbank.web.labels import language_choices
from termbank.web.languages import chosen_language, remember_language
from termbank.web.pages import render_page, warn

# The draft is not stored, so the result cannot be paged.
MOST_SHOWN = 2000
KINDS = {"deprecated": _("deprecated"), "superseded": _("superseded"), "admitted": _("non-preferred")}


class DraftForm(forms.Form):
    file = forms.FileField(
        label=_("File"), required=False, help_text=_("Word, PDF, HTML, Markdown or plain text.")
    )
    text = forms.CharField(
        label=_("Or paste the text"),
        required=False,
        max_length=MAX_PASTED,
        widget=forms.Textarea(attrs={"rows": 6}),
    )
    language = forms.ChoiceField(label=_("Language"), choices=language_choices)

    def __init__(self, **options: object) -> None:
        super().__init__(**options)  # type: ignore[arg-type]
        # A browser would cut a longer paste without a word, and the rest would seem to have passed.
        del self.fields["text"].widget.attrs["maxlength"]


class Passage(NamedTuple):
    marks: list[tuple[str, Finding, str]]  # the text before each finding, and the name of its kind
    rest: str


@bank_view(get=Role.READER, post=Role.READER)
def check(request: Request, bank: Bank) -> HttpResponse:
    pools = set(bank.terms.values_list("pool", flat=True).distinct()) - {""}
    form = DraftForm(**posted(request), initial={"language": chosen_language(request, bank, pools)})
    if form.is_valid():
        upload, language = form.cleaned_data["file"], form.cleaned_data["language"]
        with errors_on(form):
            # The text of the last check is still in the form when a file is chosen next.
            file = upload and File(upload.name, upload.read())
            draft = given_draft(file, "" if file else form.cleaned_data["text"])
            result = check_draft(bank, draft, language)
            remember_language(request, bank, language)
            warn(request, [result.draft.warning] if result.draft.warning else [])
            return render_page(
                request,
                bank,
                "review/check.html",
                form=form,
                result=result,
                name=upload and upload.name,
                language=language,
                counts=[(KINDS[kind], count) for kind, count in result.counts.items()],
                terms=[(group[0], KINDS[group[0].kind], len(group)) for group in result.by_term[:MOST_SHOWN]],
                passages=list(_passages(result)),
                most=MOST_SHOWN,
            )
    return render_page(request, bank, "review/check.html", form=form)


def _passages(result: Check) -> Iterator[Passage]:
    """The paragraphs that have findings."""
    text, starts = result.draft.text, [*result.draft.paragraphs, len(result.draft.text)]
    for number, findings in groupby(result.findings[:MOST_SHOWN], lambda finding: finding.paragraph):
        at, marks = starts[number - 1], []
        for finding in findings:
            marks.append((text[at : finding.start], finding, str(KINDS[finding.kind])))
            at = finding.end
        yield Passage(marks, text[at : starts[number]].rstrip())
