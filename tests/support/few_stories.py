"""Settings for the real site, but its phones keep only a few stories for offline use.

Fetching all of them is half the cost of readying a phone, and decks and trackers use none.
"""

from poranduba_site.settings import *  # noqa: F403

ROOT_URLCONF = "tests.support.few_stories_urls"
