from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from termbank.api.base import BankView, ConceptView, Serializer, paged
from termbank.api.changesets import ChangeSetSerializer
from termbank.api.revisions import FromRevision
from termbank.bank.duplicates import duplicate_groups, merge_concepts


class MergeSerializer(FromRevision):
    other = serializers.UUIDField(help_text="The concept to take in, which is then superseded.")
    other_revision = serializers.IntegerField()


class Merge(ConceptView):
    serializer_class = ChangeSetSerializer

    @extend_schema(request=MergeSerializer)
    def post(self, request: Request, slug: str, id: UUID) -> Response:
        """Take another concept into this one. The answer is the change set to undo it by."""
        return self.change(merge_concepts, MergeSerializer)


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
