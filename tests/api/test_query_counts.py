"""No page or endpoint asks the database more often when it has more rows. A new one is found by its route."""

import re
from itertools import count

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import URLResolver, get_resolver

from termbank.accounts.credentials import create_token
from termbank.accounts.models import Role
from termbank.accounts.selectors import get_user
from termbank.accounts.services import create_bank, create_user, set_member
from termbank.editions.services import publish

MOST = 25
# Each route gets all of these, and takes what it knows.
QUERY = {"language": "zh", "text": "容器", "key": "宿主机", "id": "宿主机", "old": "e0", "format": "xlsx"}
QUERY |= {"check": "no_definition", "start": 0, "end": 5}
# Other lists at the same addresses.
VARIANTS = {"approval/": {"returned": "true"}, "terms/": {"q": "容器"}, "concepts/": {"q": "容器"}}
NO_LISTS = ("/signin/", "/password/", "/api/schema/", "/banks/it/import/preview/")


def routes(patterns, prefix="/"):
    for pattern in patterns:
        if isinstance(pattern, URLResolver):
            yield from routes(pattern.url_patterns, f"{prefix}{pattern.pattern}")
        else:
            yield f"{prefix}{pattern.pattern}"


def entry(term, definition="", related=()):
    section = {"language": "zh-CN", "terms": [{"text": term}]}
    if definition:
        section["definitions"] = [{"text": definition}]
    return {"sections": [section], "relations": [{"type": "related", "target": id} for id in related]}


def ok(response):
    assert response.status_code < 300, response.json()
    return response.json()


@pytest.fixture
def hub(api, extracted):
    """The entry that gathers the revisions, comments and links."""
    return ok(api.post("concepts/", {"entry": entry("容器")}))["id"]


@pytest.fixture
def grow(client_of, extracted, admin, hub, run_jobs):
    """A function that adds a row to every list, by a new member."""
    numbers, boss = count(), client_of(admin)

    def grow():
        number = next(numbers)
        user = create_user(username=f"editor-{number}")
        set_member(bank=extracted, user=user, role=Role.EDITOR)
        create_bank(user=admin, slug=f"bank-{number}")
        create_token(user=admin)
        create_token(user=get_user("editor-0"))
        api = client_of(user)
        approved, returned, _waiting = (
            ok(api.post("concepts/", {"entry": entry(f"容器平台{number}", related=[hub])})) for _ in range(3)
        )
        for _ in range(2):  # duplicates
            ok(api.post("concepts/", {"entry": entry(f"容器引擎{number}")}))
        revision = ok(api.get(f"concepts/{hub}/"))["revision"]
        content = entry("容器", f"隔离的进程{number}", related=[approved["id"]])
        edited = ok(api.put(f"concepts/{hub}/", {"entry": content, "revision": revision}))
        ok(api.post(f"concepts/{hub}/comments/", {"text": "Seen"}))
        for verdict, concepts in (("approve", [approved, edited]), ("return", [returned])):
            seen = [{"id": concept["id"], "revision": concept["revision"]} for concept in concepts]
            ok(boss.post(f"approval/{verdict}/", {"concepts": seen, "comment": "Discussed"}))
        ok(boss.upload("imports/", {"terms.txt": f"容器网关{number}".encode()}, language="zh-CN"))
        publish(bank=extracted, user=admin, name=f"e{number}")
        text = f"第{number}份报告：容器平台{number}运行容器镜像。容器镜像保存在仓库里。"
        ok(api.upload("documents/", {f"{number}.txt": text.encode()}, language="zh"))
        ok(api.post("runs/", {"language": "zh"}))
        run_jobs()
        for verdict in ("accepted", "rejected", "deferred"):
            key = api.results("candidates/", language="zh")[0]["key"]
            ok(api.decide("zh", {"verdict": verdict, "key": key}))
        run_jobs()

    return grow


@pytest.fixture
def measure(client, client_of, extracted, admin, hub):
    """A function that gives the number of queries behind each route that answers a GET."""
    client.force_login(admin)
    api = client_of(admin)

    def measure():
        edition = extracted.editions.first().name
        ids = {
            "documents": extracted.documents.earliest("id").pk,
            "members": extracted.memberships.get(user__username="editor-0").pk,
            "runs": extracted.runs.latest("id").pk,
            "jobs": extracted.runs.latest("id").job_id,
            "entries": hub,
            "concepts": hub,
            "merge": extracted.concepts.latest("id").pk,
        }
        named = {"slug": "it", "bank": "it", "language": "zh", "name": edition, "edition": edition}
        named["concept_id"] = hub
        query = QUERY | {"new": edition, "document": ids["documents"]}
        counts = {}
        for route in routes(get_resolver().url_patterns):
            path = re.sub(r"<\w+:(\w+)>", lambda part: named.get(part[1], "<id>"), route)
            path = re.sub(r"(\w+)/<id>", lambda part: f"{part[1]}/{ids.get(part[1], 0)}", path)
            if path.startswith(NO_LISTS) or path == "/api/":
                continue
            extras = [{}, *(extra for end, extra in VARIANTS.items() if path.endswith(end))]
            for extra in extras:
                get = (api if path.startswith("/api/") else client).get
                get(path, query | extra)  # fills the caches
                with CaptureQueriesContext(connection) as queries:
                    status = get(path, query | extra).status_code
                if status != 405:
                    counts[route + "".join(f"?{name}" for name in extra)] = status, len(queries)
        # A route that answers with an error would pass unmeasured.
        assert {route: status for route, (status, _) in counts.items() if status != 200} == {}
        return {route: number for route, (_, number) in counts.items()}

    return measure


def test_the_number_of_queries_does_not_grow_with_the_rows(grow, measure):
    for _ in range(2):
        grow()
    few = measure()
    for _ in range(2):
        grow()
    many = measure()
    assert len(few) > 80
    assert {route: (few[route], many[route]) for route in few if many[route] > min(few[route], MOST)} == {}
