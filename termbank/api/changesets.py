from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from termbank.api.base import BankView, Serializer, choice_filter, narrow, paged, text_filter, user_filter
from termbank.history.models import Action
from termbank.history.selectors import changesets
from termbank.review.undoing import undo


class ChangeSetSerializer(Serializer):
    id = serializers.IntegerField()
    action = serializers.ChoiceField(Action.values)
    user = serializers.CharField(source="username")
    reason = serializers.CharField()
    undoes = serializers.IntegerField(source="undoes_id", allow_null=True)
    undone_by = serializers.IntegerField(source="undone_by.pk", allow_null=True)
    created_at = serializers.DateTimeField()


class HistoryQuery(Serializer):
    q = text_filter("reason__icontains", "Part of the reason.")
    user = user_filter()
    since = serializers.DateField(source="created_at__date__gte", required=False, help_text="In UTC.")


class ChangeSetsQuery(HistoryQuery):
    action = choice_filter(Action.values)


class ChangeSets(BankView):
    serializer_class = ChangeSetSerializer

    @paged(ChangeSetSerializer, ChangeSetsQuery)
    def get(self, request: Request, slug: str) -> Response:
        """The bank's history, newest first."""
        return self.page(narrow(changesets(self.bank), self.query(ChangeSetsQuery)))


class Undo(BankView):
    serializer_class = ChangeSetSerializer

    @extend_schema(request=None)
    def post(self, request: Request, slug: str, id: int) -> Response:
        """Reverse a decision, an edit or an import. The answer is the change set that records the undo."""
        return self.one(undo(bank=self.bank, user=self.user, changeset_id=id))
