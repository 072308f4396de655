from django.conf import settings
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from termbank.api.base import BankView, Serializer, choice_filter, narrow, paged
from termbank.jobs.models import Status
from termbank.jobs.selectors import get_job
from termbank.jobs.services import cancel


class JobSerializer(Serializer):
    id = serializers.IntegerField()
    kind = serializers.CharField()
    status = serializers.ChoiceField(Status.values)
    progress = serializers.FloatField(help_text="From 0 to 1.")
    message = serializers.CharField(help_text="The current step, or why the job failed.")
    created_at = serializers.DateTimeField()
    finished_at = serializers.DateTimeField(allow_null=True)


class JobsQuery(Serializer):
    kind = choice_filter(list(settings.TERMBANK_JOBS))
    status = choice_filter(Status.values)


class Jobs(BankView):
    serializer_class = JobSerializer

    @paged(JobSerializer, JobsQuery)
    def get(self, request: Request, slug: str) -> Response:
        """Extractions and recent reranks, newest first."""
        return self.page(narrow(self.bank.jobs.order_by("-id"), self.query(JobsQuery)))


class OneJob(BankView):
    serializer_class = JobSerializer

    def get(self, request: Request, slug: str, id: int) -> Response:
        """A job's progress."""
        return self.one(get_job(self.bank, id))


class Cancel(BankView):
    serializer_class = JobSerializer

    @extend_schema(request=None)
    def post(self, request: Request, slug: str, id: int) -> Response:
        """Cancel a job. One that has ended stays as it is."""
        return self.one(cancel(job=get_job(self.bank, id)))
