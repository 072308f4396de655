"""Short names for this code and its dictionaries, by which a caller knows that stored results are stale."""

import hashlib
from functools import cache
from importlib.metadata import version
from pathlib import Path

_ROOT = Path(__file__).parent
_DICTIONARIES = ("jieba", "rjieba", "opencc", "simplemma", "spacy-lookups-data", "wordfreq")


@cache
def of_languages() -> str:
    """Changes whenever a term's key or components might."""
    return _digest(" ".join(map(version, _DICTIONARIES)), sorted(_ROOT.glob("languages/*.py")))


@cache
def of_analysis() -> str:
    """Changes whenever a saved corpus, analysis or ranking might."""
    return _digest(of_languages(), sorted([*_ROOT.rglob("*.py"), *_ROOT.rglob("*.npz")]))


def _digest(seed: str, paths: list[Path]) -> str:
    return hashlib.sha256(b"".join([seed.encode(), *map(Path.read_bytes, paths)])).hexdigest()[:16]
