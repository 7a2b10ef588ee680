"""Setting a sitting's start code and networks."""

from __future__ import annotations

import ipaddress
import secrets
import unicodedata
from collections.abc import Sequence

from sqlalchemy import Connection

from mensetsu.admin.edits import Seen, require_unchanged
from mensetsu.data.errors import InputError, TooLargeError
from mensetsu.data.refusals import RefusedError
from mensetsu.data.store import Store
from mensetsu.data.store.audit import record
from mensetsu.data.store.database import upsert
from mensetsu.data.store.proctoring import EntryRules, rules_in
from mensetsu.data.store.schema.proctoring_tables import entry_rules
from mensetsu.data.store.sittings import sitting_in
from mensetsu.data.terms import Sitting

CODE_DIGITS, MAX_NETWORKS = 6, 200


def sitting_with_roster(connection: Connection, sitting_id: str) -> Sitting:
    """Return a sitting, unless it is the one for trial interviews, which need no code."""
    if (sitting := sitting_in(connection, sitting_id)).trial:
        raise RefusedError("trial_sitting", "the trial interviews are not proctored or booked: make a sitting")
    return sitting


def _new_code(old: str | None) -> str:
    while (code := f"{secrets.randbelow(10**CODE_DIGITS):0{CODE_DIGITS}}") == old:
        pass
    return code


def _network(text: str) -> str:
    """Return a network or a single address in its usual form, with IPv4 written as IPv4."""
    try:
        network = ipaddress.ip_network(unicodedata.normalize("NFKC", text).strip(), strict=False)
    except ValueError:
        problem = f"networks: {text[:60]!r} is not an address or a network, such as 192.0.2.0/24 or 2001:db8::/48"
        raise InputError(problem, "bad_network", network=text[:60]) from None
    if isinstance(network, ipaddress.IPv6Network) and (mapped := network.network_address.ipv4_mapped):
        return f"{mapped}/{network.prefixlen - 96}"
    return str(network)


def _networks(texts: Sequence[str]) -> tuple[str, ...]:
    if len(texts) > MAX_NETWORKS:
        raise TooLargeError(f"networks: list at most {MAX_NETWORKS}", "too_many_networks", limit=MAX_NETWORKS)
    return tuple(dict.fromkeys(_network(text) for text in texts if text.strip()))


def _save(connection: Connection, sitting_id: str, rules: EntryRules) -> None:
    insert = upsert(connection, entry_rules).values(sitting_id=sitting_id, **rules.model_dump())
    connection.execute(insert.on_conflict_do_update(index_elements=["sitting_id"], set_=rules.model_dump()))


def change_rules(
    store: Store,
    by: str,
    sitting_id: str,
    needs_start_code: bool | None = None,
    networks: Sequence[str] | None = None,
    seen: Seen | None = None,
) -> EntryRules:
    """Turn the start code on or off, or replace the networks. What is None stays as it is."""
    with store.database.write() as connection:
        sitting_with_roster(connection, sitting_id)
        old = rules_in(connection, sitting_id)
        needed = bool(old.start_code) if needs_start_code is None else needs_start_code
        new = EntryRules(
            start_code=(old.start_code or _new_code(None)) if needed else None,
            networks=old.networks if networks is None else _networks(networks),
        )
        stored, wanted = ({"needs_start_code": bool(each.start_code), "networks": each.networks} for each in (old, new))
        require_unchanged(seen or {}, stored, wanted)
        if new != old:
            _save(connection, sitting_id, new)
            record(connection, by, "proctoring.change", sitting_id, needs_start_code=needed, networks=len(new.networks))
    return new


def renew_start_code(store: Store, by: str, sitting_id: str, seen: Seen | None = None) -> EntryRules:
    """Replace the start code. Interviews that have begun go on."""
    with store.database.write() as connection:
        sitting_with_roster(connection, sitting_id)
        old = rules_in(connection, sitting_id)
        require_unchanged(seen or {}, dict(old))
        if not old.start_code:
            raise RefusedError("no_start_code", "the sitting has no start code to renew: an admin can turn it on")
        _save(connection, sitting_id, new := old.model_copy(update={"start_code": _new_code(old.start_code)}))
        record(connection, by, "proctoring.renew", sitting_id)
    return new
