from django.db import models

from termbank.bank.models import Concept
from termbank.history.models import ChangeSet


class Return(models.Model):
    """An approver sent a revision back. It holds until the entry is edited, resubmitted or approved."""

    # Unchecked, because an undo may remove the draft.
    concept = models.ForeignKey(Concept, models.DO_NOTHING, db_constraint=False, related_name="returns")
    revision = models.PositiveIntegerField()
    changeset = models.ForeignKey(ChangeSet, models.CASCADE, related_name="+")  # who, when and the comment
    answer = models.ForeignKey(ChangeSet, models.CASCADE, null=True, related_name="+")  # the resubmission

    def __str__(self) -> str:
        return self.changeset.reason
