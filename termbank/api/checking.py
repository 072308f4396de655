from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response

from termbank.accounts.models import Role
from termbank.api.base import BankView, Body, Serializer, example, language_field, text_field
from termbank.formats.files import File
from termbank.review.checking import MAX_PASTED, check_draft, given_draft


@example({"language": "en", "text": "The master node assigns the work."})
class DraftToCheckSerializer(Body):
    language = language_field()
    file = serializers.FileField(required=False, allow_empty_file=True, help_text="In any document format.")
    text = text_field(max_length=MAX_PASTED, trim_whitespace=False, help_text="In place of a file.")


class CheckFindingSerializer(Serializer):
    found = serializers.CharField(help_text="As the draft spells it.")
    kind = serializers.CharField(help_text="deprecated, superseded or admitted.")
    term = serializers.CharField(help_text="As the bank spells it.")
    use = serializers.CharField(allow_null=True, help_text="Null if the bank has no term to offer.")
    concept = serializers.UUIDField(help_text="The entry to consult: for a superseded term, the successor.")
    start = serializers.IntegerField()
    end = serializers.IntegerField()
    page = serializers.IntegerField(allow_null=True)
    paragraph = serializers.IntegerField()


class CheckSerializer(Serializer):
    findings = CheckFindingSerializer(many=True)
    counts = serializers.DictField(child=serializers.IntegerField(), help_text="Findings by kind.")
    text = serializers.CharField(source="draft.text", help_text="The draft as read; offsets count in it.")
    warning = serializers.CharField(source="draft.warning", help_text="About a part that could not be read.")


class Check(BankView):
    write_role = Role.READER  # a POST only to carry the draft; it saves nothing
    parser_classes = [*BankView.parser_classes, MultiPartParser]
    serializer_class = CheckSerializer

    @extend_schema(request=DraftToCheckSerializer)
    def post(self, request: Request, slug: str) -> Response:
        """Find the deprecated, superseded and non-preferred terms in a draft, which is not stored."""
        body = self.body(DraftToCheckSerializer)
        upload = body.get("file")
        draft = given_draft(upload and File(upload.name, upload.read()), body["text"])
        return self.one(check_draft(self.bank, draft, body["language"]))
