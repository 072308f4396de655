from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from termbank.accounts.models import Bank, User


class Status(models.TextChoices):
    QUEUED = "queued", _("queued")
    RUNNING = "running", _("running")
    DONE = "done", _("done")
    FAILED = "failed", _("failed")
    CANCELLED = "cancelled", _("cancelled")


ACTIVE = (Status.QUEUED, Status.RUNNING)
RERANK = "rerank"


class Job(models.Model):
    bank = models.ForeignKey(Bank, models.CASCADE, related_name="jobs")
    user = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    kind = models.CharField(max_length=32)  # a key of settings.TERMBANK_JOBS
    status = models.CharField(max_length=16, choices=Status, default=Status.QUEUED, db_index=True)
    progress = models.FloatField(default=0)  # from 0 to 1
    message = models.TextField(blank=True)  # the current step, or why it failed
    attempts = models.PositiveSmallIntegerField(default=0)
    heartbeat = models.DateTimeField(default=timezone.now)
    created_at = models.DateTimeField(auto_now_add=True)
    finished_at = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return f"{self.kind} ({self.status})"

    @property
    def active(self) -> bool:
        return self.status in ACTIVE
