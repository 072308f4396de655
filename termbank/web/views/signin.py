from django.contrib import messages
from django.contrib.auth import login
from django.contrib.auth.views import LoginView
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_GET, require_http_methods

from termbank.accounts import credentials
from termbank.accounts.access import banks_of
from termbank.errors import UserError
from termbank.web.forms import errors_on, posted, status_of
from termbank.web.views.account import PasswordForm

BACKEND = "django.contrib.auth.backends.ModelBackend"

signin = require_http_methods(["GET", "HEAD", "POST"])(
    LoginView.as_view(template_name="accounts/signin.html", redirect_authenticated_user=True)
)


@never_cache
@require_GET
def signin_link(request: HttpRequest, token: str) -> HttpResponse:
    try:
        login(request, credentials.redeem_signin_token(token=token), BACKEND)
    except UserError as error:
        if not request.user.is_authenticated:
            messages.error(request, str(error))
            return redirect("signin")
    return _enter(request)


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def password_link(request: HttpRequest, secret: str) -> HttpResponse:
    """An invitation or a reset. Opening it does not use it up, since chat programs open links too."""
    try:
        owner = credentials.password_link(secret).user
    except UserError as error:
        messages.error(request, str(error))
        return redirect("signin")
    form = PasswordForm(**posted(request))
    if form.is_valid():
        with errors_on(form):
            password = form.cleaned_data["password"]
            login(request, credentials.redeem_password_link(secret=secret, password=password), BACKEND)
            return _enter(request)
    context = {"form": form, "owner": owner}
    return render(request, "accounts/password.html", context, status=status_of(form))


def _enter(request: HttpRequest) -> HttpResponse:
    banks = list(banks_of(request.user)[:2])
    return redirect("home", banks[0].slug) if len(banks) == 1 else redirect("banks")
