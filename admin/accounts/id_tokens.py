"""Verifies the OpenID Connect ID tokens that carry a platform's launch or a single sign-on."""

from __future__ import annotations

import threading
from typing import Any

from authlib.oidc.core import CodeIDToken
from cachetools import TTLCache, cached
from joserfc import jwt
from joserfc.errors import ClaimError, ExpiredTokenError, InvalidKeyIdError, JoseError
from joserfc.jwk import KeySet
from joserfc.jws import JWSRegistry

from mensetsu.admin.accounts.remote import fetch, unreadable
from mensetsu.data.clock import now
from mensetsu.data.errors import InputError

KEYS_KEPT_S, LEEWAY_S = 300, 30
SIGNATURES = JWSRegistry(
    algorithms=[f"{family}{bits}" for family in ("RS", "PS", "ES") for bits in (256, 384, 512)],
    strict_check_header=False,
)
"""Only signatures by a private key are accepted. Providers may add header fields of their own."""


@cached(TTLCache(100, KEYS_KEPT_S), lock=threading.Lock())
def _keys_at(url: str) -> KeySet:
    reply = fetch("GET", url)
    published: Any = reply.as_a(dict[str, Any])
    try:
        return KeySet.import_key_set(published)
    except (JoseError, KeyError, TypeError, ValueError):
        raise unreadable(reply.host) from None


def _decoded(token: str, keys_url: str) -> jwt.Token:
    try:
        return jwt.decode(token, _keys_at(keys_url), registry=SIGNATURES)
    except InvalidKeyIdError:
        _keys_at.cache_clear()  # The issuer may have a new key.
        return jwt.decode(token, _keys_at(keys_url), registry=SIGNATURES)


def verified_claims(token: str, keys_url: str, issuer: str, client_id: str, nonce: str) -> dict[str, Any]:
    """Return a token's claims. Raise InputError unless it is current, and signed for this client and nonce."""
    try:
        decoded = _decoded(token, keys_url)
        expected: Any = {"iss": {"essential": True, "value": issuer}, "aud": {"essential": True, "value": client_id}}
        claims = CodeIDToken(decoded.claims, decoded.header, expected, {"nonce": nonce, "client_id": client_id})
        claims.validate(int(now().timestamp()), LEEWAY_S)
    except InputError:
        raise
    except ExpiredTokenError:
        raise InputError("id_token: it has expired, or one server's clock is wrong", "token_expired") from None
    except ClaimError as error:
        message = f"id_token: its {error.claim} is missing or not as expected"
        raise InputError(message, "token_claim", claim=error.claim) from None
    except (JoseError, TypeError, ValueError):
        raise InputError("id_token: it is not signed with one of the issuer's keys", "token_signature") from None
    return dict(claims)
