from django.conf import settings
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from termbank.accounts.credentials import confirm_password, set_password
from termbank.accounts.services import set_language
from termbank.api.base import Body, View


class AccountSerializer(Body):
    username = serializers.CharField(read_only=True)
    language = serializers.ChoiceField(
        settings.LANGUAGES, allow_blank=True, help_text="Of the pages. Empty follows the browser."
    )


class PasswordBody(Body):
    current = serializers.CharField(trim_whitespace=False)
    password = serializers.CharField(trim_whitespace=False)


class Account(View):
    serializer_class = AccountSerializer

    def get(self, request: Request) -> Response:
        return self.one(self.user)

    def put(self, request: Request) -> Response:
        set_language(user=self.user, **self.body(AccountSerializer))
        return self.one(self.user)


class Password(View):
    @extend_schema(request=PasswordBody, responses={204: None})
    def post(self, request: Request) -> Response:
        """Change your password, which signs your browsers out."""
        body = self.body(PasswordBody)
        confirm_password(request._request, self.user, body["current"])
        set_password(user=self.user, password=body["password"])
        return Response(status=204)
