"""A deck's make-up as bars, with lengths in whole percents for SVG."""

from dataclasses import dataclass
from fractions import Fraction

from django.utils.formats import number_format
from django.utils.translation import gettext as _

from cards import labels
from cards.definitions import Catalogue
from cards.web.figures import half_up, one_decimal
from cards.web.language import say
from decks import rule_wording, rules
from decks.analysis import DrawPile, Spread
from decks.rules import Rule

_MAX_COLUMNS = 12


@dataclass(frozen=True, slots=True)
class Bar:
    label: str
    figure: str
    length: int
    colour: str = "plain"
    glyph: str = ""
    limit_at: int | None = None
    fault: str = ""

    @property
    def gap(self) -> int:
        return 100 - self.length


@dataclass(frozen=True, slots=True)
class Chart:
    title: str
    bars: list[Bar]
    caption: str = ""
    provisional: bool = False
    upright: bool = False


def charts(deck: rules.Counts, catalogue: Catalogue) -> list[Chart]:
    pile, checks = DrawPile(deck, catalogue), rules.checklist(deck, catalogue)
    return [
        _elements(pile),
        _categories(pile),
        _kinds([check for check in checks if check.code is Rule.KIND]),
        _spread(str(labels.FIELDS["strength"]), pile.spread("strength"), "challenge"),
        _spread(str(labels.FIELDS["health"]), pile.spread("health"), "fire"),
        _icons([check for check in checks if check.code in (Rule.ICON, Rule.NORMAL)]),
    ]


def _share(part: int, whole: int) -> int:
    return round(100 * part / whole) if whole else 0


def _elements(pile: DrawPile) -> Chart:
    most = max(pile.elements.values())
    bars = [
        Bar(str(labels.ELEMENTS[element]), str(n), _share(n, most), element, f"element-{element}")
        for element, n in pile.elements.items()
    ]
    return Chart(str(labels.FIELDS["elements"]), bars, "", pile.is_provisional(["element"]))


def _categories(pile: DrawPile) -> Chart:
    most = max(pile.categories.values())
    bars = [
        Bar(str(labels.CATEGORIES[kind]), str(n), _share(n, most), kind, f"category-{kind}")
        for kind, n in pile.categories.items()
    ]
    caption = _("%(found)s of the %(limit)s Poranduba cards that a deck holds.") % {
        "found": pile.size,
        "limit": rules.DECK_SIZE,
    }
    return Chart(_("Categories"), bars, caption, pile.is_provisional(["category"]))


def _spread(title: str, spread: Spread, colour: str) -> Chart:
    if spread.mean is None:
        return Chart(title, [], _("No Folk or Wonders yet."))
    values = list(range(min(1, *spread.copies), max(spread.copies) + 1))
    values = values if len(values) <= _MAX_COLUMNS else list(spread.copies)
    most = max(spread.copies.values())
    counts = {value: spread.copies.get(value, 0) for value in values}
    bars = [Bar(str(value), str(n), _share(n, most), colour) for value, n in counts.items()]
    caption = _("Cards with each value. Average: %(mean)s.") % {"mean": one_decimal(spread.mean)}
    return Chart(title, bars, caption, spread.provisional, upright=True)


def _against_limit(check: rules.Check, scale: int, label: object, colour: str, glyph: str) -> Bar:
    fault = "" if check.ok else say(rule_wording.advice(check))
    if fault and not check.certain:
        fault = _("Past the limit, by our guesses.")
    length, limit_at = _share(check.found, scale), _share(check.limit, scale)
    return Bar(str(label), str(check.found), length, colour, glyph, limit_at, fault)


def _scale(checks: list[rules.Check]) -> int:
    return max(max(check.found, check.limit + 1) for check in checks)


def _icons(checks: list[rules.Check]) -> Chart:
    scale = _scale(checks)
    bars = [
        _against_limit(check, scale, labels.EFFECTS[effect], "water", f"effect-{effect}")
        if (effect := check.subject)
        else _against_limit(check, scale, labels.NORMAL, "plain", "normal")
        for check in checks
    ]
    caption = _(
        "The line marks the limit: at least %(normal)s Normal, at most %(icon)s of an icon."
    )
    limits = {"normal": rules.MIN_NORMAL, "icon": rules.MAX_WITH_ICON}
    provisional = any(check.provisional for check in checks)
    return Chart(say(rule_wording.RULE_NAMES[Rule.ICON]), bars, caption % limits, provisional)


def _kinds(checks: list[rules.Check]) -> Chart:
    bars = [
        _against_limit(check, _scale(checks), labels.KINDS[kind], "challenge", f"kind-{kind}")
        for check in checks
        if (kind := check.subject)
    ]
    caption = _("The line marks the limit: at least %(limit)s of each kind.")
    title = say(rule_wording.RULE_NAMES[Rule.KIND])
    provisional = any(check.provisional for check in checks)
    return Chart(title, bars, caption % {"limit": rules.MIN_OF_KIND}, provisional)


def percent(chance: Fraction) -> str:
    """To one decimal, and never rounded to a certainty."""
    tenths = half_up(chance, 3)
    if chance in (0, 1):
        return f"{tenths // 10}%"
    sign = "< " if tenths == 0 else "> " if tenths == 1000 else ""
    return f"{sign}{number_format(min(max(tenths, 1), 999) / 10, 1)}%"
