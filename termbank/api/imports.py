from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response

from termbank.api.base import BankView, Body, Serializer, language_field
from termbank.exchange.services import import_file


class ImportSerializer(Body):
    file = serializers.FileField(allow_empty_file=True)
    language = serializers.ListField(
        child=language_field(), default=list, help_text="One for each column that does not name its own."
    )
    draft = serializers.BooleanField(default=False, help_text="Leave an admin's import unapproved.")
    dry_run = serializers.BooleanField(default=False, help_text="Report, and save nothing.")


class ImportReportSerializer(Serializer):
    new = serializers.IntegerField()
    changed = serializers.IntegerField()
    unchanged = serializers.IntegerField()
    conflicts = serializers.IntegerField()
    problems = serializers.ListField(child=serializers.CharField())
    changeset = serializers.IntegerField(source="changeset.pk", allow_null=True)


class Imports(BankView):
    parser_classes = [MultiPartParser]
    serializer_class = ImportReportSerializer

    @extend_schema(request=ImportSerializer)
    def post(self, request: Request, slug: str) -> Response:
        """Import a term file, whole or not at all."""
        body = self.body(ImportSerializer)
        file, languages = body.pop("file"), body.pop("language")
        return self.one(
            import_file(
                bank=self.bank, user=self.user, name=file.name, data=file.read(), languages=languages, **body
            )
        )
