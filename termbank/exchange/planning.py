"""Sorting a file's entries into new, changed, unchanged and conflicting, with the edits that follow."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import replace
from uuid import UUID, uuid4

from django.utils.translation import gettext as _

from termbank.accounts.models import Bank
from termbank.bank.content import digest, relink
from termbank.bank.models import new_concept_id
from termbank.bank.states import Edit, State, bank_states
from termbank.errors import UserError
from termbank.exchange import returning
from termbank.exchange.content import Scope, languages
from termbank.exchange.copies import COPY, as_concept_id, original_id, used_elsewhere
from termbank.exchange.duplicates import already_held, distinct, is_listed
from termbank.exchange.matching import Incoming, Known, match
from termbank.exchange.report import SAMPLE_SIZE, Clash, ImportReport
from termbank.formats.records import RETIRED, VALID, Entry, Json
from termbank.formats.terms import Received, TermFile
from termbank.history.bulk import batches
from termbank.history.models import Change, Kind

Past = dict[int, State]  # a concept's states, by revision


class Plan:
    """The `edits` that bring the bank in line with a file, and the `report` of them. It saves nothing."""

    def __init__(self, bank: Bank, file: TermFile[Received], *, approve: bool, retire_missing: bool) -> None:
        self._bank, self._file, self._approve = bank, file, approve
        self._whole = returning.is_whole(file)
        self._foreign = file.origin not in {"", str(bank.uid)}
        sample = [record.entry for record in file.records[:SAMPLE_SIZE]]
        self.report = ImportReport(
            file.format, file.encoding, file.columns, file.languages, sample, list(file.problems)
        )
        self.edits: list[Edit] = []
        self.kept_ids: set[UUID] = set()

        concepts = [Known.of(*item) for item in bank_states(bank).items()]
        entries = distinct(file.records, self.report.problems)
        own = self._own(entries, concepts)
        outside = [entry for entry in entries if entry not in own]
        returned = set(own.values())
        self._match = match(outside, [known for known in concepts if known not in returned])
        self.report.recognised = bool(self._match.source) and not own
        if retire_missing and not self.report.recognised:
            raise _nothing_to_retire(own=bool(own))

        paired = own | self._match.pairs
        held = already_held([e for e in outside if e not in paired], concepts, set(paired.values()))
        new = self._new_ids([e for e in outside if e not in paired and e not in held], concepts)
        self._link(entries, {e: known.concept for e, known in (paired | held).items()} | new, concepts)
        self._scope = Scope.of(entry.content for entry in entries) if self._match.source else None

        self.report.unchanged += len(held)
        self._add(new)
        self._update_from_source()
        self._update_own(own)
        if self.report.recognised:
            self._retire_dropped(set(held.values()), retire_missing)

    def _own(self, entries: list[Incoming], concepts: list[Known]) -> dict[Incoming, Known]:
        """The entries that were exported from this bank. Only its own concepts are ever looked at."""
        exported = [entry for entry in entries if entry.record.ours]
        if not exported:
            return {}
        # The original's next JSON is a newer export of a source, like any other tool's.
        mine = [
            k for k in concepts if not (self._whole and self._foreign and k.state.source.startswith(COPY))
        ]
        by_id = {name: known for known in mine for name in _names(known)}
        first = {by_id[entry.id]: entry for entry in reversed(exported) if entry.id in by_id}
        return {entry: known for known, entry in reversed(first.items())}

    def _new_ids(self, entries: list[Incoming], concepts: list[Known]) -> dict[Incoming, UUID]:
        wanted = {e: id for e in entries if self._whole and e.record.ours and (id := as_concept_id(e.id))}
        ids = set(wanted.values())
        clash = ids and (used_elsewhere(self._bank, ids) or any(k.concept in ids for k in concepts))
        # All or none, because ids give the entries their order.
        if clash or len(ids) < len(entries):
            return {entry: new_concept_id() for entry in entries}
        self.kept_ids = ids
        return wanted

    def _link(self, entries: list[Incoming], placed: dict[Incoming, UUID], concepts: list[Known]) -> None:
        """Turn the file's ids into concept ids, wherever a relation uses them."""
        if not any("relations" in entry.content for entry in entries):
            return
        uses = Counter(entry.id for entry in entries)
        ids = {name: str(known.concept) for known in concepts for name in _names(known)}
        ids |= {known.id: str(known.concept) for known in self._match.dropped if known.id}
        ids |= {entry.id: str(id) for entry, id in placed.items() if entry.id and uses[entry.id] == 1}
        for entry in entries:
            if "relations" in entry.content:
                entry.content, unknown = relink(entry.content, ids)
                entry.digest = digest(entry.content)
                self.report.problems += [
                    _("Line %(line)d: the link to “%(id)s” was left out, as no single entry has that id.")
                    % {"line": entry.record.line, "id": target}
                    for target in unknown
                ]

    def _add(self, ids: dict[Incoming, UUID]) -> None:
        source = self._match.source or f"{COPY if self._whole else ''}{uuid4().hex}"
        for entry, concept in ids.items():
            revision = max(entry.record.revision or 1, 1) if self._whole else 1
            state = State(
                entry.content, revision - 1, source=source, source_id=entry.id, source_digest=entry.digest
            )
            self._edit(concept, None, state, entry)
        self.report.new = len(ids)

    def _update_from_source(self) -> None:
        differing = {
            entry: known
            for entry, known in self._match.pairs.items()
            if entry.digest != known.digest
            and self._updated(known.state.content, entry) != known.state.content
        }
        self.report.unchanged += len(self._match.pairs) - len(differing)
        pasts = self._pasts(known for known in differing.values() if known.edited)
        for entry, known in differing.items():
            content = self._updated(known.state.content, entry)
            if known.concept not in pasts:
                source_id = entry.id or known.id
                state = replace(
                    known.state, content=content, source_id=source_id, source_digest=digest(content)
                )
                self._edit(known.concept, known.state, state, entry)
                self.report.changed += 1
            elif any(
                digest(past.content) == known.digest and self._updated(past.content, entry) == past.content
                for past in pasts[known.concept].values()
            ):
                self.report.unchanged += 1
            else:
                self._clash(known, entry, content)

    def _updated(self, current: Json, entry: Incoming) -> Json:
        if self._whole or self._scope is None:
            return entry.content
        if is_listed(entry):
            return {**current, "life": entry.content["life"]}
        return self._scope.update(current, entry.content)

    def _update_own(self, own: dict[Incoming, Known]) -> None:
        differing = {entry: known for entry, known in own.items() if entry.content != known.state.content}
        self.report.unchanged += len(own) - len(differing)
        pasts = self._pasts(k for k in differing.values() if k.state.revision > 1)
        versions = {e: pasts.get(k.concept) or {k.state.revision: k.state} for e, k in differing.items()}
        bases = {entry: self._bases(entry, versions[entry]) for entry in differing}
        for entry, merged in returning.merge_all(self._file, bases).items():
            known, tried, edited = differing[entry], bases[entry], merged[-1]
            current, seen = known.state.content, [state.content for state in versions[entry].values()]
            if any(result in (base, current) for base, result in zip(tried, merged, strict=True)):
                self.report.unchanged += 1
            elif self._knows_base(entry, versions[entry]) and all(base == current for base in tried):
                self._edit(known.concept, known.state, replace(known.state, content=edited), entry)
                self.report.changed += 1
            elif edited in seen:  # imported before, and edited in the bank since
                self.report.unchanged += 1
            else:
                self._clash(known, entry, edited)

    def _bases(self, entry: Incoming, past: Past) -> list[Json]:
        """The content that was exported, or all that it may have been."""
        if not self._foreign and entry.record.revision in past:
            return [past[entry.record.revision].content]
        return [state.content for state in past.values()]

    def _knows_base(self, entry: Incoming, past: Past) -> bool:
        """Another bank counts revisions by itself, so it shares only the one that was copied."""
        state = past.get(entry.record.revision or min(past))
        return state is not None and (not self._foreign or state.source.startswith(COPY))

    def _retire_dropped(self, held: set[Known], retire: bool) -> None:
        dropped = [k for k in self._match.dropped if k.state.content["life"] == VALID and k not in held]
        if dropped and self._scope:
            # A bank may come as one file for each language, and none speaks for the others' entries.
            spoken = {tag for known in self._match.pairs.values() for tag, _text in known.texts}
            elsewhere = spoken - self._scope.languages
            dropped = [known for known in dropped if elsewhere.isdisjoint(languages(known.state.content))]
        self.report.missing = len(dropped)
        for known in dropped if retire else ():
            if known.edited:
                self._clash(known, None, None)
                continue
            content = {**known.state.content, "life": RETIRED}
            state = replace(known.state, content=content, source_digest=digest(content))
            self._edit(known.concept, known.state, state, None)
            self.report.retired += 1

    def _edit(self, concept: UUID, before: State | None, after: State, entry: Incoming | None) -> None:
        # Moving a bank must not publish its drafts.
        copied_draft = self._whole and before is None and entry and entry.record.approved is False
        if self._approve and not copied_draft:
            after = replace(after, approved_content=after.content)
        self.edits.append(Edit(concept, before, after))

    def _clash(self, known: Known, entry: Incoming | None, content: Json | None) -> None:
        in_bank, in_file = Entry.from_json(known.state.content), Entry.from_json(content) if content else None
        line = entry.record.line if entry else None
        self.report.clashes.append(Clash(known.concept, known.state.label, line, in_bank, in_file))

    def _pasts(self, concepts: Iterable[Known]) -> dict[UUID, Past]:
        changes = Change.objects.filter(changeset__bank=self._bank, kind=Kind.CONCEPT).order_by("id")
        pasts: defaultdict[UUID, Past] = defaultdict(dict)
        for batch in batches(known.concept.hex for known in concepts):
            for target, after in changes.filter(target__in=batch).values_list("target", "after"):
                if after:
                    pasts[UUID(target)][after["revision"]] = State.from_json(after)
        return dict(pasts)


def _names(known: Known) -> set[str]:
    """The ids by which our exports may name the concept."""
    return {str(known.concept), original_id(known.concept, known.state.source, known.id)}


def _nothing_to_retire(*, own: bool) -> UserError:
    if own:
        return UserError(
            _(
                "This file was exported from this bank, so what it lacks may have been added since. "
                "Nothing was saved. To retire an entry, mark it as retired in the file."
            )
        )
    return UserError(
        _(
            "This file is not recognised as a newer export of anything imported before, so there is no "
            "telling what it dropped. Nothing was saved. Import it without retiring missing entries."
        )
    )
