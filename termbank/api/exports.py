from collections.abc import Callable, Iterable

from django.http import HttpResponse
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from termbank.api.base import BankView, ByLanguage, Method, Serializer, text_field
from termbank.api.candidates import QueueQuery, QueueView
from termbank.exchange.exporting import export_bank, export_queue
from termbank.formats.terms.writing import FORMATS


class ExportQuery(ByLanguage):
    format = serializers.ChoiceField(list(FORMATS))
    edition = text_field(help_text="An edition's name, instead of the working bank.")


class LossesSerializer(Serializer):
    losses = serializers.ListField(child=serializers.CharField())


def downloads(query: type[Serializer], formats: Iterable[str]) -> Callable[[Method], Method]:
    """Describe, in the schema, a GET that returns a file in one of the formats."""
    kinds = {(200, FORMATS[name].media_type): dict if name == "json" else bytes for name in formats}
    return extend_schema(parameters=[query], responses=kinds)


class Export(BankView):
    @downloads(ExportQuery, FORMATS)
    def get(self, request: Request, slug: str) -> HttpResponse:
        """The bank as a file. `language` is for a format that holds only one."""
        return export_bank(self.bank, **self.query(ExportQuery)).response()


class Losses(BankView):
    serializer_class = LossesSerializer

    @extend_schema(parameters=[ExportQuery])
    def get(self, request: Request, slug: str) -> Response:
        """What the format cannot hold of this bank."""
        return self.one(export_bank(self.bank, **self.query(ExportQuery)))


class CandidateExport(QueueView):
    @downloads(QueueQuery, ["xlsx"])
    def get(self, request: Request, slug: str) -> HttpResponse:
        """The pending candidates as an Excel workbook."""
        return export_queue(self.bank, self.queue(**self.query(QueueQuery))).response()
