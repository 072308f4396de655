"""The HTTP server."""

import json
import socket
import tempfile
from http import HTTPStatus
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.core.wsgi import get_wsgi_application
from waitress.channel import HTTPChannel
from waitress.parser import HTTPRequestParser
from waitress.server import create_server
from waitress.utilities import Error

from termbank.config.environment import proxy
from termbank.errors import error_body, explain
from termbank.formats.limits import MAX_UPLOAD_BYTES, MB

THREADS = 8


class _Refusal(Error):
    """Of a request that never reaches Django."""

    def __init__(self, status: int, message: str, path: str) -> None:
        self.code, self.body, self.path = status, message, path

    def to_response(self, ident: str | None = None) -> tuple[str, list[tuple[str, str]], Any]:
        kind, text = "text/plain; charset=utf-8", self.body
        if self.path.startswith("/api/"):
            kind, text = "application/json", json.dumps(error_body(self.code, self.body))
        return f"{self.code} {HTTPStatus(self.code).phrase}", [("Content-Type", kind)], text.encode()


class _Parser(HTTPRequestParser):
    def received(self, data: bytes) -> int:
        try:
            consumed = super().received(data)
        except OSError as error:
            # A large body goes to a temporary file. If that fails, waitress would hang up without a word.
            if not (explained := explain(error)):
                raise
            self.completed, self.body_rcv = True, None
            self._refuse(explained.status, str(explained))
            return len(data)
        if self.error:
            too_large = f"The upload is larger than the limit of {MAX_UPLOAD_BYTES // MB:,} MB."
            self._refuse(self.error.code, too_large if self.error.code == 413 else self.error.body)
        return consumed

    def _refuse(self, status: int, message: str) -> None:
        self.error = _Refusal(status, message, getattr(self, "path", ""))


class _Channel(HTTPChannel):
    parser_class = _Parser


def make_server(listener: socket.socket) -> Any:
    tempfile.gettempdir()  # is chosen by a trial write, so while there is room for one
    server: Any = create_server(
        get_wsgi_application(),
        sockets=[listener],
        threads=THREADS,
        max_request_body_size=MAX_UPLOAD_BYTES,
        url_scheme=urlsplit(settings.TERMBANK_URL).scheme or "http",
        trusted_proxy=proxy(),
        trusted_proxy_headers={"x-forwarded-for", "x-forwarded-proto"} if proxy() else set(),
    )
    server.channel_class = _Channel
    return server
