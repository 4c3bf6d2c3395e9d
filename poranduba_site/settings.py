"""Settings for a laptop and a public host alike; the environment tells them apart."""

import os
from importlib.metadata import version
from importlib.util import find_spec
from typing import Any
from urllib.parse import urlsplit

import dj_database_url
import django_stubs_ext
from django.utils.functional import lazy

from poranduba_site import environment, generated_files

django_stubs_ext.monkeypatch()
if environment.IN_CHECKOUT:
    generated_files.refresh()

DATA_DIR = environment.data_folder()
PUBLIC_URL = environment.public_url()
REDIS_URL = os.environ.get("REDIS_URL", "")
RATE_LIMITS = environment.flag("PORANDUBA_RATE_LIMITS", default=True)
DEBUG = environment.flag("PORANDUBA_DEBUG")
# Lazy, so that commands which sign nothing create no data folder.
SECRET_KEY = lazy(environment.secret_key, str)()

INSTALLED_APPS = [
    "poranduba_site",
    "poranduba_site.accounts",
    "cards",
    "decks",
    *[app for app in ("companion.tables", "companion.trials") if find_spec(app)],
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.sitemaps",
    "django.contrib.staticfiles",
    "django.forms",
    "allauth",
    "allauth.account",
    "django_filters",
    "django_htmx",
    "drf_spectacular",
    "drf_spectacular_sidecar",
    "rest_framework",
    "template_partials",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "poranduba_site.static_files.StaticFilesMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "cards.web.visitors.BrowserCookieMiddleware",
    "poranduba_site.errors.RefusalMiddleware",
]

WSGI_APPLICATION = "poranduba_site.wsgi.application"
ROOT_URLCONF = "poranduba_site.urls"

_TEMPLATES_PARENT = environment.PACKAGE.parent if environment.IN_CHECKOUT else environment.PACKAGE
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [_TEMPLATES_PARENT / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
            "builtins": [
                "django.templatetags.i18n",
                "django.templatetags.static",
                "template_partials.templatetags.partials",
                "cards.templatetags.page",
            ],
        },
    }
]
FORM_RENDERER = "django.forms.renderers.TemplatesSetting"
MESSAGE_STORAGE = "django.contrib.messages.storage.cookie.CookieStorage"

# Each turns a scanned text that is no address into a path on this site, or None.
SCANNED_CODE_READERS = ["decks.scanned_codes.deck_code_path"]

# Storage

DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
_database: dict[str, Any] = {
    "ENGINE": "django.db.backends.sqlite3",
    "NAME": DATA_DIR / "db.sqlite3",
}
if _database_url := os.environ.get("DATABASE_URL"):
    _database = dict(dj_database_url.parse(_database_url, conn_health_checks=True))
_database["CONN_MAX_AGE"] = None
if _database["ENGINE"].endswith("sqlite3"):
    _database["OPTIONS"] = {
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=NORMAL",
        "transaction_mode": "IMMEDIATE",
        "timeout": 20,
    }
DATABASES = {"default": _database}

CACHES: dict[str, Any]
CHANNEL_LAYERS: dict[str, Any]
if REDIS_URL:
    CACHES = {
        "default": {
            "BACKEND": "django.core.cache.backends.redis.RedisCache",
            "LOCATION": REDIS_URL,
            "OPTIONS": {"socket_connect_timeout": 0.5, "socket_timeout": 0.5},
        }
    }
    CHANNEL_LAYERS = {
        "default": {
            "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
            "CONFIG": {"hosts": [REDIS_URL]},
        }
    }
else:
    CACHES = {
        "default": {
            "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
            "OPTIONS": {"MAX_ENTRIES": 10_000},
        }
    }
    CHANNEL_LAYERS = {"default": {"BACKEND": "channels.layers.InMemoryChannelLayer"}}

# Languages

LANGUAGE_CODE = "pt-br"
LANGUAGES = [("pt-br", "Português"), ("en", "English")]
LANGUAGE_COOKIE_AGE = 400 * 24 * 3600
LANGUAGE_COOKIE_SAMESITE = "Lax"
LOCALE_PATHS = [generated_files.GENERATED / "locale"]
TIME_ZONE = "America/Sao_Paulo"

# Static files sit under a fingerprint of them all, so browsers may keep them for ever and
# modules can import each other by plain relative names.

STATICFILES_DIRS = [generated_files.GENERATED / "static"]
STATIC_VERSION = generated_files.fingerprint(
    (
        path
        for folder in (environment.PACKAGE / "static", *STATICFILES_DIRS)
        for path in folder.rglob("*.*")
    ),
    *map(version, ("django", "django-htmx", "drf-spectacular-sidecar")),
)
STATIC_URL = f"/static/{STATIC_VERSION}/"
STATIC_ROOT = DATA_DIR / "static" / STATIC_VERSION
WHITENOISE_IMMUTABLE_FILE_TEST = "^$" if DEBUG else "^/static/"

# Security

# A laptop's address changes with the network, so only a public address narrows the hosts.
ALLOWED_HOSTS = ["*"]
if PUBLIC_URL:
    ALLOWED_HOSTS = [urlsplit(PUBLIC_URL).hostname or "", "localhost", "127.0.0.1", "[::1]"]
    CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = PUBLIC_URL.startswith("https:")
if not SESSION_COOKIE_SECURE:
    SECURE_CROSS_ORIGIN_OPENER_POLICY = None  # Browsers ignore it on plain HTTP, and complain.
CSRF_FAILURE_VIEW = "poranduba_site.errors.csrf_failure"
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": ["'self'"],
        "img-src": ["'self'", "data:", "blob:"],
        "object-src": ["'none'"],
        "base-uri": ["'none'"],
        "form-action": ["'self'"],
        "frame-ancestors": ["'none'"],
    }
}

# Accounts

AUTHENTICATION_BACKENDS = ["allauth.account.auth_backends.AuthenticationBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("MinimumLength", "CommonPassword", "UserAttributeSimilarity")
]
LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = ACCOUNT_LOGOUT_REDIRECT_URL = "account"
SESSION_COOKIE_AGE = 90 * 24 * 3600
ACCOUNT_SESSION_REMEMBER = True
ACCOUNT_EMAIL_VERIFICATION = "none"
ACCOUNT_SIGNUP_FIELDS = ["username*", "password1*", "password2*"]
ACCOUNT_FORMS = {
    "login": "poranduba_site.accounts.forms.SignInForm",
    "signup": "poranduba_site.accounts.forms.SignUpForm",
    "change_password": "poranduba_site.accounts.forms.NewPasswordForm",
}
ACCOUNT_RATE_LIMITS = RATE_LIMITS and {
    "signup": "120/m/ip",
    "login": "240/m/ip",
    "login_failed": "120/m/ip,10/5m/key",
}

# API

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": ["cards.web.api.KeyAuthentication"],
    "DEFAULT_PERMISSION_CLASSES": [],
    "DEFAULT_PARSER_CLASSES": ["cards.web.api.JsonParser"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_CONTENT_NEGOTIATION_CLASS": "cards.web.api.AlwaysJson",
    "DEFAULT_PAGINATION_CLASS": "cards.web.api.Pages",
    "DEFAULT_SCHEMA_CLASS": "drf_spectacular.openapi.AutoSchema",
    "EXCEPTION_HANDLER": "cards.web.api.handle_exception",
    "TEST_REQUEST_DEFAULT_FORMAT": "json",
    "URL_FORMAT_OVERRIDE": None,
}
SPECTACULAR_SETTINGS = {
    "TITLE": "Poranduba API",
    "VERSION": "1",
    "SCHEMA_PATH_PREFIX": "/api/v1",
    "SERVE_INCLUDE_SCHEMA": False,
    "COMPONENT_SPLIT_REQUEST": True,
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "handlers": {"console": {"class": "logging.StreamHandler"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    # Refused requests are routine, and their paths may hold a key.
    "loggers": {"django.request": {"level": "ERROR"}},
}
