"""The HTTP server."""

import socket
import tempfile
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.core.wsgi import get_wsgi_application
from waitress.channel import HTTPChannel
from waitress.parser import HTTPRequestParser
from waitress.server import create_server
from waitress.utilities import Error

from termbank.config.environment import proxy
from termbank.errors import explain
from termbank.formats.limits import MAX_UPLOAD_BYTES

THREADS = 8


class _NoSpace(Error):
    code, reason = 507, "Insufficient Storage"


class _Parser(HTTPRequestParser):
    def received(self, data: bytes) -> int:
        """A large body goes to a temporary file. If that fails, waitress would hang up without a word."""
        try:
            return super().received(data)
        except OSError as error:
            if not (explained := explain(error)):
                raise
            self.error, self.completed, self.body_rcv = _NoSpace(str(explained)), True, None
            return len(data)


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
