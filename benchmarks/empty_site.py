"""Settings for the real site plus an empty view at /empty/, the yardstick for speed ratios."""

from poranduba_site.settings import *  # noqa: F403

ROOT_URLCONF = "benchmarks.empty_view"
