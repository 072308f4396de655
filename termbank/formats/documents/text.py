from bisect import bisect_right
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Text:
    """A document's text, and the offsets at which its pages (if it has any) and paragraphs start."""

    text: str
    pages: list[int]
    paragraphs: list[int]

    def page_at(self, offset: int) -> int | None:
        return bisect_right(self.pages, offset) or None

    def paragraph_at(self, offset: int) -> int:
        return bisect_right(self.paragraphs, offset)
