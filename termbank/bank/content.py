"""An entry in its stored form, `Entry.to_json()`: its digest and its links."""

import hashlib
import json
from collections.abc import Mapping

from termbank.formats.records import Json

canonical = json.JSONEncoder(sort_keys=True).encode


def digest(content: Json) -> str:
    return hashlib.blake2b(canonical(content).encode(), digest_size=16).hexdigest()


def without_relations(content: Json) -> Json:
    return {name: value for name, value in content.items() if name != "relations"}


def relink(content: Json, ids: Mapping[str, str]) -> tuple[Json, list[str]]:
    """The entry with its relations' targets translated, and the targets left out as unknown."""
    if not (relations := content.get("relations")):
        return content, []
    linked = [{**link, "target": ids[link["target"]]} for link in relations if link["target"] in ids]
    unknown = [link["target"] for link in relations if link["target"] not in ids]
    return without_relations(content) | ({"relations": linked} if linked else {}), unknown
