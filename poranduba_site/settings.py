"""Settings for a laptop and a public host alike; the environment tells them apart."""

from importlib.metadata import version
from typing import Any
from urllib.parse import urlsplit

import django_stubs_ext
from django.http.request import split_domain_port
from django.utils.functional import lazy

from poranduba_site import environment, generated_files

django_stubs_ext.monkeypatch()
if environment.IN_CHECKOUT:
    generated_files.refresh()

DATA_DIR = environment.data_folder()
PUBLIC_URL = environment.public_url()
REDIS_URL = environment.redis_url()
TRUSTED_PROXIES = environment.trusted_proxies()
RATE_LIMITS = environment.flag("PORANDUBA_RATE_LIMITS", default=True)
DEBUG = environment.flag("PORANDUBA_DEBUG")
# Lazy, so that commands which sign nothing create no data folder.
SECRET_KEY = lazy(environment.secret_key, str)()

INSTALLED_APPS = [
    "poranduba_site",
    "poranduba_site.accounts",
    "poranduba_site.operations",
    "cards",
    "decks",
    "companion.tables",
    "companion.tracking",
    "companion.play",
    "companion.screens.poranduba",
    "companion.screens.pindua",
    "companion.screens.pinpon",
    "companion.trials",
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
    "poranduba_site.operations.https.PlainRequestsMiddleware",
    "django.middleware.security.SecurityMiddleware",
    "poranduba_site.static_files.StaticFilesMiddleware",
    "poranduba_site.middleware.compression.CompressionMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "poranduba_site.middleware.request_checks.RequestChecksMiddleware",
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
                "cards.templatetags.memoised",
            ],
        },
    }
]
FORM_RENDERER = "django.forms.renderers.TemplatesSetting"
MESSAGE_STORAGE = "django.contrib.messages.storage.cookie.CookieStorage"

# Storage

DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
DATABASES = {"default": environment.database()}
DATABASE_IS_SHARED = bool(environment.database_url())

CACHES: dict[str, Any]
CHANNEL_LAYERS: dict[str, Any]
if REDIS_URL:
    CACHES = {
        "default": {
            "BACKEND": "poranduba_site.operations.cache.FallbackCache",
            "LOCATION": REDIS_URL,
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
    # Not with Redis, which after a crash could bring back a session that was signed out.
    SESSION_ENGINE = "django.contrib.sessions.backends.cached_db"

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
    ALLOWED_HOSTS = [split_domain_port(urlsplit(PUBLIC_URL).netloc)[0], *environment.LOOPBACK_HOSTS]
    CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = PUBLIC_URL.startswith("https:")
if SESSION_COOKIE_SECURE:
    SECURE_SSL_REDIRECT = SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True
    SECURE_SSL_HOST = urlsplit(PUBLIC_URL).netloc
    SECURE_HSTS_SECONDS = 365 * 24 * 3600
else:
    SECURE_CROSS_ORIGIN_OPENER_POLICY = None  # Browsers ignore it on plain HTTP, and complain.
# Some addresses hold a key. "no-referrer" would fail the CSRF check.
SECURE_REFERRER_POLICY = "strict-origin"
DATA_UPLOAD_MAX_NUMBER_FIELDS = 2500  # The collection's form has a field for each card.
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

AUTHENTICATION_BACKENDS = [
    "allauth.account.auth_backends.AuthenticationBackend",
    "poranduba_site.accounts.names.ExactNameBackend",
]
PASSWORD_HASHERS = ["poranduba_site.accounts.hashers.PooledPBKDF2Hasher"]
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
    "ENUM_NAME_OVERRIDES": {
        "IconsEnum": "cards.api.serializers.ICON_NAMES",
        "ElementEnum": "cards.api.serializers.ELEMENT_NAMES",
    },
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "discreet": {
            "class": "poranduba_site.operations.logs.DiscreetFormatter",
            "format": "%(asctime)s %(levelname)s %(name)s: %(message)s",
            "datefmt": "%Y-%m-%dT%H:%M:%S%z",
        }
    },
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "discreet"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "WARNING"},
        # Refused requests are routine.
        "django.request": {"level": "ERROR"},
        "django.security.DisallowedHost": {"level": "CRITICAL"},
        # It would print a traceback every second of an outage, which we report once.
        "channels_redis": {"level": "CRITICAL"},
    },
}
