from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from termbank.api.base import BankView, InLanguage, Serializer, paged
from termbank.api.pagination import Pagination
from termbank.review import selectors


class ReasonSerializer(Serializer):
    code = serializers.CharField()
    text = serializers.CharField(help_text="In English.")
    values = serializers.DictField(help_text="The words and numbers in the text.")
    favourable = serializers.BooleanField(help_text="Whether it raised the score.")


class CandidateSerializer(Serializer):
    key = serializers.CharField(help_text="Its id, the same in every run and ranking.")
    term = serializers.CharField()
    rank = serializers.IntegerField(allow_null=True, help_text="From 1; null once it has left the queue.")
    score = serializers.FloatField(help_text="By the run's method; for learned, from 0 to 1.")
    position = serializers.FloatField()
    keyness = serializers.FloatField()
    frequency = serializers.IntegerField()
    documents = serializers.IntegerField()
    variants = serializers.ListField(child=serializers.CharField())
    components = serializers.ListField(child=serializers.CharField())
    abbreviation = serializers.CharField()
    long_form = serializers.CharField()
    equivalent = serializers.CharField(help_text="The English that a Chinese text gives in brackets.")
    reasons = ReasonSerializer(many=True, help_text="Strongest first; none for the papers' methods.")


class QueueQuery(InLanguage):
    sort = serializers.ChoiceField(selectors.SORTS, default=selectors.SORTS[0])


class ContextsQuery(InLanguage):
    # A parameter rather than part of the path, because keys such as TCP/IP hold any character.
    key = serializers.CharField()
    limit = serializers.IntegerField(default=8, min_value=1, max_value=100)


class ContextSerializer(Serializer):
    document = serializers.IntegerField(source="document.pk")
    document_name = serializers.CharField(source="document.name")
    page = serializers.IntegerField(allow_null=True)
    paragraph = serializers.IntegerField()
    start = serializers.IntegerField(help_text="In Unicode characters of the document's text.")
    end = serializers.IntegerField()
    before = serializers.CharField()
    match = serializers.CharField()
    after = serializers.CharField()


class EvidenceSerializer(Serializer):
    candidate = CandidateSerializer()
    contexts = ContextSerializer(many=True)


class QueuePagination(Pagination):
    def get_paginated_response_schema(self, schema: dict[str, Any]) -> dict[str, Any]:
        page = super().get_paginated_response_schema(schema)
        page["properties"]["version"] = {"type": "string", "description": "Changes with the ranking."}
        page["properties"]["reranking"] = {"type": "boolean", "description": "A new ranking is due."}
        page["properties"]["estimate"] = {
            "type": "number",
            "nullable": True,
            "description": "Good terms expected in the first hundred; null until decisions allow a guess.",
        }
        return page


class QueueView(BankView):
    def queue(self, language: str, sort: str = selectors.SORTS[0]) -> selectors.Queue:
        queue = selectors.queue(self.bank, language, sort)
        if queue is None:
            raise selectors.no_queue(language)
        return queue


class Candidates(QueueView):
    pagination_class = QueuePagination
    serializer_class = CandidateSerializer

    @paged(CandidateSerializer, QueueQuery)
    def get(self, request: Request, slug: str) -> Response:
        """The pending candidates, best first."""
        queue = self.queue(**self.query(QueueQuery))
        response = self.page(queue)
        response.data.update(version=queue.version, reranking=queue.pending, estimate=queue.estimate)
        return response


class Contexts(QueueView):
    serializer_class = EvidenceSerializer

    @extend_schema(parameters=[ContextsQuery])
    def get(self, request: Request, slug: str) -> Response:
        """One candidate, pending or not, with occurrences spread over the documents."""
        query = self.query(ContextsQuery)
        contexts = selectors.contexts(self.bank, **query)
        return self.one({"candidate": self.queue(query["language"]).find(query["key"]), "contexts": contexts})
