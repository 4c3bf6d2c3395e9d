from django.conf import settings
from django.db import models

from cards.web.keys import Keyed
from cards.web.visitors import Held


class OwnerLink(Keyed):
    """The unspent link that makes its opener an owner. There is at most one."""

    def __str__(self) -> str:
        return "owner link"


class RecoveryCode(Keyed):
    """Its key sets a new password for one account, once."""

    user = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True)
    is_saved = models.BooleanField(default=False)  # Its holder says so, and we stop showing it.

    def __str__(self) -> str:
        return f"recovery code of {self.pk}"


class MovingLink(Held, Keyed):
    """Its key moves all that one browser holds to another. Once taken, it is the taker's."""

    expires_at = models.DateTimeField()
    is_taken = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"moving link {self.pk}"

    def hand_to(self, holder: str) -> None:
        """It must never come to stand for the things of an account, or of another browser."""
        self.delete()
