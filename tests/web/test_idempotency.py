"""A staff request that is sent twice with one `Idempotency-Key` is done once."""

from concurrent.futures import ThreadPoolExecutor

from mensetsu.data.store.replies import replies
from tests.clients import bearer

SITTING = {"name": "Sent twice", "language": "en"}


def keyed(key):
    return {"Idempotency-Key": key * 16}


def named(office, name):
    return [each for each in office.store.sittings.newest_first() if each.name == name]


def test_a_repeat_gets_the_first_reply_and_changes_nothing(office):
    first, again = (office.post("/sittings", keyed("a"), json=SITTING) for _ in range(2))
    assert (again.status_code, again.json()) == (200, first.json())
    assert len(named(office, "Sent twice")) == 1
    assert office.post("/sittings", keyed("b"), json=SITTING).json()["id"] != first.json()["id"]
    assert office.post("/sittings", keyed("a"), json=SITTING | {"name": "Other"}).json()["id"] != first.json()["id"]


def test_requests_that_race_are_done_once(office):
    body = SITTING | {"name": "Raced"}
    with ThreadPoolExecutor(6) as pool:
        sent = list(pool.map(lambda _: office.post("/sittings", keyed("c"), json=body), range(6)))
    assert {each.json().get("code") for each in sent} <= {None, "outcome_unknown"}
    assert len(named(office, "Raced")) == 1


def test_a_refused_request_can_be_tried_again(office):
    sitting, _ = office.sitting()
    path = f"/candidates/{office.roster(sitting)['001']['key']}/retake"
    assert office.post(path, keyed("d"), json={}).json()["code"] == "not_started"
    office.rated(sitting, "001", 5)
    assert office.post(path, keyed("d"), json={}).status_code == 200


def test_a_reply_is_kept_from_other_callers_and_from_the_database(office):
    token = office.post("/me/tokens", keyed("e"), json={"label": "mine"}).json()["token"]
    others = keyed("e") | bearer(office.tokens["examiner"])
    assert office.client.post("/api/v1/me/tokens", headers=others, json={"label": "mine"}).json()["token"] != token
    assert office.client.post("/api/v1/me/tokens", headers=keyed("e"), json={"label": "mine"}).status_code == 401
    with office.store.database.read() as connection:
        kept = connection.execute(replies.select()).all()
    assert kept and token not in repr(kept) and "e" * 16 not in repr(kept)
