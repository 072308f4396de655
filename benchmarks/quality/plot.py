"""Terms found against decisions made."""

from collections.abc import Mapping
from itertools import accumulate
from pathlib import Path

from matplotlib import rc_context
from matplotlib.figure import Figure

from benchmarks.quality.decisions import DECISIONS, Review

# The fixed salt and the missing date make the file depend on the figures alone.
STYLE = {"svg.hashsalt": "termbank", "axes.spines.top": False, "axes.spines.right": False}


def draw(reviews: Mapping[str, Review], path: Path) -> None:
    with rc_context(STYLE):
        figure = Figure(figsize=(9.6, 3.6), layout="constrained")
        panels = figure.subplots(1, len(reviews), sharey=True, squeeze=False)[0]
        for panel, (name, found) in zip(panels, reviews.items(), strict=True):
            for label, accepted, colour, line in (
                ("Termbank, learning from decisions", found.learned, "#0b5cad", "-"),
                ("Termbank, first order frozen", found.frozen, "#5b9bd5", "--"),
                ("Best peer", found.peer, "#b35900", ":"),
            ):
                totals = list(accumulate(accepted, initial=0))
                panel.plot(totals, line, color=colour, linewidth=1.8, label=label)
            panel.set(title=name, xlabel="Decisions made", xlim=(0, DECISIONS))
            panel.grid(axis="y", color="#e5e5e5")
        panels[0].set(ylabel="Terms found", ylim=(0, None))
        figure.legend(handles=panels[0].lines, loc="outside lower center", ncols=3, frameon=False)
        path.parent.mkdir(parents=True, exist_ok=True)
        figure.savefig(path, metadata={"Date": None, "Creator": None})
