"""No value in any parameter of any address is a server error."""

from termbank.formats.terms.writing import FORMATS
from tests.web.calling import NAME, fill, variants
from tests.web.routes import ANYONE, API, CALLS, Call

TEXTS = ["", "a\0b", "9" * 30, "9" * 5000, "-1", "²", "\r\nx: %(a)s", "[" * 3000]
# Some fields of the pages hold JSON.
JSON_TEXTS = [
    r'["\ud800"]',
    r'["\u0000"]',
    r'[{"name": "\ud800"}]',
    r'[{"name": "\u0000"}]',
    '[{"a": NaN}]',
    "[1]",
]
VALUES = [None, 10**30, -1, [[]], {"a": float("inf")}, "\ud800", *TEXTS[:2], *TEXTS[-2:]]


def spoilings(call, ids):
    for name in NAME.findall(call.path.partition("?")[0]):
        yield from ((call, {name: text}) for text in TEXTS[1:3])
    holds_json = call.data.keys() & {"kept", "skip", "ids", "mapping"}
    values = VALUES if call.sends_json else TEXTS + (JSON_TEXTS if holds_json else [])
    yield from ((variant, {}) for variant in variants(call, ids, TEXTS, values))


def test_a_bad_value_is_never_a_server_error(callers):
    caller, faults = callers["admin"], []
    for call in CALLS:
        for variant, ids in spoilings(call, caller.ids):
            response = caller(variant, **ids)
            if response.status_code >= 500:
                changed = {name: item for name, item in variant.data.items() if item != call.data[name]}
                faults.append(f"{variant.method} {variant.path:.100} {changed or ids!a:.100}")
            elif response.status_code >= 400 and call in API:
                assert set(response.json()["error"]) == {"code", "message", "fields"}
    assert not faults, "\n".join(faults)


def test_kept_fields_of_any_shape_can_be_shown_and_exported(callers):
    """They are the one part of an entry that is stored as it came."""
    caller, shapes = callers["admin"], [None, 1, "", "a", [[]], {"a": {}}]
    extra = [{}, *({"name": name, "value": value, "language": value} for name in shapes for value in shapes)]
    section = {"language": "zh", "terms": [{"text": "池", "extra": extra}], "extra": extra}
    body = {"revision": 2, "entry": {"sections": [section], "extra": extra}}
    address = fill("/api/banks/it/concepts/{draft}/", caller.ids)
    headers = {"Authorization": f"Bearer {caller.token}"}
    assert caller.client.put(address, body, "application/json", headers=headers).status_code == 200
    exports = [Call(ANYONE, "GET", f"/api/banks/it/export/?format={name}") for name in FORMATS]
    assert [call.path for call in CALLS + exports if caller(call).status_code >= 500] == []
