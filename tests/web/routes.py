"""Who may do what: every address of the pages and the API, each with a request that works.

Names in braces stand for the ids that `tests.furnishing.furnish` returns.
"""

from typing import NamedTuple

ADMINS = frozenset({"admin"})
APPROVERS = ADMINS | {"approver"}
EDITORS = APPROVERS | {"editor"}
MEMBERS = EDITORS | {"reader"}
ACCOUNTS = MEMBERS | {"outsider"}
ANYONE = ACCOUNTS | {"anonymous"}
ITS_AUTHOR = ADMINS | {"editor"}  # who wrote all that the bank holds


class Call(NamedTuple):
    allowed: frozenset
    method: str
    path: str
    data: dict = {}  # bytes are sent as a file
    saves: bool | None = None  # by default, unless it is a GET
    hidden: bool = False  # the rest get a 404, whatever their role
    filters: bool = False  # an unknown id in it matches nothing, and is no error

    @property
    def sends_json(self):
        return self.path.startswith("/api/") and bytes not in map(type, self.data.values())


def _under(prefix, *calls):
    return [call._replace(path=prefix + call.path) for call in calls]


def _reads(allowed, paths):
    return [Call(allowed, "GET", path) for path in paths.split()]


NEW_PASSWORD = {"password": "a fresh long secret", "again": "a fresh long secret"}
TERMS, TEXT = b"en,es\nedge,borde\n", b"The edge is a part of the network that is near its users."
SPAN = {"document": "{document}", "start": 0, "end": 20}
TERM_ROW = dict.fromkeys(("acceptability", "part_of_speech", "type", "gender", "usage_note", "kept"), "")
SECTION = {
    "revision": 2,
    "language": "fr",
    "term": "nuage",
    **TERM_ROW,
    "definition": "x",
    "definition_source": "",
    "reason": "",
}
CORRECTIONS = {
    "encoding": "", "language": "", "action": "preview", "tags-TOTAL_FORMS": 0, "tags-INITIAL_FORMS": 0,
    "columns-TOTAL_FORMS": 1, "columns-INITIAL_FORMS": 1, "columns-0-header": "en",
    "columns-0-detected": "", "columns-0-field": "term", "columns-0-language": "en",
}  # fmt: skip
FILTER = "text=a&component=cloud&min_words=1&max_frequency=99&status=pending&sort=score"

PAGES = [
    *_reads(ANYONE, "/health/ /signin/?next=/ /password/{link}/"),
    Call(ANYONE, "POST", "/signin/", {"username": "reader", "password": "{password}"}, saves=False),
    Call(ANYONE, "GET", "/signin/{pass}/", saves=True),
    Call(ANYONE, "POST", "/password/{link}/", NEW_PASSWORD),
    Call(ANYONE, "POST", "/language/", {"interface": "es", "next": "/"}, saves=False),
    Call(ANYONE, "POST", "/signout/", saves=False),
    *_reads(ANYONE, "/editions/{slug}/open/?q=grid&language=en&page=1 /editions/{slug}/open/{approved}/"),
    Call(MEMBERS, "GET", "/editions/{slug}/{closed}/", hidden=True),
    Call(MEMBERS, "GET", "/editions/{slug}/{closed}/{approved}/", hidden=True),
    *_reads(ACCOUNTS, "/ /account/"),
    Call(ACCOUNTS, "POST", "/", {"name": "New", "slug": "new"}),
    Call(ACCOUNTS, "POST", "/account/", {"action": "token", "name": "script"}),
    Call(ACCOUNTS, "POST", "/account/", {"action": "password", "current": "{password}", **NEW_PASSWORD}),
    Call(ACCOUNTS, "POST", "/account/", {"action": "revoke", "token_id": "{own token}"}),
    *_under(
        "/banks/{slug}/",
        Call(MEMBERS, "GET", ""),
        *_reads(
            MEMBERS,
            """
            terms/?q=a&language=en&approval=draft&life=valid&page=1 duplicates/ members/ cycles/ editions/
            components/?q=c&language=en components/en/?text=cloud approval/ approval/?returned
            readiness/?check=deprecated agenda/?part=rising topics/?count=3 check/
            decisions/?q=e&user=editor&verdict=accepted&language=en
            export/ export/?format=tbx export/download/?format=csv&language=en
            export/download/?format=json&edition={closed}
            compare/?old={closed}&new=working&kind= compare/report/?old={closed}&new=working&format=xlsx
            entries/{draft}/ entries/{returned}/ entries/{draft}/?edit=en entries/{draft}/?subjects
            entries/{draft}/contexts/ entries/{draft}/choices/?q=grid entries/{merged}/history/
            documents/ documents/{document}/?start=0&end=9 segment/?document={document}&at=0 runs/{run}/
            review/?status=accepted review/concepts/?q=a review/passage/?document={document}&start=0&end=20
            review/en/documents/?q=a review/en/status/ review/en/export/?sort=score
            review/en/evidence/?id={key}
            """,
        ),
        Call(MEMBERS, "GET", "review/?document={document}&" + FILTER, filters=True),
        Call(MEMBERS, "GET", "review/en/ids/?topic={topic}", filters=True),
        Call(MEMBERS, "POST", "review/en/rows/", {"at_least": 1, "skip": '["a"]'}, saves=False),
        Call(MEMBERS, "POST", "check/", {"language": "en", "text": "{name}"}, saves=False),
        Call(MEMBERS, "POST", "segment/", {"language": "en", "text": "{name}"}, saves=False),
        *_reads(
            EDITORS,
            "import/ import/preview/?upload={upload} extract/ "
            "entries/new/?q=a entries/{draft}/merge/{approved}/",
        ),
        Call(EDITORS, "POST", "import/", {"file": TERMS}, saves=False),
        Call(EDITORS, "POST", "import/preview/?upload={upload}", CORRECTIONS, saves=False),
        Call(ITS_AUTHOR, "POST", "import/undo/", {"change_set": "{import}"}),
        Call(
            EDITORS,
            "POST",
            "documents/",
            {"uploads": TEXT, "language": "en", "reference": "yes", "name": "x"},
        ),
        Call(ITS_AUTHOR, "POST", "documents/{document}/remove/"),
        Call(EDITORS, "POST", "extract/", {"language": "en", "method": "learned"}),
        Call(EDITORS, "POST", "runs/{run}/"),
        Call(EDITORS, "POST", "entries/new/", SECTION),
        Call(EDITORS, "POST", "entries/{draft}/save/", {**SECTION, "original": "fr"}),
        Call(EDITORS, "POST", "entries/{draft}/save/", {"revision": 2, "subjects": "clouds"}),
        Call(EDITORS, "POST", "entries/{draft}/life/", {"revision": 2, "life": "retired", "reason": "x"}),
        Call(
            EDITORS,
            "POST",
            "entries/{draft}/link/",
            {"revision": 2, "type": "broader", "target": "{approved}"},
        ),
        Call(EDITORS, "POST", "entries/{draft}/revert/", {"revision": 2, "to": 1}),
        Call(EDITORS, "POST", "entries/{draft}/checked/", {"revision": 2, "language": "es"}),
        Call(EDITORS, "POST", "entries/{draft}/comment/", {"text": "Seen"}),
        Call(ITS_AUTHOR, "POST", "entries/{draft}/comment/", {"delete": "{comment}"}),
        Call(EDITORS, "POST", "entries/{returned}/resubmit/", {"revision": 1, "comment": "x"}),
        Call(EDITORS, "POST", "entries/{draft}/merge/{approved}/", {"revision": 2, "other_revision": 1}),
        Call(ITS_AUTHOR, "POST", "entries/{merged}/unmerge/", {"changeset": "{merge}"}),
        Call(
            EDITORS,
            "POST",
            "agenda/",
            {"language": "en", "action": "retire", "key": "{term key}", "concept": "{draft}"},
        ),
        Call(
            EDITORS,
            "POST",
            "review/en/decide/",
            {
                "id": "{key}",
                "verdict": "accepted",
                "term": "edge",
                "concept": "{draft}",
                "relationship": "synonym",
                "abbreviation": "E",
                **SPAN,
            },
        ),
        Call(
            EDITORS,
            "POST",
            "review/en/bulk/",
            {"ids": b'["{key}"]', "verdict": "rejected", "reason": "general"},
        ),
        Call(EDITORS, "POST", "review/en/reverse/", {"id": "{rejected}", "change_set": "{decision}"}),
        Call(EDITORS, "POST", "review/undo/", {"change_set": "{decision}"}),
        Call(
            EDITORS,
            "POST",
            "decisions/",
            {"language": "en", "key": "{rejected}", "changeset_id": "{decision}"},
        ),
        Call(APPROVERS, "POST", "approval/", {"verdict": "approve", "entry": "{draft}:2"}),
        Call(APPROVERS, "POST", "approval/", {"verdict": "return", "as_of": 10**9, "comment": "x"}),
        *_reads(ADMINS, "members/{member}/ delete/"),
        Call(ADMINS, "POST", "approval/rules/", {"second_person": "on"}),
        Call(ADMINS, "POST", "cycles/", {"name": "next"}),
        Call(ADMINS, "POST", "cycles/", {"name": "next", "rename": ""}),
        Call(ADMINS, "POST", "editions/", {"name": "next"}),
        Call(ADMINS, "POST", "editions/access/", {"edition": "{closed}", "public": "on"}),
        Call(ADMINS, "POST", "members/", {"action": "invite", "username": "newcomer", "role": 1}),
        Call(ADMINS, "POST", "members/", {"action": "add", "username": "outsider", "role": 1}),
        Call(ADMINS, "POST", "members/{member}/", {"action": "role", "role": 1}),
        Call(ADMINS, "POST", "members/{member}/", {"action": "remove", "role": 1}),
        Call(ADMINS, "POST", "members/{member}/", {"action": "reset"}),
        Call(ADMINS, "POST", "members/{member}/", {"action": "revoke", "token_id": "{token}"}),
        Call(ADMINS, "POST", "delete/", {"name": "{name}"}),
    ),
]

ENTRY = {
    "sections": [{"language": "en", "terms": [{"text": "edge"}], "definitions": [{"text": "x"}]}],
    "relations": [{"type": "related", "target": "{approved}"}],
    "extra": [{"name": "kept", "value": "x"}],
}
SEEN = {"concepts": [{"id": "{draft}", "revision": 2}], "comment": "x"}
CHOICE = {"key": "{key}", "verdict": "accepted", "concept": "{draft}", "definition": SPAN}

API = _under(
    "/api/",
    *_reads(
        ANYONE,
        "schema/?version=1 docs/ editions/{slug}/open/ editions/{slug}/open/concepts/?q=a "
        "editions/{slug}/open/concepts/{approved}/",
    ),
    *(
        Call(MEMBERS, "GET", "editions/{slug}/{closed}/" + path, hidden=True)
        for path in ("", "concepts/", "concepts/{approved}/")
    ),
    *_reads(ACCOUNTS, "banks/ account/ tokens/"),
    Call(ACCOUNTS, "POST", "banks/", {"slug": "new", "name": "New"}),
    Call(ACCOUNTS, "PUT", "account/", {"language": "es"}),
    Call(ACCOUNTS, "POST", "account/password/", {"current": "{password}", "password": "a fresh long secret"}),
    Call(ACCOUNTS, "POST", "tokens/", {"name": "script", "password": "{password}"}),
    Call(frozenset({"editor"}), "DELETE", "tokens/{token}/", hidden=True),
    *_under(
        "banks/{slug}/",
        Call(MEMBERS, "GET", ""),
        *_reads(
            MEMBERS,
            """
            stats/ imports/ editions/ editions/{closed}/ cycles/ agenda/?language=en runs/ jobs/ jobs/{job}/
            export/?format=csv export/?format=json&edition={closed} export/losses/?format=tbx&edition={closed}
            diff/?old={closed}&new=working diff/report/?old=open&new={closed}&format=docx
            documents/ documents/{document}/ topics/?language=en decisions/
            changesets/?since=2020-01-01 members/
            candidates/evidence/?language=en&key={key} candidates/export/?language=en
            concepts/?q=a concepts/{draft}/ concepts/{draft}/revisions/ concepts/{draft}/relations/
            concepts/{draft}/contexts/ concepts/{draft}/comments/
            approval/rules/ readiness/ readiness/entries/?check=waiting
            terms/?q=a&limit=2&offset=1 components/?language=en components/terms/?language=en&text=cloud
            """,
        ),
        Call(MEMBERS, "GET", "candidates/?language=en&document={document}&" + FILTER, filters=True),
        Call(MEMBERS, "GET", "duplicates/?concept={draft}", filters=True),
        Call(MEMBERS, "GET", "approval/?concept={draft}", filters=True),
        Call(MEMBERS, "POST", "check/", {"language": "en", "file": TEXT}, saves=False),
        Call(MEMBERS, "POST", "segment/", {"language": "en", "text": "the cloud"}, saves=False),
        Call(
            EDITORS,
            "POST",
            "imports/",
            {"file": TERMS, "encoding": "", "mapping": '{"languages": {"es": "fr"}}'},
        ),
        Call(EDITORS, "POST", "documents/", {"file": TEXT, "language": "en"}),
        Call(ITS_AUTHOR, "DELETE", "documents/{document}/"),
        Call(EDITORS, "POST", "runs/", {"language": "en"}),
        Call(EDITORS, "POST", "jobs/{job}/cancel/"),
        Call(
            EDITORS,
            "POST",
            "agenda/",
            {"language": "en", "action": "retire", "key": "{term key}", "concept": "{draft}"},
        ),
        Call(EDITORS, "POST", "decisions/", {"language": "en", "choices": [CHOICE]}),
        Call(
            EDITORS, "POST", "decisions/bulk/", {"language": "en", "verdict": "deferred", "keys": ["{key}"]}
        ),
        Call(
            EDITORS,
            "POST",
            "decisions/reverse/",
            {"language": "en", "key": "{rejected}", "changeset": "{decision}"},
        ),
        Call(EDITORS, "POST", "changesets/{decision}/undo/"),
        Call(ITS_AUTHOR, "POST", "changesets/{import}/undo/"),
        Call(EDITORS, "POST", "concepts/", {"entry": ENTRY}),
        Call(EDITORS, "PUT", "concepts/{draft}/", {"entry": ENTRY, "revision": 2}),
        Call(EDITORS, "POST", "concepts/{draft}/revert/", {"revision": 2, "to": 1}),
        Call(
            EDITORS,
            "POST",
            "concepts/{draft}/merge/",
            {"revision": 2, "other": "{approved}", "other_revision": 1},
        ),
        Call(EDITORS, "POST", "concepts/{draft}/checked/", {"revision": 2, "language": "es"}),
        Call(EDITORS, "POST", "concepts/{returned}/resubmit/", {"revision": 1}),
        Call(EDITORS, "POST", "concepts/{draft}/comments/", {"text": "Seen"}),
        Call(ITS_AUTHOR, "DELETE", "comments/{comment}/"),
        Call(APPROVERS, "POST", "approval/approve/", SEEN),
        Call(APPROVERS, "POST", "approval/return/", SEEN),
        Call(ADMINS, "PUT", "approval/rules/", {"second_person": True}),
        Call(ADMINS, "POST", "cycles/", {"name": "next"}),
        Call(ADMINS, "PUT", "cycles/", {"name": "next"}),
        Call(ADMINS, "POST", "editions/", {"name": "next"}),
        Call(ADMINS, "PATCH", "editions/{closed}/", {"public": True}),
        Call(ADMINS, "POST", "invitations/", {"username": "newcomer", "role": "reader"}),
        Call(ADMINS, "POST", "members/", {"username": "outsider", "role": "reader"}),
        Call(ADMINS, "PUT", "members/{member}/", {"role": "reader"}),
        Call(ADMINS, "DELETE", "members/{member}/"),
        Call(ADMINS, "POST", "members/{member}/password-link/"),
        Call(ADMINS, "GET", "members/{member}/tokens/"),
        Call(ADMINS, "DELETE", "members/{member}/tokens/{token}/"),
        Call(ADMINS, "DELETE", "?name={name}"),
    ),
)

CALLS = PAGES + API
