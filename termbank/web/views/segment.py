"""Text cut into units: the user's own, or a passage of a document."""

from django import forms
from django.http import HttpResponse
from django.utils.translation import gettext_lazy as _

from termbank.accounts.models import Bank, Role
from termbank.corpus.selectors import document_counts, get_document
from termbank.corpus.texts import text_of
from termbank.review.selectors import segment_text
from termbank.web.access import Request, bank_view
from termbank.web.forms import errors_on, posted, validated
from termbank.web.labels import language_choices
from termbank.web.languages import chosen_language
from termbank.web.pages import render_page

PASSAGE_LENGTH = 800


class SegmentForm(forms.Form):
    text = forms.CharField(label=_("Text"), max_length=20_000, widget=forms.Textarea(attrs={"rows": 4}))
    language = forms.ChoiceField(label=_("Language"), choices=language_choices)


class PassageForm(forms.Form):
    document = forms.IntegerField()
    at = forms.IntegerField(min_value=0, required=False)


@bank_view(get=Role.READER, post=Role.READER)
def segment(request: Request, bank: Bank) -> HttpResponse:
    if "document" in request.GET:
        place = validated(PassageForm(request.GET))
        document = get_document(bank, place["document"])
        form = SegmentForm(
            {"text": _passage(text_of(document).text, place["at"] or 0), "language": document.pool}
        )
    else:
        language = chosen_language(request, bank, document_counts(bank))
        form = SegmentForm(**posted(request), initial={"language": language})
    units = []
    if form.is_valid():
        with errors_on(form):
            units = segment_text(bank, **form.cleaned_data)
    return render_page(
        request, bank, "bank/segment.html", form=form, units=units, language=form["language"].value()
    )


def _passage(text: str, at: int) -> str:
    """The text around an offset, from the start of its paragraph if that is near."""
    lead = text[max(0, at - PASSAGE_LENGTH // 2) : at].rpartition("\n\n")[2]
    return lead + text[at:].lstrip()[: PASSAGE_LENGTH - len(lead)]
