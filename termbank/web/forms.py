"""What the pages' forms share."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django import forms
from django.http import HttpRequest

from termbank.errors import UserError, user_errors


@contextmanager
def errors_on(form: forms.BaseForm) -> Iterator[None]:
    """Show a service's refusal on the form, which keeps what the user typed."""
    try:
        with user_errors():
            yield
    except UserError as error:
        form.add_error(None, str(error))


def validated(form: forms.Form) -> dict[str, Any]:
    """The fields of a request that a script made, where there is no form to show errors on."""
    for name, errors in form.errors.items():
        raise UserError(f"{name}: {errors[0]}")
    return form.cleaned_data


def posted(request: HttpRequest) -> dict[str, Any]:
    """Arguments that bind a form to the request, if it was submitted."""
    return {"data": request.POST, "files": request.FILES} if request.method == "POST" else {}
