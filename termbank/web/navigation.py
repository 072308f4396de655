"""A bank's pages. The menu lists them all by group; those used daily are tabs as well."""

from typing import TYPE_CHECKING, NamedTuple

from django.utils.translation import gettext_lazy as _

from termbank.accounts.models import Role

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


class Link(NamedTuple):
    route: str
    label: "StrOrPromise"
    tab: bool = False  # seven fit beside the bank's name, in Spanish
    role: Role = Role.READER
    below: tuple[str, ...] = ()  # the routes of the pages that lie under this one


GROUPS: dict["StrOrPromise", list[Link]] = {
    _("Candidates"): [
        Link("home", _("Overview"), tab=True),
        Link("review", _("Review"), tab=True),
        Link("topics", _("Topics"), tab=True),
        Link("decisions", _("Decisions"), tab=True),
    ],
    _("Terminology"): [
        Link("terms", _("Terms"), tab=True, below=("entry", "entry-new", "entry-history", "entry-merge")),
        Link("components", _("Components"), tab=True, below=("component",)),
        Link("duplicates", _("Duplicates"), below=("entry-merge",)),
    ],
    _("Corpus"): [
        Link("documents", _("Documents"), tab=True, below=("document",)),
        Link("extract", _("Extraction"), role=Role.EDITOR, below=("run",)),
        Link("segment", _("Segment")),
    ],
    _("The year"): [
        Link("cycles", _("Cycles")),
        Link("agenda", _("Agenda")),
        Link("approval", _("Approval")),
        Link("readiness", _("Readiness")),
        Link("editions", _("Editions"), below=("compare", "edition", "edition-entry")),
        Link("check", _("Check a draft")),
    ],
    _("Manage"): [
        Link("import", _("Import"), role=Role.EDITOR, below=("import-preview",)),
        Link("export", _("Export")),
        Link("members", _("Members"), below=("member",)),
        Link("delete", _("Delete the bank"), role=Role.ADMIN),
    ],
}


def menu(role: Role, route: str | None) -> dict[str, object]:
    """The links that this role may follow, and the one under which the route lies."""
    groups = [(name, [link for link in links if role >= link.role]) for name, links in GROUPS.items()]
    links = [link for _name, group in groups for link in group]
    return {
        "groups": groups,
        "tabs": [link for link in links if link.tab],
        "current": next((link for link in links if route in (link.route, *link.below)), None),
    }
