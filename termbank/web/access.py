"""The door that every view of a bank stands behind."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods
from django_htmx.http import HttpResponseClientRefresh
from django_htmx.middleware import HtmxDetails

from termbank.accounts.access import get_bank, role_of
from termbank.accounts.models import Bank, Role, User
from termbank.errors import UserError, user_errors
from termbank.web import relayed
from termbank.web.views.errors import error_response, wants_json

View = Callable[..., HttpResponse]


class Request(HttpRequest):
    """A request by someone who is signed in."""

    user: User
    htmx: HtmxDetails


def bank_view(*, get: Role | None = None, post: Role | None = None) -> Callable[[View], View]:
    """Name the role that each method needs. The view receives the bank in place of its slug."""
    roles = {method: role for method, role in (("GET", get), ("HEAD", get), ("POST", post)) if role}

    def decorate(view: View) -> View:
        @never_cache
        @require_http_methods(list(roles))
        @wraps(view)
        def guarded(request: HttpRequest, slug: str, **kwargs: Any) -> HttpResponse:
            if not request.user.is_authenticated:
                return _signed_out(request)
            try:
                with user_errors():
                    return view(request, get_bank(request.user, slug, roles[str(request.method)]), **kwargs)
            except UserError as error:
                return error_response(request, error.status, relayed.translate(str(error)))

        return guarded

    return decorate


def can_edit(user: User, bank: Bank) -> bool:
    return abilities(user, bank)["can_edit"]


def abilities(user: User, bank: Bank) -> dict[str, bool]:
    """What a page may offer the user."""
    role = role_of(user, bank) or Role.READER
    return {
        "can_edit": role >= Role.EDITOR,
        "can_approve": role >= Role.APPROVER,
        "is_admin": role >= Role.ADMIN,
    }


def _signed_out(request: HttpRequest) -> HttpResponse:
    if wants_json(request):
        return error_response(
            request, 401, _("You are signed out. Sign in from another tab, then try again.")
        )
    if "HX-Request" in request.headers:
        return HttpResponseClientRefresh()
    return redirect_to_login(request.get_full_path())
