"""Which of a bank's languages a page shows."""

from collections.abc import Collection

from django.http import HttpRequest

from extraction.languages import LANGUAGES
from termbank.accounts.models import Bank
from termbank.bank.languages import pool_of


def _session_key(bank: Bank) -> str:
    return f"language:{bank.pk}"


def remember_language(request: HttpRequest, bank: Bank, pool: str) -> None:
    if request.session.get(_session_key(bank)) != pool:
        request.session[_session_key(bank)] = pool


def chosen_language(request: HttpRequest, bank: Bank, available: Collection[str]) -> str:
    """The pool named in the address, else the one the user last worked in, else the first available."""
    if named := request.GET.get("language"):
        pool = pool_of(named)
        remember_language(request, bank, pool)
        return pool
    preferences = [request.session.get(_session_key(bank), ""), *LANGUAGES]
    return next(pool for pool in preferences if pool in (available or LANGUAGES))
