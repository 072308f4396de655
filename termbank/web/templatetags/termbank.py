import re

from django import template
from django.http import HttpRequest
from django.template.defaultfilters import floatformat
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from termbank.accounts.models import Bank
from termbank.bank.models import Term
from termbank.web import labels

register = template.Library()
register.filter("language_label", labels.language_label)
register.filter("method_label", labels.method_label)
register.filter("reason_label", labels.reason_label)
register.filter("status_label", labels.status_label)

TABS = {
    "home": _("Overview"),
    "review": _("Review"),
    "terms": _("Terms"),
    "components": _("Components"),
    "documents": _("Documents"),
    "segment": _("Segment"),
}


@register.simple_tag
def bank_tabs(request: HttpRequest, bank: Bank) -> list[dict[str, object]]:
    here = request.resolver_match.url_name if request.resolver_match else None
    return [
        {"label": label, "url": reverse(name, args=[bank.slug]), "current": name == here}
        for name, label in TABS.items()
    ]


@register.inclusion_tag("partials/positions.html")
def position_bar(first: int, middle: int, last: int) -> dict[str, int]:
    return {
        "first": first,
        "middle": middle,
        "last": last,
        "last_at": first + middle,
        "total": first + middle + last,
    }


@register.filter
def other_terms(term: Term) -> list[tuple[str, str]]:
    """The rest of the concept's terms, each with its language tag."""
    named = [(tag, other.text) for tag, other in term.concept.entry.terms()]
    return [pair for pair in named if pair != (term.language, term.text)]


@register.filter
def one_line(text: str) -> str:
    return re.sub(r"\s+", " ", text)


@register.filter
def score(value: float) -> str:
    """About three digits, at any size."""
    return floatformat(value, "0g") if abs(value) >= 100 else f"{value:.3g}"


@register.filter
def tag_list(parts_of_speech: str) -> str:
    return parts_of_speech.replace("|", " ")
