"""What surrounds an entry: its history, links, contexts, comments and duplicates."""

from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from termbank.api.base import BankView, Body, Serializer, language_field, paged, text_field
from termbank.api.changesets import ChangeSetSerializer
from termbank.api.concepts import ConceptSerializer
from termbank.api.entries import EntrySerializer
from termbank.api.evidence import ContextSerializer
from termbank.bank.comments import add_comment, comments_on, delete_comment
from termbank.bank.duplicates import duplicate_groups, merge_concepts
from termbank.bank.relations import neighbours
from termbank.bank.revisions import describe, revert_concept
from termbank.bank.selectors import get_concept
from termbank.history.selectors import revisions
from termbank.review.usage import usage_of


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


class Revisions(BankView):
    serializer_class = RevisionSerializer

    @paged(RevisionSerializer)
    def get(self, request: Request, slug: str, id: UUID) -> Response:
        """The entry's revisions, newest first, each with what it changed."""
        changes = self.paginate_queryset(revisions(self.bank, get_concept(self.bank, id).id)) or []
        return self.get_paginated_response(self.get_serializer(describe(self.bank, changes), many=True).data)


class FromRevision(Body):
    revision = serializers.IntegerField(help_text="The current one, as you saw it.")
    reason = text_field()


class RevertSerializer(FromRevision):
    to = serializers.IntegerField()


class Revert(BankView):
    serializer_class = ConceptSerializer

    @extend_schema(request=RevertSerializer)
    def post(self, request: Request, slug: str, id: UUID) -> Response:
        """Save an earlier revision's content as a new revision."""
        get_concept(self.bank, id)
        body = self.body(RevertSerializer)
        return self.one(revert_concept(bank=self.bank, user=self.user, concept_id=id, **body))


class MergeSerializer(FromRevision):
    other = serializers.UUIDField(help_text="The concept to take in, which is then superseded.")
    other_revision = serializers.IntegerField()


class Merge(BankView):
    serializer_class = ChangeSetSerializer

    @extend_schema(request=MergeSerializer)
    def post(self, request: Request, slug: str, id: UUID) -> Response:
        """Take another concept into this one. The answer is the change set to undo it by."""
        get_concept(self.bank, id)
        body = self.body(MergeSerializer)
        return self.one(merge_concepts(bank=self.bank, user=self.user, concept_id=id, **body))


class GroupSerializer(Serializer):
    concepts = serializers.ListField(child=serializers.UUIDField())
    terms = serializers.ListField(
        child=serializers.ListField(child=serializers.CharField()), help_text="Each as a tag and a text."
    )


class DuplicatesQuery(Serializer):
    concept = serializers.UUIDField(default=None, help_text="Only the groups that hold this concept.")


class Duplicates(BankView):
    serializer_class = GroupSerializer

    @paged(GroupSerializer, DuplicatesQuery)
    def get(self, request: Request, slug: str) -> Response:
        """Groups of valid concepts that share terms."""
        wanted = self.query(DuplicatesQuery)["concept"]
        return self.page(
            [group for group in duplicate_groups(self.bank) if wanted in (None, *group.concepts)]
        )


class NeighbourSerializer(Serializer):
    type = serializers.CharField(help_text="broader, narrower, related, superseded_by or supersedes.")
    concept = serializers.UUIDField(source="concept.id")
    term = serializers.CharField(source="concept")
    own = serializers.BooleanField(help_text="Whether this entry holds the link, rather than the other.")


class Relations(BankView):
    serializer_class = NeighbourSerializer

    @paged(NeighbourSerializer)
    def get(self, request: Request, slug: str, id: UUID) -> Response:
        """Links from and to the entry."""
        return self.page(neighbours(get_concept(self.bank, id)))


class UsageSerializer(Serializer):
    language = language_field()
    term = serializers.CharField()
    frequency = serializers.IntegerField()
    contexts = ContextSerializer(many=True)


class Usage(BankView):
    serializer_class = UsageSerializer

    @paged(UsageSerializer)
    def get(self, request: Request, slug: str, id: UUID) -> Response:
        """How the documents of the current extractions use each of the entry's terms."""
        return self.page(usage_of(get_concept(self.bank, id)))


class CommentSerializer(Body):
    id = serializers.IntegerField(read_only=True)
    user = serializers.CharField(source="username", read_only=True)
    text = serializers.CharField()
    created_at = serializers.DateTimeField(read_only=True)


class Comments(BankView):
    serializer_class = CommentSerializer

    @paged(CommentSerializer)
    def get(self, request: Request, slug: str, id: UUID) -> Response:
        """Oldest first, with those on entries that were merged into this one."""
        return self.page(comments_on(get_concept(self.bank, id)))

    @extend_schema(responses={201: CommentSerializer})
    def post(self, request: Request, slug: str, id: UUID) -> Response:
        get_concept(self.bank, id)
        body = self.body(CommentSerializer)
        return self.one(add_comment(bank=self.bank, user=self.user, concept_id=id, **body), 201)


class OneComment(BankView):
    @extend_schema(responses={204: None})
    def delete(self, request: Request, slug: str, id: int) -> Response:
        """Delete a comment of yours or, as an admin, anyone's."""
        delete_comment(bank=self.bank, user=self.user, comment_id=id)
        return Response(status=204)
