from uuid import UUID

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from termbank.api.base import ConceptView, Serializer, choice_filter, paged
from termbank.bank.relations import INVERSES, neighbours
from termbank.formats.records import RELATIONS


class NeighbourSerializer(Serializer):
    type = serializers.CharField(help_text="broader, narrower, related, superseded_by or supersedes.")
    concept = serializers.UUIDField(source="concept.id")
    term = serializers.CharField(source="concept")
    own = serializers.BooleanField(help_text="Whether this entry holds the link, rather than the other.")


class RelationsQuery(Serializer):
    type = choice_filter([*RELATIONS, *INVERSES.values()])


class Relations(ConceptView):
    serializer_class = NeighbourSerializer

    @paged(NeighbourSerializer, RelationsQuery)
    def get(self, request: Request, slug: str, id: UUID) -> Response:
        """Links from and to the entry."""
        wanted = self.query(RelationsQuery)["type"]
        return self.page([link for link in neighbours(self.concept) if wanted in ("", link.type)])
