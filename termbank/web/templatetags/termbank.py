import re
from datetime import datetime

from django import template
from django.conf import settings
from django.template.defaultfilters import floatformat
from django.utils.formats import number_format

from termbank.accounts.access import role_of
from termbank.accounts.models import Bank, Role
from termbank.web import labels, navigation, relayed
from termbank.web.access import Request

register = template.Library()
register.filter("language_label", labels.language_label)
register.filter("method_label", labels.method_label)
register.filter("rejection_label", lambda reason: labels.REJECTIONS.get(reason, reason))
register.filter("reason_label", labels.reason_label)
register.filter("relayed", relayed.translate)


@register.inclusion_tag("partials/navigation.html")
def bank_navigation(request: Request, bank: Bank) -> dict[str, object]:
    route = request.resolver_match.url_name if request.resolver_match else None
    return {"bank": bank, **navigation.menu(role_of(request.user, bank) or Role.READER, route)}


@register.simple_tag
def interface_languages() -> list[tuple[str, str]]:
    """Each under its own name, which Django's tag would translate."""
    return settings.LANGUAGES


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
def one_line(text: str) -> str:
    return re.sub(r"\s+", " ", text)


@register.filter
def score(value: float) -> str:
    """About three digits, at any size."""
    return floatformat(value, "0g") if abs(value) >= 100 else number_format(f"{value:.3g}")


@register.filter(expects_localtime=True)
def day(value: datetime) -> str:
    """ISO 8601 in every language, since a committee's members read 01/02 in two ways."""
    return f"{value:%Y-%m-%d}"


@register.filter(expects_localtime=True)
def moment(value: datetime) -> str:
    return f"{value:%Y-%m-%d %H:%M %Z}"


@register.filter
def tag_list(parts_of_speech: str) -> str:
    return parts_of_speech.replace("|", " ")
