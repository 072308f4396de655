"""Every route and method, as everyone, against the table in `routes`."""

import json
from urllib.parse import urlsplit

from django.test import Client
from django.urls import URLResolver, get_resolver, resolve

from termbank.accounts.services import create_user
from tests.furnishing import furnish
from tests.web.calling import NAME, Caller, address
from tests.web.routes import ACCOUNTS, ANYONE, API, CALLS, MEMBERS, PAGES, Call

METHODS = {"GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS", "TRACE"}
# The other names in braces are a bank's own ids.
NOT_IDS = {"slug", "name", "password", "link", "pass", "key", "rejected", "term key"}


def routes(resolver, prefix=""):
    for item in resolver.url_patterns:
        route = prefix + str(item.pattern)
        yield from routes(item, route) if isinstance(item, URLResolver) else [route]


def sent_to_sign_in(response):
    return response.status_code == 302 and response.url.startswith("/signin/?next=")


def got_through(call, response):
    saves = call.method != "GET" if call.saves is None else call.saves
    answered = response.status_code < 400 and not (response.complained or sent_to_sign_in(response))
    return answered and (bool(response.writes) if saves else call.method != "GET" or not response.writes)


def was_refused(call, name, response):
    if response.writes or (name not in MEMBERS and b"it-only" in response.content):
        return False
    if name == "anonymous" and not (call.hidden and "/editions/" in call.path):
        return response.status_code == 401 if call.path.startswith("/api/") else sent_to_sign_in(response)
    if call.hidden or name == "outsider":
        return response.status_code == 404
    return response.status_code == 403 or response.complained


def test_everyone_may_do_what_the_table_says_and_no_more(callers):
    ids, listed, faults = callers["admin"].ids, {}, []
    for call in CALLS:
        listed.setdefault(resolve(urlsplit(address(call, ids)).path).route, []).append(call)
    assert set(routes(get_resolver())) - set(listed) == {"api/"}  # which answers 404 to all the rest

    for calls in listed.values():
        reads = [call for call in calls if call.method == "GET" and not call.saves]
        calls += [call._replace(method="HEAD", saves=False) for call in reads[-1:]]
        for name, caller in callers.items():
            for call in calls:
                response = caller(call)
                if not (
                    got_through(call, response) if name in call.allowed else was_refused(call, name, response)
                ):
                    faults.append((name, call.method, call.path, response.status_code))
        for method in METHODS - {call.method for call in calls}:
            if (status := callers["admin"](Call(ANYONE, method, calls[0].path)).status_code) != 405:
                faults.append(("admin", method, calls[0].path, status))
    assert not faults, "\n".join(map(str, faults))


def test_each_id_of_another_bank_leads_nowhere(callers, admin):
    """Not even for an admin of both, whom no check of their role would stop."""
    theirs = furnish("other", admin, create_user(username="other-only"))
    foreign = theirs | {"upload": theirs["upload of admin"], "own token": theirs["token"]}
    caller, faults, tried = callers["admin"], [], set()
    for call in CALLS:
        for name in set(NAME.findall(call.path + json.dumps(call.data, default=str))) - NOT_IDS:
            tried.add(name)
            response = caller(call, **{name: foreign[name]})
            refused = response.status_code in (400, 404) or response.complained
            if response.writes or b"other-only" in response.content or not (refused or call.filters):
                faults.append((name, call.method, call.path, response.status_code))
    assert not faults, "\n".join(map(str, faults))
    assert tried >= {"draft", "document", "job", "run", "decision", "member", "token", "closed", "upload"}


def test_a_waiting_upload_is_its_owners_alone(callers):
    editor, admin = callers["editor"], callers["admin"]
    look = Call(MEMBERS, "GET", "/banks/it/import/preview/?upload={upload}")
    assert admin(look, upload=editor.ids["upload"]).status_code == 404
    admin(look._replace(method="POST", data={"action": "cancel"}), upload=editor.ids["upload"])
    assert editor(look).status_code == 200


def test_each_door_takes_only_its_own_key(callers, admin):
    """A session opens no API address, a token no page, and no form is taken from another site."""
    ids, files, token = callers["admin"].ids, callers["admin"].files, callers["admin"].token
    for caller, calls in ((Caller(ids, files, admin), API), (Caller(ids, files, token=token), PAGES)):
        assert all(was_refused(call, "anonymous", caller(call)) for call in calls if call.allowed <= ACCOUNTS)
    client = Client(enforce_csrf_checks=True)
    client.force_login(admin)
    assert {client.post(address(call, ids)).status_code for call in PAGES if call.method == "POST"} == {403}


def test_what_outsiders_may_read_holds_nothing_private(callers):
    for call in CALLS:
        if call.method == "GET" and "outsider" in call.allowed:
            text = callers["outsider"](call).text
            private = ("more it-only", "farm it-only", "only-it") if "/open/" in call.path else ("it-only",)
            assert not any(words in text for words in private), call.path
