from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response

from termbank.api.base import BankView, Body, Serializer, language_field, narrow, paged, text_field
from termbank.api.changesets import ChangeSetSerializer, HistoryQuery
from termbank.api.entries import EntrySerializer
from termbank.api.parsers import parse_json
from termbank.exchange.selectors import past_imports
from termbank.exchange.services import import_file
from termbank.formats.terms import FIELDS, Column, Options


class CorrectionSerializer(Body):
    index = serializers.IntegerField(min_value=0)
    field = serializers.ChoiceField(list(FIELDS))
    header = text_field()
    language = language_field(default="", allow_blank=True)


class MappingSerializer(Body):
    columns = serializers.ListField(child=CorrectionSerializer(), default=list)
    languages = serializers.DictField(child=language_field(), default=dict)


class ImportSerializer(Body):
    file = serializers.FileField(allow_empty_file=True)
    language = serializers.ListField(
        child=language_field(), default=list, help_text="One for each column that does not name its own."
    )
    encoding = text_field(max_length=64, help_text="If the one detected is wrong.")
    mapping = text_field(
        help_text='Corrections in JSON: {"columns": [{"index": 0, "field": "term", "language": "es"}], '
        '"languages": {"as written": "tag"}}. Columns count from 0.',
    )
    draft = serializers.BooleanField(default=False, help_text="Leave an admin's import unapproved.")
    retire_missing = serializers.BooleanField(default=False, help_text="Retire what this source has dropped.")
    dry_run = serializers.BooleanField(default=False, help_text="Preview, and save nothing.")

    def validate_mapping(self, value: str) -> Any:
        mapping = MappingSerializer(data=parse_json(value or "{}"))
        mapping.is_valid(raise_exception=True)
        return mapping.validated_data


class ColumnSerializer(Serializer):
    header = serializers.CharField()
    field = serializers.CharField()
    language = serializers.CharField()


class ClashSerializer(Serializer):
    concept = serializers.UUIDField()
    line = serializers.IntegerField(allow_null=True)
    in_bank = EntrySerializer()
    in_file = EntrySerializer(allow_null=True, help_text="Null if the source has dropped it.")


class ImportReportSerializer(Serializer):
    format = serializers.CharField()
    encoding = serializers.CharField()
    columns = ColumnSerializer(many=True)
    languages = serializers.DictField(child=serializers.CharField(), help_text="The tag for each as written.")
    sample = EntrySerializer(many=True)
    recognised = serializers.BooleanField(help_text="As a newer export of an earlier source.")
    new = serializers.IntegerField()
    changed = serializers.IntegerField()
    unchanged = serializers.IntegerField()
    conflicts = serializers.IntegerField()
    missing = serializers.IntegerField(help_text="Entries in force that the source has dropped.")
    retired = serializers.IntegerField()
    clashes = ClashSerializer(many=True, help_text="Both sides of each conflict.")
    problems = serializers.ListField(child=serializers.CharField())
    changeset = serializers.IntegerField(source="changeset.pk", allow_null=True)


class PastImportSerializer(ChangeSetSerializer):
    added = serializers.IntegerField()
    updated = serializers.IntegerField(help_text="Changed or retired.")


class Imports(BankView):
    parser_classes = [MultiPartParser]
    serializer_class = PastImportSerializer

    @paged(PastImportSerializer, HistoryQuery)
    def get(self, request: Request, slug: str) -> Response:
        """Past imports, newest first. Each is a change set, whose reason is the file's name."""
        return self.page(narrow(past_imports(self.bank), self.query(HistoryQuery)))

    @extend_schema(request=ImportSerializer, responses=ImportReportSerializer)
    def post(self, request: Request, slug: str) -> Response:
        """Preview a term file, or import it as one change set."""
        body = self.body(ImportSerializer)
        file, languages, mapping = body.pop("file"), body.pop("language"), body.pop("mapping")
        columns = {column.pop("index"): Column(**column) for column in mapping["columns"]}
        options = Options(body.pop("encoding"), columns, mapping["languages"])
        report = import_file(
            bank=self.bank,
            user=self.user,
            name=file.name,
            data=file.read(),
            languages=languages,
            options=options,
            **body,
        )
        return Response(ImportReportSerializer(report).data)
