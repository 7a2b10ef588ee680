"""The state and nonce of each launch or single sign-on that is under way. Any web process can finish one, once."""

from __future__ import annotations

import hmac
import secrets
from datetime import timedelta
from typing import NamedTuple

from mensetsu.data.clock import now
from mensetsu.data.store.database import Database, hashed
from mensetsu.data.store.schema.campus_tables import handshakes

LIFETIME = timedelta(minutes=10)


class Handshake(NamedTuple):
    state: str
    nonce: str
    details: dict[str, str]

    def began_in(self, browser: str) -> bool:
        """Return whether `browser` is the secret of the browser that began it."""
        return hmac.compare_digest(self.details.get("browser", ""), hashed(browser))


class Handshakes:
    """Begins and ends the handshakes of one `kind`. The state of one kind is unknown to the others."""

    def __init__(self, database: Database, kind: str) -> None:
        self._database, self._kind = database, kind

    def begin(self, browser: str, **details: str) -> Handshake:
        """Begin a handshake for the browser that keeps the secret `browser`. Only a hash of that is stored."""
        details["browser"] = hashed(browser)
        new = Handshake(secrets.token_hex(24), secrets.token_hex(24), details)
        row = {"state_hash": hashed(f"{self._kind} {new.state}"), "nonce": new.nonce, "details": details}
        with self._database.write(handshakes.name) as connection:
            connection.execute(handshakes.delete().where(handshakes.c.expires_at <= now()))
            connection.execute(handshakes.insert().values(**row, expires_at=now() + LIFETIME))
        return new

    def take(self, state: str) -> Handshake | None:
        """End a handshake and return it. Return None if it is unknown, has expired or has been taken before."""
        own = (handshakes.c.state_hash == hashed(f"{self._kind} {state}")) & (handshakes.c.expires_at > now())
        with self._database.write(handshakes.name) as connection:
            if not (row := connection.execute(handshakes.select().where(own)).first()):
                return None
            connection.execute(handshakes.delete().where(own))
        return Handshake(state, row.nonce, row.details)
