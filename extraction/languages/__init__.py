"""The languages that can be analysed. Each is one module, loaded when first asked for."""

from functools import cache, lru_cache
from importlib import import_module

from extraction.errors import ExtractionError
from extraction.languages.base import Language, Role

__all__ = ["LANGUAGES", "Language", "Role", "get_language", "pool"]

LANGUAGES = {
    "zh": "Chinese",
    "zh-Hant": "Traditional Chinese",
    "es": "Spanish",
    "en": "English",
    "fr": "French",
}


@lru_cache(maxsize=1024)
def pool(tag: str) -> str | None:
    """The key in `LANGUAGES` under which a tag's terms are pooled: same language and same script."""
    language, *rest = tag.strip().lower().replace("_", "-").split("-")
    if language == "zh" and "hans" not in rest and {"hant", "tw", "hk", "mo"} & set(rest):
        return "zh-Hant"
    return language if language in LANGUAGES else None


def get_language(tag: str) -> Language:
    pooled = pool(tag)
    if pooled is None:
        raise ExtractionError(f"Cannot analyse the language '{tag}'. Choose one of {', '.join(LANGUAGES)}.")
    return _load(LANGUAGES[pooled].split()[-1].lower())


@cache
def _load(module: str) -> Language:
    language: Language = import_module(f"{__name__}.{module}").LANGUAGE
    return language
