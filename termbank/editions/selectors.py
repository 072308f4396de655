from collections.abc import Iterable
from dataclasses import replace
from uuid import UUID

from django.contrib.auth.models import AnonymousUser
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from termbank.accounts.access import role_of
from termbank.accounts.models import Bank, User
from termbank.bank.search import Found, search_index
from termbank.editions.models import Edition, FrozenEntry
from termbank.errors import NotFound
from termbank.formats.records import Entry
from termbank.formats.terms.writing import Item
from termbank.history.bulk import batches


def get_edition(bank: Bank, name: str) -> Edition:
    edition = _named(bank.editions.all(), name)
    if edition is None:
        raise NotFound(_("There is no edition named “%(name)s”.") % {"name": name})
    return edition


def readable_edition(user: User | AnonymousUser, slug: str, name: str) -> Edition:
    """An open edition, or any of a member's bank. A closed one, like its bank, does not exist for others."""
    edition = _named(Edition.objects.filter(bank__slug=slug).select_related("bank"), name)
    if edition is None or not (edition.public or role_of(user, edition.bank)):
        raise NotFound(_("There is nothing at this address."))
    return edition


def items(edition: Edition) -> list[Item]:
    """Every entry, in the order of its number."""
    rows = edition.entries.order_by("number").values_list("concept_id", "revision", "content", "number")
    return [
        Item(str(concept_id), revision, Entry.from_json(content), True, str(number))
        for concept_id, revision, content, number in rows
    ]


def entries_by_id(edition: Edition, ids: Iterable[UUID]) -> dict[UUID, FrozenEntry]:
    return {
        frozen.concept_id: frozen
        for batch in batches(ids)
        for frozen in edition.entries.filter(concept_id__in=batch)
    }


def get_entry(edition: Edition, concept_id: UUID) -> FrozenEntry:
    frozen = edition.entries.filter(concept_id=concept_id).first()
    if frozen is None:
        raise NotFound(_("There is no such entry."))
    return frozen


def search_edition(edition: Edition, query: str = "", language: str = "") -> Found[FrozenEntry]:
    return search_index(edition.terms.all(), lambda ids: entries_by_id(edition, ids), query, language)


def linked(frozen: FrozenEntry) -> list[tuple[str, FrozenEntry]]:
    """Each link's type and target. Publishing has kept only those within the edition."""
    links = [(link.type, UUID(link.target)) for link in frozen.entry.relations]
    targets = entries_by_id(frozen.edition, (target for _type, target in links))
    return [(type, targets[target]) for type, target in links]


def for_readers(entry: Entry) -> Entry:
    """Without the fields kept from imports, where other tools put their comments and their users' names."""
    sections = [
        replace(section, extra=[], terms=[replace(term, extra=[]) for term in section.terms])
        for section in entry.sections
    ]
    return replace(entry, sections=sections, extra=[])


def citation(frozen: FrozenEntry, address: str) -> str:
    edition = frozen.edition
    return _("“%(term)s”. %(title)s, edition %(edition)s, entry %(number)d. %(date)s. %(address)s") % {
        "term": frozen,
        "title": edition.title,
        "edition": edition.name,
        "number": frozen.number,
        "date": edition.published_at.date().isoformat(),
        "address": address,
    }


def _named(editions: QuerySet[Edition], name: str) -> Edition | None:
    # PostgreSQL refuses a query that holds a null character.
    return None if "\0" in name else editions.filter(name=name).first()
