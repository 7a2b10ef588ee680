"""Password hashing with Argon2, limited to a few hashes at a time.

Each hash takes 64 MB and a CPU core that live interviews need.
"""

from __future__ import annotations

import contextlib
import threading
import unicodedata
from collections.abc import Iterator

from argon2 import PasswordHasher
from argon2.exceptions import VerifyMismatchError

from mensetsu.data.errors import InputError
from mensetsu.runtime.engines import BusyError

MIN_PASSWORD_CHARS, MAX_PASSWORD_CHARS, MIN_DIFFERENT_CHARS = 12, 256, 5
MAX_CONCURRENT, MAX_WAITING = 2, 10
"""How many hashes may run at once, and how many more may queue before callers get BusyError."""


def _normalized(password: str) -> bytes:
    """Encode a password in NFKC form, since a Japanese keyboard may be left in full-width mode."""
    return unicodedata.normalize("NFKC", password).encode(errors="surrogatepass")


class Passwords:
    """A password hasher and verifier that limits how many hashes run at once."""

    def __init__(self) -> None:
        self._hasher = PasswordHasher()
        self._running = threading.Semaphore(MAX_CONCURRENT)
        self._admitted = threading.Semaphore(MAX_CONCURRENT + MAX_WAITING)

    @contextlib.contextmanager
    def _slot(self) -> Iterator[None]:
        """Wait for a free hashing slot and hold it. Raise BusyError if the queue is full."""
        if not self._admitted.acquire(blocking=False):
            raise BusyError("too many people are signing in at once")
        try:
            with self._running:
                yield
        finally:
            self._admitted.release()

    def hash(self, password: str, name: str) -> str:
        """Hash a new password for the account `name`. Raise InputError if it is too short, too long or too simple."""
        if not MIN_PASSWORD_CHARS <= len(password) <= MAX_PASSWORD_CHARS:
            message = f"password: use {MIN_PASSWORD_CHARS} to {MAX_PASSWORD_CHARS} characters"
            raise InputError(message, "password_length", least=MIN_PASSWORD_CHARS, most=MAX_PASSWORD_CHARS)
        if len(set(_normalized(password).lower().replace(_normalized(name).lower(), b"-"))) < MIN_DIFFERENT_CHARS:
            raise InputError(
                "password: this is too easy to guess. A few unrelated words make a good one", "password_weak"
            )
        with self._slot():
            return self._hasher.hash(_normalized(password))

    def matches(self, password: str, stored: str | None) -> bool:
        """Return whether a password matches the stored hash.

        The check takes as long when there is no stored hash, so its timing does not reveal which accounts exist.
        """
        with self._slot(), contextlib.suppress(VerifyMismatchError):
            if stored:
                return self._hasher.verify(stored, _normalized(password))
            self._hasher.hash(_normalized(password))
        return False


PASSWORDS = Passwords()
"""The one hasher of this process, so that its limit holds across all requests."""
