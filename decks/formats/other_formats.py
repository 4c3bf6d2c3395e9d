"""Files and codes that are no Poranduba deck. We do not read them, but we say what they are."""

import re

from cards.phrases import Phrase, RefusalError
from decks.formats.reading import Notice, Reading

_SIGNS = {
    r"<Deck\b[^<>]*+>|<cockatrice_deck": "Magic",
    r"<deck\b[^<>]*\bgame=": "OCTGN",
    r"\A(?:#created by.*\n)?#main\n\d{4}|\Aydke://": "Yu-Gi-Oh!",
    r"^AAE[A-Za-z0-9+/]{20,}+={0,2}$": "Hearthstone",
}
_OF_A_GAME = [(re.compile(sign, re.MULTILINE), game) for sign, game in _SIGNS.items()]
_MARKUP_FILE = re.compile(r"<\?xml|<!doctype html|<html", re.IGNORECASE)
_OUR_OTHER_FILES = {
    frozenset({"game", "moves"}): Phrase(
        "This is the replay of a game, not a deck. Open it from the Play page."
    ),
    frozenset({"revision", "cards"}): Phrase("This file holds the cards’ values, not a deck."),
}
_SAMPLE = 2000
_FEWEST_LINES_OF_A_LIST = 4


def refuse_other_formats(text: str) -> None:
    start = text[:_SAMPLE].lstrip()
    for sign, game in _OF_A_GAME:
        if sign.search(start):
            reason = Phrase("This is a %(game)s deck. We read only Poranduba decks.", game=game)
            raise RefusalError("other_game", reason)
    if _MARKUP_FILE.match(start):
        reason = Phrase("This is a web page or an XML file. Copy just the list, and paste it.")
        raise RefusalError("not_a_deck", reason)


def refuse_our_other_files(json_fields: set[str]) -> None:
    for fields, reason in _OUR_OTHER_FILES.items():
        if fields <= json_fields:
            raise RefusalError("not_a_deck", reason)


def note_if_foreign(reading: Reading) -> None:
    counted = [unread for unread in reading.unread if unread.copies is not None]
    if not reading.cards and len(counted) >= _FEWEST_LINES_OF_A_LIST:
        reason = Phrase("None of these is a Poranduba card. Is this a list of another game?")
        reading.notices.append(Notice("no_known_card", reason))
