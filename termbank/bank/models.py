import secrets
import time
from functools import cached_property
from uuid import UUID

from django.db import models

from termbank.accounts.models import Bank, User
from termbank.formats.records import VALID, Entry


def new_concept_id() -> UUID:
    """A version 7 UUID. These sort by time, so concepts keep the order in which they were entered."""
    milliseconds, rest = divmod(time.time_ns(), 1_000_000)
    fraction = rest * 4096 // 1_000_000
    return UUID(int=milliseconds << 80 | 7 << 76 | fraction << 64 | 2 << 62 | secrets.randbits(62))


class Concept(models.Model):
    """Written only by `termbank.bank.writing`, which keeps terms, components and history in step."""

    id = models.UUIDField(primary_key=True, default=new_concept_id, editable=False)
    bank = models.ForeignKey(Bank, models.CASCADE, related_name="concepts")
    content = models.JSONField()  # the working Entry
    revision = models.PositiveIntegerField()
    life = models.CharField(max_length=16, default=VALID)  # the working entry's, for filtering
    approved_content = models.JSONField(null=True)
    approved_revision = models.PositiveIntegerField(null=True)
    source = models.TextField(blank=True)  # shared by the concepts imported from one outside bank
    source_id = models.TextField(blank=True)  # its id there
    source_digest = models.CharField(max_length=32, blank=True)  # of its content as last imported
    merged_into = models.CharField(max_length=36, blank=True)  # the id of the concept that took it in
    published = models.BooleanField(db_default=False)  # an edition holds it, so it is never deleted
    unchecked = models.TextField(blank=True)  # the tags that need a look, separated by spaces
    updated_at = models.DateTimeField()

    def __str__(self) -> str:
        return self.entry.label or str(self.id)

    @cached_property
    def entry(self) -> Entry:
        return Entry.from_json(self.content)

    @property
    def unchecked_tags(self) -> list[str]:
        return self.unchecked.split()

    @property
    def is_draft(self) -> bool:
        return self.approved_revision != self.revision


class Term(models.Model):
    """The searchable index of the concepts' working content."""

    bank = models.ForeignKey(Bank, models.CASCADE, related_name="terms", db_index=False)
    concept = models.ForeignKey(Concept, models.CASCADE, related_name="terms")
    language = models.CharField(max_length=64)  # BCP 47 tag
    pool = models.CharField(max_length=16, blank=True)  # empty if the language is not analysed
    text = models.TextField()
    folded = models.TextField()  # for search
    key = models.TextField(blank=True)  # groups variants, as candidates and decisions do
    sort_key = models.TextField()
    order = models.PositiveIntegerField()  # in the entry, with each language's preferred terms first
    leads = models.BooleanField()  # it is the first of its language
    draft = models.BooleanField()  # its concept is, for filtering
    acceptability = models.CharField(max_length=16, blank=True)
    in_force = models.BooleanField()
    written_in = models.BigIntegerField()  # a change set's id: finds the terms newer than a ranking

    class Meta:
        indexes = [
            models.Index(fields=["bank", "language", "folded"]),
            models.Index(fields=["bank", "pool", "key"]),
            models.Index(fields=["bank", "pool", "written_in"]),
            # Search scans this alone, and finds each concept's terms side by side.
            models.Index(fields=["bank", "concept", "folded"], name="searched"),
            models.Index(fields=["bank", "sort_key"], condition=models.Q(order=0), name="headwords"),
        ]

    def __str__(self) -> str:
        return self.text


class Link(models.Model):
    """The index of the working content's relations, by which a concept finds those that point to it."""

    concept = models.ForeignKey(Concept, models.CASCADE, related_name="links")
    type = models.CharField(max_length=32)
    target = models.TextField(db_index=True)

    def __str__(self) -> str:
        return f"{self.type} {self.target}"


class Comment(models.Model):
    """Members' talk about an entry. It is no part of the content, so it has no revisions or export."""

    concept = models.ForeignKey(Concept, models.CASCADE, related_name="comments")
    user = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    username = models.CharField(max_length=150)  # outlives the user
    text = models.TextField()
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return self.text


class Component(models.Model):
    """How often a word stands first, in the middle and last in the bank's multi-word terms in force."""

    bank = models.ForeignKey(Bank, models.CASCADE, related_name="components", db_index=False)
    pool = models.CharField(max_length=16)
    text = models.TextField()
    pos = models.TextField(blank=True)  # every part of speech it may have, separated by "|"
    first = models.IntegerField()
    middle = models.IntegerField()
    last = models.IntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["bank", "pool", "text"], name="one_row_per_component")]

    def __str__(self) -> str:
        return self.text
