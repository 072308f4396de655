"""The preview's form: how a file was read, and the user's corrections to that."""

from collections.abc import Mapping, Sequence
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from termbank.errors import UserError
from termbank.formats.terms import FIELDS, Column, Options
from termbank.web.forms import validated


def _tag_field(**options: Any) -> forms.CharField:
    widget = forms.TextInput({"list": "tags", "autocomplete": "off", "spellcheck": "false"})
    return forms.CharField(required=False, widget=widget, **options)


def _hidden() -> forms.CharField:
    return forms.CharField(required=False, strip=False, widget=forms.HiddenInput)


class SettingsForm(forms.Form):
    encoding = forms.CharField(label=_("Encoding"), required=False)
    language = _tag_field(label=_("Language of the terms"))
    retire_missing = forms.BooleanField(required=False)
    draft = forms.BooleanField(required=False)


class ColumnForm(forms.Form):
    """`detected` is what the reader made of the column by itself, and is empty once that is corrected."""

    header, detected = _hidden(), _hidden()
    field = forms.ChoiceField(choices=[(name, _(label)) for name, label in FIELDS.items()])
    language = _tag_field()


class LanguageForm(forms.Form):
    written, detected = _hidden(), _hidden()
    tag = _tag_field()


class Corrections:
    """Only what the user changed is a correction, so that the rest follows a change of encoding."""

    def __init__(self, data: QueryDict | None) -> None:
        self.settings = SettingsForm(data)
        self.columns = _formset(ColumnForm, "columns", data)
        self.tags = _formset(LanguageForm, "tags", data)
        chosen = validated(self.settings) if data else {}
        self.languages: list[str] = [chosen["language"]] if chosen.get("language") else []
        self.retire_missing: bool = chosen.get("retire_missing", False)
        self.draft: bool = chosen.get("draft", False)
        self.options = Options(
            chosen.get("encoding", ""),
            {
                index: Column(row["header"], row["field"], row["language"])
                for index, row in enumerate(_rows(self.columns))
                if row["detected"] != f"{row['field']} {row['language']}"
            },
            {
                row["written"]: row["tag"]
                for row in _rows(self.tags)
                if row["tag"] not in {"", row["detected"]}
            },
        )

    @property
    def reading(self) -> str:
        """Equal for two submissions that read the file in the same way."""
        return ascii((self.languages, self.options))

    def show(self, columns: Sequence[Column], languages: Mapping[str, str]) -> None:
        """Fill the form with how the file has now been read."""
        fixed = self.options.columns
        self.columns = _formset(
            ColumnForm,
            "columns",
            initial=[
                fixed[index]._asdict()
                if index in fixed
                else {**column._asdict(), "detected": f"{column.field} {column.language}"}
                for index, column in enumerate(columns)
            ],
        )
        given = self.options.languages
        self.tags = _formset(
            LanguageForm,
            "tags",
            initial=[
                {
                    "written": written,
                    "tag": given.get(written, tag),
                    "detected": "" if written in given else tag,
                }
                for written, tag in ({} if columns else languages).items()
            ],
        )


def _formset(
    form: type[forms.Form],
    prefix: str,
    data: QueryDict | None = None,
    initial: list[dict[str, Any]] | None = None,
) -> "forms.BaseFormSet[Any]":
    return forms.formset_factory(form, extra=0, max_num=5000)(data, prefix=prefix, initial=initial)


def _rows(formset: "forms.BaseFormSet[Any]") -> list[dict[str, Any]]:
    if formset.is_bound and not formset.is_valid():
        raise UserError(_("The form is incomplete. Open the preview again."))
    return [form.cleaned_data for form in formset if formset.is_bound and form.cleaned_data]
