"""BCP 47 language tags."""

from functools import lru_cache

import langcodes

from termbank.errors import UserError

# Standardising can lengthen a tag, and a bank stores 64 characters.
_LONGEST = 50


@lru_cache(maxsize=1024)
def normalise_tag(tag: str) -> str:
    """The standard spelling of a tag: zh_cn is zh-CN and eng is en."""
    if not (len(tag) <= _LONGEST and tag.isascii() and langcodes.tag_is_valid(tag.strip())):
        raise UserError(f"“{tag}” is not a language tag. Use one such as zh, zh-TW, es or en.")
    return langcodes.standardize_tag(tag.strip())
