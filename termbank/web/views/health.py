"""For a monitor or a load balancer."""

import shutil

from django.conf import settings
from django.db import DatabaseError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from termbank.accounts.models import Bank

LEAST_FREE_BYTES = 20 * 2**20


@never_cache
@require_safe
def health(request: HttpRequest) -> HttpResponse:
    trouble = _trouble()
    return JsonResponse({"status": trouble or "ok"}, status=503 if trouble else 200)


def _trouble() -> str:
    if shutil.disk_usage(settings.TERMBANK_HOME).free < LEAST_FREE_BYTES:
        return "the disk is almost full"
    try:
        Bank.objects.exists()
    except DatabaseError:
        return "the database does not answer"
    return ""
