"""Error pages. The review screen gets JSON, and so does the API when a request fails outside its views."""

import sys

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from termbank.errors import error_body, explain
from termbank.web import relayed


def wants_json(request: HttpRequest) -> bool:
    preferred = request.get_preferred_type(["text/html", "application/json"])
    return preferred == "application/json" or request.path_info.startswith("/api/")


def error_response(request: HttpRequest, status: int, explanation: str) -> HttpResponse:
    if wants_json(request):
        return JsonResponse(error_body(status, explanation), status=status)
    # After a fault the user is left out, who would come from a database that may be the trouble.
    page = render_to_string(
        "errors/error.html", _context(status, explanation), request if status < 500 else None
    )
    return HttpResponse(page, status=status)


def _context(status: int, explanation: str) -> dict[str, object]:
    headings = {403: _("Not allowed"), 404: _("Not found"), 500: _("Something went wrong")}
    return {
        "status": status,
        "heading": headings.get(status, _("That did not work")),
        "explanation": explanation,
    }


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    explanation = _("The request was too large, malformed, or addressed to a name this server does not use.")
    return error_response(request, 400, explanation)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return error_response(request, 403, _("Your account may not do this."))


def stale_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    return error_response(
        request, 403, _("This page has expired, or cookies are off. Reload it and try again.")
    )


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return error_response(request, 404, _("There is nothing at this address."))


def server_error(request: HttpRequest) -> HttpResponse:
    status, explanation = 500, _("The fault is in the server's log. Try again in a moment.")
    if explained := explain(sys.exception()):
        status, explanation = explained.status, relayed.translate(str(explained))
    return error_response(request, status, explanation)


def locked_out(request: HttpRequest, *details: object) -> HttpResponse:
    return error_response(request, 429, _("Too many wrong passwords. Try again in 15 minutes."))
