from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from termbank.api.base import InLanguage, Serializer, paged
from termbank.api.candidates import QueueView
from termbank.review.topics import MOST_TOPICS, group


class TopicsQuery(InLanguage):
    count = serializers.IntegerField(default=None, min_value=1, max_value=MOST_TOPICS)


class TopicSerializer(Serializer):
    id = serializers.CharField(help_text="Filters the candidates, until the next extraction.")
    name = serializers.CharField(help_text="Its central term.")
    terms = serializers.ListField(child=serializers.CharField())


class Topics(QueueView):
    serializer_class = TopicSerializer

    @paged(TopicSerializer, TopicsQuery)
    def get(self, request: Request, slug: str) -> Response:
        """Clusters of the best pending candidates, the largest first."""
        query = self.query(TopicsQuery)
        queue = self.queue(query["language"])
        found, terms = group(queue.run, queue.order, query["count"]), queue.analysis.terms
        return self.page([{**topic._asdict(), "terms": [terms[n] for n in topic.members]} for topic in found])
