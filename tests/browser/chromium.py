"""Finds Chromium; run as a module, installs it if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, Playwright, sync_playwright

# A made-up name for the loopback address. Browsers treat it as the plain HTTP of a home network.
HOME_NETWORK_HOST = "mesa.test"
NAMES = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
)
# Chromium builds the two address-bar pop-ups for every context, at a second of processor time.
# The flag replaces Playwright's own list, so the rest are those of its list that we rely on.
DISABLED_FEATURES = (
    "WebUIOmniboxPopup",
    "WebUIOmniboxAimPopup",
    "AimEnabled",
    "AvoidCorsURLLoaderRestartOnRedirect",
    "AvoidUnnecessaryBeforeUnloadCheckSync",
    "DestroyProfileOnBrowserClose",
    "HttpsFirstBalancedModeAutoEnable",
    "HttpsUpgrades",
    "LensOverlay",
    "MediaRouter",
    "NetworkTimeServiceQuerying",
    "OptimizationHints",
    "PaintHolding",
    "PreconnectToSearch",
    "ThirdPartyStoragePartitioning",
)


def find(playwright: Playwright) -> str | None:
    candidates = [os.environ.get("CHROMIUM"), playwright.chromium.executable_path, *NAMES]
    return next(filter(None, map(shutil.which, filter(None, candidates))), None)


def launch(playwright: Playwright, *arguments: str, **options: Any) -> Browser:
    path = find(playwright)
    assert path, "Chromium is missing. `make test` installs it, or set CHROMIUM to its path."
    rules = (
        f"MAP {HOME_NETWORK_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1"
    )
    return playwright.chromium.launch(
        executable_path=path,
        args=[
            "--disable-gpu",
            "--no-proxy-server",
            f"--disable-features={','.join(DISABLED_FEATURES)}",
            f"--host-resolver-rules={rules}",
            *arguments,
        ],
        **options,
    )


def install() -> None:
    if Path("/etc/debian_version").exists() and os.geteuid() == 0:
        subprocess.run(["apt-get", "update", "-qq"])
        quiet = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
        if (
            subprocess.run(["apt-get", "install", "-y", "-qq", "chromium"], env=quiet).returncode
            == 0
        ):
            return
    subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)


if __name__ == "__main__":
    with sync_playwright() as playwright:
        found = find(playwright)
    if not found:
        install()
