"""Settings that are safe with no configuration. docs/deployment.md lists the environment variables."""

from datetime import timedelta
from pathlib import Path

from csp.constants import NONE, SELF

from termbank.config import environment, logs
from termbank.config.home import open_home, secret_key

TERMBANK_HOME = open_home()

# A wheel carries templates/ and static/ inside the package; a checkout has them beside it.
_PACKAGE = Path(__file__).resolve().parent.parent
_ASSETS = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent

DEBUG = False
SECRET_KEY = secret_key(TERMBANK_HOME)
ALLOWED_HOSTS = environment.hosts()

_URL = environment.public_url()
TERMBANK_URL = _URL.geturl() if _URL else ""
CSRF_TRUSTED_ORIGINS = [TERMBANK_URL] if _URL else []
_HTTPS = TERMBANK_URL.startswith("https:")
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = LANGUAGE_COOKIE_SECURE = SECURE_SSL_REDIRECT = _HTTPS
SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = _HTTPS
SECURE_HSTS_SECONDS = 365 * 24 * 3600 if _HTTPS else 0

INSTALLED_APPS = [
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "axes",
    "django_htmx",
    "django_tasks_db",
    "drf_spectacular",
    "drf_spectacular_sidecar",
    "template_partials",
    "termbank.accounts",
    "termbank.history",
    "termbank.jobs",
    "termbank.bank",
    "termbank.corpus",
    "termbank.review",
    "termbank.editions",
    "termbank.cycles",
    "termbank.web",
    "termbank.api",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "termbank.config.logs.log_requests",
    "csp.middleware.CSPMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "termbank.web.interface.InterfaceLanguage",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "axes.middleware.AxesMiddleware",
]

ROOT_URLCONF = "termbank.config.urls"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [_ASSETS / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    },
]

STATIC_URL = "/static/"
STATICFILES_DIRS = [_ASSETS / "static"]
WHITENOISE_USE_FINDERS = True

DATABASES = {
    "default": {**environment.database(TERMBANK_HOME), "CONN_MAX_AGE": 600, "CONN_HEALTH_CHECKS": True}
}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

TASKS = {"default": {"BACKEND": "django_tasks_db.DatabaseBackend", "QUEUES": ["long", "quick"]}}
# Each kind of job: its queue, and the function that does it. Named here so that a lower layer can ask
# for work that a higher one does.
TERMBANK_JOBS = {
    "extract": ("long", "termbank.review.tasks.extract"),
    "rerank": ("quick", "termbank.review.tasks.rerank"),
}
TERMBANK_JOB_SILENCE = timedelta(seconds=30)  # without a heartbeat, after which its worker counts as dead

AUTH_USER_MODEL = "accounts.User"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword")
]
AUTHENTICATION_BACKENDS = ["axes.backends.AxesStandaloneBackend", "django.contrib.auth.backends.ModelBackend"]
# By name and address together, so that one person's mistakes do not lock a whole office out.
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_FAILURE_LIMIT = 10
AXES_COOLOFF_TIME = timedelta(minutes=15)
AXES_RESET_ON_SUCCESS = True
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
# A failed attempt is stored with its form, and these fields of the account page hold passwords too.
AXES_SENSITIVE_PARAMETERS = ["username", "ip_address", "current", "again"]
AXES_DISABLE_ACCESS_LOG = True
AXES_LOCKOUT_CALLABLE = "termbank.web.views.errors.locked_out"
LOGIN_URL = "signin"
LOGIN_REDIRECT_URL = "/"
LOGOUT_REDIRECT_URL = "signin"
CSRF_FAILURE_VIEW = "termbank.web.views.errors.stale_form"

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
        "object-src": [NONE],
    }
}
DATA_UPLOAD_MAX_NUMBER_FILES = 1000
DATA_UPLOAD_MAX_NUMBER_FIELDS = 20_000  # an import preview has four for each column of a wide sheet

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": ["termbank.api.authentication.BearerAuthentication"],
    "DEFAULT_PERMISSION_CLASSES": ["rest_framework.permissions.IsAuthenticated"],
    "DEFAULT_PARSER_CLASSES": ["termbank.api.parsers.JSONParser"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_PAGINATION_CLASS": "termbank.api.pagination.Pagination",
    "DEFAULT_SCHEMA_CLASS": "termbank.api.schema.Schema",
    "EXCEPTION_HANDLER": "termbank.api.errors.handle",
    "DEFAULT_CONTENT_NEGOTIATION_CLASS": "termbank.api.negotiation.IgnoreAccept",
}
SPECTACULAR_SETTINGS = {
    "ENUM_NAME_OVERRIDES": {
        "AgendaAction": "termbank.cycles.acting.ACTIONS",
        "ChangeAction": "termbank.history.models.Action.values",
    },
    "TITLE": "Termbank API",
    "VERSION": "1",
    "COMPONENT_SPLIT_REQUEST": True,
}

LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("zh-hans", "简体中文"), ("es", "Español")]
LANGUAGE_COOKIE_AGE = 365 * 24 * 3600
LOCALE_PATHS = [_PACKAGE / "locale"]
TIME_ZONE = "UTC"

LOGGING = logs.configuration(environment.log_level())
