from django.db import models

from termbank.accounts.models import Bank, User

LONGEST_NAME = 100


class Cycle(models.Model):
    """One round of updating a bank, usually a year. New documents join the latest."""

    bank = models.ForeignKey(Bank, models.CASCADE, related_name="cycles")
    name = models.CharField(max_length=100)
    opened_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["bank", "name"], name="one_cycle_per_name")]

    def __str__(self) -> str:
        return self.name


class Document(models.Model):
    bank = models.ForeignKey(Bank, models.CASCADE, related_name="documents")
    cycle = models.ForeignKey(Cycle, models.CASCADE, related_name="documents")
    name = models.TextField()
    checksum = models.CharField(max_length=64)  # SHA-256 of the original: its address in the file store
    digest = models.CharField(max_length=32)  # of its text: the same in any format or encoding
    language = models.CharField(max_length=64)
    pool = models.CharField(max_length=16)
    # The name of its reference corpus; empty for a text to find terms in.
    reference = models.CharField(max_length=LONGEST_NAME, blank=True)
    size = models.PositiveBigIntegerField()  # in bytes
    characters = models.PositiveBigIntegerField()
    added_by = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    added_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["cycle", "pool", "reference", "checksum"], name="one_copy_per_cycle"
            )
        ]

    def __str__(self) -> str:
        return self.name
