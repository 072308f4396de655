from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from extraction.knowledge import REASONS
from termbank.api.base import BankView, Body, ByLanguage, Serializer, language_field, paged, text_field
from termbank.review.models import Verdict
from termbank.review.selectors import decisions
from termbank.review.services import Choice, decide

MAX_CHOICES = 10_000


class ChoiceSerializer(Body):
    verdict = serializers.ChoiceField(Verdict.values)
    key = text_field(help_text="A candidate's key. Give this or a term.")
    term = text_field(help_text="A spelling, whether or not it was proposed.")
    reason = serializers.ChoiceField(REASONS, required=False, help_text="Why it is rejected.")


class DecideSerializer(Body):
    language = language_field()
    choices = serializers.ListField(child=ChoiceSerializer(), allow_empty=False, max_length=MAX_CHOICES)


class DecisionSerializer(Serializer):
    language = language_field(source="pool")
    key = serializers.CharField()
    term = serializers.CharField(source="spelling")
    verdict = serializers.ChoiceField(Verdict.values)
    reason = serializers.CharField()
    user = serializers.CharField(source="username")
    concept = serializers.UUIDField(source="concept_id", allow_null=True)
    changeset = serializers.IntegerField(source="changeset_id")
    decided_at = serializers.DateTimeField()


class OutcomeSerializer(Serializer):
    changeset = serializers.IntegerField(source="changeset.pk")
    decisions = DecisionSerializer(many=True)


class DecisionsQuery(ByLanguage):
    verdict = serializers.ChoiceField(Verdict.values, required=False)


class Decisions(BankView):
    serializer_class = DecisionSerializer

    @paged(DecisionSerializer, DecisionsQuery)
    def get(self, request: Request, slug: str) -> Response:
        """The decisions that stand, newest first."""
        return self.page(decisions(self.bank, **self.query(DecisionsQuery)))

    @extend_schema(request=DecideSerializer, responses=OutcomeSerializer)
    def post(self, request: Request, slug: str) -> Response:
        """Decide on candidates, all or none. An accepted term becomes a draft entry. Safe to repeat."""
        body = self.body(DecideSerializer)
        choices = [Choice(**choice) for choice in body["choices"]]
        outcome = decide(bank=self.bank, user=self.user, language=body["language"], choices=choices)
        return Response(OutcomeSerializer(outcome).data)
