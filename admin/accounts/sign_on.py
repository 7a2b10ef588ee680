"""Single sign-on for staff by OpenID Connect: the provider's settings, and the code flow with PKCE."""

from __future__ import annotations

import secrets
from typing import Annotated, Any, NamedTuple

from authlib.oauth2 import ClientAuth
from authlib.oauth2.rfc6749.parameters import prepare_grant_uri, prepare_token_request
from authlib.oauth2.rfc7636 import create_s256_code_challenge
from pydantic import ConfigDict, Field, SecretStr
from sqlalchemy import Connection

from mensetsu.admin.accounts.id_tokens import verified_claims
from mensetsu.admin.accounts.remote import Url, fetch
from mensetsu.admin.accounts.sign_ins import Identity, SignIn, SignIns
from mensetsu.admin.edits import Seen, require_unchanged
from mensetsu.data.errors import InputError, NotFoundError
from mensetsu.data.records import Record
from mensetsu.data.store import Store
from mensetsu.data.store.accounts import users
from mensetsu.data.store.audit import record
from mensetsu.data.store.database import hashed
from mensetsu.data.store.handshakes import Handshakes
from mensetsu.data.store.schema.campus_tables import sign_on_provider
from mensetsu.data.terms import Name

RETURN_PATH = "api/v1/sign-on/return"
FORM = {"Content-Type": "application/x-www-form-urlencoded", "Accept": "application/json"}


class Provider(Record):
    """The campus's OpenID Connect provider, without the client's secret."""

    label: Name
    """What staff call it. It goes on the sign-in page's button."""
    issuer: Url
    client_id: Name


class ProviderChange(Provider):
    model_config = ConfigDict(extra="forbid")

    client_secret: Annotated[SecretStr, Field(min_length=1, max_length=2_000)] | None = None
    """It is never shown again. Omit it to keep the one that this issuer and client already have."""
    seen: Seen = {}


class _Metadata(Record):
    issuer: str
    authorization_endpoint: Url
    token_endpoint: Url
    jwks_uri: Url
    userinfo_endpoint: Url | None = None
    token_endpoint_auth_methods_supported: list[str] = ["client_secret_basic"]


class _Tokens(Record):
    id_token: str
    access_token: Annotated[str, Field(pattern=r"^[!-~]+$")]


class Start(NamedTuple):
    url: str
    """The provider's page to send the browser to."""
    cookie: str
    """The secret that the same browser must bring back."""


def _discover(issuer: str) -> _Metadata:
    found = fetch("GET", f"{issuer.rstrip('/')}/.well-known/openid-configuration").as_a(_Metadata)
    if found.issuer != issuer:
        named = found.issuer[:200]
        raise InputError(f"issuer: the provider calls itself {named!r}", "other_issuer", issuer=named)
    return found


def _identity_prefix(issuer: str) -> str:
    return f"{hashed(issuer)[:16]}-"


def _stored(connection: Connection) -> dict[str, Any]:
    """Return the provider's settings, which are all None if there is none."""
    row = connection.execute(sign_on_provider.select()).mappings().first()
    return dict(row) if row else dict.fromkeys(sign_on_provider.c.keys())


def _require_as_seen(seen: Seen, stored: dict[str, Any], wanted: dict[str, Any]) -> None:
    require_unchanged(seen, {name: stored[name] for name in Provider.model_fields}, wanted)


def _verified_email(claims: dict[str, Any], metadata: _Metadata, access_token: str) -> str | None:
    """Return the user's address if the provider vouches for it. Some say so only at their UserInfo endpoint."""
    about = claims
    if "email_verified" not in claims and metadata.userinfo_endpoint:
        headers = {"Authorization": f"Bearer {access_token}"}
        about = fetch("GET", metadata.userinfo_endpoint, headers=headers).as_a(dict[str, Any])
    vouched = about.get("sub") == claims["sub"] and about.get("email_verified") in (True, "true")
    return about["email"] if vouched and isinstance(about.get("email"), str) else None


class SignOn:
    """Sets up single sign-on, and signs staff in with it. It never creates an account."""

    def __init__(self, store: Store) -> None:
        self._store, self._handshakes = store, Handshakes(store.database, "sign-on")

    def _settings(self) -> dict[str, Any]:
        with self._store.database.read() as connection:
            return _stored(connection)

    def _required_settings(self) -> dict[str, Any]:
        if not (settings := self._settings())["issuer"]:
            raise NotFoundError("single sign-on is not set up", "no_sign_on")
        return settings

    def provider(self) -> Provider | None:
        settings = self._settings()
        return Provider.model_validate(settings) if settings["issuer"] else None

    def set_provider(self, by: str, change: ProviderChange) -> Provider:
        """Save the provider, once it has answered. With another issuer, everyone is recognised afresh."""
        _discover(change.issuer)
        new = change.model_dump(include=set(Provider.model_fields))
        with self._store.database.write() as connection:
            _require_as_seen(change.seen, old := _stored(connection), new)
            if change.client_secret:
                new["client_secret"] = change.client_secret.get_secret_value()
            elif (old["issuer"], old["client_id"]) != (change.issuer, change.client_id):
                raise InputError("client_secret: give the secret of this client", "no_client_secret")
            if changed := [name for name in new if new[name] != old[name]]:
                connection.execute(sign_on_provider.delete())
                connection.execute(sign_on_provider.insert(), old | new)
                record(connection, by, "sign_on.change", issuer=change.issuer[:500], fields=changed)
            elsewhere = ~users.c.identity.startswith(_identity_prefix(change.issuer))
            connection.execute(users.update().where(elsewhere).values(identity=None))
        return Provider.model_validate(new)

    def remove_provider(self, by: str, seen: Seen | None = None) -> None:
        """Stop single sign-on. Those who are signed in stay so until their sign-in ends."""
        with self._store.database.write() as connection:
            _require_as_seen(seen or {}, _stored(connection), dict.fromkeys(Provider.model_fields))
            if connection.execute(sign_on_provider.delete()).rowcount:
                connection.execute(users.update().values(identity=None))
                record(connection, by, "sign_on.remove")

    def start(self, address: str, invitation: str | None = None) -> Start:
        """Begin a sign-on at the server whose base URL is `address`. An `invitation` says whose account it is for."""
        settings, invited = self._required_settings(), {}
        if invitation:
            invited["invitation_id"] = SignIns(self._store).invitation_id(invitation)
        endpoint, redirect_uri = _discover(settings["issuer"]).authorization_endpoint, address + RETURN_PATH
        # The browser keeps PKCE's verifier, so the handshake is of no use to another browser.
        verifier = secrets.token_hex(32)
        state, nonce, _ = self._handshakes.begin(verifier, redirect_uri=redirect_uri, **invited)
        challenge = {"code_challenge": create_s256_code_challenge(verifier), "code_challenge_method": "S256"}
        asked = {"redirect_uri": redirect_uri, "scope": "openid email", "state": state, "nonce": nonce, **challenge}
        return Start(prepare_grant_uri(endpoint, settings["client_id"], "code", **asked), verifier)

    def finish(self, state: str, code: str, cookie: str, client_address: str) -> SignIn:
        """Exchange the provider's code, and sign in the account that it proves. Raise InputError if there is none."""
        handshake = self._handshakes.take(state)
        if not handshake or not handshake.began_in(cookie):
            raise InputError("state: this sign-on has expired, was used, or began in another browser", "sign_on_state")
        if not code:
            raise InputError("the provider did not sign you in", "sign_on_declined")
        settings = self._required_settings()
        issuer, client_id = settings["issuer"], settings["client_id"]
        metadata = _discover(issuer)
        basic = "client_secret_basic" in metadata.token_endpoint_auth_methods_supported
        auth = ClientAuth(
            client_id, settings["client_secret"], "client_secret_basic" if basic else "client_secret_post"
        )
        sent = {"redirect_uri": handshake.details["redirect_uri"], "code": code, "code_verifier": cookie}
        form = prepare_token_request("authorization_code", **sent)
        url, headers, body = auth.prepare("POST", metadata.token_endpoint, dict(FORM), form)
        tokens = fetch("POST", url, headers=headers, content=body).as_a(_Tokens)
        claims = verified_claims(tokens.id_token, metadata.jwks_uri, issuer, client_id, handshake.nonce)
        identity = Identity(
            _identity_prefix(issuer) + hashed(claims["sub"]), _verified_email(claims, metadata, tokens.access_token)
        )
        signed_in = SignIns(self._store).with_identity(identity, handshake.details.get("invitation_id"), client_address)
        if not signed_in:
            raise InputError("no account here belongs to this person: ask an admin for an invitation", "not_invited")
        return signed_in
