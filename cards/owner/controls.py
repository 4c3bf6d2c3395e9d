"""The controls of the card form, and when each applies.

The page, its script and the reading of the answers all follow `when`, so what is hidden is
never saved.
"""

import json
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy
from django_stubs_ext import StrOrPromise

from cards import definitions as limits
from cards import labels
from cards.definitions import (
    BELELEUS,
    CONDITION_FIELDS,
    COUNTED_KINDS,
    EFFECT_FIELDS,
    GOAL_FIELD,
    Category,
    ConditionKind,
    Effect,
    Element,
    HandEffect,
    Zone,
    amount_range,
)

ABILITY_PREFIXES = tuple(f"ability{place}" for place in range(limits.MAX_ABILITIES))
# Each names a control that holds one icon, and starts the names of that effect's details.
ICON_PREFIXES = (*ABILITY_PREFIXES, "effect")

_ATTRIBUTES = range(limits.MAX_ATTRIBUTE + 1)
_ANY = pgettext_lazy("card filter", "Any")
_NONE = pgettext_lazy("card effect", "None")


class When(dict[str, tuple[str, ...]]):
    """Holds when each named control has one of the listed values."""

    def holds(self, answers: Mapping[str, str]) -> bool:
        return all(answers.get(name) in values for name, values in self.items())

    def also(self, name: str, values: Iterable[str]) -> "When":
        return When({**self, name: tuple(values)})

    def __str__(self) -> str:
        return json.dumps(self)


@dataclass(frozen=True, slots=True)
class Option:
    value: str
    label: StrOrPromise
    glyph: str = ""


@dataclass(frozen=True, slots=True)
class Fold:
    """A group of controls that opens at a tap."""

    label: StrOrPromise
    when: When


WORDING = Fold(_("Type the printed text"), When())
MORE = Fold(_("Name, element and the rest"), When())


@dataclass(frozen=True, slots=True)
class Control:
    name: str
    label: StrOrPromise
    widget: str  # pills, icons, select, stepper, check, text, lines or hidden
    when: When
    options: tuple[Option, ...] = ()
    numbers: range = range(0)
    length: int = 0
    glyph: str = ""
    hint: StrOrPromise = ""
    blankable: bool = False
    half: bool = False  # of the form's width
    fold: Fold | None = None


def _options(names: labels.Labels, family: str = "") -> tuple[Option, ...]:
    return tuple(
        Option(value, name, family and f"{family}-{value}") for value, name in names.items()
    )


def _choice(name: str, names: labels.Labels, when: When, family: str = "") -> Control:
    return Control(name, labels.FIELDS[name], "pills", when, _options(names, family))


def _filter(prefix: str, when: When) -> Iterator[Control]:
    sorts = {c: name for c, name in labels.CATEGORIES.items() if c != Category.CHALLENGE}
    for part, label, names in (
        ("category", _("Cards of category"), sorts),
        ("element", _("Cards of element"), labels.ELEMENTS),
    ):
        options = (Option("", _ANY), *_options(names))
        yield Control(f"{prefix}_{part}", label, "select", when, options, half=True)
    masters = (Option("", _ANY), Option("yes", _("Only Masters")), Option("no", _("No Masters")))
    yield Control(f"{prefix}_master", _("Masters or not"), "select", when, masters)
    bound = Control("", "", "stepper", when, numbers=_ATTRIBUTES, blankable=True, half=True)
    for part, label in (
        ("min_strength", _("With STR from")),
        ("max_strength", _("With STR up to")),
        ("min_health", _("With HP from")),
        ("max_health", _("With HP up to")),
    ):
        yield replace(bound, name=f"{prefix}_{part}", label=label)


def _effect_details(prefix: str, when: When, *, may_be_quick: bool) -> Iterator[Control]:
    def having(detail: str, but: Effect | None = None) -> When:
        effects = (e for e, details in EFFECT_FIELDS.items() if detail in details and e is not but)
        return when.also(prefix, effects)

    yield Control(f"{prefix}_optional", labels.OPTIONAL, "check", having("optional"), half=True)
    if may_be_quick:
        yield Control(f"{prefix}_quick", labels.QUICK, "check", having("quick"), half=True)
    counted, amounts = having("amount", but=Effect.PARTNERSHIP), amount_range(Effect.SEARCH)
    yield Control(f"{prefix}_amount", _("How many cards"), "stepper", counted, numbers=amounts)
    partnered, times = when.also(prefix, [Effect.PARTNERSHIP]), amount_range(Effect.PARTNERSHIP)
    yield Control(
        f"{prefix}_times", _("Counts how many times"), "stepper", partnered, numbers=times
    )
    beleleus: labels.Labels = {whose: labels.TARGETS[whose] for whose in BELELEUS}
    for detail, label, names in (
        ("target", _("Whom it reaches"), labels.TARGETS),
        ("pauses", _("What it forbids"), labels.PAUSES),
        ("zone", _("Where it strikes"), labels.DESTINATIONS),
        ("beleleu", _("Whose Beleléu"), beleleus),
        ("destination", _("Where the cards go"), labels.DESTINATIONS),
    ):
        yield Control(f"{prefix}_{detail}", label, "pills", having(detail), _options(names))
    summoning = having("uses_play").also(f"{prefix}_destination", ["field"])
    yield Control(f"{prefix}_uses_play", _("It uses up the turn’s play"), "check", summoning)
    from_a_hand = having("at_random").also(f"{prefix}_zone", [Zone.HAND])
    yield Control(f"{prefix}_at_random", _("The cards are taken at random"), "check", from_a_hand)
    kinds = (Option("", _ANY), *_options({kind: labels.KINDS[kind] for kind in COUNTED_KINDS}))
    hint = _("If it needs another card beside it, describe that card below.")
    label = _("In which kind of Challenge")
    yield Control(f"{prefix}_only_in", label, "select", having("only_in"), kinds, hint=hint)
    yield from _filter(prefix, having("filter"))


def _icon(prefix: str, label: StrOrPromise, when: When) -> Iterator[Control]:
    """One icon, and behind a tap what its effect does."""
    effects = _options(labels.EFFECTS, "effect")
    if prefix == "effect":
        effects += _options({effect: labels.ALL_EFFECTS[effect] for effect in HandEffect})
    if prefix == ABILITY_PREFIXES[0]:
        yield Control(prefix, label, "icons", when, (Option("", labels.NORMAL, "normal"), *effects))
    else:
        yield Control(prefix, label, "select", when, (Option("", _NONE), *effects))
    yield Control(f"was_{prefix}", "", "hidden", when)  # the effect that the details belong to
    values = [option.value for option in effects]
    played = when.also(f"unplayed_{prefix}", [""])
    details = list(_effect_details(prefix, played, may_be_quick=prefix != "effect"))
    if prefix == "effect":
        triggers, firing = _options(labels.TRIGGERS), played.also(prefix, values)
        details.insert(0, Control("effect_trigger", _("When it fires"), "pills", firing, triggers))
    hint = _("The icon still counts in a deck, but games on this site will not play it.")
    label = _("My card does something else")
    details.append(
        Control(f"unplayed_{prefix}", label, "check", when.also(prefix, Effect), hint=hint)
    )
    fold = Fold(_("What this effect does"), when.also(prefix, values))
    yield from (replace(control, fold=fold) for control in details)


def _abilities() -> Iterator[Control]:
    when = When(category=(Category.FOLK, Category.WONDER, Category.LORE))
    names = (_("Effect icon"), _("Second icon"), _("Third icon"))
    for prefix, label in zip(ABILITY_PREFIXES, names, strict=True):
        yield from _icon(prefix, label, when)
        when = when.also(prefix, Effect)


def _condition(when: When) -> Iterator[Control]:
    options = (Option("", pgettext_lazy("card condition", "None")), *_options(labels.CONDITIONS))
    hint = _("Which cards may or must take part.")
    yield Control("condition", labels.FIELDS["condition"], "select", when, options, hint=hint)
    counted = when.also("condition", (k for k, has in CONDITION_FIELDS.items() if "amount" in has))
    amounts = range(1, limits.MAX_AMOUNT + 1)
    yield Control("condition_amount", _("How many cards"), "stepper", counted, numbers=amounts)
    yield from _filter("condition", when.also("condition", ConditionKind))


def _sections() -> Iterator[tuple[str, Iterable[Control]]]:
    always, challenge = When(), When(category=(Category.CHALLENGE,))
    figure = When(category=(Category.FOLK, Category.WONDER))

    def asking(goal: str) -> When:
        return challenge.also("challenge_kind", (k for k, has in GOAL_FIELD.items() if has == goal))

    def text(name: str) -> Control:
        return Control(name, labels.FIELDS[name], "text", always, length=limits.MAX_NAME_LENGTH)

    def number(name: str, when: When, numbers: range, glyph: str = "") -> Control:
        return Control(name, labels.FIELDS[name], "stepper", when, numbers=numbers, glyph=glyph)

    yield (
        "category",
        [replace(_choice("category", labels.CATEGORIES, always, "category"), widget="icons")],
    )
    for name in ("strength", "health"):
        yield name, [replace(number(name, figure, _ATTRIBUTES, name), half=True)]
    yield "abilities", _abilities()
    yield "element", [_choice("element", labels.ELEMENTS, figure, "element")]
    folk = When(category=(Category.FOLK,))
    yield "master", [Control("master", labels.FIELDS["master"], "check", folk)]
    yield "challenge_kind", [_choice("challenge_kind", labels.KINDS, challenge, "kind")]
    yield "target", [number("target", asking("target"), range(1, limits.MAX_TARGET + 1))]
    price = Control("", "", "stepper", asking("elements"), half=True)
    price = replace(price, numbers=range(limits.MAX_TOIL_ELEMENTS + 1))
    yield (
        "elements",
        (
            replace(price, name=f"price_{e}", label=labels.ELEMENTS[e], glyph=f"element-{e}")
            for e in Element
        ),
    )
    yield "task", [_choice("task", labels.TASKS, asking("task"))]
    yield "condition", _condition(challenge)
    yield "effect", _icon("effect", labels.FIELDS["effect"], challenge)
    lines = replace(text("note"), widget="lines", length=limits.MAX_NOTE_LENGTH, fold=WORDING)
    hint = _("It shows in place of our own wording. Games still play the effects chosen above.")
    label = labels.FIELDS["printed_text"]
    yield "printed_text", [replace(lines, name="printed_text", label=label, hint=hint)]
    hint = _("Printed wording that the controls cannot express. It is shown, but games ignore it.")
    yield "note", [replace(lines, hint=hint)]
    yield "name", [text("name")]
    yield "artist", [text("artist")]


# By the value that they set, in the order of the page: what is most often provisional comes first.
SECTIONS: Mapping[str, tuple[Control, ...]] = {name: tuple(found) for name, found in _sections()}
CONTROLS = tuple(control for controls in SECTIONS.values() for control in controls)
