"""Clusters of the best candidates. A grouping is kept, so that a topic holds still while it is reviewed."""

import json
import re
from pathlib import Path
from typing import NamedTuple

from django.utils.translation import gettext as _

from extraction.arrays import Ints
from extraction.clusters import CLUSTERED, cluster, lay_out
from termbank.corpus import store
from termbank.errors import NotFound
from termbank.review import caches
from termbank.review.models import Run

MOST_TOPICS = 60
_ID = re.compile(r"(\d{1,18}-\d{1,18}-\d{1,2})-(\d{1,2})")


class Topic(NamedTuple):
    id: str
    name: str
    members: list[int]
    """Candidate numbers, best first."""
    places: list[tuple[float, float]]
    """Where each lies on the map, from 0 to 1."""


def group(run: Run, order: Ints, count: int | None = None) -> list[Topic]:
    """The topics among the first candidates of `order`, the run's pending queue."""
    name = f"{run.pk}-{run.ranked_through}-{min(count or 0, MOST_TOPICS)}"
    if not _path(run, name).exists():
        analysis, numbers = caches.analysis_of(run), order[:CLUSTERED]
        clusters = cluster(analysis, numbers, count and min(count, MOST_TOPICS))
        places = dict(
            zip(numbers.tolist(), lay_out(analysis, numbers, clusters).round(4).tolist(), strict=True)
        )
        found = [
            (f"{name}-{index}", analysis.terms[centre], members, [places[member] for member in members])
            for index, (centre, members) in enumerate(clusters)
        ]
        with store.publishing(_path(run, name)) as draft:
            draft.write_text(json.dumps(found))
    return _load(run, name)


def get_topic(run: Run, topic_id: str) -> Topic:
    match = _ID.fullmatch(topic_id)
    topics = _load(run, match[1]) if match and _path(run, match[1]).exists() else []
    for topic in topics:
        if topic.id == topic_id:
            return topic
    raise NotFound(_("That topic is from an earlier extraction. Choose one again under Topics."))


def topic_name(run: Run, topic_id: str) -> str:
    return get_topic(run, topic_id).name


def _path(run: Run, name: str) -> Path:
    return caches.folder_of(run) / "topics" / name


def _load(run: Run, name: str) -> list[Topic]:
    return [Topic(*fields) for fields in json.loads(_path(run, name).read_text())]
