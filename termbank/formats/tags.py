"""BCP 47 language tags."""

from functools import lru_cache

import langcodes

from termbank.errors import UserError


@lru_cache(maxsize=1024)
def normalise_tag(tag: str) -> str:
    """The standard spelling of a tag: zh_cn is zh-CN and eng is en."""
    if not (len(tag) <= 64 and tag.isascii() and langcodes.tag_is_valid(tag.strip())):
        raise UserError(f"“{tag}” is not a language tag. Use one such as zh, zh-TW, es or en.")
    return langcodes.standardize_tag(tag.strip())
