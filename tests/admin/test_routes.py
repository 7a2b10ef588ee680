"""Every route in /openapi.json, as everyone who might call it."""

import re
from pathlib import Path

import pytest

from mensetsu.admin.accounts.users import Users
from mensetsu.data.store.accounts import User, id_of
from tests.clients import CLASSES, SPEECH, Candidate, bearer, refusal

ADMIN, STAFF, OWN = {"admin"}, {"admin", "examiner"}, {"own"}
ANY_STAFF = {"teacher", *STAFF}
ANYONE = {"nobody", "unknown", "neighbour", *OWN, *ANY_STAFF}
ROUTES = {
    frozenset(ANYONE): """GET /health, GET /options, GET /translations/{code}, POST /codes/check, POST /sessions,
        GET /speech/{key}/{n}.wav, POST /reports, POST /reports/review, POST /sign-in, POST /first-password,
        POST /invitations/check, PUT /booking, GET /branding, GET /sample-questions/{language},
        GET /sample-questions/{language}/audio, GET /sign-on, POST /sign-on, GET /sign-on/return, GET /lti/login,
        POST /lti/login, POST /lti/launch, GET /lti/keys""",
    frozenset(OWN): """GET /sessions/{id}/state, PUT /sessions/{id}/turns/{n},
        PUT /sessions/{id}/turns/{n}/streams/{stream}/{index}, POST /sessions/{id}/turns/{n}/unrated,
        POST /sessions/{id}/take-over, POST /sessions/{id}/events, POST /sessions/{id}/no-pictures""",
    # The caller is offered a trial, and the two candidates have not finished.
    frozenset({"nobody", *ANY_STAFF}): """GET /practice/options, POST /practice/talks, POST /practice/turns,
        POST /practice/transcripts, POST /practice/speech, POST /practice/dictionary, POST /practice/level""",
    frozenset(OWN | STAFF): "POST /sessions/{id}/resume",
    frozenset(ANY_STAFF): """GET /me, POST /sign-out, PUT /me/password, GET /me/tokens, POST /me/tokens,
        DELETE /me/tokens/{id}, GET /me/classes, GET /sittings/{id}/students, GET /candidates/{key}/report,
        GET /sittings/{id}/progress, POST /word-lists""",
    frozenset(STAFF): """GET /setup, GET /levels, GET /sittings, GET /sittings/{id}, GET /completion,
        GET /sittings/{id}/board, GET /sittings/{id}/forecast, GET /sittings/{id}/review-forecast,
        GET /sittings/{id}/proctoring, POST /sittings/{id}/start-code, GET /sittings/{id}/times,
        GET /sittings/{id}/bookings, GET /sessions/{id}/peaks, GET /sessions/{id}/pictures,
        GET /sittings/{id}/queue, GET /sittings/{id}/results, GET /sessions/{id},
        POST /sessions/{id}/finish, POST /sessions/{id}/turns/{n}/corrections, POST /sessions/{id}/comments,
        POST /sessions/{id}/ratings, POST /sessions/{id}/rate-again, GET /sessions/{id}/turns/{n}/audio,
        GET /sessions/{id}/turns/{n}/question, GET /sessions/{id}/speakers, PUT /sessions/{id}/speakers,
        PATCH /sessions/{id}/speakers, GET /sessions/{id}/speakers/audio, GET /sessions/{id}/speakers/peaks,
        POST /sessions/{id}/speakers/swap, POST /sessions/{id}/speakers/proposal""",
    frozenset(ADMIN): """GET /metrics, GET /users, POST /users, PATCH /users/{id}, POST /users/{id}/reset, GET /audit,
        POST /sittings, PATCH /sittings/{id}, DELETE /sittings/{id}, POST /sittings/{id}/roster/preview,
        POST /sittings/{id}/roster, GET /sittings/{id}/roster, GET /sittings/{id}/slips, GET /sittings/{id}/links,
        GET /sittings/{id}/placement, POST /sittings/{id}/release, GET /sittings/{id}/export,
        POST /sittings/{id}/transcripts, POST /sittings/{id}/recordings, GET /candidates/{key},
        PATCH /candidates/{key}, DELETE /candidates/{key}, POST /candidates/{key}/reset, POST /candidates/{key}/retake,
        POST /candidates/{key}/code,
        PUT /candidates/{key}/class, DELETE /candidates/{key}/class, DELETE /candidates/{key}/release,
        PUT /sessions/{id}/blind, DELETE /sessions/{id}, GET /validation/{language}, POST /validation/{language},
        DELETE /validation/{language}, POST /validation/{language}/rate-again, GET /sittings/{id}/blind-draw,
        POST /sittings/{id}/roster/layout, POST /sittings/{id}/candidates, PATCH /sittings/{id}/candidates/{key},
        DELETE /candidates/{key}/retake, GET /audit/export, GET /users/{id}/access, PUT /users/{id}/access,
        PATCH /branding, PUT /branding/logo, DELETE /branding/logo, GET /sign-on/provider, PUT /sign-on/provider,
        DELETE /sign-on/provider, GET /platforms, POST /platforms, PATCH /platforms/{id}, DELETE /platforms/{id},
        GET /courses, PATCH /courses/{id}, POST /courses/{id}/roster, POST /courses/{id}/grades,
        GET /sittings/{id}/form, PATCH /sittings/{id}/form, GET /sittings/{id}/form/choices,
        PATCH /sittings/{id}/proctoring, POST /sittings/{id}/times, PATCH /sittings/{id}/times/{id},
        DELETE /sittings/{id}/times/{id}, GET /sittings/{id}/columns, POST /sittings/{id}/scores,
        POST /sittings/{id}/place, GET /sittings/{id}/disagreements, GET /sittings/{id}/imports, GET /export-layouts,
        PUT /export-layouts, DELETE /export-layouts, GET /sittings/{id}/progress/doubts, GET /candidates/{key}/person,
        PUT /candidates/{key}/person, DELETE /candidates/{key}/person, GET /calibration/{language},
        POST /calibration/{language}, DELETE /calibration/{language}, POST /calibration/{language}/sittings/{id}""",
}
ALLOWED = {route.strip(): who for who, routes in ROUTES.items() for route in routes.split(",")}


@pytest.fixture(scope="module")
def classroom(office):
    """A sitting's id, a candidate who has answered once, their key, and their neighbour. A hold keeps them all."""
    sitting, codes = office.sitting(hold=True, classes=CLASSES)
    office.tokens["teacher"] = Users(office.store).issue(User(name="teacher", role="teacher"))
    office.ok(f"PUT /users/{id_of('teacher')}/access", json={"grants": [{"sitting_id": sitting, "class_name": "Low"}]})
    own, neighbour = (Candidate(office.client, code=code) for code in codes)
    own.answer(SPEECH)
    return sitting, own, office.roster(sitting)["001"]["key"], neighbour


def filled(route, sitting, session, key):
    subject = sitting if " /sittings" in route else session
    return route.format(id=subject, key=key, n=1, code="en", language="en", stream="0" * 8, index=0).split()


def test_every_route_is_accounted_for_here_and_in_the_docs(office):
    paths = office.client.get("/openapi.json").json()["paths"]
    routes = sorted(f"{method.upper()} {path}" for path in paths for method in paths[path])
    short = {re.sub(r"\w+_id", "id", route).replace("{number}", "{n}").replace("/api/v1", "") for route in routes}
    assert short == set(ALLOWED)
    docs = (Path(__file__).parents[2] / "docs" / "api.md").read_text("utf-8")
    assert sorted(re.findall(r"^\| `([A-Z]+ /[^`]+)`", docs, re.MULTILINE)) == routes


@pytest.mark.parametrize("route", ALLOWED)
def test_who_may_call_what(office, classroom, route):
    sitting, own, key, neighbour = classroom
    method, path = filled(route, sitting, own.id, key)
    # Taking the interview over and replacing its code both revoke a token, so each route gets a new one.
    newest = bearer(office.store.sessions.issue_token(own.id))
    callers = {"nobody": {}, "unknown": bearer("0" * 48), "neighbour": neighbour.headers, "own": newest}
    for name, headers in (callers | {role: bearer(token) for role, token in office.tokens.items()}).items():
        prefix = "" if path in ("/health", "/metrics") else "/api/v1"
        status = office.client.request(method, prefix + path, headers=headers, follow_redirects=False).status_code
        if name in ALLOWED[route]:
            assert status in (200, 303, 400, 404, 409, 422), name
        else:
            assert status == (401 if name in ("nobody", "unknown") else 403), name


@pytest.mark.parametrize("route", [r for r in ALLOWED if re.match(r"(GET|DELETE) /(sittings|sessions|candidates)/", r)])
def test_an_unknown_id_is_not_found(office, route):
    response = office.call(" ".join(filled(route, "unknown", "unknown", "unknown")))
    assert refusal(response, 404 if "admin" in ALLOWED[route] else 403)
