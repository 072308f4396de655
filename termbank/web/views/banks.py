"""The user's banks, and creating one."""

from django import forms
from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.text import slugify
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from termbank.accounts.access import banks_of, roles_of
from termbank.accounts.services import create_bank
from termbank.web.access import Request
from termbank.web.forms import errors_on, posted, status_of

SLUG_LENGTH = 64


class BankForm(forms.Form):
    name = forms.CharField(label=_("Name"), max_length=200)
    slug = forms.SlugField(
        label=_("Short name"),
        max_length=SLUG_LENGTH,
        required=False,
        help_text=_(
            "For addresses and commands: a–z, digits and hyphens. Left empty, it is made from the name."
        ),
    )

    def clean_slug(self) -> str:
        name = self.cleaned_data.get("name", "")
        slug: str = self.cleaned_data["slug"] or slugify(name)[:SLUG_LENGTH]
        if name and not slug:
            raise forms.ValidationError(_("This name has no Latin letters, so give a short name too."))
        return slug


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
@login_required
def banks(request: Request) -> HttpResponse:
    form = BankForm(**posted(request))
    if form.is_valid():
        with errors_on(form):
            return redirect("home", create_bank(user=request.user, **form.cleaned_data).slug)
    listed = roles_of(request.user, list(banks_of(request.user))).items()
    return render(request, "banks/list.html", {"banks": listed, "form": form}, status=status_of(form))
