from termbank.accounts.models import Bank
from termbank.accounts.services import operator
from termbank.cycles.approval import require_second_person


def test_everything_that_waits_is_approved(termbank):
    termbank("import", "ml", "terms.txt", "--language", "zh", "--draft")
    termbank("approve", "ml")
    assert "approved: 3" in termbank.stderr
    termbank("approve", "ml")
    assert "Nothing waits" in termbank.stderr


def test_the_operator_is_not_their_own_second_person(termbank):
    require_second_person(bank=Bank.objects.get(), user=operator(), required=True)
    termbank("import", "ml", "terms.txt", "--language", "zh")
    assert "command line: 3" in termbank.error("approve", "ml")
