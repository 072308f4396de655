"""Which item of an edited list was which in the list as it was exported."""

from collections.abc import Mapping, Sequence


def counterparts(
    old: Mapping[int, object], new: Sequence[object], *, reworded: bool = True
) -> dict[int, int]:
    """Places in `old` by those in `new`. Equal items pair first, and then the `reworded` in order."""
    free, pairs = list(old), {}
    for index, item in enumerate(new):
        if (same := next((place for place in free if old[place] == item), None)) is not None:
            pairs[index] = same
            free.remove(same)
    rest = [index for index in range(len(new)) if reworded and index not in pairs]
    return pairs | dict(zip(rest, free, strict=False))
