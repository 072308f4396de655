from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from termbank.api.base import (
    BankView,
    Body,
    ByLanguage,
    ConceptView,
    choice_filter,
    example,
    paged,
    search_field,
    text_field,
)
from termbank.api.entries import EntrySerializer
from termbank.bank.search import APPROVALS, search_concepts
from termbank.bank.services import create_concept, edit_concept
from termbank.formats.records import LIVES, Entry


class EntryBody(Body):
    entry = EntrySerializer()
    reason = text_field(write_only=True, help_text="For the history.")


@example({"entry": {"sections": [{"language": "en", "terms": [{"text": "sidecar proxy"}]}]}})
class NewConceptSerializer(EntryBody):
    pass


class ConceptSerializer(EntryBody):
    id = serializers.UUIDField(read_only=True)
    revision = serializers.IntegerField(help_text="In an edit, the revision that it starts from.")
    draft = serializers.BooleanField(source="is_draft", read_only=True)
    unchecked = serializers.ListField(
        source="unchecked_tags",
        child=serializers.CharField(),
        read_only=True,
        help_text="The languages that need a look, because a definition changed in another.",
    )
    merged_into = serializers.CharField(
        read_only=True, help_text="The concept that took this one in, if any."
    )
    updated_at = serializers.DateTimeField(read_only=True)


class ConceptsQuery(ByLanguage):
    q = search_field()
    approval = choice_filter(APPROVALS)
    life = choice_filter(LIVES)


class Concepts(BankView):
    serializer_class = ConceptSerializer

    @paged(ConceptSerializer, ConceptsQuery)
    def get(self, request: Request, slug: str) -> Response:
        """Every concept, in the order of entry; with a search or a filter, best match first."""
        query = self.query(ConceptsQuery)
        if any(query.values()):
            return self.page(search_concepts(self.bank, query.pop("q"), **query))
        return self.page(self.bank.concepts.order_by("id"))

    @extend_schema(request=NewConceptSerializer, responses={201: ConceptSerializer})
    def post(self, request: Request, slug: str) -> Response:
        """Add a draft entry."""
        body = self.body(NewConceptSerializer)
        entry = Entry.from_json(body.pop("entry"))
        return self.one(create_concept(bank=self.bank, user=self.user, entry=entry, **body), 201)


class OneConcept(ConceptView):
    serializer_class = ConceptSerializer

    def get(self, request: Request, slug: str, id: UUID) -> Response:
        return self.one(self.concept)

    def put(self, request: Request, slug: str, id: UUID) -> Response:
        """Replace the whole entry. If someone has saved a newer revision, the answer is 409."""
        body = self.body(ConceptSerializer)
        entry = Entry.from_json(body.pop("entry"))
        return self.one(edit_concept(bank=self.bank, user=self.user, concept_id=id, entry=entry, **body))
