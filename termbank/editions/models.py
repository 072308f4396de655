from functools import cached_property

from django.db import models

from termbank.accounts.models import Bank
from termbank.formats.records import Entry

WORKING = "working"  # stands for the bank itself wherever an edition is compared
MAX_NAME_LENGTH = 64


class Edition(models.Model):
    """The approved entries at one moment. Only `public` ever changes, so it copies all that it shows."""

    bank = models.ForeignKey(Bank, models.CASCADE, related_name="editions")
    number = models.PositiveIntegerField()
    name = models.CharField(max_length=MAX_NAME_LENGTH)
    title = models.CharField(max_length=200)  # the bank's name at the time
    checksum = models.CharField(max_length=64)
    concepts = models.PositiveIntegerField()  # those that are valid
    languages = models.JSONField()
    last_changeset = models.BigIntegerField()  # where it stands in the bank's history
    published_by = models.CharField(max_length=150)
    published_at = models.DateTimeField(auto_now_add=True)
    public = models.BooleanField(default=False)

    class Meta:
        ordering = ["-number"]
        constraints = [
            models.UniqueConstraint(fields=["bank", "number"], name="one_edition_per_number"),
            models.UniqueConstraint(fields=["bank", "name"], name="one_edition_per_name"),
        ]

    def __str__(self) -> str:
        return self.name


class FrozenEntry(models.Model):
    """A concept as one edition has it."""

    edition = models.ForeignKey(Edition, models.CASCADE, related_name="entries", db_index=False)
    concept_id = models.UUIDField()
    number = models.PositiveIntegerField()
    revision = models.PositiveIntegerField()
    life = models.CharField(max_length=16)
    content = models.JSONField()
    digest = models.CharField(max_length=32)
    approvals = models.JSONField()  # each `trails.Approval` that led to this content; never public

    class Meta:
        constraints = [models.UniqueConstraint(fields=["edition", "concept_id"], name="frozen_once")]

    def __str__(self) -> str:
        return self.entry.label or str(self.number)

    @cached_property
    def entry(self) -> Entry:
        return Entry.from_json(self.content)


class FrozenTerm(models.Model):
    """An edition's search index. Its fields mean what `bank.Term`'s do, so that one search serves both."""

    edition = models.ForeignKey(Edition, models.CASCADE, related_name="terms", db_index=False)
    concept_id = models.UUIDField()
    language = models.CharField(max_length=64)
    pool = models.CharField(max_length=16, blank=True)
    text = models.TextField()
    folded = models.TextField()
    sort_key = models.TextField()
    order = models.PositiveIntegerField()
    leads = models.BooleanField()

    class Meta:
        indexes = [
            models.Index(fields=["edition", "concept_id", "folded"], name="frozen_searched"),
            models.Index(
                fields=["edition", "sort_key"], condition=models.Q(order=0), name="frozen_headwords"
            ),
        ]

    def __str__(self) -> str:
        return self.text
