from uuid import uuid4

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from termbank.accounts.models import Bank, User
from termbank.bank.models import Concept
from termbank.corpus.models import Cycle
from termbank.history.models import ChangeSet
from termbank.jobs.models import Job


class Run(models.Model):
    """One extraction. Its candidates and ranking are arrays in the cache, not rows."""

    bank = models.ForeignKey(Bank, models.CASCADE, related_name="runs")
    cycle = models.ForeignKey(Cycle, models.CASCADE, related_name="runs")
    job = models.OneToOneField(Job, models.CASCADE, related_name="run")
    pool = models.CharField(max_length=16)
    method = models.CharField(max_length=32)
    tagger = models.TextField(blank=True)  # the spaCy pipeline that supplied the word classes
    document_ids = models.JSONField()  # in the analysis's order
    reference_ids = models.JSONField()  # a list for each reference corpus
    cache_name = models.UUIDField(default=uuid4, editable=False)
    ready = models.BooleanField(default=False)  # the latest ready run of a pool supplies its queue
    candidates = models.PositiveIntegerField(default=0)
    corpus_size = models.PositiveBigIntegerField(default=0)  # in characters
    ranked_through = models.BigIntegerField(default=0)  # the last change set that its ranking reflects
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return f"{self.pool} by {self.method}"


class Verdict(models.TextChoices):
    ACCEPTED = "accepted", _("accepted")
    REJECTED = "rejected", _("rejected")
    DEFERRED = "deferred", _("deferred")


class Relationship(models.TextChoices):
    """What an accepted term is to the existing concept that it joins."""

    SYNONYM = "synonym", _("synonym")
    ABBREVIATION = "abbreviation", _("abbreviation")
    DEPRECATED = "deprecated", _("deprecated form")


class Decision(models.Model):
    """A verdict on a candidate. It belongs to the bank and pool, so it outlives every run."""

    bank = models.ForeignKey(Bank, models.CASCADE, related_name="decisions", db_index=False)
    pool = models.CharField(max_length=16)
    spelling = models.TextField()
    key = models.TextField()  # derived from the spelling
    correction = models.TextField(blank=True)  # the term accepted in its place, if that has another key
    folded = models.TextField()  # the spelling and the correction, for search
    relationship = models.CharField(max_length=16, choices=Relationship, blank=True)
    verdict = models.CharField(max_length=16, choices=Verdict)
    reason = models.CharField(max_length=32, blank=True)
    user = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    username = models.CharField(max_length=150)  # outlives the user
    # Unchecked, because a concept that a term only joined may be removed by undoing its import.
    concept = models.ForeignKey(
        Concept, models.DO_NOTHING, null=True, db_constraint=False, related_name="decisions"
    )
    changeset = models.ForeignKey(ChangeSet, models.CASCADE, related_name="decisions")
    # The evidence at the time; null for a term that no run proposed.
    frequency = models.PositiveIntegerField(null=True)
    corpus_size = models.PositiveBigIntegerField(null=True)
    rank = models.PositiveIntegerField(null=True)
    method = models.CharField(max_length=32, blank=True)
    model = models.CharField(max_length=64, blank=True)  # the version of the ranking behind it
    decided_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["bank", "pool", "key"], name="one_decision_per_candidate")
        ]

    def __str__(self) -> str:
        return f"{self.spelling}: {self.verdict}"

    @property
    def term(self) -> str:
        """What the bank receives if it is accepted."""
        return self.correction or self.spelling


class Indexing(models.Model):
    """Its one row names the language code and dictionaries that derived the stored keys and counts."""

    languages = models.CharField(max_length=64)

    def __str__(self) -> str:
        return self.languages
