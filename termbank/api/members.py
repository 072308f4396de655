from typing import Any

from django.urls import reverse
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from termbank.accounts import credentials, selectors
from termbank.accounts.members import add_member, invite, set_role
from termbank.accounts.models import Membership, Role, User
from termbank.api.base import BankView, Body, ByName, Serializer, narrow, paged, text_filter
from termbank.api.tokens import TokenSerializer


class RoleField(serializers.ChoiceField):
    """A role, by its name."""

    def __init__(self, **options: Any) -> None:
        super().__init__([role.name.lower() for role in Role], **options)

    def to_internal_value(self, data: str) -> Role:  # type: ignore[override]
        return Role[super().to_internal_value(data).upper()]

    def to_representation(self, value: int) -> str:  # type: ignore[override]
        return Role(value).name.lower()


class RoleBody(Body):
    role = RoleField()


class PersonBody(RoleBody):
    username = serializers.CharField(max_length=150)


class MemberSerializer(Serializer):
    id = serializers.IntegerField()
    username = serializers.CharField(source="user.username")
    role = RoleField()
    invited = serializers.BooleanField(source="user.invited", help_text="No password has been chosen yet.")


class MembersQuery(Serializer):
    q = text_filter("user__username__icontains", "Part of the username.")
    role = RoleField(required=False)


class LinkSerializer(Serializer):
    member = MemberSerializer()
    link = serializers.CharField(help_text="Whoever opens it chooses the password. Shown this once.")


class AdminView(BankView):
    read_role = write_role = Role.ADMIN

    def managed(self, member_id: int) -> User:
        user = selectors.get_member(self.bank, member_id).user
        credentials.require_managing(self.user, user)
        return user

    def link(self, member: Membership, secret: str) -> Response:
        address = self.request.build_absolute_uri(reverse("password-link", args=[secret]))
        return Response(LinkSerializer({"member": member, "link": address}).data, 201)


class Members(AdminView):
    read_role = Role.READER
    serializer_class = MemberSerializer

    @paged(MemberSerializer, MembersQuery)
    def get(self, request: Request, slug: str) -> Response:
        return self.page(narrow(selectors.members(self.bank), self.query(MembersQuery)))

    @extend_schema(request=PersonBody, responses={201: MemberSerializer})
    def post(self, request: Request, slug: str) -> Response:
        """Add someone who has an account."""
        return self.one(add_member(bank=self.bank, admin=self.user, **self.body(PersonBody)), 201)


class Invitations(AdminView):
    @extend_schema(request=PersonBody, responses={201: LinkSerializer})
    def post(self, request: Request, slug: str) -> Response:
        """Make an account for a new person, as a member of this bank."""
        return self.link(*invite(bank=self.bank, admin=self.user, **self.body(PersonBody)))


class OneMember(AdminView):
    serializer_class = MemberSerializer

    @extend_schema(request=RoleBody)
    def put(self, request: Request, slug: str, id: int) -> Response:
        """Change the member's role."""
        set_role(bank=self.bank, member_id=id, **self.body(RoleBody))
        return self.one(selectors.get_member(self.bank, id))

    def delete(self, request: Request, slug: str, id: int) -> Response:
        """Remove the member. Their decisions and edits stay in the history."""
        set_role(bank=self.bank, member_id=id, role=None)
        return Response(status=204)


class PasswordLink(AdminView):
    @extend_schema(request=None, responses={201: LinkSerializer})
    def post(self, request: Request, slug: str, id: int) -> Response:
        """A link to reset the password of an account that reaches no further than your banks."""
        member = selectors.get_member(self.bank, id)
        return self.link(member, credentials.issue_password_link(admin=self.user, user=member.user))


class MemberTokens(AdminView):
    serializer_class = TokenSerializer

    @paged(TokenSerializer, ByName)
    def get(self, request: Request, slug: str, id: int) -> Response:
        """The live tokens of an account that reaches no further than your banks."""
        return self.page(narrow(self.managed(id).live_tokens(), self.query(ByName)))


class MemberToken(AdminView):
    @extend_schema(responses={204: None})
    def delete(self, request: Request, slug: str, id: int, token_id: int) -> Response:
        credentials.revoke_token(user=self.managed(id), token_id=token_id)
        return Response(status=204)
