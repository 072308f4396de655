from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from termbank.api.base import BankView, InLanguage, Serializer, paged
from termbank.api.pagination import Pagination
from termbank.review import selectors


class CandidateSerializer(Serializer):
    key = serializers.CharField(help_text="Its id, the same in every run and ranking.")
    term = serializers.CharField()
    rank = serializers.IntegerField(allow_null=True, help_text="From 1; null once it has left the queue.")
    score = serializers.FloatField()
    position = serializers.FloatField()
    keyness = serializers.FloatField()
    frequency = serializers.IntegerField()
    documents = serializers.IntegerField()
    variants = serializers.ListField(child=serializers.CharField())
    components = serializers.ListField(child=serializers.CharField())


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
        return page


class QueueView(BankView):
    def queue(self, language: str) -> selectors.Queue:
        queue = selectors.queue(self.bank, language)
        if queue is None:
            raise selectors.no_queue(language)
        return queue


class Candidates(QueueView):
    pagination_class = QueuePagination
    serializer_class = CandidateSerializer

    @paged(CandidateSerializer, InLanguage)
    def get(self, request: Request, slug: str) -> Response:
        """The pending candidates, best first."""
        queue = self.queue(**self.query(InLanguage))
        response = self.page(queue)
        response.data.update(version=queue.version, reranking=queue.pending)
        return response


class Contexts(QueueView):
    serializer_class = EvidenceSerializer

    @extend_schema(parameters=[ContextsQuery])
    def get(self, request: Request, slug: str) -> Response:
        """One candidate, pending or not, with occurrences spread over the documents."""
        query = self.query(ContextsQuery)
        contexts = selectors.contexts(self.bank, **query)
        return self.one({"candidate": self.queue(query["language"]).find(query["key"]), "contexts": contexts})
