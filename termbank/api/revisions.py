from functools import partial
from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from termbank.api.base import (
    Body,
    ConceptView,
    Serializer,
    choice_filter,
    language_field,
    narrow,
    paged,
    text_field,
    user_filter,
)
from termbank.api.changesets import ChangeSetSerializer
from termbank.api.concepts import ConceptSerializer
from termbank.api.entries import EntrySerializer
from termbank.bank.revisions import describe, revert_concept
from termbank.history.models import Action
from termbank.history.selectors import revisions


class PieceSerializer(Serializer):
    kind = serializers.CharField(help_text="same, removed or added.")
    text = serializers.CharField()


class DifferenceSerializer(Serializer):
    field = serializers.CharField()
    language = language_field()
    about = serializers.CharField(help_text="The term, or the number of the statement, that it belongs to.")
    before = serializers.CharField()
    after = serializers.CharField()
    redline = PieceSerializer(many=True)


class RevisionSerializer(Serializer):
    revision = serializers.IntegerField(source="number")
    changeset = ChangeSetSerializer()
    entry = EntrySerializer()
    differences = DifferenceSerializer(many=True)


class RevisionsQuery(Serializer):
    action = choice_filter(Action.values, source="changeset__action")
    user = user_filter("changeset__username")


class Revisions(ConceptView):
    serializer_class = RevisionSerializer

    @paged(RevisionSerializer, RevisionsQuery)
    def get(self, request: Request, slug: str, id: UUID) -> Response:
        """The entry's revisions, newest first, each with what it changed."""
        changes = narrow(revisions(self.bank, id), self.query(RevisionsQuery))
        return self.page(changes, partial(describe, self.bank))


class FromRevision(Body):
    revision = serializers.IntegerField(help_text="The current one, as you saw it.")
    reason = text_field()


class RevertSerializer(FromRevision):
    to = serializers.IntegerField()


class Revert(ConceptView):
    serializer_class = ConceptSerializer

    @extend_schema(request=RevertSerializer)
    def post(self, request: Request, slug: str, id: UUID) -> Response:
        """Save an earlier revision's content as a new revision."""
        return self.change(revert_concept, RevertSerializer)
