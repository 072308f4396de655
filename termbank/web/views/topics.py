"""The best candidates in clusters, as a map and a list."""

from typing import Any

from django import forms
from django.http import HttpResponse
from django.utils.translation import gettext_lazy as _

from termbank.accounts.models import Bank, Role
from termbank.review import selectors
from termbank.review.selectors import Queue
from termbank.review.topics import MOST_TOPICS, Topic, group
from termbank.web.access import Request, bank_view
from termbank.web.languages import chosen_language
from termbank.web.pages import render_page

WIDTH, HEIGHT = 1000, 500
COLOURS = 6


class TopicsForm(forms.Form):
    count = forms.IntegerField(
        label=_("Number of topics"), required=False, min_value=1, max_value=MOST_TOPICS
    )


@bank_view(get=Role.READER)
def topics(request: Request, bank: Bank) -> HttpResponse:
    languages = [run.pool for run in selectors.current_runs(bank)]
    language = chosen_language(request, bank, languages)
    queue = selectors.queue(bank, language)
    if queue is None:
        return render_page(request, bank, "review/empty.html")
    form = TopicsForm(request.GET)
    found = group(queue.run, queue.order, form.cleaned_data["count"] if form.is_valid() else None)
    form.fields["count"].widget.attrs["placeholder"] = len(found)
    shown = [_drawn(queue, topic, index) for index, topic in enumerate(found)]
    return render_page(
        request, bank, "review/topics.html", form=form, topics=shown, language=language, languages=languages
    )


def _drawn(queue: Queue, topic: Topic, index: int) -> dict[str, Any]:
    dots = [
        {"candidate": queue.candidate(number), "x": round(x * WIDTH), "y": round(y * HEIGHT)}
        for number, (x, y) in zip(topic.members, topic.places, strict=True)
    ]
    below = round(max(y for _x, y in topic.places) * HEIGHT) + 20
    return {
        "id": topic.id,
        "name": topic.name,
        "dots": dots,
        "x": dots[0]["x"],
        "y": below,
        "colour": index % COLOURS,
    }
