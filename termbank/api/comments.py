from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from termbank.api.base import BankView, Body, ConceptView, Serializer, narrow, paged, text_filter, user_filter
from termbank.bank.comments import add_comment, comments_on, delete_comment


class CommentSerializer(Body):
    id = serializers.IntegerField(read_only=True)
    user = serializers.CharField(source="username", read_only=True)
    text = serializers.CharField()
    created_at = serializers.DateTimeField(read_only=True)


class CommentsQuery(Serializer):
    q = text_filter("text__icontains", "Part of the text.")
    user = user_filter()


class Comments(ConceptView):
    serializer_class = CommentSerializer

    @paged(CommentSerializer, CommentsQuery)
    def get(self, request: Request, slug: str, id: UUID) -> Response:
        """Oldest first, with those on entries that were merged into this one."""
        return self.page(narrow(comments_on(self.concept), self.query(CommentsQuery)))

    @extend_schema(responses={201: CommentSerializer})
    def post(self, request: Request, slug: str, id: UUID) -> Response:
        return self.change(add_comment, CommentSerializer, 201)


class OneComment(BankView):
    @extend_schema(responses={204: None})
    def delete(self, request: Request, slug: str, id: int) -> Response:
        """Delete a comment of yours or, as an admin, anyone's."""
        delete_comment(bank=self.bank, user=self.user, comment_id=id)
        return Response(status=204)
