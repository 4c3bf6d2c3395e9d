"""Words for a table's players and for how its game ended."""

from collections.abc import Sequence

from django.utils.text import get_text_list
from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext

from companion.tables.models import Seat, Table


def default_name(index: int) -> str:
    return _("Player %(number)s") % {"number": index + 1}


def stand_in_name(name: str) -> str:
    return _("Bot for %(name)s") % {"name": name}


def name_of(seat: Seat, *, is_you: bool = False) -> str:
    if seat.has_stand_in:
        return stand_in_name(seat.name or default_name(seat.index))
    if seat.name or seat.bot:
        return seat.name or _("Computer")
    return pgettext("the reader", "You") if is_you else default_name(seat.index)


def describe_ending(table: Table, names: Sequence[str]) -> str:
    winners = [names[index] for index in table.winners]
    if not winners:
        return _("Nobody won this time")
    if winners == [pgettext("the reader", "You")]:
        return _("You win!")
    listed = {"names": get_text_list(winners, _("and"))}
    are_partners = not table.spec.rivals_may_tie and len(winners) < len(names)
    won_together = table.spec.cooperative or are_partners
    if len(winners) > 1 and not won_together:
        return _("A tie: %(names)s share the win") % listed
    return ngettext("%(names)s wins!", "%(names)s win!", len(winners)) % listed
