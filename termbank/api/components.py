from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from termbank.api.base import BankView, InLanguage, Serializer, paged, search_field
from termbank.bank.models import Component
from termbank.bank.selectors import components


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
