from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass
from hashlib import blake2b
from itertools import accumulate, pairwise

LONGEST_PASSAGE = 4000


@dataclass(frozen=True, slots=True)
class Text:
    """A document's text, and the offsets at which its pages (if it has any) and paragraphs start."""

    text: str
    pages: list[int]
    paragraphs: list[int]
    warning: str = ""  # about a part that could not be read

    def page_at(self, offset: int) -> int | None:
        return bisect_right(self.pages, offset) or None

    def paragraph_at(self, offset: int) -> int:
        return bisect_right(self.paragraphs, offset)

    def passages(self) -> list[tuple[int, int]]:
        """The start and end of each paragraph. A very long one comes in several parts."""
        bounds = pairwise([*self.paragraphs, len(self.text)])
        return [
            (at, min(at + LONGEST_PASSAGE, end))
            for start, end in bounds
            for at in range(start, end, LONGEST_PASSAGE)
        ]

    @classmethod
    def of(cls, paragraphs: Iterable[str], warning: str = "") -> "Text":
        """Paragraphs with a blank line between them. A form feed marks where each page begins."""
        parts: list[str] = []
        pages: list[int] = []
        starts: list[int] = []
        at = 0
        for paragraph in paragraphs:
            pieces = paragraph.split("\f")
            pages += [at + length for length in accumulate(map(len, pieces[:-1]))]
            if (text := "".join(pieces)).strip():
                starts.append(at)
                parts.append(text)
                at += len(text) + 2
        return cls("\n\n".join(parts), pages, starts, warning)

    @property
    def digest(self) -> str:
        """The same for one text in any format, encoding or layout."""
        return blake2b("".join(self.text.split()).encode(errors="replace"), digest_size=16).hexdigest()
