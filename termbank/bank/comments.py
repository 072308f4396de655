"""Members' comments on an entry."""

from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from termbank.accounts.access import role_of
from termbank.accounts.models import Bank, Role, User
from termbank.bank.models import Comment, Concept, Link
from termbank.bank.selectors import get_concept
from termbank.errors import Forbidden, NotFound, UserError
from termbank.formats.records import SUPERSEDED_BY
from termbank.history.services import lock

MAX_LENGTH = 10_000


def comments_on(concept: Concept) -> QuerySet[Comment]:
    """Oldest first, with those on the concepts that were merged into it."""
    ids, latest = {concept.id}, {concept.id}
    while latest:
        targets = [str(pk) for pk in latest]
        links = Link.objects.filter(target__in=targets).exclude(concept__merged_into="")
        latest = set(links.filter(type=SUPERSEDED_BY).values_list("concept_id", flat=True)) - ids
        ids |= latest
    return Comment.objects.filter(concept_id__in=ids).order_by("id")


@transaction.atomic
def add_comment(*, bank: Bank, user: User, concept_id: UUID, text: str) -> Comment:
    text = text.replace("\0", "").strip()
    if not 0 < len(text) <= MAX_LENGTH:
        raise UserError(_("A comment has from 1 to %(limit)d characters.") % {"limit": MAX_LENGTH})
    lock(bank=bank)  # against an undo that is removing the concept
    return get_concept(bank, concept_id).comments.create(user=user, username=user.username, text=text)


def delete_comment(*, bank: Bank, user: User, comment_id: int) -> None:
    comment = Comment.objects.filter(concept__bank=bank, pk=comment_id).first()
    if comment is None:
        raise NotFound(_("There is no such comment."))
    if comment.user_id != user.pk and role_of(user, bank) != Role.ADMIN:
        raise Forbidden(_("Only an admin can delete another member's comment."))
    comment.delete()
