"""Dataclasses of arrays and strings on disk, as plain .npy and JSON files. Nothing is pickled."""

import json
from dataclasses import fields, is_dataclass
from pathlib import Path
from types import SimpleNamespace
from typing import Any, Self, get_type_hints

import numpy as np


class Stored:
    """A mixin for dataclasses whose fields are arrays, JSON values or other such dataclasses."""

    def save(self, folder: Path) -> None:
        assert is_dataclass(self)
        folder.mkdir(parents=True, exist_ok=True)
        plain = {}
        for field in fields(self):
            value = getattr(self, field.name)
            if isinstance(value, Stored):
                value.save(folder / field.name)
            elif isinstance(value, np.ndarray):
                with (folder / f"{field.name}.npy").open("wb") as file:
                    # Given the file itself, numpy writes past Python and may not report a full disk.
                    np.save(SimpleNamespace(write=file.write), value, allow_pickle=False)
            else:
                plain[field.name] = value
        (folder / "fields.json").write_text(json.dumps(plain, ensure_ascii=False), "utf-8")

    @classmethod
    def load(cls, folder: Path) -> Self:
        """Arrays are memory-mapped. Raises OSError when a file is missing."""
        assert is_dataclass(cls)
        values: dict[str, Any] = json.loads((folder / "fields.json").read_text("utf-8"))
        types = get_type_hints(cls)
        for field in fields(cls):
            if field.name in values:
                continue
            if is_dataclass(types[field.name]):
                values[field.name] = types[field.name].load(folder / field.name)
            else:
                values[field.name] = np.asarray(np.load(folder / f"{field.name}.npy", mmap_mode="r"))
        return cls(**values)
