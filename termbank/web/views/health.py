"""For a monitor or a load balancer."""

from django.db import DatabaseError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from termbank.accounts.models import Bank


@never_cache
@require_safe
def health(request: HttpRequest) -> HttpResponse:
    try:
        Bank.objects.exists()
    except DatabaseError:
        return JsonResponse({"status": "the database does not answer"}, status=503)
    return JsonResponse({"status": "ok"})
