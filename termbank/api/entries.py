"""A concept's content, field for field as in `termbank.formats.records`."""

from typing import Any

from rest_framework import serializers

from termbank.api.base import Body, language_field, text_field
from termbank.formats.records import ACCEPTABILITIES, LIVES, RELATIONS, VALID


def _list_of(child: serializers.Field[Any, Any, Any, Any], **options: Any) -> serializers.ListField:
    return serializers.ListField(child=child, default=list, **options)


def _extra() -> serializers.ListField:
    return _list_of(serializers.DictField(), help_text="Imported fields that we do not model.")


class EntryTermSerializer(Body):
    text = serializers.CharField()
    acceptability = serializers.ChoiceField(ACCEPTABILITIES, default="")
    part_of_speech = text_field()
    type = text_field()
    gender = text_field()
    usage_note = text_field()
    extra = _extra()


class StatementSerializer(Body):
    text = serializers.CharField()
    source = text_field()  # type: ignore[assignment]


class RelationSerializer(Body):
    type = serializers.ChoiceField(RELATIONS)
    target = serializers.CharField(help_text="A concept's id.")


class SectionSerializer(Body):
    language = language_field()
    terms = _list_of(EntryTermSerializer())
    definitions = _list_of(StatementSerializer())
    notes = _list_of(StatementSerializer())
    examples = _list_of(StatementSerializer())
    sources = _list_of(serializers.CharField())
    extra = _extra()


class EntrySerializer(Body):
    sections = serializers.ListField(child=SectionSerializer())
    subjects = _list_of(serializers.CharField())
    relations = _list_of(RelationSerializer())
    life = serializers.ChoiceField(LIVES, default=VALID)
    extra = _extra()
