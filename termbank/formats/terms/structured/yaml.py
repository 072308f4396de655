"""Reading YAML as texts, lists and mappings, with bounds on nesting and aliases."""

from collections.abc import Iterator
from typing import Any

import yaml

from termbank.errors import UserError
from termbank.formats.limits import MAX_ALIAS_GROWTH, MAX_NESTING, too_deep

_ALLOWANCE = 10_000


class _Loader(yaml.CSafeLoader):
    """Takes `no` and `3.10` for texts, as terms and clause numbers are."""

    yaml_implicit_resolvers = {
        first: [(tag, pattern) for tag, pattern in resolvers if tag.endswith((":null", ":merge"))]
        for first, resolvers in yaml.CSafeLoader.yaml_implicit_resolvers.items()
    }
    yaml_constructors = {
        tag: constructor
        for tag, constructor in yaml.CSafeLoader.yaml_constructors.items()
        if not tag or tag.endswith((":null", ":str", ":seq", ":map"))
    }


def documents(name: str, text: str) -> Iterator[tuple[int, Any]]:
    """Each document, with its first line."""
    try:
        _check_bounds(name, text)
        loader = _Loader(text)
        while loader.check_node() and (node := loader.get_node()):
            yield node.start_mark.line + 1, loader.construct_document(node)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise UserError(f"{name} is not valid YAML at line {line}: {error.problem}.") from error
    except yaml.YAMLError as error:
        raise UserError(f"{name} is not valid YAML: it holds a control character.") from error


def _check_bounds(name: str, text: str) -> None:
    """Measure the documents as if their aliases were written out, before anything is built."""
    size, limit = 0, MAX_ALIAS_GROWTH * len(text) + _ALLOWANCE
    anchors: dict[str | None, tuple[int, int]] = {}  # size and height
    starts: list[tuple[str | None, int]] = []
    heights = [0]
    for event in yaml.parse(text, _Loader):
        if isinstance(event, yaml.ScalarEvent):
            anchors[event.anchor] = len(event.value) + 1, 0
            size += len(event.value) + 1
        elif isinstance(event, yaml.CollectionStartEvent):
            anchors[event.anchor] = limit, 0  # used inside itself, it would never end
            starts.append((event.anchor, size))
            heights.append(0)
            size += 1
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, start = starts.pop()
            height = heights.pop() + 1
            anchors[anchor] = size - start, height
            heights[-1] = max(heights[-1], height)
        elif isinstance(event, yaml.AliasEvent):
            length, height = anchors.get(event.anchor, (0, 0))
            size += length
            heights[-1] = max(heights[-1], height)
        if len(starts) + heights[-1] > MAX_NESTING:
            raise too_deep(name)
        if size > limit:
            raise UserError(f"{name} has YAML aliases that make it over {MAX_ALIAS_GROWTH} times as long.")
