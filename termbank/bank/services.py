from collections.abc import Sequence
from copy import deepcopy
from dataclasses import replace
from uuid import UUID

from django.utils.translation import gettext as _

from termbank.accounts.models import Bank, User
from termbank.bank.combining import combine_sections
from termbank.bank.models import Concept, new_concept_id
from termbank.bank.preparing import prepare
from termbank.bank.relations import INVERSES, leads_to
from termbank.bank.selectors import get_concept
from termbank.bank.states import Edit, State, changed_since, load_states
from termbank.bank.writing import save
from termbank.errors import NotFound, UserError
from termbank.formats.limits import MAX_TERM_LENGTH, too_long
from termbank.formats.records import ACCEPTABILITIES, LIVES, RELATIONS, Entry, Json, Relation
from termbank.formats.tags import normalise_tag
from termbank.history.models import Action


def clean_term(text: str) -> str:
    text = " ".join(text.split())
    if not text:
        raise UserError(_("A term cannot be empty."))
    if too_long(text):
        raise UserError(_("A term can have at most %(limit)d characters.") % {"limit": MAX_TERM_LENGTH})
    if any(character < " " or "\ud800" <= character <= "\udfff" for character in text):
        raise UserError(_("A term cannot hold control characters."))
    return text


def _clean(bank: Bank, entry: Entry, kept: Sequence[Relation] = (), own_id: str = "") -> Json:
    entry = deepcopy(entry)
    if not any(entry.terms()):
        raise UserError(_("An entry needs at least one term."))
    if entry.life not in LIVES:
        raise UserError(_("“%(value)s” is not valid, superseded or retired.") % {"value": entry.life})
    for relation in entry.relations:
        if relation not in kept:
            relation.target = str(_related(bank, relation.target).id)
            _check_link(relation, own_id)
    for section in entry.sections:
        section.language = normalise_tag(section.language)
        for term in section.terms:
            term.text = clean_term(term.text)
            if term.acceptability not in ACCEPTABILITIES:
                raise UserError(
                    _("“%(value)s” is not preferred, admitted or deprecated.") % {"value": term.acceptability}
                )
    entry.sections = combine_sections(entry.sections)
    return entry.to_json()


def _check_link(link: Relation, own_id: str) -> None:
    if link.type not in RELATIONS:
        raise UserError(
            _("“%(value)s” is not one of %(allowed)s.")
            % {"value": link.type, "allowed": ", ".join(RELATIONS)}
        )
    if link.target == own_id:
        raise UserError(_("An entry cannot link to itself."))
    if link.type in INVERSES and leads_to(link.target, link.type, own_id):
        raise UserError(_("This link would close a circle: the other entry already leads to this one."))


def _related(bank: Bank, target: str) -> Concept:
    try:
        return get_concept(bank, UUID(target))
    except (ValueError, NotFound) as error:
        raise UserError(_("The related entry “%(id)s” is not in this bank.") % {"id": target}) from error


def create_concept(*, bank: Bank, user: User, entry: Entry, reason: str = "") -> Concept:
    """Add a draft entry."""
    edit = Edit(new_concept_id(), None, State(_clean(bank, entry)))
    save(bank=bank, user=user, action=Action.CREATE, prepared=prepare([edit]), reason=reason)
    return get_concept(bank, edit.id)


def edit_concept(
    *, bank: Bank, user: User, concept_id: UUID, revision: int, entry: Entry, reason: str = ""
) -> Concept:
    """Replace the working content. `revision` is the one that the editor saw; a stale one is a Conflict."""
    concept = get_concept(bank, concept_id)
    before = load_states([concept.id]).get(concept.id)
    if before is None or before.revision != revision:
        raise changed_since(State(concept.content))
    content = _clean(bank, entry, concept.entry.relations, str(concept.id))
    if content != before.content:
        edit = Edit(concept.id, before, replace(before, content=content))
        save(bank=bank, user=user, action=Action.EDIT, prepared=prepare([edit]), reason=reason)
    return get_concept(bank, concept.id)
