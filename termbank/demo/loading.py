"""Loading the sample bank through the services that any user's files go through."""

from pathlib import Path

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from termbank.accounts.access import banks_of
from termbank.accounts.models import Bank, User
from termbank.accounts.services import create_bank, create_user
from termbank.corpus.services import add_documents
from termbank.cycles.opening import open_cycle
from termbank.editions.services import publish
from termbank.errors import Conflict
from termbank.exchange.services import import_file
from termbank.formats.files import walk
from termbank.review.selectors import current_run

SAMPLES = Path(__file__).parent / "samples"
LANGUAGES = {"zh-CN": "zh", "es": "es", "en": "en"}  # each tag's folder of texts
SLUG, USERNAME = "sample", "demo"


@transaction.atomic
def load_samples() -> tuple[Bank, User]:
    """The sample bank and its user, made on the first call. Later calls leave the user's work alone."""
    user = User.objects.filter(username=USERNAME).first()
    bank = Bank.objects.filter(slug=SLUG).first()
    if user and bank and _is_demo_user(user, bank):
        return bank, user
    if user or bank:
        raise Conflict(
            _(
                "The demo needs the user “%(user)s” and the bank “%(slug)s” to itself. "
                "Set TERMBANK_HOME to another folder to run it apart from your data."
            )
            % {"user": USERNAME, "slug": SLUG}
        )
    user = create_user(username=USERNAME)
    bank = create_bank(user=user, slug=SLUG, name="Cloud computing (sample)")
    for path in (SAMPLES / "bank.csv", SAMPLES / "last-year" / "terms.csv"):
        import_file(bank=bank, user=user, name=path.name, data=path.read_bytes())
    year = timezone.now().year
    _fill_cycle(bank, user, year - 1, SAMPLES / "last-year")
    publish(bank=bank, user=user, name=str(year - 1))
    _fill_cycle(bank, user, year, SAMPLES / "texts")
    return bank, user


def _fill_cycle(bank: Bank, user: User, year: int, texts: Path) -> None:
    open_cycle(bank=bank, name=str(year))
    for tag, folder in LANGUAGES.items():
        add_documents(bank=bank, user=user, files=walk([texts / folder]), language=tag)


def _is_demo_user(user: User, bank: Bank) -> bool:
    """The demo prints a link for this user, so it must not be a person's own account of the same name."""
    return not (user.has_usable_password() or user.is_superuser) and bank in banks_of(user)


def languages_without_queue(bank: Bank) -> list[str]:
    return [tag for tag in LANGUAGES if current_run(bank, tag) is None]
