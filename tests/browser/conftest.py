"""A real Chromium, a live server and a worker."""

import os
import shutil

import pytest
from django.urls import reverse
from playwright.sync_api import expect, sync_playwright

from termbank.accounts.credentials import signin_token
from tests.browser.reviewing import settle

# The browser talks to the test server and to nothing else.
OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-default-apps",
    "--disable-domain-reliability",
    "--disable-sync",
    "--no-first-run",
    "--no-pings",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1",
]
PATIENCE_MS = 30_000


@pytest.fixture(scope="module")
def browser():
    names = ("chromium", "chromium-browser", "google-chrome")
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop(f"The browser tests need one of {', '.join(names)} on PATH.")
    expect.set_options(timeout=PATIENCE_MS)
    with pytest.MonkeyPatch.context() as patch, sync_playwright() as playwright:
        # Playwright runs an event loop in this thread, which Django would take for async code.
        patch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "1")
        yield playwright.chromium.launch(executable_path=path, args=OFFLINE)


@pytest.fixture
def open_page(live_server, worker, browser):
    """Opens a window, signed in as a user. Script errors and content-policy breaches fail the test."""
    contexts, faults = [], []

    def open_page(user=None, width=1280):
        context = browser.new_context(base_url=live_server.url, viewport={"width": width, "height": 800})
        contexts.append(context)
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(f"{page.url}: {error.stack}"))
        page.on("console", lambda line: "Content Security" in line.text and faults.append(line.text))
        page.on("response", lambda response: response.status >= 500 and faults.append(response.url))
        if user:
            page.goto(reverse("signin-link", args=[signin_token(user=user)]))
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def review(extracted, open_page):
    """Opens the review screen for a user. The extraction comes first, or the worker could take its job."""

    def review(user, query="", **options):
        page = open_page(user, **options)
        # Interception is on from the start, so that a request cannot slip past a route added just before it.
        page.context.route("**/no-such-address", lambda route: route.fallback())
        page.goto(f"/banks/{extracted.slug}/review/{query}")
        settle(page)
        return page

    return review


@pytest.fixture
def workbench(review, editor):
    return review(editor)
