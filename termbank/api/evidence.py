from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from extraction.languages import pool
from termbank.api.base import ByLanguage, ConceptView, InLanguage, Serializer, language_field, paged
from termbank.api.candidates import CandidateSerializer, QueueView
from termbank.bank.languages import pool_of
from termbank.review.evidence import evidence_of
from termbank.review.usage import usage_of


class EvidenceQuery(InLanguage):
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


class FactorSerializer(Serializer):
    component = serializers.CharField(source="component.text")
    first = serializers.IntegerField(source="component.first")
    middle = serializers.IntegerField(source="component.middle")
    last = serializers.IntegerField(source="component.last")
    occurrences = serializers.IntegerField(help_text="In the corpus.")
    raw = serializers.FloatField(help_text="The position probability as the paper gives it.")
    smoothed = serializers.FloatField()


class SimilarSerializer(Serializer):
    concept = serializers.UUIDField(source="concept_id")
    language = serializers.CharField()
    text = serializers.CharField()


class EvidenceSerializer(Serializer):
    candidate = CandidateSerializer()
    definitions = ContextSerializer(many=True, help_text="Whole sentences, the most explicit first.")
    contexts = ContextSerializer(many=True)
    factors = FactorSerializer(many=True)
    confidence = serializers.FloatField(help_text="The position score before its weighting.")
    longer = CandidateSerializer(many=True)
    shorter = CandidateSerializer(many=True)
    similar = SimilarSerializer(many=True, help_text="Terms in the bank.")


class Evidence(QueueView):
    serializer_class = EvidenceSerializer

    @extend_schema(parameters=[EvidenceQuery])
    def get(self, request: Request, slug: str) -> Response:
        """One candidate, pending or not, with all that speaks for or against it."""
        query = self.query(EvidenceQuery)
        return self.one(evidence_of(self.queue(query.pop("language")), **query))


class UsageSerializer(Serializer):
    language = language_field()
    term = serializers.CharField()
    frequency = serializers.IntegerField()
    contexts = ContextSerializer(many=True)


class Usage(ConceptView):
    serializer_class = UsageSerializer

    @paged(UsageSerializer, ByLanguage)
    def get(self, request: Request, slug: str, id: UUID) -> Response:
        """How the documents of the current extractions use each of the entry's terms."""
        language, found = self.query(ByLanguage)["language"], usage_of(self.concept)
        wanted = language and pool_of(language)
        return self.page([usage for usage in found if wanted in ("", pool(usage.language))])
