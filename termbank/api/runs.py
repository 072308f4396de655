from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from extraction.ranking import DEFAULT_METHOD, METHODS
from termbank.api.base import (
    BankView,
    Body,
    ByLanguage,
    Serializer,
    choice_filter,
    language_field,
    narrow,
    paged,
)
from termbank.api.jobs import JobSerializer
from termbank.jobs.models import Status
from termbank.review.selectors import runs
from termbank.review.services import start_run


class NewRunSerializer(Body):
    language = language_field()
    method = serializers.ChoiceField(METHODS, default=DEFAULT_METHOD)


class RunSerializer(Serializer):
    id = serializers.IntegerField()
    language = language_field(source="pool")
    method = serializers.CharField()
    tagger = serializers.CharField(help_text="The spaCy pipeline named on the command line, if any.")
    candidates = serializers.IntegerField()
    job = JobSerializer()
    created_at = serializers.DateTimeField()


class RunsQuery(ByLanguage):
    status = choice_filter(Status.values, source="job__status")


class Runs(BankView):
    serializer_class = RunSerializer

    @paged(RunSerializer, RunsQuery)
    def get(self, request: Request, slug: str) -> Response:
        """Extractions, newest first."""
        query = self.query(RunsQuery)
        return self.page(narrow(runs(self.bank, query.pop("language")), query))

    @extend_schema(request=NewRunSerializer, responses={202: RunSerializer})
    def post(self, request: Request, slug: str) -> Response:
        """Start an extraction. Follow its job until the status is done."""
        return self.one(start_run(bank=self.bank, user=self.user, **self.body(NewRunSerializer)), 202)
