from functools import cached_property
from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from termbank.accounts.access import banks_of, roles_of
from termbank.accounts.models import Bank, Role
from termbank.accounts.services import create_bank
from termbank.api.base import BankView, Body, ByName, Serializer, View, narrow, paged, text_field
from termbank.bank.selectors import stats
from termbank.deletion import delete_bank


class BankSerializer(Body):
    slug = serializers.SlugField(max_length=64)
    name = text_field(max_length=200)
    role = serializers.SerializerMethodField(help_text="Yours: reader, editor, approver or admin.")
    created_at = serializers.DateTimeField(read_only=True)

    def get_role(self, bank: Bank) -> str | None:
        role = self._roles.get(bank)
        return role.name.lower() if role else None

    @cached_property
    def _roles(self) -> dict[Bank, Role]:
        """For all the banks in the answer at once."""
        shown: Any = self.root.instance
        return roles_of(self.context["request"].user, [shown] if isinstance(shown, Bank) else shown)


class StatsQuery(Serializer):
    all = serializers.BooleanField(default=False, help_text="Count retired and superseded concepts too.")


class StatsSerializer(Serializer):
    concepts = serializers.IntegerField()
    terms = serializers.DictField(child=serializers.IntegerField(), help_text="By language tag.")


class Banks(View):
    serializer_class = BankSerializer

    @paged(BankSerializer, ByName)
    def get(self, request: Request) -> Response:
        """The banks of which you are a member."""
        return self.page(narrow(banks_of(self.user), self.query(ByName)))

    @extend_schema(responses={201: BankSerializer})
    def post(self, request: Request) -> Response:
        """Create a private bank, with you as its admin."""
        return self.one(create_bank(user=self.user, **self.body(BankSerializer)), 201)


class DeletionQuery(Serializer):
    name = serializers.CharField(help_text="The bank's name, to confirm.")


class OneBank(BankView):
    serializer_class = BankSerializer
    write_role = Role.ADMIN

    def get(self, request: Request, slug: str) -> Response:
        return self.one(self.bank)

    @extend_schema(parameters=[DeletionQuery])
    def delete(self, request: Request, slug: str) -> Response:
        """Delete the bank for good, with its history, documents and editions."""
        delete_bank(bank=self.bank, user=self.user, **self.query(DeletionQuery))
        return Response(status=204)


class Stats(BankView):
    serializer_class = StatsSerializer

    @extend_schema(parameters=[StatsQuery])
    def get(self, request: Request, slug: str) -> Response:
        """How many concepts and terms are in force."""
        return self.one(stats(self.bank, everything=self.query(StatsQuery)["all"]))
