from django.contrib import messages
from django.contrib.auth import login
from django.contrib.auth.views import LoginView
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_GET

from termbank.accounts.access import banks_of
from termbank.accounts.services import redeem_signin_token
from termbank.errors import UserError

signin = LoginView.as_view(template_name="accounts/signin.html", redirect_authenticated_user=True)


@never_cache
@require_GET
def signin_link(request: HttpRequest, token: str) -> HttpResponse:
    try:
        login(request, redeem_signin_token(token=token))
    except UserError as error:
        if not request.user.is_authenticated:
            messages.error(request, str(error))
            return redirect("signin")
    banks = list(banks_of(request.user)[:2])
    return redirect("home", banks[0].slug) if len(banks) == 1 else redirect("banks")
