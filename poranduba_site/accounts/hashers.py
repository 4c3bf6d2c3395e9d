"""Django's own password hash, worked out in the process pool so that it delays no tap."""

import base64
import hashlib

from django.contrib.auth.hashers import PBKDF2PasswordHasher
from django.utils.encoding import force_bytes

from cards.web.process_pool import PASSWORDS, Job

PBKDF2 = Job(hashlib.pbkdf2_hmac, PASSWORDS, seconds=30)


class PooledPBKDF2Hasher(PBKDF2PasswordHasher):
    def encode(self, password: str, salt: str, iterations: int | None = None) -> str:
        rounds = iterations or self.iterations
        derived = PBKDF2.run(self.digest().name, force_bytes(password), force_bytes(salt), rounds)
        return f"{self.algorithm}${rounds}${salt}${base64.b64encode(derived).decode()}"
