"""Publishing and comparing editions, for a bank's members."""

from django.http import HttpResponse
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from termbank.accounts.models import Role
from termbank.api.base import BankView, Body, ByName, Serializer, choice_filter, narrow, paged
from termbank.api.exports import downloads
from termbank.api.revisions import DifferenceSerializer
from termbank.editions.comparing import KINDS, compare
from termbank.editions.models import MAX_NAME_LENGTH
from termbank.editions.selectors import get_edition
from termbank.editions.services import publish, set_public
from termbank.exchange.reporting import REPORT_FORMATS, change_report


class OpenEditionSerializer(Body):
    name = serializers.CharField(max_length=MAX_NAME_LENGTH)
    number = serializers.IntegerField(read_only=True)
    title = serializers.CharField(read_only=True, help_text="The bank's name at the time.")
    checksum = serializers.CharField(read_only=True, help_text="SHA-256 of the entries.")
    concepts = serializers.IntegerField(read_only=True, help_text="Those that are valid.")
    languages = serializers.ListField(child=serializers.CharField(), read_only=True)
    published_at = serializers.DateTimeField(read_only=True)


class EditionSerializer(OpenEditionSerializer):
    published_by = serializers.CharField(read_only=True)
    public = serializers.BooleanField(read_only=True)


class NewEditionSerializer(Body):
    name = serializers.CharField(max_length=MAX_NAME_LENGTH)


class EditionAccessSerializer(Body):
    public = serializers.BooleanField()


class EditionsQuery(ByName):
    public = serializers.BooleanField(required=False)


class Editions(BankView):
    serializer_class = EditionSerializer
    write_role = Role.ADMIN

    @paged(EditionSerializer, EditionsQuery)
    def get(self, request: Request, slug: str) -> Response:
        """Newest first."""
        return self.page(narrow(self.bank.editions.all(), self.query(EditionsQuery)))

    @extend_schema(request=NewEditionSerializer, responses={201: EditionSerializer})
    def post(self, request: Request, slug: str) -> Response:
        """Freeze the approved entries as an edition."""
        return self.one(publish(bank=self.bank, user=self.user, **self.body(NewEditionSerializer)), 201)


class OneEdition(BankView):
    serializer_class = EditionSerializer
    write_role = Role.ADMIN

    def get(self, request: Request, slug: str, edition: str) -> Response:
        return self.one(get_edition(self.bank, edition))

    @extend_schema(request=EditionAccessSerializer)
    def patch(self, request: Request, slug: str, edition: str) -> Response:
        """Open the edition to anonymous readers, or close it."""
        return self.one(
            set_public(edition=get_edition(self.bank, edition), **self.body(EditionAccessSerializer))
        )


class Sides(Serializer):
    old = serializers.CharField(help_text="An edition's name, or `working`.")
    new = serializers.CharField(help_text="An edition's name, or `working`.")


class DiffQuery(Sides):
    kind = choice_filter(KINDS)


class ChangeReportQuery(Sides):
    format = serializers.ChoiceField(REPORT_FORMATS)


class ComparedSerializer(Serializer):
    id = serializers.UUIDField()
    kind = serializers.CharField(help_text="added, changed or retired.")
    number = serializers.CharField()
    term = serializers.CharField()
    differences = DifferenceSerializer(many=True)
    reasons = serializers.ListField(child=serializers.CharField())
    approvers = serializers.ListField(child=serializers.CharField())
    approved_on = serializers.CharField(help_text="A date; empty for a draft.")


class Diff(BankView):
    serializer_class = ComparedSerializer

    @paged(ComparedSerializer, DiffQuery)
    def get(self, request: Request, slug: str) -> Response:
        """The entries added, changed and retired, each with a redline for every field."""
        query = self.query(DiffQuery)
        comparison = compare(self.bank, query["old"], query["new"])
        return self.page(comparison.listed(query["kind"]), comparison.describe)


class ChangeReport(BankView):
    @downloads(ChangeReportQuery, REPORT_FORMATS)
    def get(self, request: Request, slug: str) -> HttpResponse:
        """The same as a Word document or an Excel workbook."""
        query = self.query(ChangeReportQuery)
        return change_report(compare(self.bank, query["old"], query["new"]), query["format"]).response()
