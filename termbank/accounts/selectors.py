from django.utils.translation import gettext as _

from termbank.accounts.models import User
from termbank.errors import NotFound


def get_user(username: str) -> User:
    user = User.objects.filter(username=User.normalize_username(username)).first()
    if user is None:
        raise NotFound(_("There is no user named “%(name)s”.") % {"name": username})
    return user
