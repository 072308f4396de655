"""The app under an editor's hands, and the commands around it, on one bank."""

import json
import os
import subprocess
import time
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from benchmarks.speed.client import BANK, Client, serving
from benchmarks.speed.measure import TERMBANK, cost, termbank

EDITORS = 8
PACE = 1.5
"""Seconds between one editor's decisions."""


class Data(NamedTuple):
    terms: Path
    texts: Path


def measure(data: Data, home: Path) -> dict[str, str]:
    """Each action with its time. The database is SQLite, or the empty one that DATABASE_URL names."""
    environment, figures = {"TERMBANK_HOME": str(home), "TERMBANK_LOG": "warning"}, {}

    def command(label: str, *arguments: str | Path) -> None:
        figures[label] = f"{termbank(*arguments, environment=environment).seconds:.1f} s"

    termbank("create", BANK, environment=environment)
    command("`import`", "import", BANK, data.terms, "--language", "zh")
    command("`stats`", "stats", BANK)
    command("`publish`", "publish", BANK, "1")
    command("`export` as TBX", "export", BANK, "--format", "tbx", "--output", home / "bank.tbx")
    command("`add`", "add", BANK, data.texts, "--language", "zh")
    token = subprocess.check_output([TERMBANK, "token", "operator"], env=os.environ | environment, text=True)
    with serving(environment, token.strip()) as client:
        figures["A first extraction, until the queue is ready"] = _seconds(lambda: _extract(client))
        figures |= _reviewing(client) | _browsing(client)
        figures["A decision, with eight editors and an extraction running"] = _crowded(client)
        keys = json.dumps([row["key"] for skip in range(0, 10_000, 500) for row in client.best(500, skip)])
        bulk = partial(
            client.page, "review/zh/bulk/", "POST", data={"verdict": "rejected"}, files={"ids": keys}
        )
        figures["Rejecting up to 10,000 candidates at once"] = _seconds(bulk)
        figures["A decision during another import of this size (median, slowest)"] = _importing(
            client, data, home
        )
    command("`approve`", "approve", BANK)
    termbank("publish", BANK, "2", environment=environment)
    command("`diff`", "diff", BANK, "1", "2", "--json")
    command("`backup`", "backup", home / "backup.zip")
    command("`delete`", "delete", BANK, "--name", BANK)
    command("`restore`", "restore", home / "backup.zip")
    return figures


def _seconds(action: Callable[[], object]) -> str:
    return f"{cost(action).seconds:.1f} s"


def _time(action: Callable[[], object]) -> float:
    started = time.perf_counter()
    action()
    return time.perf_counter() - started


def _p95(times: Iterable[float]) -> str:
    return f"{np.percentile(list(times), 95) * 1000:.0f} ms"


def _extract(client: Client) -> None:
    job = client.api("runs/", "POST", json={"language": "zh"})["job"]
    while (status := client.api(f"jobs/{job['id']}/")["status"]) != "done":
        assert status in ("queued", "running"), status
        time.sleep(0.2)
    client.page("review/")


def _decide(client: Client, row: dict[str, Any], following: dict[str, Any]) -> None:
    """The screen has fetched the next evidence ahead of time, so this overstates the wait."""
    verdict = "accepted" if row["rank"] % 2 else "rejected"
    client.page("review/zh/decide/", "POST", data={"id": row["key"], "verdict": verdict})
    client.page("review/zh/evidence/", params={"id": following["key"]})


def _reviewing(client: Client) -> dict[str, str]:
    steps = list(pairwise(client.best(47)))
    reranks = []
    for step in steps[:6]:
        _decide(client, *step)
        reranks.append(_time(client.wait_for_ranking))
    decisions = []
    for step in steps[6:]:
        decisions.append(_time(partial(_decide, client, *step)))
        time.sleep(0.1)
    client.wait_for_ranking()
    return {
        "A decision saved and the next evidence fetched (p95)": _p95(decisions),
        "The first reranking after an extraction": f"{reranks[0]:.1f} s",
        "Later rerankings (median)": f"{np.median(reranks[1:]):.1f} s",
    }


def _browsing(client: Client) -> dict[str, str]:
    words = [row["term"][:size] for row in client.best(10) for size in (1, 2)]
    document = client.api("documents/")["results"][0]["id"]
    filters = [{}, {"min_words": 3}, {"document": document}, {"sort": "keyness"}]
    filters += [{name: word} for word in words[:8] for name in ("text", "component")]
    entries = [row["id"] for row in client.api("concepts/")["results"][:20]]
    requests = {
        "A queue page or filter (p95)": [partial(client.page, "review/", params=query) for query in filters],
        "A search (p95)": [partial(client.page, "terms/", params={"q": word}) for word in words],
        "An entry page (p95)": [partial(client.page, f"entries/{id}/") for id in entries],
    }
    pages = (
        "",
        "components/",
        "documents/",
        "decisions/",
        "approval/",
        "duplicates/",
        "topics/",
        "readiness/",
    )
    others = {page or "overview": _time(partial(client.page, page)) for page in pages}
    slowest = max(others, key=others.__getitem__)
    figures = {label: _p95(map(_time, calls * 2)) for label, calls in requests.items()}
    return figures | {"The slowest other page": f"{others[slowest]:.1f} s ({slowest.strip('/')})"}


def _crowded(client: Client) -> str:
    rows = client.best(EDITORS * 11)

    def edit(number: int) -> list[float]:
        editor, times = client.another(), []
        time.sleep(PACE * number / EDITORS)
        for step in pairwise(rows[number::EDITORS]):
            times.append(_time(partial(_decide, editor, *step)))
            time.sleep(PACE)
        return times

    with ThreadPoolExecutor(EDITORS + 1) as pool:
        extraction = pool.submit(_extract, client.another())
        times = [each for editor in pool.map(edit, range(EDITORS)) for each in editor]
        extraction.result()
    client.wait_for_ranking()
    return _p95(times)


def _importing(client: Client, data: Data, home: Path) -> str:
    lines = data.terms.read_text("utf-8").splitlines()
    (more := home / "more.txt").write_text("".join(f"新{line.split(',')[0]}\n" for line in lines), "utf-8")
    times = []
    with ThreadPoolExecutor(1) as pool:
        arguments = ("import", BANK, more, "--language", "zh")
        importing = pool.submit(termbank, *arguments, environment={"TERMBANK_HOME": str(home)})
        while not importing.done():
            body = {"term": f"试验{len(times)}号", "verdict": "rejected"}
            times.append(_time(partial(client.page, "review/zh/decide/", "POST", data=body)))
            time.sleep(0.5)
        importing.result()
    return f"{np.median(times) * 1000:.0f} ms, {max(times):.1f} s"
