from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from termbank.api.base import BankView, ByLanguage, Serializer, language_field, paged, search_field
from termbank.bank.search import search_terms


class TermsQuery(ByLanguage):
    q = search_field()


class TermSerializer(Serializer):
    concept = serializers.UUIDField(source="concept_id")
    language = language_field()
    text = serializers.CharField()
    acceptability = serializers.CharField()
    in_force = serializers.BooleanField()


class Terms(BankView):
    serializer_class = TermSerializer

    @paged(TermSerializer, TermsQuery)
    def get(self, request: Request, slug: str) -> Response:
        """Search the terms. Exact matches come first."""
        query = self.query(TermsQuery)
        return self.page(search_terms(self.bank, query["q"], query["language"]))
