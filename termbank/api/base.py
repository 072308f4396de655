"""What the resources share: the access check, parsing and paging."""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar, cast

from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.generics import GenericAPIView
from rest_framework.permissions import SAFE_METHODS
from rest_framework.request import Request
from rest_framework.response import Response

from termbank.accounts.access import get_bank
from termbank.accounts.models import Bank, Role, User
from termbank.formats.records import MAX_TERM_LENGTH

Serializer = serializers.Serializer[Any]
Method = TypeVar("Method", bound=Callable[..., Response])


class Body(Serializer):
    """Refuses a field that it does not know, so that what a misspelt one held is not dropped unseen."""

    def to_internal_value(self, data: Any) -> Any:
        if isinstance(data, Mapping) and (unknown := data.keys() - self.fields.keys()):
            raise serializers.ValidationError({name: _("No such field.") for name in sorted(unknown)})
        return super().to_internal_value(data)


def language_field(**options: Any) -> serializers.CharField:
    return serializers.CharField(max_length=64, help_text="A BCP 47 tag, such as zh-CN or es.", **options)


def text_field(**options: Any) -> serializers.CharField:
    """Text that may be left out."""
    return serializers.CharField(default="", allow_blank=True, **options)


def search_field() -> serializers.CharField:
    return text_field(max_length=MAX_TERM_LENGTH, help_text="Only those that contain this text.")


class InLanguage(Serializer):
    language = language_field()


class ByLanguage(Serializer):
    language = language_field(default="", allow_blank=True)


class View(GenericAPIView[Any]):
    @property
    def user(self) -> User:
        return cast(User, self.request.user)

    def body(self, shape: type[Serializer]) -> dict[str, Any]:
        return _validated(shape, self.request.data)

    def query(self, shape: type[Serializer]) -> dict[str, Any]:
        return _validated(shape, self.request.query_params.dict())

    def one(self, item: Any, status: int = 200) -> Response:
        return Response(self.get_serializer(item).data, status)

    def page(self, items: Any) -> Response:
        """One page of anything that has a length and can be sliced."""
        return self.get_paginated_response(self.get_serializer(self.paginate_queryset(items), many=True).data)


class BankView(View):
    """An address inside a bank. The role is checked before the request's body is read."""

    read_role = Role.READER
    write_role = Role.EDITOR
    bank: Bank

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        role = self.read_role if request.method in SAFE_METHODS else self.write_role
        self.bank = get_bank(self.user, kwargs["slug"], role)


def _validated(shape: type[Serializer], data: Any) -> dict[str, Any]:
    serializer = shape(data=data)
    serializer.is_valid(raise_exception=True)
    return dict(serializer.validated_data)


def paged(item: type[Serializer], query: type[Serializer] | None = None) -> Callable[[Method], Method]:
    """Describe, in the schema, a GET that returns a page of items."""
    return extend_schema(parameters=[query] if query else [], responses=item(many=True))
