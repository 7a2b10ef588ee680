"""Single sign-on for staff, against the provider oidc-provider-mock."""

import json
from datetime import timedelta

import httpx
import oidc_provider_mock
import pytest
from fastapi.testclient import TestClient

from mensetsu.data.clock import now
from tests.clients import refused
from tests.lti_platform import serving_wsgi

RETURN = "http://localhost/api/v1/sign-on/return"


class Provider:
    """The provider, as a browser sees it. `tamper` may change each response of its token endpoint."""

    def __init__(self):
        self.app, self.tamper = oidc_provider_mock.app(require_client_registration=True, require_nonce=True), None
        self.app.after_request(self._sent)
        self.client = self.app.test_client()

    def _sent(self, response):
        if self.tamper and response.is_json and "id_token" in response.json:
            response.data = json.dumps({**response.json, "id_token": self.tamper(response.json["id_token"])})
        return response

    def answer(self, browser, subject, invitation=None, **claims):
        """The address to which the provider sends a browser back, once this person has signed in there."""
        self.client.put(f"/users/{subject}", json=claims)
        url = browser.post("/api/v1/sign-on", json={"token": invitation}).json()["url"]
        assert httpx.URL(url).params["code_challenge_method"] == "S256"
        response = self.client.post(url, data={"sub": subject})
        assert response.status_code == 302, response.text
        return response.location


@pytest.fixture(scope="module")
def provider(office):
    provider = Provider()
    with serving_wsgi(provider.app) as issuer:
        client = provider.client.post("/oauth2/clients", json={"redirect_uris": [RETURN]}).json
        provider.settings = {"label": "Campus ID", "issuer": issuer, "client_id": client["client_id"]}
        provider.secret = client["client_secret"]
        office.ok("PUT /sign-on/provider", json={**provider.settings, "client_secret": provider.secret})
        yield provider


def new_browser(office):
    return TestClient(office.client.app, base_url="http://localhost", follow_redirects=False)


def arrive(browser, url):
    """The name of the account that the browser is then signed in to, or else the problem."""
    ending = browser.get(url).headers["location"].partition("?")[2]
    me = browser.get("/api/v1/me")
    assert (ending == "done") == me.is_success
    return me.json()["name"] if me.is_success else ending.removeprefix("problem=")


def sign_on(office, provider, subject, invitation=None, **claims):
    return arrive(browser := new_browser(office), provider.answer(browser, subject, invitation, **claims))


def test_a_verified_address_claims_its_account_once(office, provider):
    account = office.ok("POST /users", json={"name": "Kato", "role": "examiner", "email": "Kato@example.edu"})
    own = {"email": "kato@EXAMPLE.edu", "email_verified": True}
    for claims in ({"email": own["email"]}, own | {"email_verified": False}, own | {"email": "\u212aato@example.edu"}):
        assert sign_on(office, provider, "stranger", **claims) == "not_invited"
    assert sign_on(office, provider, "kato", **own) == "Kato"
    assert sign_on(office, provider, "successor", **own) == "not_invited"
    browser = new_browser(office)
    assert arrive(browser, provider.answer(browser, "kato", email="new@example.edu")) == "Kato"
    twin = {"name": "Twin", "role": "admin", "email": "kato@example.edu"}
    assert refused(office.call("POST /users", json=twin)) == "email_taken"
    office.ok(f"PATCH /users/{account['id']}", json={"email": ""})
    assert browser.get("/api/v1/me").status_code == 401
    assert sign_on(office, provider, "kato", **own) == "not_invited"


def test_an_invitation_ties_an_account_to_whoever_signs_on_with_it(office, provider):
    account, other = (office.ok("POST /users", json={"name": name, "role": "teacher"}) for name in ("Ito", "Abe"))
    assert sign_on(office, provider, "ito", account["invitation"]) == "Ito"
    used = new_browser(office).post("/api/v1/sign-on", json={"token": account["invitation"]})
    assert used.json()["code"] == "wrong_invitation"
    assert sign_on(office, provider, "ito", other["invitation"]) == "not_invited"
    for disabled, expected in ((True, "not_invited"), (False, "Ito")):
        office.ok(f"PATCH /users/{account['id']}", json={"disabled": disabled})
        assert sign_on(office, provider, "ito") == expected
    office.ok(f"POST /users/{account['id']}/reset")
    assert sign_on(office, provider, "ito") == "not_invited"


def test_expired_replayed_and_wrongly_signed_answers_are_refused(office, provider, monkeypatch):
    invitation, seen = office.ok("POST /users", json={"name": "Mori", "role": "admin"})["invitation"], []
    monkeypatch.setattr(provider, "tamper", lambda token: seen.append(token) or token)
    url = provider.answer(browser := new_browser(office), "mori", invitation)
    cookies = dict(browser.cookies)
    assert arrive(browser, url) == "Mori"
    (again := new_browser(office)).cookies.update(cookies)
    assert arrive(again, url) == "sign_on_state"
    assert arrive(new_browser(office), provider.answer(new_browser(office), "mori")) == "sign_on_state"
    provider.tamper = lambda _: seen[0]
    assert sign_on(office, provider, "mori") == "token_claim"
    provider.tamper = lambda token: f"{token.rpartition('.')[0]}.{seen[0].rpartition('.')[2]}"
    assert sign_on(office, provider, "mori") == "token_signature"
    provider.tamper = None
    monkeypatch.setattr("mensetsu.admin.accounts.id_tokens.now", lambda: now() + timedelta(hours=2))
    assert sign_on(office, provider, "mori") == "token_expired"


def test_the_secret_is_never_shown_or_sent_to_another_issuer(office, provider):
    assert office.ok("GET /sign-on/provider") == {"provider": provider.settings, "redirect_uri": RETURN}
    assert provider.secret not in office.get("/audit").text
    issuer = provider.settings["issuer"]
    for wrong, code in ((f"{issuer}/", "other_issuer"), (issuer.replace("localhost", "127.0.0.1"), "no_client_secret")):
        assert office.call("PUT /sign-on/provider", json={**provider.settings, "issuer": wrong}).json()["code"] == code
    office.ok("PUT /sign-on/provider", json={**provider.settings, "label": "Ours"})
    assert office.client.get("/api/v1/sign-on").json() == {"label": "Ours"}
