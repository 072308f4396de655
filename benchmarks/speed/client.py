"""A running server, and a signed-in user of it."""

import os
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

import requests

from benchmarks.speed.measure import start

BANK = "speed"


class Client:
    def __init__(self, address: str, cookies: Mapping[str, str], token: str) -> None:
        self.address, self.cookies, self.token = address, cookies, token
        self._session = requests.Session()
        self._session.trust_env = False  # no proxy: the server is on this machine
        self._session.cookies.update(cookies)
        self._session.headers.update(
            {"X-CSRFToken": cookies["csrftoken"], "Authorization": f"Bearer {token}"}
        )

    def another(self) -> "Client":
        return Client(self.address, self.cookies, self.token)

    def page(self, path: str, method: str = "GET", **options: Any) -> requests.Response:
        return self._call(method, f"/banks/{BANK}/{path}", **options)

    def api(self, path: str, method: str = "GET", **options: Any) -> Any:
        return self._call(method, f"/api/banks/{BANK}/{path}", **options).json()

    def best(self, count: int, skip: int = 0) -> list[dict[str, Any]]:
        return list(
            self.api("candidates/", params={"language": "zh", "limit": count, "offset": skip})["results"]
        )

    def wait_for_ranking(self) -> None:
        while self.page("review/zh/status/").json()["reranking"]:
            time.sleep(0.05)

    def _call(self, method: str, path: str, **options: Any) -> requests.Response:
        response = self._session.request(method, self.address + path, timeout=300, **options)
        response.raise_for_status()
        return response


@contextmanager
def serving(environment: Mapping[str, str], token: str) -> Iterator[Client]:
    with start("serve", "--port", "0", environment={**os.environ, **environment}) as server:
        try:
            assert server.stdout
            link = next(line for line in server.stdout if "/signin/" in line).split()[-1]
            with requests.Session() as session:
                session.trust_env = False
                session.get(link).raise_for_status()
                yield Client(link.partition("/signin/")[0], session.cookies.get_dict(), token)
        finally:
            server.terminate()
