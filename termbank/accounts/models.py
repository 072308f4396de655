from uuid import uuid4

from django.contrib.auth.models import AbstractUser
from django.db import models
from django.utils.translation import gettext_lazy as _

OPERATOR = "operator"


class User(AbstractUser):
    """A person. A superuser is an admin of every bank."""

    language = models.CharField(max_length=16, blank=True)  # of the interface; empty follows the browser

    @property
    def invited(self) -> bool:
        """Whether the account still waits for its owner."""
        return not (self.has_usable_password() or self.last_login or self.username == OPERATOR)

    def live_tokens(self) -> "models.QuerySet[ApiToken]":
        return self.tokens.filter(revoked_at=None).order_by("id")


class Role(models.IntegerChoices):
    """Each role may do all that the lower ones may."""

    READER = 1, _("reader")
    EDITOR = 2, _("editor")
    APPROVER = 3, _("approver")
    ADMIN = 4, _("admin")


class Bank(models.Model):
    slug = models.SlugField(max_length=64, unique=True)
    name = models.CharField(max_length=200)
    uid = models.UUIDField(default=uuid4, editable=False)  # names the bank in its exports
    second_person = models.BooleanField(default=False)  # nobody approves a change of their own
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["name", "slug"]

    def __str__(self) -> str:
        return self.name


class Membership(models.Model):
    bank = models.ForeignKey(Bank, models.CASCADE, related_name="memberships")
    user = models.ForeignKey(User, models.CASCADE, related_name="memberships")
    role = models.PositiveSmallIntegerField(choices=Role)
    guest = models.BooleanField(default=False)  # an existing account that one of the bank's admins added

    class Meta:
        constraints = [models.UniqueConstraint(fields=["bank", "user"], name="one_role_per_bank")]

    def __str__(self) -> str:
        return f"{self.user}: {self.get_role_display()}"


class ApiToken(models.Model):
    """Only the secret's hash is kept, so a copy of the database lets no one in."""

    user = models.ForeignKey(User, models.CASCADE, related_name="tokens")
    name = models.CharField(max_length=100)
    digest = models.CharField(max_length=64, unique=True)
    created_at = models.DateTimeField(auto_now_add=True)
    revoked_at = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return self.name


class SigninToken(models.Model):
    """The hash of a link's secret, which signs its user in once."""

    user = models.ForeignKey(User, models.CASCADE, related_name="+")
    digest = models.CharField(max_length=64, unique=True)
    expires_at = models.DateTimeField()

    def __str__(self) -> str:
        return str(self.user)


class PasswordLink(models.Model):
    """The hash of an invitation's or a reset's secret, with which the user's password can be set once."""

    user = models.OneToOneField(User, models.CASCADE, related_name="+")
    issuer = models.ForeignKey(User, models.CASCADE, related_name="+")
    digest = models.CharField(max_length=64, unique=True)
    expires_at = models.DateTimeField()

    def __str__(self) -> str:
        return str(self.user)
