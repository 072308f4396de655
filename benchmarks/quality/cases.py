"""What is ranked: each gold set, and one of them again in Traditional characters."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from opencc import OpenCC

from benchmarks import gold

ACTER = {
    "English": ("en-corp", "en-equi", "en-wind"),
    "French": ("fr-corp", "fr-equi", "fr-wind"),
}
CONVERTED = "zh-ml"


@dataclass(frozen=True)
class Case:
    name: str
    tag: str
    folder: Path
    model: Path | None
    """A cold model fitted without this set's domain, when the learned method is measured."""

    @property
    def texts(self) -> Path:
        return self.folder / "texts"

    @property
    def with_bank(self) -> bool:
        return self.tag.startswith("zh")


def list_cases(names: Sequence[str], scratch: Path, *, learned: bool) -> list[Case]:
    cases = []
    for name in names:
        model = gold.held_out_model(name) if learned else None
        cases.append(Case(name, gold.language(name), gold.folder(name), model))
        if name == CONVERTED:
            cases.append(_traditional(cases[-1], scratch / "traditional"))
    return cases


def _traditional(case: Case, folder: Path) -> Case:
    converter = OpenCC("s2t")
    for source in case.folder.rglob("*.txt"):
        target = folder / source.relative_to(case.folder)
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_text(converter.convert(source.read_text("utf-8")), "utf-8")
    return replace(case, name=f"{case.name}, Traditional", tag="zh-Hant", folder=folder)
