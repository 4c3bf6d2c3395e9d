from django.db import models


class SharedSecret(models.Model):
    """One row, by which the hosts that share a database come to use one secret."""

    id = models.PositiveSmallIntegerField(primary_key=True, default=1)
    fingerprint = models.CharField(max_length=64)
    # Blank when the hosts are given the secret, so that the database alone gives no key away.
    value = models.TextField(blank=True)

    def __str__(self) -> str:
        return "shared secret"
