"""Who belongs to a bank. Admins invite, add and remove people, and help those who are locked out."""

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from termbank.accounts import credentials, selectors
from termbank.accounts.access import may_manage, role_of
from termbank.accounts.members import add_member, invite, set_role
from termbank.accounts.models import Bank, Membership, Role
from termbank.web.access import Request, bank_view
from termbank.web.forms import errors_on, posted, submitted, validated
from termbank.web.pages import render_page
from termbank.web.views.account import RevokeForm


class RoleForm(forms.Form):
    role = forms.TypedChoiceField(
        label=_("Role"),
        choices=Role.choices,
        coerce=lambda value: Role(int(value)),
        initial=Role.EDITOR.value,
        help_text=_(
            "Readers look and export. Editors also import, decide and edit. "
            "Approvers also approve. Admins also manage members."
        ),
    )


class PersonForm(RoleForm):
    username = forms.CharField(
        label=_("Username"), max_length=150, widget=forms.TextInput({"autocomplete": "off"})
    )
    field_order = ["username"]


@bank_view(get=Role.READER, post=Role.ADMIN)
def members(request: Request, bank: Bank) -> HttpResponse:
    form, invitation = PersonForm(**posted(request)), {}
    if form.is_valid():
        with errors_on(form):
            if submitted(request, "add"):
                add_member(bank=bank, admin=request.user, **form.cleaned_data)
                return redirect("members", bank.slug)
            invited, secret = invite(bank=bank, admin=request.user, **form.cleaned_data)
            form, invitation = PersonForm(), _link(request, invited, secret)
    return render_page(
        request,
        bank,
        "accounts/members.html",
        form=form,
        members=selectors.members(bank),
        **invitation,
    )


@bank_view(get=Role.ADMIN, post=Role.ADMIN)
def member(request: Request, bank: Bank, member_id: int) -> HttpResponse:
    found, reset = selectors.get_member(bank, member_id), {}
    form = RoleForm(submitted(request, "role") or submitted(request, "remove"), initial={"role": found.role})
    if form.is_valid():
        with errors_on(form):
            role = None if submitted(request, "remove") else form.cleaned_data["role"]
            set_role(bank=bank, member_id=member_id, role=role)
            done = _("The role of %(name)s is saved.") if role else _("%(name)s is no longer a member.")
            messages.success(request, done % {"name": found.user.username})
            return redirect("members", bank.slug) if role_of(request.user, bank) else redirect("banks")
    if submitted(request, "reset"):
        reset = _link(request, found, credentials.issue_password_link(admin=request.user, user=found.user))
    if data := submitted(request, "revoke"):
        credentials.require_managing(request.user, found.user)
        credentials.revoke_token(user=found.user, **validated(RevokeForm(data)))
        messages.success(request, _("The token is revoked."))
        return redirect("member", bank.slug, found.pk)
    managed = may_manage(request.user, found.user)
    return render_page(
        request, bank, "accounts/member.html", form=form, member=found, managed=managed, **reset
    )


def _link(request: Request, member: Membership, secret: str) -> dict[str, object]:
    return {
        "secret": request.build_absolute_uri(reverse("password-link", args=[secret])),
        "secret_for": member.user.username,
        "days": credentials.LINK_LIFETIME.days,
    }
