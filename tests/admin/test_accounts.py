import itertools
import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from argon2 import PasswordHasher
from fastapi import FastAPI, Request
from fastapi.testclient import TestClient

from mensetsu.admin.accounts import passwords
from mensetsu.admin.accounts.passwords import PASSWORDS
from mensetsu.admin.accounts.sign_ins import SignIns
from mensetsu.admin.accounts.users import MAX_TOKENS_PER_USER, Users
from mensetsu.data.clock import now
from mensetsu.data.store import credentials, throttle
from mensetsu.data.store.accounts import SETUP_TOKEN, User, id_of
from mensetsu.web import rate_limit
from mensetsu.web.errors import handle_errors
from tests.admin.page_text import texts
from tests.clients import bearer, refusal, refused

PASSWORD, ANOTHER = "plum kettle window", "river candle ladder"
SITTING = {"name": "Placement", "language": "en"}
numbers = itertools.count(1)


@pytest.fixture(autouse=True)
def quick_hashes(office, monkeypatch):
    monkeypatch.setattr(PASSWORDS, "_hasher", PasswordHasher(1, 8, 1))


def browser(office, address=None, scheme="http"):
    """`address` is only where its requests say they are from."""
    address = address or f"192.0.2.{next(numbers)}"
    client = TestClient(office.client.app, base_url=f"{scheme}://localhost/api/v1", client=(address, 50000))
    client.portal = office.client.portal  # An application runs on one event loop.
    return client


def sign_in(page, name, password=PASSWORD, **options):
    response = page.post("/sign-in", json={"name": name, "password": password}, **options)
    if response.is_success:
        page.headers["X-CSRF-Token"] = response.json()["csrf_token"]
    return response


def choose(page, token, password=PASSWORD):
    return page.post("/first-password", json={"token": token, "password": password})


def member(office, role="examiner"):
    """A new user's name, and their signed-in browser."""
    name, page = f"Member {next(numbers)}", browser(office)
    invitation = office.post("/users", json={"name": name, "role": role}).json()["invitation"]
    page.headers["X-CSRF-Token"] = choose(page, invitation).json()["csrf_token"]
    return name, page


def change(office, name, **body):
    return browser(office).patch(f"/users/{id_of(name)}", json=body, headers=bearer(office.tokens["admin"]))


def later(monkeypatch, module, **span):
    monkeypatch.setattr(module, "now", lambda: now() + timedelta(**span))


def test_the_token_from_the_command_line_sets_a_password_once(office):
    token, page = Users(office.store).issue(User(name="First Admin", role="examiner")), browser(office)
    assert page.get("/me", headers=bearer(token)).json()["has_password"] is False
    for weak in ("short", "a" * 20, "first admin12", "x" * 257):
        assert refusal(choose(page, token, weak), 422).startswith("password")
    assert choose(page, f" {token}\n").json() == page.get("/me").json()
    assert choose(page, token, ANOTHER).status_code == page.get("/me", headers=bearer(token)).status_code == 401
    assert sign_in(browser(office), "ＦＩＲＳＴ　admin ", "ｐｌｕｍ kettle window").json()["name"] == "First Admin"
    stored = b"".join(path.read_bytes() for path in office.home.glob("mensetsu.db*"))
    assert b"$argon2id$" in stored
    assert not any(secret.encode() in stored for secret in (PASSWORD, token, *page.cookies.values()))


def test_the_token_that_the_server_printed_ends_however_the_password_is_set(office):
    printed = Users(office.store).issue(User(name="Set Up", role="examiner"), label=SETUP_TOKEN)
    own = Users(office.store).add_token("Set Up", "Set Up", "a script").token
    SignIns(office.store).set_password("admin", "Set Up", PASSWORD)
    assert [bool(office.store.accounts.holder(each)) for each in (printed, own)] == [False, True]


def test_every_refusal_has_a_code_with_words_for_its_values(office):
    (name, page), nobody = member(office), browser(office)
    disabled, _ = member(office)
    change(office, disabled, disabled=True)
    responses = [
        *(sign_in(nobody, "No One", "wrong") for _ in range(6)),
        sign_in(nobody, name, headers={"Sec-Fetch-Site": "cross-site"}),
        choose(nobody, "wrong"),
        *(nobody.get("/me", headers=each) for each in ({}, bearer("wrong"), office.candidate().headers)),
        page.get("/audit"),
        page.post("/me/tokens", json={"label": " "}),
        page.post("/me/tokens", json={"label": "a"}, headers={"X-CSRF-Token": "wrong"}),
        page.delete("/me/tokens/none"),
        page.put("/me/password", json={"current": "wrong", "password": ANOTHER}),
        *(page.put("/me/password", json={"current": PASSWORD, "password": weak}) for weak in ("short", "a" * 20)),
        *(office.post("/users", json={"name": each, "role": "admin"}) for each in (name, "(server)")),
        *(office.post(f"/users/{id_of(each)}/reset") for each in ("No One", disabled)),
    ]
    japanese = texts("ja")
    shown = {japanese[f"refusal.{each.json()['code']}"].format(**each.json()["values"]) for each in responses}
    assert len(shown) == 18


def test_a_change_from_an_old_page_is_refused(office):
    name, _ = member(office)
    change(office, name, disabled=True)
    change(office, name, role="admin")
    assert refused(change(office, name, disabled=False, seen={"role": "examiner"})) == "changed_meanwhile"
    assert change(office, name, disabled=False, role="examiner", seen={"role": "admin"}).is_success
    reset = office.post(f"/users/{id_of(name)}/reset", json={"seen": {"has_password": False}})
    assert refused(reset) == "changed_meanwhile" and sign_in(browser(office), name).is_success


def test_a_reset_from_an_old_page_does_not_void_a_colleagues_invitation(office):
    first = office.ok("POST /users", json={"name": "Invited Twice", "role": "examiner"})
    path, body = f"/users/{first['id']}/reset", {"seen": {"invited_at": first["invited_at"]}}
    theirs = office.ok(f"POST {path}", json=body)["invitation"]
    assert refused(office.post(path, json=body)) == "changed_meanwhile"
    assert choose(browser(office), theirs, ANOTHER).json()["invited_at"] is None


def test_an_invitation_opens_nothing_else_and_expires(office, monkeypatch):
    invitation = office.post("/users", json={"name": "a/../b", "role": "admin"}).json()["invitation"]
    assert "already" in refusal(office.post("/users", json={"name": "A/../B", "role": "admin"}), 409)
    assert browser(office).get("/me", headers=bearer(invitation)).status_code == 401
    assert sign_in(browser(office), "a/../b", "").status_code == 401
    later(monkeypatch, credentials, days=8)
    assert choose(browser(office), invitation).status_code == 401
    assert change(office, "a/../b", disabled=True).json()["disabled"]


@pytest.mark.parametrize(
    ("scheme", "headers", "secure"),
    [("http", {}, False), ("https", {}, True), ("http", {"Origin": "https://localhost"}, True)],
)
def test_the_cookies_are_out_of_reach_of_scripts_and_other_sites(office, scheme, headers, secure):
    response = sign_in(browser(office, scheme=scheme), member(office)[0], headers=headers)
    first, second = response.headers.get_list("set-cookie")
    assert "Max-Age=43200" in first
    assert all("HttpOnly" in each and "=strict" in each and ("Secure" in each) == secure for each in (first, second))


def test_a_sign_in_ends_on_the_server(office, monkeypatch):
    name, page = member(office)
    copy = {"Cookie": f"mensetsu_staff={page.cookies['mensetsu_staff']}"}
    assert page.post("/sign-out").is_success
    assert page.get("/me").status_code == page.get("/me", headers=copy).status_code == 401
    assert sign_in(page, name).is_success
    later(monkeypatch, credentials, hours=13)
    assert "ended" in refusal(page.get("/me"), 401)


def test_a_cookie_changes_nothing_without_its_own_csrf_token(office):
    (name, page), (_, other) = member(office, "admin"), member(office)
    assert page.post("/sittings", json=SITTING).is_success
    del page.headers["X-CSRF-Token"]
    for headers in ({}, {"X-CSRF-Token": other.headers["X-CSRF-Token"]}, {"X-CSRF-Token": b"\xff"}):
        assert "X-CSRF-Token" in refusal(page.post("/sittings", json=SITTING, headers=headers), 403)
    assert page.post("/sittings", json=SITTING, headers=bearer("wrong")).status_code == 401
    assert sign_in(page, name, headers={"Sec-Fetch-Site": "cross-site"}).status_code == 403
    form = f'{{"name": "{name}", "password": "{PASSWORD}"}}'
    assert page.post("/sign-in", content=form, headers={"Content-Type": "text/plain"}).status_code == 422
    assert change(office, name, disabled=True).is_success


def test_a_new_password_signs_other_browsers_out(office):
    (name, page), elsewhere = member(office), browser(office)
    sign_in(elsewhere, name)
    assert "current" in refusal(page.put("/me/password", json={"current": "wrong", "password": ANOTHER}), 422)
    assert "password" in refusal(page.put("/me/password", json={"current": PASSWORD, "password": ""}), 422)
    assert page.put("/me/password", json={"current": PASSWORD, "password": ANOTHER}).is_success
    assert (page.get("/me").status_code, elsewhere.get("/me").status_code) == (200, 401)
    assert [sign_in(elsewhere, name, each).status_code for each in (PASSWORD, ANOTHER)] == [401, 200]


def test_tokens_are_revoked_one_by_one_and_only_by_their_owner(office):
    (name, page), (_, other) = member(office), member(office)
    kept, revoked = (page.post("/me/tokens", json={"label": label}).json() for label in ("registrar", "laptop"))
    assert other.delete(f"/me/tokens/{revoked['id']}").status_code == 404
    assert [each["label"] for each in page.delete(f"/me/tokens/{revoked['id']}").json()] == ["registrar"]
    assert [page.get("/me", headers=bearer(each["token"])).status_code for each in (kept, revoked)] == [200, 401]
    (listed,) = page.get("/me/tokens").json()
    assert listed["last_used_at"] and "token" not in listed
    assert "label" in refusal(page.post("/me/tokens", json={"label": "\0"}), 422)
    for _ in range(MAX_TOKENS_PER_USER - 1):
        Users(office.store).add_token(name, name, "many")
    assert "limit" in refusal(page.post("/me/tokens", json={"label": "one more"}), 409)


def test_an_admins_changes_hold_at_once_and_are_logged(office):
    name, page = member(office)
    token = page.post("/me/tokens", json={"label": "script"}).json()["token"]
    mine = f"/users/{id_of(name)}"
    tries = [page.get("/users"), page.get("/audit"), page.patch(mine, json={}), page.post(f"{mine}/reset")]
    assert {each.status_code for each in (*tries, page.post("/users", json={"name": "N", "role": "admin"}))} == {403}
    change(office, name, role="admin")
    assert name in [each["name"] for each in page.get("/users").json()]
    change(office, name, disabled=True)
    assert page.get("/me").status_code == sign_in(page, name).status_code == 401
    change(office, name, disabled=False, role="examiner")
    assert page.get("/me", headers=bearer(token)).status_code == 401
    assert sign_in(page, name).is_success
    invitation = office.post(f"{mine}/reset").json()["invitation"]
    assert page.get("/me").status_code == sign_in(page, name).status_code == 401
    assert choose(page, invitation, ANOTHER).is_success
    logged = office.get("/audit", params={"actor": "admin", "limit": 6}).json()["entries"]
    actions = ["user.reset", "user.enable", "user.role", "user.disable", "user.role", "user.add"]
    assert [(each["action"], each["details"]["user"]) for each in logged] == [(each, name) for each in actions]


def test_the_last_admin_stays(office):
    for response in (
        change(office, "admin", role="examiner"),
        change(office, "admin", disabled=True),
        office.post(f"/users/{id_of('admin')}/reset"),
    ):
        assert "only admin" in refusal(response, 409)
    assert change(office, "nobody", disabled=True).status_code == 404
    assert "disable" in refusal(change(office, "examiner", disable=True), 422)


def test_an_unknown_name_gets_the_same_answers_and_is_not_logged(office):
    def answers(name):
        page = browser(office)
        return [(each.status_code, each.text) for each in (sign_in(page, name, "wrong") for _ in range(6))]

    known = answers(member(office)[0])
    assert known == answers("No Such\0Person")
    assert [status for status, _ in known] == [401] * 5 + [429]
    assert "No Such" not in office.get("/audit").text


def test_guesses_sent_at_once_are_all_counted_and_the_owner_is_not_locked_out(office, monkeypatch):
    name, own = member(office)
    with ThreadPoolExecutor(8) as pool:
        statuses = list(pool.map(lambda _: sign_in(browser(office), name, "wrong").status_code, range(30)))
    assert (statuses.count(401), statuses.count(429)) == (20, 10)
    limited = sign_in(browser(office), name)
    assert 0 < int(limited.headers["Retry-After"]) <= 600
    assert sign_in(member(office)[1], name).status_code == 429
    assert sign_in(own, name).is_success
    later(monkeypatch, throttle, minutes=11)
    assert sign_in(browser(office), name).is_success


def test_one_network_cannot_try_every_name_but_right_passwords_are_not_counted(office, monkeypatch):
    monkeypatch.setattr("mensetsu.admin.accounts.rate_limit.MAX_FAILURES_PER_ADDRESS", 3)
    name, _ = member(office)
    assert all(sign_in(browser(office, "2001:db8::1"), name).is_success for _ in range(7))
    tries = [sign_in(browser(office, f"2001:db8::{each}"), f"Guess {each}") for each in range(4)]
    assert [each.status_code for each in tries] == [401, 401, 401, 429]


def test_hashing_is_bounded_and_a_turned_away_try_is_not_counted(office, monkeypatch):
    name, _ = member(office)
    page = browser(office)
    with monkeypatch.context() as full:
        full.setattr(PASSWORDS, "_admitted", threading.Semaphore(0))
        assert {sign_in(page, name).status_code for _ in range(passwords.MAX_WAITING)} == {503}
    assert sign_in(page, name).is_success


@pytest.mark.parametrize("route", ["/sign-in", "/first-password", "/users"])
def test_broken_text_is_refused(office, route):
    body = r'{"name": "\ud800", "token": "\ud800", "password": "\ud800", "role": "admin"}'
    assert refusal(office.post(route, content=body, headers={"Content-Type": "application/json"}), 422)


def test_wrong_codes_are_limited_and_the_room_still_gets_in(office, monkeypatch):
    app = FastAPI()
    app.state.store = office.store
    handle_errors(app)

    @app.get("/{code}")
    def check(code: str, request: Request):
        return rate_limit.candidate_with_code(code, request).id

    code = office.sitting()[1][0]
    room, elsewhere = (TestClient(app, client=(address, 50000)) for address in ("198.51.100.1", "198.51.100.2"))
    assert [room.get(f"/wrong{each}").status_code for each in range(25)] == [404] * 20 + [429] * 5
    assert room.get(f"/{code}").json() == "001"
    monkeypatch.setattr(rate_limit, "CODE_GROUPS", 1)
    for each in range(rate_limit.CODES_PER_GROUP):
        room.get(f"/wrong{each}")
    assert (room.get(f"/{code}").status_code, elsewhere.get(f"/{code}").status_code) == (429, 200)
