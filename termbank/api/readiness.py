"""Advice before publishing."""

from functools import partial
from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from termbank.api.base import BankView, Body, ConceptView, Serializer, choice_filter, language_field, paged
from termbank.api.concepts import ConceptSerializer
from termbank.cycles import approval, readiness


class ReadinessSerializer(Serializer):
    check = serializers.ChoiceField(readiness.CHECKS)
    entries = serializers.IntegerField()


class ReadinessQuery(Serializer):
    check = choice_filter(readiness.CHECKS)


class Readiness(BankView):
    serializer_class = ReadinessSerializer

    @paged(ReadinessSerializer, ReadinessQuery)
    def get(self, request: Request, slug: str) -> Response:
        """How many entries each check concerns. None of them stops publishing."""
        wanted, found = self.query(ReadinessQuery)["check"], readiness.readiness(self.bank)
        return self.page(
            [{"check": name, "entries": len(found[name])} for name in found if wanted in ("", name)]
        )


class AdviceDetailSerializer(Serializer):
    language = language_field()
    found = serializers.CharField(help_text="The words in question.")
    other = serializers.UUIDField(allow_null=True, help_text="Another entry that it concerns.")
    other_term = serializers.CharField(help_text="That entry's first term: for `deprecated`, the one to use.")


class AdviceSerializer(Serializer):
    concept = serializers.UUIDField(source="concept.id")
    term = serializers.CharField(source="concept")
    details = AdviceDetailSerializer(many=True)


class AdviceQuery(Serializer):
    check = serializers.ChoiceField(readiness.CHECKS)


class Advice(BankView):
    serializer_class = AdviceSerializer

    @paged(AdviceSerializer, AdviceQuery)
    def get(self, request: Request, slug: str) -> Response:
        """The entries that one check concerns."""
        check = self.query(AdviceQuery)["check"]
        entries = list(readiness.readiness(self.bank)[check].values())
        return self.page(entries, partial(readiness.describe, self.bank))


class CheckedSerializer(Body):
    revision = serializers.IntegerField()
    language = language_field()


class Checked(ConceptView):
    serializer_class = ConceptSerializer

    @extend_schema(request=CheckedSerializer)
    def post(self, request: Request, slug: str, id: UUID) -> Response:
        """Say that a flagged language still fits the changed definition."""
        return self.change(approval.mark_checked, CheckedSerializer)
