from cards.web.keys import Keyed


class OwnerLink(Keyed):
    """The unspent link that makes its opener an owner. There is at most one."""

    def __str__(self) -> str:
        return "owner link"
