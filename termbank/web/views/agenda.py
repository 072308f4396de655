"""What has changed in the documents since earlier cycles."""

from typing import Any

from django import forms
from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext_lazy as _

from termbank.accounts.models import Bank, Role
from termbank.corpus.selectors import current_cycle
from termbank.cycles import agenda as agendas
from termbank.cycles.acting import ACTIONS, act
from termbank.review.selectors import current_runs
from termbank.web.access import Request, bank_view
from termbank.web.forms import validated
from termbank.web.languages import chosen_language
from termbank.web.pages import render_page

PER_PAGE = 20
BAR, HEIGHT = 14, 32
PARTS = {
    "rising": (_("New and rising"), ("new", "rising")),
    "returning": (_("Rejected before"), ("returning",)),
    "overtaking": (_("Overtaken"), ("overtaking",)),
    "fading": (_("Out of use"), ("fading",)),
}
LABELS = {
    "accept": _("Accept"),
    "reject": _("Reject"),
    "prefer": _("Make it the preferred term"),
    "deprecate": _("Deprecate the term"),
    "retire": _("Retire the entry"),
}


class ActionForm(forms.Form):
    language = forms.CharField()
    action = forms.ChoiceField(choices=[(action, action) for action in ACTIONS])
    key = forms.CharField(strip=False)
    concept = forms.UUIDField(required=False)


@bank_view(get=Role.READER, post=Role.EDITOR)
def agenda(request: Request, bank: Bank) -> HttpResponse:
    if request.method == "POST":
        fields = validated(ActionForm(request.POST))
        act(bank=bank, user=request.user, **fields)
        messages.success(
            request, _("Saved.") if fields["action"] == "reject" else _("Saved as a draft, for approval.")
        )
        return redirect(request.get_full_path())
    languages = [run.pool for run in current_runs(bank)]
    language = chosen_language(request, bank, languages)
    if language not in languages:
        return render_page(request, bank, "review/empty.html")
    found = agendas.agenda(bank, language)
    parts = {name: found.of_kinds(*kinds) for name, (_label, kinds) in PARTS.items()}
    part = request.GET.get("part", "")
    part = part if part in parts else next((name for name in parts if parts[name]), "rising")
    page = Paginator(parts[part], PER_PAGE).get_page(request.GET.get("page"))
    return render_page(
        request,
        bank,
        "cycles/agenda.html",
        language=language,
        languages=languages,
        years=[year.name for year in found.years],
        behind=found.queue.run.cycle != current_cycle(bank),
        parts=[(name, PARTS[name][0], len(items)) for name, items in parts.items()],
        part=part,
        page=page,
        rows=[_row(found, item) for item in page],
    )


def _row(found: agendas.Agenda, item: agendas.Item) -> dict[str, Any]:
    charted = [item, item.preferred] if item.preferred else [item]
    top = max(point.per_million for each in charted for point in each.trend) or 1
    charts = []
    for each in charted:
        heights = [max(round(HEIGHT * point.per_million / top), 1) for point in each.trend]
        bars = [(BAR * place, HEIGHT - height, height) for place, height in enumerate(heights)]
        charts.append({"item": each, "bars": bars, "width": BAR * len(bars)})
    actions = [(action, LABELS[action]) for action in item.actions]
    return {"item": item, "charts": charts, "contexts": found.contexts(item), "actions": actions}
