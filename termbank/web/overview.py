"""How far each language has come, and what an editor should do next."""

from dataclasses import dataclass

from termbank.accounts.models import Bank
from termbank.corpus.selectors import document_counts
from termbank.review import selectors
from termbank.review.models import Run
from termbank.review.progress import outlook, queue_counts


@dataclass
class Progress:
    language: str
    documents: int
    unread: int  # documents added since the queue was made
    latest: Run | None  # the newest extraction, in whatever state
    extracted: bool = False
    waiting: int = 0
    accepted: int = 0
    rejected: int = 0
    deferred: int = 0
    outlook: str = ""

    @property
    def decided(self) -> int:
        return self.accepted + self.rejected

    @property
    def total(self) -> int:
        return self.decided + self.deferred + self.waiting

    @property
    def acceptance(self) -> int | None:
        """The percentage accepted, of those accepted or rejected."""
        return round(100 * self.accepted / self.decided) if self.decided else None

    @property
    def step(self) -> str:
        if self.latest and self.latest.job.active:
            return "wait"
        if self.unread:
            return "failed" if self.latest and self.latest.job.status == "failed" else "extract"
        return "review" if self.waiting else "deferred" if self.deferred else "done"


def progress(bank: Bank) -> list[Progress]:
    documents = document_counts(bank)
    current = {run.pool: run for run in selectors.current_runs(bank)}
    rows = []
    for pool in sorted({*documents, *current}):
        count, latest = documents.get(pool, 0), selectors.runs(bank, pool).first()
        if run := current.get(pool):
            queue = selectors.Queue(run)
            unread = max(0, count - len(run.document_ids))
            rows.append(
                Progress(pool, count, unread, latest, True, **queue_counts(queue), outlook=outlook(queue))
            )
        else:
            rows.append(Progress(pool, count, count, latest))
    return rows


def next_step(rows: list[Progress], *, has_terms: bool, language: str) -> tuple[str, Progress | None]:
    """The most pressing step, in `language` if that is among the languages that need it."""
    if not rows:
        return "documents" if has_terms else "import", None
    urgency = ["failed", "extract", "review", "wait", "deferred", "done"]
    row = min(rows, key=lambda row: (urgency.index(row.step), row.language != language))
    return row.step, row
