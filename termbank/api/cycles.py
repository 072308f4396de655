from drf_spectacular.utils import extend_schema, extend_schema_field
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from termbank.accounts.models import Role
from termbank.api.base import (
    BankView,
    Body,
    ByName,
    InLanguage,
    Serializer,
    choice_filter,
    language_field,
    narrow,
    paged,
)
from termbank.api.evidence import ContextSerializer
from termbank.corpus.selectors import cycles
from termbank.cycles.acting import ACTIONS, act
from termbank.cycles.agenda import Item, agenda
from termbank.cycles.opening import open_cycle, rename_cycle


class CycleSerializer(Body):
    name = serializers.CharField()
    opened_at = serializers.DateTimeField(read_only=True)
    documents = serializers.IntegerField(source="document_count", read_only=True)


class Cycles(BankView):
    write_role = Role.ADMIN
    serializer_class = CycleSerializer

    @paged(CycleSerializer, ByName)
    def get(self, request: Request, slug: str) -> Response:
        """Newest first. The first is the open one."""
        return self.page(narrow(cycles(self.bank), self.query(ByName)))

    @extend_schema(responses={201: CycleSerializer})
    def post(self, request: Request, slug: str) -> Response:
        """Open the next cycle."""
        open_cycle(bank=self.bank, **self.body(CycleSerializer))
        return self.one(cycles(self.bank)[0], 201)

    @extend_schema(request=CycleSerializer)
    def put(self, request: Request, slug: str) -> Response:
        """Rename the open cycle."""
        rename_cycle(bank=self.bank, **self.body(CycleSerializer))
        return self.one(cycles(self.bank)[0])


class PointSerializer(Serializer):
    cycle = serializers.CharField()
    occurrences = serializers.IntegerField()
    per_million = serializers.FloatField()


class TrendSerializer(Serializer):
    term = serializers.CharField()
    keyness = serializers.FloatField(help_text="Of this cycle against the earlier ones.")
    trend = PointSerializer(many=True)


class RejectionSerializer(Serializer):
    username = serializers.CharField()
    reason = serializers.CharField()
    decided_at = serializers.DateTimeField()


class AgendaItemSerializer(TrendSerializer):
    kind = serializers.CharField(help_text="new, rising, returning, fading or overtaking.")
    key = serializers.CharField()
    concept = serializers.UUIDField(allow_null=True)
    rejection = RejectionSerializer(allow_null=True)
    preferred = TrendSerializer(allow_null=True, help_text="The term that has been overtaken.")
    actions = serializers.ListField(child=serializers.CharField())
    contexts = serializers.SerializerMethodField()

    @extend_schema_field(ContextSerializer(many=True))
    def get_contexts(self, item: Item) -> list[dict[str, object]]:
        return list(ContextSerializer(self.context["agenda"].contexts(item), many=True).data)


class AgendaActionSerializer(Body):
    language = language_field()
    action = serializers.ChoiceField(ACTIONS)
    key = serializers.CharField()
    concept = serializers.UUIDField(default=None, allow_null=True)


class AgendaQuery(InLanguage):
    kind = choice_filter(["new", "rising", "returning", "fading", "overtaking"])


class Agenda(BankView):
    serializer_class = AgendaItemSerializer

    @paged(AgendaItemSerializer, AgendaQuery)
    def get(self, request: Request, slug: str) -> Response:
        """What has changed in the documents since earlier cycles, the most marked first."""
        query = self.query(AgendaQuery)
        found = agenda(self.bank, query["language"])
        return self.page(found.of_kinds(query["kind"]) if query["kind"] else found.items, agenda=found)

    @extend_schema(request=AgendaActionSerializer, responses={204: None})
    def post(self, request: Request, slug: str) -> Response:
        """Take one of an item's actions."""
        act(bank=self.bank, user=self.user, **self.body(AgendaActionSerializer))
        return Response(status=204)
