"""Real WebKit and Firefox, through Selenium. `.ci/other-browsers` installs them."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver

from tests.other_browsers.phone import ERROR_HOOK, Phone
from tests.support.node import STATIC
from tests.support.server import CHECKOUT, Server

SETTINGS = """
from poranduba_site.settings import *
STATICFILES_DIRS = [{folder!r}, *STATICFILES_DIRS]
# Of two files with one name, the later is served.
STATICFILES_FINDERS = [
    "django.contrib.staticfiles.finders.AppDirectoriesFinder",
    "django.contrib.staticfiles.finders.FileSystemFinder",
]
"""


def program(name):
    found = shutil.which(name)
    assert found, f"{name} is missing. Run `make browsers`, which installs it."
    return found


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """WebKit's driver has no console, so the first script of each page notes errors itself."""
    folder = tmp_path_factory.mktemp("hooked")
    (folder / "static/js").mkdir(parents=True)
    first = (STATIC / "js/theme.js").read_text(encoding="utf-8")
    (folder / "static/js/theme.js").write_text(ERROR_HOOK + first, encoding="utf-8")
    (folder / "hooked.py").write_text(SETTINGS.format(folder=str(folder / "static")))
    paths = os.pathsep.join([str(folder), str(CHECKOUT)])
    with Server(DJANGO_SETTINGS_MODULE="hooked", PYTHONPATH=paths) as server:
        yield server


@contextmanager
def webkit():
    screen = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "600x900x24"]
    with subprocess.Popen(screen, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as display:
        try:
            environment = os.environ | {
                "DISPLAY": f":{int(display.stdout.readline())}",
                "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
            }
            options = webdriver.WebKitGTKOptions()
            options.binary_location = str(
                next(Path("/usr/lib").glob("*/webkit2gtk-4.1/MiniBrowser"))
            )
            options.add_argument("--automation")
            service = webdriver.WebKitGTKService(program("WebKitWebDriver"), env=environment)
            with webdriver.WebKitGTK(options=options, service=service) as driver:
                driver.set_window_size(450, 850)
                yield driver
        finally:
            display.terminate()


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr")
    options.add_argument("-headless")
    options.enable_bidi = True
    service = webdriver.FirefoxService(program("geckodriver"))
    with webdriver.Firefox(options=options, service=service) as driver:
        size = {"width": 360, "height": 740}
        driver.browsing_context.set_viewport(driver.current_window_handle, viewport=size)
        yield driver


@pytest.fixture(scope="session", params=[webkit, firefox], ids=lambda start: start.__name__)
def driver(request):
    os.environ.update(SE_OFFLINE="true", SE_AVOID_STATS="true", no_proxy="*")
    with request.param() as running:
        yield running


@pytest.fixture
def phone(driver, site):
    """A script error or a breach of the policy fails the test."""
    phone = Phone(driver, site)
    phone.open("/language/en/?next=/")
    yield phone
    assert phone.take_errors() == []
