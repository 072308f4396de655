"""Which earlier source a file continues, and which concept each of its entries is.

A file's name says nothing, and neither does an id alone: unrelated files all start at c1.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from uuid import UUID

from termbank.bank.content import digest
from termbank.bank.states import State
from termbank.exchange.content import Texts, texts
from termbank.formats.records import RETIRED, Json
from termbank.formats.terms import Received

# Without ids, the entries in common must be most of the smaller side, and this share of the larger.
LEAST_OVERLAP = 0.2
# Fewer entries than this with the same terms, and none identical, may be homonyms.
LEAST_NAMESAKES = 3


@dataclass(slots=True, eq=False)
class Known:
    """A concept of the bank. `id` and `digest` are those of its last import."""

    concept: UUID
    state: State
    id: str
    digest: str
    texts: Texts

    @classmethod
    def of(cls, concept: UUID, state: State) -> "Known":
        return cls(concept, state, state.source_id, state.source_digest, texts(state.content))

    @property
    def edited(self) -> bool:
        """Whether it has changed in the bank since that import."""
        return digest(self.state.content) != self.digest


@dataclass(slots=True, eq=False)
class Incoming:
    """An entry of the file."""

    record: Received
    content: Json
    id: str
    digest: str
    texts: Texts

    @classmethod
    def of(cls, record: Received) -> "Incoming":
        content = record.content
        return cls(record, content, record.id, digest(content), texts(content))


@dataclass
class Match:
    source: str = ""  # empty if none is recognised
    pairs: dict[Incoming, Known] = field(default_factory=dict)
    dropped: list[Known] = field(default_factory=list)


Keys = Callable[[Incoming | Known], Iterable[Hashable]]


def match(entries: Sequence[Incoming], concepts: Iterable[Known]) -> Match:
    """Pair the entries with the concepts of the source that has most in common with the file."""
    sources = defaultdict(list)
    for known in concepts:
        if known.state.source:
            sources[known.state.source].append(known)
    in_file = frozenset().union(*(entry.texts for entry in entries)) if sources else frozenset()
    digests = {entry.digest for entry in entries}
    best = Match()
    for source, members in sources.items():
        if all(in_file.isdisjoint(known.texts) and known.digest not in digests for known in members):
            continue
        pairs = _pair_source(entries, members)
        if len(pairs) > len(best.pairs):
            paired = set(pairs.values())
            best = Match(source, pairs, [known for known in members if known not in paired])
    return best


def _pair_source(entries: Sequence[Incoming], members: Sequence[Known]) -> dict[Incoming, Known]:
    """Nothing, unless the file is another export of this source."""
    by_id = _Pairing([entry for entry in entries if entry.id], members)
    by_id.alike(lambda item: [(item.id, item.digest)])
    by_id.alike(lambda item: [(item.id, item.texts)])
    by_id.unambiguous(lambda item: [(item.id, text) for text in item.texts])
    agreeing = len(by_id.pairs)
    by_id.unambiguous(lambda item: [item.id])
    in_common = len(by_id.pairs)

    by_content = _Pairing(entries, members)
    by_content.alike(lambda item: [item.digest])
    identical = len(by_content.pairs)

    # More identical entries than agreeing ids means that the ids were handed out afresh.
    if agreeing and 2 * agreeing >= in_common and agreeing >= identical:
        trusted = in_common if 2 * agreeing > in_common else agreeing
        pairs = dict(list(by_id.pairs.items())[:trusted])
        paired = set(pairs.values())
        rest = _Pairing([e for e in entries if not e.id], [k for k in members if k not in paired])
        rest.alike(lambda item: [item.digest])
        rest.alike(lambda item: [item.texts])
        return pairs | rest.pairs

    by_content.alike(lambda item: [item.texts])
    # Where both sides have ids and these disagree, equal terms alone do not make one bank.
    numbered = any(entry.id for entry in entries) and any(known.id for known in members)
    overlap = identical if numbered else len(by_content.pairs)
    smaller, larger = sorted([len(entries), sum(k.state.content["life"] != RETIRED for k in members)])
    if (
        2 * overlap > smaller
        and overlap >= LEAST_OVERLAP * larger
        and (identical or overlap >= LEAST_NAMESAKES)
    ):
        by_content.unambiguous(lambda item: item.texts)
        return by_content.pairs
    return {}


class _Pairing:
    """Pairs entries with concepts one to one, in passes that each take what the last has left."""

    def __init__(self, entries: Sequence[Incoming], concepts: Sequence[Known]) -> None:
        self.entries, self.concepts = entries, concepts
        self.pairs: dict[Incoming, Known] = {}

    def alike(self, keys: Keys) -> None:
        """Those with equal keys, in order."""
        index = self._index(keys)
        self._take(
            {entry: index[key].pop() for entry in self.entries for key in keys(entry) if index.get(key)}
        )

    def unambiguous(self, keys: Keys) -> None:
        """Those that share a key with each other and with no third."""
        index = {key: found[0] for key, found in self._index(keys).items() if len(found) == 1}
        options = {entry: {index[key] for key in keys(entry) if key in index} for entry in self.entries}
        suitors = Counter(known for found in options.values() for known in found)
        self._take(
            {e: k for e, found in options.items() if len(found) == 1 for k in found if suitors[k] == 1}
        )

    def _index(self, keys: Keys) -> dict[Hashable, list[Known]]:
        index = defaultdict(list)
        for known in reversed(self.concepts if self.entries else []):
            for key in keys(known):
                index[key].append(known)
        return index

    def _take(self, pairs: Mapping[Incoming, Known]) -> None:
        self.pairs.update(pairs)
        taken = set(pairs.values())
        self.entries = [entry for entry in self.entries if entry not in pairs]
        self.concepts = [known for known in self.concepts if known not in taken]
