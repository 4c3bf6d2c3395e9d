"""The site's settings, kept away from the developer's own data."""

import atexit
import os
import shutil
import tempfile

os.environ["PORANDUBA_DATA_DIR"] = tempfile.mkdtemp(prefix="poranduba-tests-")
atexit.register(shutil.rmtree, os.environ["PORANDUBA_DATA_DIR"], ignore_errors=True)
for name in ("DATABASE_URL", "PORANDUBA_DEBUG", "PORANDUBA_PUBLIC_URL", "REDIS_URL"):
    os.environ.pop(name, None)
if "TEST_DATABASE_URL" in os.environ:
    os.environ["DATABASE_URL"] = os.environ["TEST_DATABASE_URL"]

from poranduba_site.settings import *  # noqa: E402, F403
from poranduba_site.settings import MIDDLEWARE  # noqa: E402

# Each test client would scan the static files anew; the browser tests use a real server.
MIDDLEWARE = [name for name in MIDDLEWARE if "StaticFiles" not in name]
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
