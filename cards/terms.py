"""What each category, element, kind of Challenge and effect is called, in both languages.

Pages, rules text, search, card files and deck lists all take their words from here.
"""

from collections.abc import Mapping
from dataclasses import dataclass

from cards.definitions import Category, ChallengeKind, Effect, Element, HandEffect
from cards.names import squeeze
from cards.phrases import Lookup, Phrase, PluralLookup


@dataclass(frozen=True, slots=True)
class Term:
    english: str
    portuguese: str
    synonyms: tuple[str, ...] = ()  # read, and never written

    def name_in(self, language: str | None) -> str:
        return self.portuguese if (language or "").lower().startswith("pt") else self.english

    @property
    def spellings(self) -> tuple[str, ...]:
        """Every way to write it, as `cards.names.squeeze` leaves them."""
        return tuple(map(squeeze, (self.english, self.portuguese, *self.synonyms)))

    @property
    def phrase(self) -> Phrase:
        """For a sentence of pure code, which is translated only when it is shown."""
        return _TermPhrase(self.english, term=self)


# Its translation tells a phrase which language it is being rendered in.
_LANGUAGE = Phrase("en-US")


class _TermPhrase(Phrase):
    __slots__ = ()

    def _translated_template(self, lookup: Lookup, plural_lookup: PluralLookup) -> str:
        term: Term = self.values["term"]
        return term.name_in(_LANGUAGE.render(lookup))


Terms = Mapping[str, Term]

CATEGORIES: Terms = {
    Category.FOLK: Term("Folk", "Gente", ("folks", "gentes")),
    Category.WONDER: Term("Wonder", "Visagem", ("wonders", "visagens")),
    Category.LORE: Term("Lore", "Saberes", ("lores", "saber")),
    Category.CHALLENGE: Term("Challenge", "Desafio", ("challenges", "desafios")),
}

ELEMENTS: Terms = {
    Element.WATER: Term("Water", "Água"),
    Element.EARTH: Term("Earth", "Terra"),
    Element.FIRE: Term("Fire", "Fogo"),
    Element.WIND: Term("Wind", "Vento"),
    Element.NIGHT: Term("Night", "Noite"),
}

KINDS: Terms = {
    ChallengeKind.TRICKERY: Term("Trickery", "Firula", ("trickeries", "firulas")),
    ChallengeKind.TOIL: Term("Toil", "Labuta", ("toils", "labutas")),
    ChallengeKind.ENDURANCE: Term("Endurance", "Firmeza", ("endurances", "firmezas")),
    ChallengeKind.COMBAT: Term("Combat", "Peleja", ("combats", "pelejas")),
}

EFFECTS: Terms = {
    Effect.PAUSE: Term("Pause", "Bloqueio"),
    Effect.SEARCH: Term("Search", "Busca"),
    Effect.DOUBLE_PLAY: Term("Double Play", "Dobradinha"),
    Effect.ENCHANTMENT: Term("Enchantment", "Encanto"),
    Effect.FATED_BURDEN: Term("Fated Burden", "Fadário"),
    Effect.PERSISTENCE: Term("Persistence", "Insistência"),
    Effect.PARTNERSHIP: Term("Partnership", "Parceria"),
    Effect.PROTECTION: Term("Protection", "Proteção"),
    Effect.EVIL_EYE: Term("Evil Eye", "Quebranto"),
    Effect.RESCUE: Term("Rescue", "Resgate"),
    Effect.RETURN: Term("Return", "Retorno"),
    Effect.SWAP: Term("Swap", "Troca"),
}

HAND_EFFECTS: Terms = {
    HandEffect.DRAW: Term("Draw cards", "Comprar cartas", ("draw", "comprar", "compra")),
    HandEffect.DISCARD: Term(
        "Discard cards", "Descartar cartas", ("discard", "descartar", "descarte")
    ),
}

ALL_EFFECTS: Terms = {**EFFECTS, **HAND_EFFECTS}
TERMS: Terms = {**CATEGORIES, **ELEMENTS, **KINDS, **EFFECTS}
