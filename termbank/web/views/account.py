"""The user's own password, interface language and API tokens."""

from django import forms
from django.contrib import messages
from django.contrib.auth import update_session_auth_hash
from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from termbank.accounts import credentials
from termbank.errors import UserError
from termbank.web.access import Request
from termbank.web.forms import errors_on, status_of, submitted, validated


def _password_field(autocomplete: str, **options: object) -> forms.CharField:
    widget = forms.PasswordInput({"autocomplete": autocomplete})
    return forms.CharField(strip=False, widget=widget, **options)  # type: ignore[arg-type]


class PasswordForm(forms.Form):
    password = _password_field(
        "new-password", label=_("New password"), help_text=_("At least 8 characters, and not a common one.")
    )
    again = _password_field("new-password", label=_("Repeat it"))

    def clean_again(self) -> None:
        if self.cleaned_data["again"] != self.cleaned_data.get("password"):
            raise forms.ValidationError(_("The two passwords differ."))


class ChangeForm(PasswordForm):
    current = _password_field("current-password", label=_("Current password"))
    field_order = ["current"]


class TokenForm(forms.Form):
    name = forms.CharField(label=_("What the token is for"), max_length=100)


class RevokeForm(forms.Form):
    token_id = forms.IntegerField()


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
@login_required
def account(request: Request) -> HttpResponse:
    user, secret = request.user, ""
    change, token = ChangeForm(submitted(request, "password")), TokenForm(submitted(request, "token"))
    if change.is_valid():
        with errors_on(change):
            credentials.confirm_password(request, user, change.cleaned_data["current"])
            credentials.set_password(user=user, password=change.cleaned_data["password"])
            update_session_auth_hash(request, user)
            messages.success(request, _("Your password is changed, and your other sessions are signed out."))
            return redirect("account")
    if token.is_valid():
        # Shown in this response alone: a redirect would have to keep the secret somewhere.
        secret, token = credentials.create_token(user=user, **token.cleaned_data)[1], TokenForm()
    if data := submitted(request, "revoke"):
        try:
            credentials.revoke_token(user=user, **validated(RevokeForm(data)))
            messages.success(request, _("The token is revoked."))
        except UserError as error:
            messages.error(request, str(error))
        return redirect("account")
    context = {"change": change, "token": token, "secret": secret, "tokens": user.live_tokens()}
    return render(request, "accounts/account.html", context, status=status_of(change, token))
