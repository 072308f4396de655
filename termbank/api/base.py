"""What the resources share: the access check, parsing and paging."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar, cast

from django.db.models import QuerySet
from django.http import HttpResponse
from django.utils.translation import gettext as _
from drf_spectacular.utils import OpenApiExample, extend_schema, extend_schema_field, extend_schema_serializer
from rest_framework import serializers
from rest_framework.generics import GenericAPIView
from rest_framework.permissions import SAFE_METHODS
from rest_framework.request import Request
from rest_framework.response import Response

from termbank.accounts.access import get_bank
from termbank.accounts.models import Bank, Role, User
from termbank.bank.models import Concept
from termbank.bank.selectors import get_concept
from termbank.formats.limits import MAX_TERM_LENGTH

Serializer = serializers.Serializer[Any]
Method = TypeVar("Method", bound=Callable[..., HttpResponse])


class Body(Serializer):
    """Refuses a field that it does not know, so that what a misspelt one held is not dropped unseen."""

    def to_internal_value(self, data: Any) -> Any:
        if isinstance(data, Mapping) and (unknown := data.keys() - self.fields.keys()):
            raise serializers.ValidationError({name: _("No such field.") for name in sorted(unknown)})
        return super().to_internal_value(data)


@extend_schema_field({"type": "string", "example": "en"})
class _Tag(serializers.CharField):
    pass


def language_field(**options: Any) -> serializers.CharField:
    return _Tag(max_length=64, help_text="A BCP 47 tag, such as zh-CN or es.", **options)


def text_field(**options: Any) -> serializers.CharField:
    """Text that may be left out."""
    return serializers.CharField(default="", allow_blank=True, **options)


def search_field() -> serializers.CharField:
    return text_field(max_length=MAX_TERM_LENGTH, help_text="Only those that contain this text.")


def text_filter(lookup: str, help_text: str) -> serializers.CharField:
    return text_field(source=lookup, max_length=MAX_TERM_LENGTH, help_text=help_text)


def user_filter(lookup: str = "username") -> serializers.CharField:
    return text_filter(lookup, "A username.")


def choice_filter(choices: Sequence[str], **options: Any) -> serializers.ChoiceField:
    return serializers.ChoiceField(choices, default="", allow_blank=True, **options)


def example(body: dict[str, Any]) -> Callable[[Any], Any]:
    """Show, in the schema, a request that works, where one made from the fields' types would not."""
    return extend_schema_serializer(examples=[OpenApiExample("Example", body, request_only=True)])


class ByName(Serializer):
    q = text_filter("name__icontains", "Part of the name.")


def narrow(rows: QuerySet[Any], conditions: Mapping[str, Any]) -> QuerySet[Any]:
    """Apply a query whose fields have database lookups as their `source`. An empty one lets all through."""
    return rows.filter(**{lookup: value for lookup, value in conditions.items() if value not in ("", None)})


class InLanguage(Serializer):
    language = language_field()


class ByLanguage(Serializer):
    language = language_field(default="", allow_blank=True)


class View(GenericAPIView[Any]):
    http_method_names = ["get", "head", "post", "put", "patch", "delete"]  # the schema stands in for OPTIONS

    @property
    def user(self) -> User:
        return cast(User, self.request.user)

    def body(self, shape: type[Serializer]) -> dict[str, Any]:
        return _validated(shape, self.request.data)

    def query(self, shape: type[Serializer]) -> dict[str, Any]:
        return _validated(shape, self.request.query_params.dict())

    def one(self, item: Any, status: int = 200) -> Response:
        return Response(self.get_serializer(item).data, status)

    def page(self, items: Any, describe: Callable[[Any], Any] = list, **context: Any) -> Response:
        """One page of anything that has a length and can be sliced. `describe` works on that page alone."""
        shown = describe(self.paginate_queryset(items))
        context |= self.get_serializer_context()
        return self.get_paginated_response(self.get_serializer(shown, many=True, context=context).data)


class BankView(View):
    """An address inside a bank. The role is checked before the request's body is read."""

    read_role = Role.READER
    write_role = Role.EDITOR
    bank: Bank

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        role = self.read_role if request.method in SAFE_METHODS else self.write_role
        self.bank = get_bank(self.user, kwargs["slug"], role)


class ConceptView(BankView):
    concept: Concept

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        self.concept = get_concept(self.bank, kwargs["id"])

    def change(self, service: Callable[..., Any], shape: type[Serializer], status: int = 200) -> Response:
        """Call a service on the concept, with the request's fields as its other arguments."""
        done = service(bank=self.bank, user=self.user, concept_id=self.concept.id, **self.body(shape))
        return self.one(done, status)


def _validated(shape: type[Serializer], data: Any) -> dict[str, Any]:
    serializer = shape(data=data)
    serializer.is_valid(raise_exception=True)
    return dict(serializer.validated_data)


def paged(item: type[Serializer], query: type[Serializer]) -> Callable[[Method], Method]:
    """Describe, in the schema, a GET that returns a page of the items that pass a query."""
    return extend_schema(parameters=[query], responses=item(many=True))
