"""What the tests of the review screen share."""

from playwright.sync_api import expect

from termbank.review.models import Decision

DECIDE = "**/decide/"
CURSOR = ".row[aria-selected=true]"


def settle(page):
    page.locator(".workbench[data-settled]").wait_for()


def saved(page):
    expect(page.locator("#save-state")).to_have_text("All saved")


def terms(page):
    return page.locator(".row .term").all_inner_texts()


def verdicts():
    return list(Decision.objects.order_by("changeset", "id").values_list("spelling", "verdict"))
