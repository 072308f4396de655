"""Compiles the translation catalogues when a wheel is built, an editable one too."""

from pathlib import Path
from typing import Any

import polib
from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class CompileCatalogues(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        for path in Path(self.root, "termbank", "locale").glob("*/LC_MESSAGES/*.po"):
            polib.pofile(path).save_as_mofile(path.with_suffix(".mo"))
