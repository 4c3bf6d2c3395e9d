"""The rules of deck building as JSON, for the browser modules that apply them offline."""

from collections.abc import Callable
from typing import Any

from cards.definitions import Catalogue
from cards.phrases import Phrase
from decks import rule_wording, rules
from decks.formats import deck_code
from decks.formats.code_table import VERSION_1_SLUGS
from decks.formats.reading import MAX_COUNT
from decks.rules import Limit, Rule


def rule_data(
    catalogue: Catalogue, site: Catalogue, say: Callable[[Phrase], str]
) -> dict[str, Any]:
    """`site` is the catalogue beneath the visitor's own values, which an undo goes back to."""
    return {
        "limits": [_limit(limit, catalogue, say) for limit in rules.limits(catalogue)],
        "siteIcons": {
            slug: {"icons": site[slug].icons, "confirmed": "icons" not in site[slug].provisional}
            for slug in catalogue.own_values
            if slug in site
        },
        "names": {slug: card.name for slug, card in catalogue.items()},
        "standings": {standing: say(words) for standing, words in rule_wording.STANDINGS.items()},
        "code": {
            "prefix": deck_code.PREFIX,
            "alphabet": deck_code.ALPHABET,
            "slugs": VERSION_1_SLUGS,
            "maxCount": MAX_COUNT,
            "maxLength": deck_code.MAX_CODE_LENGTH,
        },
    }


def _limit(limit: Limit, catalogue: Catalogue, say: Callable[[Phrase], str]) -> dict[str, Any]:
    shared_out = limit.uncertain if limit.rule in (Rule.MASTERS, Rule.KIND) else ()
    return {
        "rule": limit.rule,
        "subject": limit.subject,
        "slugs": sorted(limit.slugs),
        "uncertain": sorted(limit.uncertain),
        "mustCount": sorted(s for s in shared_out if "master" not in catalogue[s].provisional),
        "atLeast": limit.at_least,
        "atMost": limit.at_most,
        "name": say(rule_wording.RULE_NAMES[limit.rule]),
        "label": say(rule_wording.label(limit, catalogue)),
        "requirement": say(rule_wording.requirement(limit)),
    }
