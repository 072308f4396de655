from typing import IO, Any

from django.utils.translation import gettext as _
from rest_framework import parsers
from rest_framework.exceptions import ParseError

from termbank.formats.terms.structured.json import load


def parse_json(data: str | bytes) -> Any:
    """Refuses JSON that is too deep to walk, or that a database could not store."""
    try:
        return load("The JSON", data.decode("utf-8-sig") if isinstance(data, bytes) else data)
    except ValueError as error:
        raise ParseError(_("The JSON cannot be read: %(cause)s.") % {"cause": error}) from error


class JSONParser(parsers.JSONParser):
    def parse(self, stream: IO[Any], *args: Any, **kwargs: Any) -> Any:
        return parse_json(stream.read())
