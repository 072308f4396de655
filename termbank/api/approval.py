"""What waits for approval, and the approvers' decisions."""

from functools import partial
from typing import Any
from uuid import UUID

from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from termbank.accounts.models import Role
from termbank.api.base import BankView, Body, ConceptView, Serializer, narrow, paged, text_field
from termbank.api.changesets import ChangeSetSerializer
from termbank.api.concepts import ConceptSerializer
from termbank.api.entries import EntrySerializer
from termbank.api.pagination import Pagination
from termbank.api.revisions import DifferenceSerializer
from termbank.cycles import approval, waiting
from termbank.errors import UserError
from termbank.history.selectors import last_changeset


class StepSerializer(Serializer):
    action = serializers.CharField()
    user = serializers.CharField(source="username")
    reason = serializers.CharField()
    created_at = serializers.DateTimeField()


class ProposalSerializer(Serializer):
    concept = ConceptSerializer()
    kind = serializers.CharField(help_text="new, edited, retired or superseded.")
    before = EntrySerializer(allow_null=True, help_text="The approved version.")
    differences = DifferenceSerializer(many=True)
    steps = StepSerializer(many=True, help_text="Who did what since the last approval, and why.")
    returned = StepSerializer(allow_null=True)
    needs_second_person = serializers.BooleanField(source="barred", help_text="You cannot approve it.")


class ProposalsQuery(Serializer):
    returned = serializers.BooleanField(default=False, help_text="List the returned entries instead.")
    concept = serializers.UUIDField(source="id", required=False)


class ProposalsPagination(Pagination):
    extras = {"as_of": {"type": "integer", "description": "Send it back with a verdict on all that waits."}}


class SeenSerializer(Body):
    id = serializers.UUIDField()
    revision = serializers.IntegerField(help_text="As you saw it.")


class VerdictSerializer(Body):
    concepts = SeenSerializer(many=True, default=None)
    all = serializers.BooleanField(default=False, help_text="Everything that waits, in place of `concepts`.")
    as_of = serializers.IntegerField(
        default=None,
        min_value=0,
        max_value=2**62,
        help_text="With `all`: leave what has changed since this change set. The list gives it.",
    )
    comment = text_field()


class ApprovalOutcomeSerializer(Serializer):
    count = serializers.IntegerField()
    changeset = ChangeSetSerializer(allow_null=True)
    own = serializers.ListField(child=serializers.UUIDField(), help_text="Left for a second person.")
    changed = serializers.ListField(child=serializers.UUIDField(), help_text="Left: changed since.")


class Proposals(BankView):
    pagination_class = ProposalsPagination
    serializer_class = ProposalSerializer

    @paged(ProposalSerializer, ProposalsQuery)
    def get(self, request: Request, slug: str) -> Response:
        """The drafts that wait, each beside its approved version."""
        as_of, query = last_changeset(self.bank), self.query(ProposalsQuery)
        listed = waiting.returned if query.pop("returned") else waiting.waiting
        response = self.page(
            narrow(listed(self.bank), query), partial(waiting.proposals, self.bank, self.user)
        )
        response.data["as_of"] = as_of
        return response


class Verdict(BankView):
    serializer_class = ApprovalOutcomeSerializer
    write_role = Role.APPROVER

    def chosen(self) -> dict[str, Any]:
        body = self.body(VerdictSerializer)
        if body.pop("all") == (body["concepts"] is not None):
            raise UserError(_("Give either “concepts” or “all”."))
        if body["concepts"] is not None:
            body["concepts"] = {item["id"]: item["revision"] for item in body["concepts"]}
        return {"bank": self.bank, "user": self.user, **body}

    def answer(self, outcome: approval.Outcome) -> Response:
        outcome.refuse_if_all_left()
        return self.one(outcome)


class Approve(Verdict):
    @extend_schema(request=VerdictSerializer)
    def post(self, request: Request, slug: str) -> Response:
        """Approve drafts as one change set. It is an error if all of them had to be left."""
        return self.answer(approval.approve(**self.chosen()))


class SendBack(Verdict):
    @extend_schema(request=VerdictSerializer)
    def post(self, request: Request, slug: str) -> Response:
        """Return drafts to their authors, with a comment."""
        return self.answer(approval.send_back(**self.chosen()))


class ResubmitSerializer(Body):
    revision = serializers.IntegerField()
    comment = text_field()


class Resubmit(ConceptView):
    serializer_class = ChangeSetSerializer

    @extend_schema(request=ResubmitSerializer)
    def post(self, request: Request, slug: str, id: UUID) -> Response:
        """Put a returned entry before the approvers again, unchanged."""
        return self.change(approval.resubmit, ResubmitSerializer)


class RulesSerializer(Body):
    second_person = serializers.BooleanField(help_text="Nobody approves a change of their own.")


class Rules(BankView):
    serializer_class = RulesSerializer
    write_role = Role.ADMIN

    def get(self, request: Request, slug: str) -> Response:
        return self.one(self.bank)

    def put(self, request: Request, slug: str) -> Response:
        required = self.body(RulesSerializer)["second_person"]
        approval.require_second_person(bank=self.bank, user=self.user, required=required)
        return self.one(self.bank)
