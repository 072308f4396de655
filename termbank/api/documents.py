from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response

from termbank.api.base import (
    BankView,
    Body,
    ByLanguage,
    ByName,
    Serializer,
    language_field,
    narrow,
    paged,
    text_field,
    text_filter,
)
from termbank.corpus.models import Document
from termbank.corpus.selectors import documents, get_document
from termbank.corpus.services import add_documents
from termbank.corpus.texts import text_of
from termbank.review.removal import remove_documents


class DocumentSerializer(Serializer):
    id = serializers.IntegerField()
    name = serializers.CharField()
    language = language_field()
    reference = serializers.CharField(help_text="Its reference corpus; empty for a text to find terms in.")
    checksum = serializers.CharField(help_text="SHA-256 of the original file.")
    size = serializers.IntegerField(help_text="In bytes.")
    characters = serializers.IntegerField()
    added_at = serializers.DateTimeField()


class DocumentTextSerializer(DocumentSerializer):
    text = serializers.SerializerMethodField(help_text="What the offsets of contexts count in.")

    def get_text(self, document: Document) -> str:
        return text_of(document).text


class UploadSerializer(Body):
    file = serializers.ListField(child=serializers.FileField(allow_empty_file=True), allow_empty=False)
    language = language_field()
    reference = serializers.BooleanField(default=False, help_text="A corpus to compare the others against.")
    name = text_field(help_text="The reference corpus to start or add to; by default a new one.")


class UploadReportSerializer(Serializer):
    added = DocumentSerializer(many=True)
    duplicates = serializers.ListField(child=serializers.CharField(), help_text="Files already there.")
    problems = serializers.ListField(child=serializers.CharField(), help_text="Why others were skipped.")
    warnings = serializers.ListField(child=serializers.CharField(), help_text="Files read only in part.")
    reference = serializers.CharField(help_text="The reference corpus that holds them, if any.")


class DocumentsQuery(ByLanguage, ByName):
    cycle = text_filter("cycle__name", "A cycle's name.")
    reference = text_filter("reference__exact", "A reference corpus's name.")


class Documents(BankView):
    parser_classes = [MultiPartParser]
    serializer_class = DocumentSerializer

    @paged(DocumentSerializer, DocumentsQuery)
    def get(self, request: Request, slug: str) -> Response:
        query = self.query(DocumentsQuery)
        return self.page(narrow(documents(self.bank, query.pop("language")), query))

    @extend_schema(request=UploadSerializer, responses=UploadReportSerializer)
    def post(self, request: Request, slug: str) -> Response:
        """Add files, or zips of them, to the corpus."""
        body = self.body(UploadSerializer)
        files = ((file.name, file.read()) for file in body.pop("file"))
        report = add_documents(bank=self.bank, user=self.user, files=files, **body)
        return Response(UploadReportSerializer(report).data)


class OneDocument(BankView):
    serializer_class = DocumentTextSerializer

    def get(self, request: Request, slug: str, id: int) -> Response:
        """A document with its text."""
        return self.one(get_document(self.bank, id))

    def delete(self, request: Request, slug: str, id: int) -> Response:
        """Remove a document for good. Decisions stay, and a queue that drew on it is extracted again."""
        remove_documents(bank=self.bank, user=self.user, document_ids=[id])
        return Response(status=204)
