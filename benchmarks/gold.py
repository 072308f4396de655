"""The corpora that come with a term list made by people."""

import hashlib
from pathlib import Path

import extraction
from benchmarks import paths

SETS = (
    "zh-ml",
    "zh-cs",
    "en-corp",
    "en-equi",
    "en-wind",
    "fr-corp",
    "fr-equi",
    "fr-wind",
    "es-labour",
    "en-acl",
)


def language(name: str) -> str:
    return name.partition("-")[0]


def domain(name: str) -> str:
    return name.partition("-")[2]


def folder(name: str) -> Path:
    return paths.shared() / "gold" / name


def texts(name: str) -> list[str]:
    return [path.read_text("utf-8") for path in sorted((folder(name) / "texts").iterdir())]


def terms(name: str) -> list[str]:
    return (folder(name) / "terms.txt").read_text("utf-8").splitlines()


def bank(name: str) -> list[str]:
    return (folder(name) / "bank.txt").read_text("utf-8").splitlines()


def held_out_model(name: str) -> Path:
    """A cold model fitted without the set's domain in any language, kept until the code changes."""
    from benchmarks import fit_cold_model

    sources = [Path(fit_cold_model.__file__), *sorted(Path(extraction.__file__).parent.rglob("*.py"))]
    version = hashlib.sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()[:12]
    path = paths.CACHE / "models" / f"without-{domain(name)}-{version}.npz"
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        fit_cold_model.fit(without=domain(name)).save(path)
    return path
