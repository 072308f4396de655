from typing import Any

from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from extraction.knowledge import REASONS
from termbank.api.base import (
    BankView,
    Body,
    ByLanguage,
    Serializer,
    example,
    language_field,
    paged,
    search_field,
    text_field,
)
from termbank.api.candidates import FilterSerializer, QueueView
from termbank.api.changesets import ChangeSetSerializer
from termbank.errors import Conflict, UserError
from termbank.review.deciding import Choice, Outcome, decide, decide_many
from termbank.review.drafting import Additions
from termbank.review.models import Relationship, Verdict
from termbank.review.passages import Span
from termbank.review.past import search_decisions
from termbank.review.undoing import reverse_decision

MAX_CHOICES = 10_000


class SpanSerializer(Body):
    document = serializers.IntegerField()
    start = serializers.IntegerField()
    end = serializers.IntegerField()


class RulingSerializer(Body):
    verdict = serializers.ChoiceField(Verdict.values)
    reason = serializers.ChoiceField(REASONS, required=False, help_text="Why it is rejected.")


class ChoiceSerializer(RulingSerializer):
    key = text_field(help_text="A candidate's key. Give this, a term, or both.")
    term = text_field(help_text="A spelling, proposed or not. With a key, that candidate's correction.")
    concept = serializers.UUIDField(required=False, help_text="An existing entry for the term to join.")
    relationship = serializers.ChoiceField(
        Relationship.values, required=False, help_text="By default synonym."
    )
    definition = SpanSerializer(required=False, help_text="A sentence to quote as the draft definition.")
    equivalent = text_field(help_text="An English term for the entry.")
    abbreviation = text_field(help_text="An abbreviation for the entry.")


@example({"language": "en", "choices": [{"verdict": "accepted", "term": "service mesh"}]})
class DecideSerializer(Body):
    language = language_field()
    choices = serializers.ListField(child=ChoiceSerializer(), allow_empty=False, max_length=MAX_CHOICES)


class BulkFilterSerializer(Body, FilterSerializer):
    """A misspelt condition is refused, because dropping it would widen the decision."""


@example({"language": "en", "verdict": "deferred", "keys": ["service"]})
class BulkSerializer(RulingSerializer):
    language = language_field()
    keys = serializers.ListField(child=serializers.CharField(), required=False)
    filter = BulkFilterSerializer(required=False, help_text="In place of keys: all that it lets through.")
    count = serializers.IntegerField(required=False, help_text="How many the filter is expected to hold.")


class ReverseSerializer(Body):
    language = language_field()
    key = serializers.CharField()
    changeset = serializers.IntegerField(source="changeset_id", help_text="The decision's change set.")


class DecisionSerializer(Serializer):
    language = language_field(source="pool")
    key = serializers.CharField()
    term = serializers.CharField(source="spelling")
    correction = serializers.CharField(help_text="The term that was accepted in its place, if any.")
    verdict = serializers.ChoiceField(Verdict.values)
    reason = serializers.CharField()
    user = serializers.CharField(source="username")
    concept = serializers.UUIDField(source="concept_id", allow_null=True)
    relationship = serializers.CharField()
    changeset = serializers.IntegerField(source="changeset_id")
    decided_at = serializers.DateTimeField()


class OutcomeSerializer(Serializer):
    changeset = serializers.IntegerField(source="changeset.pk", allow_null=True)
    decisions = DecisionSerializer(many=True)


class SkippedSerializer(Serializer):
    key = serializers.CharField()
    why = serializers.CharField()


class BulkOutcomeSerializer(Serializer):
    changeset = serializers.IntegerField(source="changeset.pk", allow_null=True)
    decided = serializers.SerializerMethodField()
    skipped = SkippedSerializer(many=True)

    def get_decided(self, outcome: Outcome) -> int:
        return len(outcome.decisions)


class DecisionsQuery(ByLanguage):
    q = search_field()
    verdict = serializers.ChoiceField(Verdict.values, required=False)
    user = text_field(help_text="The username of who decided.")


def _choice(equivalent: str, abbreviation: str, definition: Any = None, **fields: Any) -> Choice:
    return Choice(additions=Additions(definition and Span(**definition), equivalent, abbreviation), **fields)


class Decisions(BankView):
    serializer_class = DecisionSerializer

    @paged(DecisionSerializer, DecisionsQuery)
    def get(self, request: Request, slug: str) -> Response:
        """The decisions that stand, newest first."""
        return self.page(search_decisions(self.bank, **self.query(DecisionsQuery)))

    @extend_schema(request=DecideSerializer, responses=OutcomeSerializer)
    def post(self, request: Request, slug: str) -> Response:
        """Decide on candidates, all or none. An accepted term becomes a draft entry. Safe to repeat."""
        body = self.body(DecideSerializer)
        choices = [_choice(**choice) for choice in body["choices"]]
        outcome = decide(bank=self.bank, user=self.user, language=body["language"], choices=choices)
        return Response(OutcomeSerializer(outcome).data)


class Bulk(QueueView):
    serializer_class = BulkOutcomeSerializer

    @extend_schema(request=BulkSerializer)
    def post(self, request: Request, slug: str) -> Response:
        """Give many candidates one verdict in one step. Those decided meanwhile are left alone and listed."""
        body = self.body(BulkSerializer)
        if body.keys() & {"keys", "filter", "count"} not in ({"keys"}, {"filter", "count"}):
            raise UserError(_("Give either keys, or a filter and its count."))
        if "filter" in body:
            body["keys"] = self.queue(body["language"], **body.pop("filter")).keys()
            if len(body["keys"]) != body.pop("count"):
                raise Conflict(_("The filter’s count is now %(count)d.") % {"count": len(body["keys"])})
        return self.one(decide_many(bank=self.bank, user=self.user, **body))


class Reverse(BankView):
    serializer_class = ChangeSetSerializer

    @extend_schema(request=ReverseSerializer)
    def post(self, request: Request, slug: str) -> Response:
        """Reverse one decision, and leave the rest of its change set."""
        return self.one(reverse_decision(bank=self.bank, user=self.user, **self.body(ReverseSerializer)))
