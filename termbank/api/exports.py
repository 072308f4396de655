from typing import Any

from django.http import HttpResponse
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from termbank.api.base import BankView, ByLanguage, Serializer, text_field
from termbank.api.candidates import QueueQuery, QueueView
from termbank.exchange.exporting import export_bank, export_queue
from termbank.formats.terms.writing import FORMATS


class ExportQuery(ByLanguage):
    format = serializers.ChoiceField(list(FORMATS))
    edition = text_field(help_text="An edition's name, instead of the working bank.")


class LossesSerializer(Serializer):
    losses = serializers.ListField(child=serializers.CharField())


class Download(BankView):
    def perform_content_negotiation(self, request: Request, force: bool = False) -> Any:
        """The answer is a file whatever the client accepts, and an error is JSON."""
        return super().perform_content_negotiation(request, force=True)


class Export(Download):
    @extend_schema(parameters=[ExportQuery], responses={(200, "application/octet-stream"): bytes})
    def get(self, request: Request, slug: str) -> HttpResponse:
        """The bank as a file. `language` is for a format that holds only one."""
        return export_bank(self.bank, **self.query(ExportQuery)).response()


class Losses(BankView):
    serializer_class = LossesSerializer

    @extend_schema(parameters=[ExportQuery])
    def get(self, request: Request, slug: str) -> Response:
        """What the format cannot hold of this bank."""
        return self.one(export_bank(self.bank, **self.query(ExportQuery)))


class CandidateExport(Download, QueueView):
    @extend_schema(parameters=[QueueQuery], responses={(200, FORMATS["xlsx"].media_type): bytes})
    def get(self, request: Request, slug: str) -> HttpResponse:
        """The pending candidates as an Excel workbook."""
        return export_queue(self.bank, self.queue(**self.query(QueueQuery))).response()
