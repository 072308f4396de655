"""No value in any parameter of any address is a server error."""

import json
from urllib.parse import parse_qsl, urlencode

from tests.web.calling import NAME, fill
from tests.web.routes import CALLS

TEXTS = ["", "a\0b", "9" * 30, "9" * 5000, "-1", "²", "1e999", "%(a)s %", "\r\nx: y", "é" * 3000, "[" * 3000]
# Some fields of the pages hold JSON.
JSON_TEXTS = [
    r'["\ud800"]',
    r'["\u0000"]',
    r'[{"name": "\ud800"}]',
    r'[{"name": "\u0000"}]',
    '[{"a": NaN}]',
    "[1]",
]
VALUES = [None, True, 10**30, 1.5, [], [[]], {}, {"a": float("inf")}, "\ud800", *TEXTS[:2], *TEXTS[-4:]]


def spoilt(data, values):
    """The data with one value replaced at a time, at any depth."""
    places = data.items() if isinstance(data, dict) else enumerate(data) if isinstance(data, list) else ()
    for place, held in places:
        if isinstance(held, bytes):
            others = [text.encode() for text in values if isinstance(text, str)]
        else:
            others = [*values, *spoilt(held, values)]
        for other in others:
            copy = data.copy()
            copy[place] = other
            yield copy


def variants(call, ids):
    path, mark, query = call.path.partition("?")
    for name in NAME.findall(path):
        yield from ((call, {name: text}) for text in TEXTS[1:4])
    for values in spoilt(fill(dict(parse_qsl(query, keep_blank_values=True)), ids), TEXTS):
        yield call._replace(path=path + mark + urlencode(values)), {}
    as_json = call.path.startswith("/api/") and not any(
        isinstance(item, bytes) for item in call.data.values()
    )
    holds_json = call.data.keys() & {"kept", "skip", "ids", "mapping"}
    for data in spoilt(call.data, VALUES if as_json else TEXTS + (JSON_TEXTS if holds_json else [])):
        yield call._replace(data=data), {}


def test_a_bad_value_is_never_a_server_error(callers):
    caller, faults = callers["admin"], []
    for call in CALLS:
        for variant, ids in variants(call, caller.ids):
            response = caller(variant, **ids)
            if response.status_code >= 500:
                changed = {name: item for name, item in variant.data.items() if item != call.data[name]}
                faults.append(f"{variant.method} {variant.path:.100} {changed or ids!a:.100}")
            elif response.status_code >= 400 and call.path.startswith("/api/"):
                assert set(json.loads(response.content)["error"]) == {"code", "message", "fields"}
    assert not faults, "\n".join(faults)
