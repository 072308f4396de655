"""What a bank and its editors have already settled."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

REASONS = ("general", "fragment", "off-topic", "name", "duplicate")


@dataclass(frozen=True)
class Knowledge:
    """Spellings in one language. None of them, nor any variant, is proposed again."""

    terms: Sequence[str] = ()
    """Terms in force, other than those in `accepted`."""
    deprecated: Sequence[str] = ()
    """Known, and segmented as units, but neither counted nor learned from."""
    accepted: Sequence[str] = ()
    """Terms in force that editors took from the queue."""
    rejected: Mapping[str, str] = field(default_factory=dict)
    """Each with one of `REASONS`, or an empty string."""
