"""Hashing passwords, a few at a time: each takes 64 MB and a core that the interviews need."""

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
AT_ONCE, MOST_WAITING = 2, 10


def _plain(password: str) -> bytes:
    """A Japanese keyboard may be left typing full-width letters."""
    return unicodedata.normalize("NFKC", password).encode(errors="surrogatepass")


class Passwords:
    def __init__(self) -> None:
        self._hasher = PasswordHasher()
        self._running = threading.Semaphore(AT_ONCE)
        self._admitted = threading.Semaphore(AT_ONCE + MOST_WAITING)

    @contextlib.contextmanager
    def _turn(self) -> Iterator[None]:
        if not self._admitted.acquire(blocking=False):
            raise BusyError("too many people are signing in at once")
        try:
            with self._running:
                yield
        finally:
            self._admitted.release()

    def hash(self, password: str, name: str) -> str:
        if not MIN_PASSWORD_CHARS <= len(password) <= MAX_PASSWORD_CHARS:
            raise InputError(f"password: use {MIN_PASSWORD_CHARS} to {MAX_PASSWORD_CHARS} characters")
        if len(set(_plain(password).lower().replace(_plain(name).lower(), b"-"))) < MIN_DIFFERENT_CHARS:
            raise InputError("password: this is too easy to guess. A few unrelated words make a good one")
        with self._turn():
            return self._hasher.hash(_plain(password))

    def matches(self, password: str, stored: str | None) -> bool:
        """With nothing stored it takes just as long, so that the time does not tell which names exist."""
        with self._turn(), contextlib.suppress(VerifyMismatchError):
            if stored:
                return self._hasher.verify(stored, _plain(password))
            self._hasher.hash(_plain(password))
        return False


PASSWORDS = Passwords()
"""The one hasher of this process, so that its limit holds across all requests."""
