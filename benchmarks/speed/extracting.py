"""`termbank extract` beside the peers, at growing sizes, and on awkward inputs."""

import re
from functools import partial
from pathlib import Path

from benchmarks import gold
from benchmarks.markdown import table
from benchmarks.peers import runner
from benchmarks.speed.measure import Cost, cost, large, termbank, warm


def _extract(scratch: Path, language: str, *paths: Path, bank: Path | None = None) -> Cost:
    options = ["--bank", bank] if bank else []
    return termbank("extract", *paths, "--language", language, *options, "--output", scratch / "ranked.csv")


def peers(scratch: Path) -> str:
    runner.install()
    runner.check_pipeline("en")
    rows = []
    for folder, peer, algorithm in (
        (large("zh-it"), "jieba", "tfidf"),
        (large("es-python"), "yake", "n3"),
        (gold.folder("en-wind"), "jate", "basic-patterns-spellings"),
    ):
        texts, language = warm(folder / "texts"), gold.language(folder.name)
        ours = _extract(scratch, language, texts, bank=folder / "bank.txt" if peer == "jieba" else None)
        theirs = cost(partial(runner.run_peer, peer, texts, language, scratch / peer, [algorithm]))
        figures = (f"{each.seconds:.1f} s, {each.gigabytes:.1f} GB" for each in (ours, theirs))
        rows.append([folder.name, peer, *figures, f"{theirs.seconds / ours.seconds:.1f}×"])
    return table(["Corpus", "Peer", "Termbank", "The peer", "Faster by"], rows)


def growth(scratch: Path) -> str:
    """Past the corpus's own size, documents are repeated with their lines in reverse order."""
    folder = large("zh-it")
    texts = [path.read_text("utf-8") for path in sorted((folder / "texts").rglob("*.txt"))]
    again = ["\n".join([*text.splitlines()[::-1], "完"]) for text in texts[::2]]
    rows = []
    for name, chosen in (("tenth", texts[::11]), ("whole", texts), ("more", texts + again)):
        characters = _write(scratch / name, chosen) / 1e6
        seconds, gigabytes = _extract(scratch, "zh", scratch / name, bank=folder / "bank.txt")
        rows.append(
            [f"{characters:.0f}M", f"{seconds:.1f} s", f"{gigabytes:.1f} GB", f"{seconds / characters:.2f} s"]
        )
    return table(["Characters", "Time", "Memory", "Per million"], rows)


def awkward(scratch: Path) -> str:
    text = "\n".join(path.read_text("utf-8") for path in sorted((large("en-mixed") / "texts").rglob("*.txt")))
    lines = [line for line in text.splitlines() if len(line) > 80]
    _write(scratch / "tiny", lines[:10_000])
    _write(scratch / "huge", [text * 10])
    _write(scratch / "line", [" ".join(re.findall(r"[A-Za-z]+", text))])
    _write_pdf(scratch / "long.pdf", text, pages=500)
    cases = {
        f"{min(len(lines), 10_000):,} files of one line": scratch / "tiny",
        f"One file of {len(text) * 10 / 1e6:.0f}M characters": scratch / "huge",
        "One line of 400,000 words, without punctuation": scratch / "line",
        "A PDF of 500 pages": scratch / "long.pdf",
    }
    rows = [[name, f"{_extract(scratch, 'en', path).seconds:.1f} s"] for name, path in cases.items()]
    return table(["Input", "Time"], rows)


def _write(folder: Path, texts: list[str]) -> int:
    folder.mkdir()
    return sum((folder / f"{number}.txt").write_text(text, "utf-8") for number, text in enumerate(texts))


def _write_pdf(path: Path, text: str, pages: int) -> None:
    from textwrap import wrap

    from reportlab.pdfgen.canvas import Canvas

    canvas, lines = Canvas(str(path)), wrap(text[: pages * 45 * 90], 85)
    for page in range(pages):
        for row, line in enumerate(lines[45 * page : 45 * page + 45]):
            canvas.drawString(50, 760 - 15 * row, line)
        canvas.showPage()
    canvas.save()
