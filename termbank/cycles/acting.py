"""Acting on an item of the agenda. A change to an entry is a draft, like any other."""

from uuid import UUID

from django.db import transaction
from django.utils.translation import gettext as _

from extraction.languages import get_language, pool
from termbank.accounts.models import Bank, User
from termbank.bank.languages import pool_of
from termbank.bank.selectors import get_concept
from termbank.bank.services import edit_concept
from termbank.corpus.selectors import current_cycle
from termbank.errors import Conflict, UserError
from termbank.formats.records import ADMITTED, DEPRECATED, PREFERRED, RETIRED
from termbank.review.deciding import Choice, decide
from termbank.review.models import Verdict
from termbank.review.selectors import decisions
from termbank.review.undoing import reverse_decision

VERDICTS = {"accept": Verdict.ACCEPTED, "reject": Verdict.REJECTED}
ACTIONS = (*VERDICTS, "prefer", "deprecate", "retire")


def act(*, bank: Bank, user: User, language: str, action: str, key: str, concept: UUID | None = None) -> None:
    if action in VERDICTS:
        _decide(bank, user, language, VERDICTS[action], key)
    elif concept is None:
        raise UserError(_("Name the entry to change."))
    else:
        _change(bank, user, pool_of(language), action, key, concept)


@transaction.atomic
def _decide(bank: Bank, user: User, language: str, verdict: str, key: str) -> None:
    """A rejection from an earlier cycle gives way. Any other decision is another editor's, and stands."""
    cycle = current_cycle(bank)
    old = decisions(bank, language, Verdict.REJECTED).filter(key=key).first()
    choice = Choice(verdict, key=key)
    if old and cycle and old.decided_at < cycle.opened_at:
        reverse_decision(bank=bank, user=user, language=language, key=key, changeset_id=old.changeset_id)
        choice = Choice(verdict, old.spelling, reason=old.reason if verdict == Verdict.REJECTED else "")
    decide(bank=bank, user=user, language=language, choices=[choice])


def _change(bank: Bank, user: User, language: str, action: str, key: str, concept_id: UUID) -> None:
    concept, key_of = get_concept(bank, concept_id), get_language(language).key
    entry = concept.entry
    sections = [section for section in entry.sections if pool(section.language) == language]
    named = [(section, term) for section in sections for term in section.terms if key_of(term.text) == key]
    if not named:
        raise Conflict(_("The entry no longer holds that term."))
    section, term = named[0]
    if action == "prefer":
        for other in section.terms:
            other.acceptability = ADMITTED if other.acceptability == PREFERRED else other.acceptability
        term.acceptability = PREFERRED
        reason = _("“%(term)s” has overtaken the preferred term in the documents.")
    else:
        reason = _("“%(term)s” has fallen out of use in the documents.")
        if action == "retire":
            entry.life = RETIRED
        else:
            term.acceptability = DEPRECATED
    reason %= {"term": term.text}
    edit_concept(
        bank=bank, user=user, concept_id=concept.id, revision=concept.revision, entry=entry, reason=reason
    )
