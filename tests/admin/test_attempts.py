"""Retakes, moves by hand and releases: what each rests on, and what happens when that changes."""

import csv
import io
import json
from contextlib import closing

import pytest
from sqlalchemy import NullPool

from mensetsu.admin.placement.class_sizes import Placements
from mensetsu.admin.review.listings import Listings
from mensetsu.admin.review.phrase_index import PhraseIndex
from mensetsu.admin.storage import open_store
from mensetsu.data.store.address import database_address, engine_at
from mensetsu.data.store.backup.dump import Loader
from mensetsu.scoring.rater.rating import with_shared_answers
from tests.clients import CLASSES, MUTED, SPEECH, STORY, Candidate, refused


class Person:
    """The first candidate of a new sitting with classes, as the staff, the registrar and they themselves see them."""

    def __init__(self, office, **terms):
        self.office, (self.sitting, (self.code, _)) = office, office.sitting(classes=CLASSES, **terms)
        self.key = office.roster(self.sitting)["001"]["key"]

    def call(self, method, path="", **body):
        return self.office.call(f"{method} /candidates/{self.key}{path}", json=body)

    def do(self, method, path="", **body):
        return self.office.ok(f"{method} /candidates/{self.key}{path}", json=body)

    def rated(self, score, **more):
        return self.office.rated(self.sitting, "001", score, **more)

    def begin(self):
        return Candidate(self.office.client, code=self.code)

    def say_nothing(self):
        self.office.ok(f"POST /sessions/{(session := self.begin().id)}/finish")
        return session

    def move(self, to="Low"):
        self.do("PUT", "/class", class_name=to, reason="Their teacher asked.")

    def result(self, *fields):
        return [self.office.listed(self.sitting)["001"][name] for name in fields]

    def try_release(self, **choice):
        choice = choice if "which" in choice else {"keys": [self.key], **choice}
        return self.office.post(f"/sittings/{self.sitting}/release", json=choice)

    def release(self, **choice):
        """The reasons for holding back, of which there are none if it is released."""
        return list(self.try_release(**choice).json()["held_back"])

    def report(self, *fields):
        told = self.office.client.post("/api/v1/reports", json={"code": self.code}).json()
        return [told[name] for name in fields]

    def export(self, format):
        return self.office.get(f"/sittings/{self.sitting}/export", params={"format": format}).content.decode(
            "utf-8-sig"
        )

    def exported(self, *columns):
        row = next(csv.DictReader(io.StringIO(self.export("csv"))))
        return [row[name] for name in columns]

    def outstanding(self):
        counts = self.office.ok(f"GET /sittings/{self.sitting}/placement")["outstanding"]
        return {name for name, count in counts.items() if count}

    def set_classes(self, **cuts):
        classes = [{"name": name, "lowest": lowest} for name, lowest in cuts.items()]
        self.office.ok(f"PATCH /sittings/{self.sitting}", json={"classes": classes})


@pytest.fixture
def person(office):
    return Person(office)


def test_a_retake_with_no_level_replaces_nothing_until_a_person_gives_it_one(office, person):
    person.rated(8)
    person.release()
    person.do("POST", "/retake")
    assert (person.result("retake"), person.outstanding()) == (["granted"], {"retakes"})
    assert list(office.listed(person.sitting, pending="retake")) == ["001"]
    silent = person.say_nothing()
    assert person.result("level", "class_name", "release", "retake") == ["AM", "Top", "released", "no_level"]
    assert person.exported("level", "class") == person.report("level", "class_name") == ["AM", "Top"]
    assert [each["release"] for each in person.do("GET")["attempts"]] == ["released", "unreleased"]
    assert silent in [each["session_id"] for each in office.ok(f"GET /sittings/{person.sitting}/queue")["items"]]

    office.ok(f"POST /sessions/{silent}/ratings", "examiner", json={"level": "IM"})
    assert person.exported("level", "release", "report_level", "report_class") == ["IM", "changed", "AM", "Top"]


@pytest.mark.parametrize("begun", [False, True])
def test_a_cancelled_retake_leaves_the_result_and_the_code_opens_the_report(office, person, begun):
    person.rated(8)
    person.release()
    assert refused(person.call("DELETE", "/retake")) == "no_retake"
    person.do("POST", "/retake")
    if begun:
        person.begin().answer(SPEECH)
        assert person.result("retake") == ["under_way"]
    dossier = person.do("DELETE", "/retake")
    assert [each["stage"] for each in dossier["attempts"]] == ["unreviewed", *["set_aside"] * begun]
    assert person.result("level", "release", "retake") == ["AM", "released", None]
    assert office.client.post("/api/v1/codes/check", json={"code": person.code}).json()["state"] == "finished"
    assert person.do("POST", "/reset")["result"]["level"] is None


@pytest.mark.parametrize(("released", "told"), [(0, "released"), (1, "unreleased")])
def test_resetting_a_retake_takes_back_only_its_own_report(person, released, told):
    for attempt, score in enumerate((5, 8)):
        person.rated(score)
        if attempt == released:
            person.release()
        person.do("POST", ("/retake", "/reset")[attempt])
    assert person.result("level", "release", "retake") == ["IM", told, "granted"]


CHANGES = {
    "reset": (lambda person, _: person.do("POST", "/reset"), "interview"),
    "retake": (lambda person, _: (person.do("POST", "/retake"), person.rated(8)), "interview"),
    "rating": (lambda person, at: person.office.ok(f"POST /sessions/{at}/ratings", json={"level": "AH"}), "level"),
    "own cut": (lambda person, _: person.set_classes(Low="NL", Middle="IL", Top="IM"), "classes"),
    "new class's cut": (lambda person, _: person.set_classes(Low="NL", Middle="NM", Top="AL"), "classes"),
    "other cut": (lambda person, _: person.set_classes(Low="NL", Middle="IL", Top="AH"), None),
    "rename": (lambda person, _: person.set_classes(A="NL", B="IL", C="AL"), None),
    "silent retake": (lambda person, _: (person.do("POST", "/retake"), person.say_nothing()), None),
}


@pytest.mark.parametrize("change", CHANGES)
def test_a_move_whose_grounds_have_changed_is_not_released_until_it_is_kept(office, person, change):
    session, (make, outdated) = person.rated(5), CHANGES[change]
    person.move()
    make(person, session)
    assert (person.result("move_outdated"), person.exported("move_outdated")) == ([outdated], [outdated or ""])
    assert ("moves" in person.outstanding()) == bool(office.listed(person.sitting, pending="move")) == bool(outdated)
    assert person.release() == (["move_outdated"] if outdated else [])
    if outdated:
        person.move()
        assert (person.release(), person.report("class_name")) == ([], ["Low"])


@pytest.mark.parametrize("sat", [False, True])
def test_someone_placed_by_hand_with_no_level_is_told_their_class(office, person, sat):
    if sat:
        person.say_nothing()
    assert person.release() == ["no_level" if sat else "not_rated"]
    person.move("Middle")
    assert person.try_release(which="unflagged").json()["released"] == 0
    done = person.try_release(which="reviewed").json()
    assert (done["released"], done["unreviewed"], person.outstanding()) == (1, 0, set())
    assert person.report("level", "class_name", "unreviewed", "advice") == [None, "Middle", False, {}]
    if not sat:
        assert refused(office.client.post("/api/v1/reports/review", json={"code": person.code})) == "nothing_to_review"
        assert list(office.listed(person.sitting, stage="not_started", class_name="Middle")) == ["001"]
        person.rated(8)
        assert person.result("move_outdated", "release") == ["level", "changed"]


def test_the_summary_says_when_machine_levels_come_from_different_versions(office, person):
    for number, candidate in enumerate(("001", "002"), 1):
        office.rated(person.sitting, candidate, 5, version=candidate)
        assert office.ok(f"GET /sittings/{person.sitting}/placement")["rater_versions"] == number


def test_a_renamed_class_is_renamed_in_released_reports(person):
    person.rated(5)
    person.release()
    person.set_classes(Low="NL", Centre="IL", Top="AL")
    assert (person.report("class_name"), person.result("release")) == (["Centre"], ["released"])


def test_a_released_result_is_in_doubt_while_examiners_differ(office, person):
    session = person.rated(5)
    office.ok(f"POST /sessions/{session}/ratings", "examiner", json={"level": "IM"})
    person.release()
    office.ok(f"POST /sessions/{session}/ratings", "second", json={"level": "AL"})
    assert (person.result("release", "doubt"), person.release()) == (["changed", "adjudication"], ["adjudication"])


@pytest.mark.parametrize("which", ["unflagged", "reviewed"])
def test_a_flag_that_comes_after_a_release_reaches_the_coordinator(office, person, which):
    session = person.rated(5)
    if which == "reviewed":
        office.ok(f"POST /sessions/{session}/ratings", "examiner", json={"level": "IM"})
    assert person.release(which=which) == []
    PhraseIndex(office.store).put(office.store.sessions.get(session), b"")
    PhraseIndex(office.store).mark(session, {1, 2}, with_shared_answers)
    assert person.result("release", "doubt") == ["changed", "reopened"]
    assert person.release(which=which) == person.release() == ["reopened"]
    assert office.listed(person.sitting, "queue")["001"]["reasons"] == ["reopened", "recited"]
    office.ok(f"POST /sessions/{session}/ratings", "examiner", json={"level": "IM"})
    assert (person.release(), person.result("release", "doubt")) == ([], ["released", None])


def test_a_release_is_refused_if_the_results_are_not_those_that_were_shown(office, person):
    session = person.rated(5)
    office.ok(f"POST /sessions/{session}/ratings", "examiner", json={"level": "IM"})
    shown = {"digest": person.try_release(which="reviewed", dry_run=True).json()["digest"]}
    office.ok(f"POST /sessions/{session}/ratings", "examiner", json={"level": "IH"})
    assert refused(person.try_release(which="reviewed", seen=shown)) == "changed_meanwhile"
    assert refused(person.try_release(seen={"level": "IM"})) == "changed_meanwhile"
    shown = {"digest": person.try_release(which="reviewed", dry_run=True).json()["digest"]}
    assert person.try_release(which="reviewed", seen=shown).json()["released"] == 1


def test_no_action_from_an_old_page_undoes_a_colleagues(office, person):
    person.rated(5)
    old = person.do("GET")
    person.do("PATCH", extra_time_s=60, seen={"extra_time_s": 0})
    person.do("POST", "/retake")
    person.begin()
    person.move("Top")
    person.release()
    person.do("POST", "/code")
    for method, path, body, field in (
        ("PATCH", "", {"extra_time_s": 300}, "extra_time_s"),
        ("POST", "/reset", {}, "attempt"),
        ("POST", "/retake", {}, "attempt"),
        ("DELETE", "/retake", {}, "retake"),
        ("POST", "/code", {}, "code"),
        ("PUT", "/class", {"class_name": "Low", "reason": "Why."}, "class_name"),
        ("DELETE", "/class", {}, "class_name"),
        ("DELETE", "/release", {}, "released_at"),
        ("DELETE", "", {}, "class_name"),
    ):
        before, seen = person.do("GET"), {field: {**old["result"], **old}[field]}
        assert refused(person.call(method, path, **body, seen=seen)) == "changed_meanwhile", path
        assert person.do("GET") == before
    person.set_classes(Low="NL", Top="AL")
    stale = {"classes": CLASSES[1:], "seen": {"classes": CLASSES}}
    assert refused(office.call(f"PATCH /sittings/{person.sitting}", json=stale)) == "changed_meanwhile"


def test_extra_time_in_mid_interview_is_what_was_last_saved_and_the_terms_stay_as_they_began(office, person):
    candidate = person.begin()
    office.ok(f"PATCH /sittings/{person.sitting}", json={"time_limit_s": 3000, "typed_answers": True})
    for extra_s, on_record in ((6000, ["extra_time"]), (600, ["extra_time"]), (0, [])):
        person.do("PATCH", extra_time_s=extra_s)
        conditions = map(office.session(candidate).get, ("time_limit_s", "accommodations", "typed_answers"))
        assert list(conditions) == [1200 + extra_s, on_record, False]


def test_a_new_code_cuts_off_the_old_page_and_resumes_the_interview(person):
    old = person.begin()
    old.answer(SPEECH)
    person.code = person.do("POST", "/code")["code"]
    assert old.put(2).is_client_error
    assert ((new := person.begin()).id, new.admission["next"]["turn"]) == (old.id, 2)


@pytest.mark.parametrize(
    ("answers", "kind"),
    [((MUTED, STORY["en"]), "typed"), ((SPEECH, STORY["en"]), "mixed"), ((SPEECH, ""), "spoken")],
    ids=["typed", "mixed", "spoken"],
)
def test_typed_answers_read_as_typed_in_the_report_and_the_exports(office, answers, kind):
    person = Person(office, typed_answers=True)
    (candidate := person.begin()).answer(*answers)
    office.ok(f"POST /sessions/{candidate.id}/finish")
    person.release()
    line = json.loads(person.export("jsonl"))
    assert person.report("answers") == person.exported("answers") == [line["answers"]] == [kind]
    assert [turn.get("typed") for turn in line["turns"]] == [None, kind != "spoken" or None]
    version = office.session(candidate)["ratings"][-1]["version"]
    assert version and person.exported("rater_version") == [line["machine"]["version"]] == [version]


def test_a_slip_has_the_candidates_own_closing_time(office):
    person = Person(office, closes_at="2100-01-01T12:00")
    person.do("PATCH", open_until="2100-02-01T12:00")
    slips = office.ok(f"GET /sittings/{person.sitting}/slips")["items"]
    assert [each["window"]["closes_at"][:10] for each in slips] == ["2100-02-01", "2100-01-01"]


def test_a_time_that_the_clocks_skip_is_refused_with_a_code(office):
    skipped = {"time_zone": "Europe/Paris", "closes_at": "2031-03-30T02:30"}
    answer = office.post("/sittings", json={"name": "Spring", "language": "en", **skipped}).json()
    assert (answer["code"], answer["values"]["time"]) == ("clock_change", "2031-03-30 02:30")


def test_a_time_zone_that_the_server_lacks_is_refused_with_a_code(office):
    answer = office.post("/sittings", json={"name": "Spring", "language": "en", "time_zone": "Asia/Atlantis"}).json()
    assert (answer["code"], answer["values"]) == ("unknown_zone", {"zone": "Asia/Atlantis"})


def test_an_upgrade_gives_back_the_level_that_a_silent_retake_displaced(either):
    at, no = "2026-01-05T09:00:00+00:00", {"typed_answers": False, "questions_as_text": False}
    sitting = {"id": "a", "name": "Old", "language": "en", "time_limit_s": 600, "trial": False, "created_at": at}
    candidate = {"sitting_id": "a", "id": "1", "name": "N", "code": "C", "key": "k", "position": 0, "extra": "{}"}
    released = {"released_at": at, "released_session": "s1", "released_level": 8, "released_source": "machine"}
    session = {"sitting_id": "a", "candidate_id": "1", "language": "en", "seed": 0, "state": "finished", **no}
    session |= {"started_at": at, "active_at": at, "time_limit_s": 600, "versions": "{}", "resumed_after": 0}
    result = {"sitting_id": "a", "candidate_key": "k", "draw": 1, "stage": "unreviewed", "source": "machine"}
    result |= {"flags": "[]", "concern": 0, "version": "1"}
    rows = {
        "sittings": [{**sitting, **no, "classes": json.dumps(CLASSES)}],
        "candidates": [{**candidate, **released, "attempt": 2, "moved_to": "Low", "released_class": "Low"}],
        "sessions": [{**session, "id": f"s{n}", "speech_key": f"{n}", "attempt": n} for n in (1, 2)],
        "results": [
            {**result, "session_id": "s1", "level": 8, "counts": False},
            {**result, "session_id": "s2", "level": None, "counts": True},
        ],
    }
    either.home.mkdir()
    with engine_at(database_address(either.home, either.database_url), poolclass=NullPool).begin() as connection:
        loader = Loader(connection, ["seating"])
        for table, values in rows.items():
            loader.add(table, values)
    with closing(open_store(either)) as store:
        (found,) = Listings(store).everyone(store.sittings.get("a"))
        assert (found.level, found.retake, found.release, found.move_outdated) == ("AM", "no_level", "released", None)
        assert not any(dict(Placements(store).of(store.sittings.get("a")).outstanding).values())
