from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from termbank.api.base import BankView, InLanguage, Serializer, choice_filter, paged, search_field
from termbank.api.terms import TermSerializer
from termbank.bank.models import Component
from termbank.bank.selectors import component_named, components, terms_by_position
from termbank.formats.limits import MAX_TERM_LENGTH


class ComponentsQuery(InLanguage):
    q = search_field()


class ComponentSerializer(Serializer):
    text = serializers.CharField()
    pos = serializers.SerializerMethodField(help_text="Every part of speech that it may have.")
    first = serializers.IntegerField()
    middle = serializers.IntegerField()
    last = serializers.IntegerField()

    def get_pos(self, component: Component) -> list[str]:
        return component.pos.split("|") if component.pos else []


class Components(BankView):
    serializer_class = ComponentSerializer

    @paged(ComponentSerializer, ComponentsQuery)
    def get(self, request: Request, slug: str) -> Response:
        """How often each word stands first, in the middle and last in the bank's multi-word terms."""
        query = self.query(ComponentsQuery)
        return self.page(components(self.bank, query["language"], query["q"]))


class ComponentQuery(InLanguage):
    text = serializers.CharField(max_length=MAX_TERM_LENGTH)
    position = choice_filter(["first", "middle", "last"])


class ComponentTermSerializer(Serializer):
    position = serializers.CharField(help_text="first, middle or last.")
    term = TermSerializer()


class ComponentTerms(BankView):
    serializer_class = ComponentTermSerializer

    @paged(ComponentTermSerializer, ComponentQuery)
    def get(self, request: Request, slug: str) -> Response:
        """The terms behind one component's counts, each as often as it counts."""
        query = self.query(ComponentQuery)
        found = component_named(self.bank, query["language"], query["text"])
        held = terms_by_position(self.bank, found.pool, found.text)
        places = [place for place in held if query["position"] in ("", place)]
        return self.page([{"position": place, "term": term} for place in places for term in held[place]])
