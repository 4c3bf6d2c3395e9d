"""Card search, free of Django: plain words and a query language, in Portuguese and English."""

from cards.search.index import CardIndex, Match
from cards.search.ordering import Order, in_order, name_order
from cards.search.syntax import MAX_LENGTH, QueryError
from cards.search.words import Section

__all__ = [
    "MAX_LENGTH",
    "CardIndex",
    "Match",
    "Order",
    "QueryError",
    "Section",
    "in_order",
    "name_order",
]
