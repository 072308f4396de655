"""What the pages' forms share."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from django import forms
from django.contrib import messages
from django.core.exceptions import NON_FIELD_ERRORS
from django.http import HttpRequest, QueryDict
from django.utils.translation import gettext as _

from termbank.errors import LockedOut, NotFound, UserError, user_errors
from termbank.formats.terms.structured.json import load
from termbank.web import relayed


@contextmanager
def errors_on(form: forms.BaseForm) -> Iterator[None]:
    """Show a service's refusal on the form, which keeps what the user typed."""
    try:
        with user_errors():
            yield
    except UserError as error:
        code = "locked" if isinstance(error, LockedOut) else None
        form.add_error(None, forms.ValidationError(relayed.translate(str(error)), code))


@contextmanager
def refusal_as_message(request: HttpRequest) -> Iterator[None]:
    """For a button, which has no typed text to keep."""
    try:
        yield
    except NotFound:
        raise
    except UserError as error:
        messages.error(request, relayed.translate(str(error)))


def status_of(*shown: forms.BaseForm) -> int:
    """The status of a page that shows these forms."""
    if any(form.has_error(NON_FIELD_ERRORS, "locked") for form in shown):
        return LockedOut.status
    return 400 if any(form.errors for form in shown) else 200


def validated(form: forms.Form) -> dict[str, Any]:
    """The fields of a request that a script made, where there is no form to show errors on."""
    for name, errors in form.errors.items():
        raise UserError(f"{name}: {errors[0]}")
    return form.cleaned_data


def posted(request: HttpRequest) -> dict[str, Any]:
    """Arguments that bind a form to the request, if it was submitted."""
    return {"data": request.POST, "files": request.FILES} if request.method == "POST" else {}


def submitted(request: HttpRequest, action: str) -> QueryDict | None:
    """On a page with several forms, the data of the one whose button has this `action`."""
    return request.POST if request.POST.get("action") == action else None


def id_list(text: str | bytes) -> list[str]:
    """Candidates' ids, from JSON that a script sent."""
    with suppress(ValueError):
        ids = load("The list", text.decode() if isinstance(text, bytes) else text)
        if isinstance(ids, list) and all(isinstance(item, str) for item in ids):
            return ids
    raise forms.ValidationError(_("This must be a list of ids."))
