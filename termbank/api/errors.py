"""Every failure leaves as {"error": {"code": ..., "message": ..., "fields": {...}}}."""

import logging
from collections.abc import Iterator
from typing import Any

from django.conf import settings
from django.core.exceptions import BadRequest, RequestDataTooBig, SuspiciousOperation
from django.http import HttpRequest, JsonResponse
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt
from rest_framework import serializers, views
from rest_framework.exceptions import APIException, ValidationError
from rest_framework.response import Response
from rest_framework.settings import api_settings

from termbank.errors import error_body, explain

logger = logging.getLogger(__name__)


class ProblemSerializer(serializers.Serializer[Any]):
    code = serializers.CharField(help_text="The HTTP status in words, such as not_found.")
    message = serializers.CharField()

    def get_fields(self) -> dict[str, Any]:
        # Declared here because `fields` is a serializer's own attribute.
        messages = serializers.ListField(child=serializers.CharField())
        return {**super().get_fields(), "fields": serializers.DictField(child=messages)}


class ErrorSerializer(serializers.Serializer[Any]):
    error = ProblemSerializer()


def _flatten(detail: Any, path: tuple[str, ...] = ()) -> Iterator[tuple[str, str]]:
    """Each message of a nested validation error, with a path such as sections.0.language."""
    if isinstance(detail, str):
        yield ".".join(part for part in path if part != api_settings.NON_FIELD_ERRORS_KEY) or "body", detail
    elif isinstance(detail, dict):
        for name, item in detail.items():
            yield from _flatten(item, (*path, str(name)))
    else:
        for index, item in enumerate(detail):
            yield from _flatten(item, path if isinstance(item, str) else (*path, str(index)))


def handle(error: Exception, context: dict[str, Any]) -> Response:
    if explained := explain(error):
        return Response(error_body(explained.status, str(explained)), explained.status)
    if isinstance(error, ValidationError):
        fields: dict[str, list[str]] = {}
        for path, message in _flatten(error.detail):
            fields.setdefault(path, []).append(message)
        summary = " ".join(f"{path}: {' '.join(messages)}" for path, messages in fields.items())
        return Response(error_body(400, summary, fields), 400)
    if isinstance(error, RequestDataTooBig):
        message = _("Files aside, a request cannot be larger than %(limit)d bytes.")
        return Response(error_body(413, message % {"limit": settings.DATA_UPLOAD_MAX_MEMORY_SIZE}), 413)
    if isinstance(error, SuspiciousOperation | BadRequest):  # such as too many files at once
        return Response(error_body(400, str(error)), 400)
    if isinstance(error, APIException) and (response := views.exception_handler(error, context)):
        response.data = error_body(response.status_code, str(error.detail))
        return response
    logger.error("%s failed", context["request"].path, exc_info=error)
    return Response(error_body(500, _("The server failed. Its log has the cause.")), 500)


@csrf_exempt
def unknown_address(request: HttpRequest) -> JsonResponse:
    message = _("There is no such address. Addresses end with a slash; /api/docs/ lists them.")
    return JsonResponse(error_body(404, message), status=404)
