from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from termbank.accounts.services import revoke_token
from termbank.api.base import Serializer, View, paged


class TokenSerializer(Serializer):
    id = serializers.IntegerField()
    name = serializers.CharField()
    created_at = serializers.DateTimeField()


class Tokens(View):
    serializer_class = TokenSerializer

    @paged(TokenSerializer)
    def get(self, request: Request) -> Response:
        """Your live tokens. None can be made here, so that revoking a leaked one is enough."""
        return self.page(self.user.tokens.filter(revoked_at=None).order_by("id"))


class OneToken(View):
    @extend_schema(responses={204: None})
    def delete(self, request: Request, id: int) -> Response:
        """Revoke one of your tokens."""
        revoke_token(user=self.user, token_id=id)
        return Response(status=204)
