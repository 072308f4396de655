"""Reading an edition: with no token if it is open, and with a member's if it is not."""

from typing import Any
from uuid import UUID

from django.urls import reverse
from django.utils.cache import add_never_cache_headers
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response

from termbank.api.base import ByLanguage, Serializer, View, paged, search_field
from termbank.api.editions import OpenEditionSerializer
from termbank.api.entries import EntrySerializer
from termbank.editions import selectors
from termbank.editions.models import Edition, FrozenEntry


class FrozenEntrySerializer(Serializer):
    id = serializers.UUIDField(source="concept_id")
    number = serializers.IntegerField()
    entry = serializers.SerializerMethodField()
    address = serializers.SerializerMethodField(help_text="Its permanent page.")
    citation = serializers.SerializerMethodField()

    @extend_schema_field(EntrySerializer)
    def get_entry(self, frozen: FrozenEntry) -> dict[str, Any]:
        return EntrySerializer(selectors.for_readers(frozen.entry)).data

    def get_address(self, frozen: FrozenEntry) -> str:
        path = reverse(
            "edition-entry", args=[frozen.edition.bank.slug, frozen.edition.name, frozen.concept_id]
        )
        return str(self.context["request"].build_absolute_uri(path))

    def get_citation(self, frozen: FrozenEntry) -> str:
        return selectors.citation(frozen, self.get_address(frozen))


class EditionSearchQuery(ByLanguage):
    q = search_field()


class EditionView(View):
    permission_classes = [AllowAny]
    edition: Edition

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        self.edition = selectors.readable_edition(request.user, kwargs["bank"], kwargs["edition"])

    def finalize_response(self, request: Request, response: Response, *args: Any, **kwargs: Any) -> Response:
        add_never_cache_headers(response)  # no cache may outlast the edition's being closed
        return super().finalize_response(request, response, *args, **kwargs)


class OpenEdition(EditionView):
    serializer_class = OpenEditionSerializer

    def get(self, request: Request, bank: str, edition: str) -> Response:
        return self.one(self.edition)


class FrozenEntries(EditionView):
    serializer_class = FrozenEntrySerializer

    @paged(FrozenEntrySerializer, EditionSearchQuery)
    def get(self, request: Request, bank: str, edition: str) -> Response:
        """The edition's entries in alphabetical order; with a search, best match first."""
        query = self.query(EditionSearchQuery)
        return self.page(selectors.search_edition(self.edition, query["q"], query["language"]))


class OneFrozenEntry(EditionView):
    serializer_class = FrozenEntrySerializer

    def get(self, request: Request, bank: str, edition: str, id: UUID) -> Response:
        return self.one(selectors.get_entry(self.edition, id))
