from django.utils.translation import gettext as _

from termbank.accounts.models import Bank
from termbank.errors import NotFound
from termbank.jobs.models import Job


def get_job(bank: Bank, job_id: int) -> Job:
    job = bank.jobs.filter(pk=job_id).first()
    if job is None:
        raise NotFound(_("There is no such job."))
    return job
