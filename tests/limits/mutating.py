"""Random damage to a file: to its bytes, its words and lines, its JSON values, or a member of its zip."""

import json
import re
from contextlib import suppress

from termbank.formats.files import OLD_OFFICE
from tests.limits.samples import members_of, zipped

AWKWARD = [
    *" \n\r\t\f\0\x1f\x85\u2028\ufeff\uffff\u0301\ud800\"'<>[]{},;:|#\\~",
    *("", "0", "-1", "1e999", "NaN", "²", "٣", "4294967296", "9" * 5000, "XFD1048576", "2020-13-45"),
    *("\\u0000", "\\ud800", "\\U00110000", "\\0", "&#0;", "&#1;", "&#xD800;", "&a;", "%00", "%ff"),
    *("_x0000_", "_xD800_", "[]", "{}", "null", "true", "*spanish", "<<", "? [a]", "!!set", "---"),
    *("<a/>", "<!--", "<![CDATA[", "[@revision] 1", "[@broader|target=]", "[@note|@language=en|source=a]"),
    *("x" * 501, "\ufdfa" * 400, "\U00020000" * 500, "İß", "x-a", "und", "zh-Hant-TW", "i-klingon"),
]
_VALUES = [None, True, 0, -1, 2**70, 1e300, "", " ", [], {}, [[]], [{}], {"name": []}, [{"name": {}}]]
_TOKENS = [
    re.compile(pattern)
    for pattern in (
        rb"[\w\x80-\xff]+",
        rb'(?<=[= ]")[^"\n]*(?=")',
        rb"(?<=>)[^<]+",
        rb".*\n",
        rb"<([\w:]+)\b.*?</\1>",
        rb"\d+",
    )
]


def mutate(data, random):
    if data.startswith(b"PK") and random.random() < 0.8:
        members = members_of(data)
        # The members that hold the content count for more than styles and thumbnails.
        weights = [1 + 20 * bool(re.search("sheet|content|trings|document|yaml", name)) for name in members]
        [name] = random.choices(list(members), weights)
        content = mutate(members.pop(name), random)
        return zipped(members | {name if random.random() < 0.9 else f"../{name}": content})
    if data.startswith(b"{") and random.random() < 0.6:
        with suppress(ValueError):
            return json.dumps(_change_value(json.loads(data), random)).encode()
    for _ in range(random.choice((1, 1, 1, 2, 3, 8))):
        # XLS and PDF find their parts by offsets, so most changes of length would be noticed at once.
        if random.random() < (0.8 if data.startswith((OLD_OFFICE, b"%PDF")) else 0.1):
            data = _change_bytes(data, random)
        else:
            data = _change_token(data, random)
    return data


def _change_token(data, random):
    """Put an awkward text, or another of the file's own, in the place of a token or beside it."""
    kinds = random.sample(_TOKENS, len(_TOKENS))
    tokens = next(filter(None, (list(kind.finditer(data)) for kind in kinds)), None)
    if not tokens:
        return _change_bytes(data, random)
    old, other = random.choices(tokens, k=2)
    new = random.choice([other[0], b"", *[random.choice(AWKWARD).encode(errors="surrogatepass")] * 2])
    return data[: old.start()] + random.choice([new, new, old[0] + new]) + data[old.end() :]


def _change_bytes(data, random):
    at, length = random.randrange(len(data) + 1), random.choice((1, 1, 2, 4, 30))
    middle = random.choice([random.randbytes(length), b"\xff" * length, bytes(length), b""])
    return data[:at] + middle + (data[at + length :] if random.random() < 0.9 else b"")


def _change_value(value, random):
    if not (value and isinstance(value, dict | list)) or random.random() < 0.08:
        return random.choice(random.choice([_VALUES, AWKWARD]))
    key = random.choice(list(value) if isinstance(value, dict) else range(len(value)))
    if key in ("format", "version"):
        key = "concepts"
    if random.random() < 0.05:
        del value[key]
    else:
        value[key] = _change_value(value[key], random)
    return value
