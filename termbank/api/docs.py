"""The OpenAPI schema, and the page that shows it."""

from functools import cache
from typing import Any

from csp.constants import SELF
from csp.decorators import csp_update
from django.http import HttpResponse
from django.shortcuts import render
from drf_spectacular.generators import SchemaGenerator
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView


class AboutView(APIView):
    permission_classes = []
    http_method_names = ["get", "head"]
    schema = None


@cache
def _description() -> Any:
    return SchemaGenerator().get_schema(public=True)  # type: ignore[no-untyped-call]


class Description(AboutView):
    def get(self, request: Request) -> Response:
        return Response(_description())


class Reference(AboutView):
    def get(self, request: Request) -> HttpResponse:
        return render(request._request, "api/docs.html")


# Swagger UI's style sheet embeds its icons.
page = csp_update({"img-src": [SELF, "data:"]})(Reference.as_view())
