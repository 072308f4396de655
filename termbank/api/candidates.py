from typing import Any

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from termbank.api.base import BankView, InLanguage, Serializer, paged, search_field, text_field
from termbank.api.pagination import Pagination
from termbank.review import selectors
from termbank.review.filters import PENDING, STATUSES, Filter


class ReasonSerializer(Serializer):
    code = serializers.CharField()
    text = serializers.CharField(help_text="In English.")
    values = serializers.DictField(help_text="The words and numbers in the text.")
    favourable = serializers.BooleanField(help_text="Whether it raised the score.")


class CandidateSerializer(Serializer):
    key = serializers.CharField(help_text="Its id, the same in every run and ranking.")
    term = serializers.CharField()
    rank = serializers.IntegerField(allow_null=True, help_text="From 1; null once it has left the queue.")
    score = serializers.FloatField(help_text="By the run's method; for learned, from 0 to 1.")
    position = serializers.FloatField()
    keyness = serializers.FloatField()
    frequency = serializers.IntegerField()
    documents = serializers.IntegerField()
    variants = serializers.ListField(child=serializers.CharField())
    components = serializers.ListField(child=serializers.CharField())
    abbreviation = serializers.CharField()
    long_form = serializers.CharField()
    equivalent = serializers.CharField(help_text="The English that a Chinese text gives in brackets.")
    reasons = ReasonSerializer(many=True, help_text="Strongest first; none for the papers' methods.")


class FilterSerializer(Serializer):
    text = search_field()
    component = text_field(help_text="Only those that hold this word.")
    min_words = serializers.IntegerField(default=None, min_value=0, max_value=100)
    max_words = serializers.IntegerField(default=None, min_value=0, max_value=100)
    min_frequency = serializers.IntegerField(default=None, min_value=0, max_value=2**31 - 1)
    max_frequency = serializers.IntegerField(default=None, min_value=0, max_value=2**31 - 1)
    document = serializers.IntegerField(default=None)
    topic = text_field(help_text="A topic's id.")
    status = serializers.ChoiceField(STATUSES, default=PENDING)


class QueueQuery(InLanguage, FilterSerializer):
    sort = serializers.ChoiceField(selectors.SORTS, default=selectors.SORTS[0])


class QueuePagination(Pagination):
    extras = {
        "version": {"type": "string", "description": "Changes with the ranking."},
        "reranking": {"type": "boolean", "description": "A new ranking is due."},
        "estimate": {
            "type": "number",
            "nullable": True,
            "description": "Good terms expected in the first hundred; null until decisions allow a guess.",
        },
    }


class QueueView(BankView):
    def queue(self, language: str, sort: str = selectors.SORTS[0], **filter: Any) -> selectors.Queue:
        queue = selectors.queue(self.bank, language, sort, Filter(**filter))
        if queue is None:
            raise selectors.no_queue(language)
        return queue


class Candidates(QueueView):
    pagination_class = QueuePagination
    serializer_class = CandidateSerializer

    @paged(CandidateSerializer, QueueQuery)
    def get(self, request: Request, slug: str) -> Response:
        """The pending candidates, best first."""
        queue = self.queue(**self.query(QueueQuery))
        response = self.page(queue)
        response.data.update(version=queue.version, reranking=queue.pending, estimate=queue.estimate)
        return response
