"""Tables, and their places in the manual."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path


def table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in [header, ["---"] * len(header), *rows])


def write_tables(page: Path, tables: Mapping[str, str]) -> None:
    """Each table replaces what stands between `<!-- NAME -->` and `<!-- /NAME -->`."""
    text = page.read_text("utf-8")
    for name, rows in tables.items():
        before, opening, rest = text.partition(f"<!-- {name} -->")
        _, closing, after = rest.partition(f"<!-- /{name} -->")
        if not closing:
            raise SystemExit(f"{page} lacks the markers <!-- {name} --> and <!-- /{name} -->.")
        text = f"{before}{opening}\n\n{rows}\n\n{closing}{after}"
    page.write_text(text, "utf-8")
