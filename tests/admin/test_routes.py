"""Every route in /openapi.json, as everyone who might call it."""

import re
from pathlib import Path

import pytest

from tests.clients import SPEECH, Candidate, bearer, refusal

ADMIN, STAFF, OWN = {"admin"}, {"admin", "examiner"}, {"own"}
ANYONE = {"nobody", "unknown", "neighbour", *OWN, *STAFF}
ROUTES = {
    frozenset(ANYONE): """GET /health, GET /options, GET /translations/{code}, POST /codes/check, POST /sessions,
        GET /speech/{key}/{n}.wav, POST /reports, POST /reports/review, POST /sign-in, POST /first-password""",
    frozenset(OWN): """GET /sessions/{id}/state, PUT /sessions/{id}/turns/{n},
        PUT /sessions/{id}/turns/{n}/streams/{stream}/{index}, POST /sessions/{id}/turns/{n}/unrated,
        POST /sessions/{id}/take-over""",
    # The caller is offered a trial, and the two candidates have not finished.
    frozenset({"nobody", *STAFF}): """GET /practice/options, POST /practice/talks, POST /practice/turns,
        POST /practice/transcripts, POST /practice/speech, POST /practice/dictionary, POST /practice/level""",
    frozenset(OWN | STAFF): "POST /sessions/{id}/resume",
    frozenset(STAFF): """GET /me, POST /sign-out, PUT /me/password, GET /me/tokens, POST /me/tokens,
        DELETE /me/tokens/{id}, GET /setup, GET /levels, GET /sittings, GET /sittings/{id}, GET /sittings/{id}/board,
        GET /sittings/{id}/forecast,
        GET /sittings/{id}/queue, GET /sittings/{id}/results, GET /sessions/{id},
        POST /sessions/{id}/finish, POST /sessions/{id}/turns/{n}/corrections, POST /sessions/{id}/comments,
        POST /sessions/{id}/ratings, POST /sessions/{id}/rate-again, GET /sessions/{id}/turns/{n}/audio,
        GET /sessions/{id}/turns/{n}/question, GET /sessions/{id}/speakers, PUT /sessions/{id}/speakers,
        PATCH /sessions/{id}/speakers, GET /sessions/{id}/speakers/audio, POST /word-lists""",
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
        DELETE /candidates/{key}/retake""",
}
ALLOWED = {route.strip(): who for who, routes in ROUTES.items() for route in routes.split(",")}


@pytest.fixture(scope="module")
def classroom(office):
    """A sitting's id, a candidate who has answered once, their key, and their neighbour. A hold keeps them all."""
    sitting, codes = office.sitting(hold=True)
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
        status = office.client.request(method, prefix + path, headers=headers).status_code
        if name in ALLOWED[route]:
            assert status in (200, 404, 409, 422), name
        else:
            assert status == (401 if name in ("nobody", "unknown") else 403), name


@pytest.mark.parametrize("route", [r for r in ALLOWED if re.match(r"(GET|DELETE) /(sittings|sessions|candidates)/", r)])
def test_an_unknown_id_is_not_found(office, route):
    response = office.call(" ".join(filled(route, "unknown", "unknown", "unknown")))
    assert refusal(response, 404 if "admin" in ALLOWED[route] else 403)
