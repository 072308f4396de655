from django.db import models
from django.utils.translation import gettext_lazy as _

from termbank.accounts.models import Bank, User


class Action(models.TextChoices):
    CREATE = "create", _("create")
    EDIT = "edit", _("edit")
    MERGE = "merge", _("merge")
    IMPORT = "import", _("import")
    DECIDE = "decide", _("decide")
    UNDO = "undo", _("undo")
    APPROVE = "approve", _("approve")
    RETURN = "return", _("return")
    RESUBMIT = "resubmit", _("resubmit")
    RULE_ON = "rule_on", _("second person required")
    RULE_OFF = "rule_off", _("second person no longer required")


RULE_SWITCHES = (Action.RULE_ON, Action.RULE_OFF)


class ChangeSet(models.Model):
    """One act by one person, and the unit of undo. Within a bank, ids rise in the order of commit."""

    bank = models.ForeignKey(Bank, models.CASCADE, related_name="changesets")
    user = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    username = models.CharField(max_length=150)  # outlives the user
    action = models.CharField(max_length=16, choices=Action)
    reason = models.TextField(blank=True)
    pools = models.TextField(blank=True)  # the pools whose queues it affects, as "|es|zh|"
    undoes = models.OneToOneField("self", models.CASCADE, null=True, related_name="undone_by")
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return f"{self.action} by {self.username}"


class Kind(models.TextChoices):
    CONCEPT = "concept"
    DECISION = "decision"


class Change(models.Model):
    """One thing's state before and after a change set; null where it did not exist."""

    changeset = models.ForeignKey(ChangeSet, models.CASCADE, related_name="changes")
    kind = models.CharField(max_length=16, choices=Kind)
    target = models.TextField(db_index=True)  # a concept's id in hex, or a decision's "pool:key"
    before = models.JSONField(null=True)
    after = models.JSONField(null=True)

    def __str__(self) -> str:
        return f"{self.kind} {self.target}"
