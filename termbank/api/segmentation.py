from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from termbank.accounts.models import Role
from termbank.api.base import BankView, Body, Serializer, language_field
from termbank.review.selectors import segment_text

MAX_CHARACTERS = 100_000


class SegmentSerializer(Body):
    language = language_field()
    text = serializers.CharField(max_length=MAX_CHARACTERS, trim_whitespace=False)


class UnitSerializer(Serializer):
    text = serializers.CharField()
    start = serializers.IntegerField()
    end = serializers.IntegerField()
    known = serializers.BooleanField(help_text="It is a term of the bank.")
    tags = serializers.ListField(child=serializers.CharField())


class SegmentationSerializer(Serializer):
    units = UnitSerializer(many=True)


class Segment(BankView):
    write_role = Role.READER  # a POST only to carry the text; it saves nothing
    serializer_class = SegmentationSerializer

    @extend_schema(request=SegmentSerializer)
    def post(self, request: Request, slug: str) -> Response:
        """Cut a text into units, with each of the bank's terms as one."""
        return self.one({"units": segment_text(self.bank, **self.body(SegmentSerializer))})
