from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from termbank.accounts.credentials import confirm_password, create_token, revoke_token
from termbank.api.base import Body, ByName, Serializer, View, narrow, paged


class TokenSerializer(Serializer):
    id = serializers.IntegerField()
    name = serializers.CharField()
    created_at = serializers.DateTimeField()


class NewTokenSerializer(TokenSerializer):
    secret = serializers.CharField(help_text="Shown this once.")


class TokenBody(Body):
    name = serializers.CharField(max_length=100)
    password = serializers.CharField(trim_whitespace=False)


class Tokens(View):
    serializer_class = TokenSerializer

    @paged(TokenSerializer, ByName)
    def get(self, request: Request) -> Response:
        """Your live tokens."""
        return self.page(narrow(self.user.live_tokens(), self.query(ByName)))

    @extend_schema(request=TokenBody, responses={201: NewTokenSerializer})
    def post(self, request: Request) -> Response:
        """Make a token. It takes your password, so that a leaked token cannot make another."""
        body = self.body(TokenBody)
        confirm_password(request._request, self.user, body["password"])
        token, secret = create_token(user=self.user, name=body["name"])
        return Response({**TokenSerializer(token).data, "secret": secret}, 201)


class OneToken(View):
    @extend_schema(responses={204: None})
    def delete(self, request: Request, id: int) -> Response:
        """Revoke one of your tokens."""
        revoke_token(user=self.user, token_id=id)
        return Response(status=204)
