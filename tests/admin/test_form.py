"""A sitting's form: the topics that it chooses, and the questions that it requires."""

import pytest

from mensetsu.admin.sittings.forms import SittingForms
from mensetsu.data.records import Session, State
from mensetsu.data.store.forms import Forms
from tests.cli.test_sittings import lines
from tests.clients import Candidate, refused
from tests.fakes import PACKS
from tests.interview.dialogue import speech
from tests.language.test_custom_topics import CSV, save

TOPICS = ["food", "travel", "music", "sport", "weather", "books"]
WHY = {"text": "Why did you choose this school?", "function": "fact", "level": "intermediate", "simpler": None}
NOTHING_CHOSEN = {"topics": None, "role_plays": None, "pictures": None, "required": [], "without_pictures": []}


def turns_of(office, candidate):
    asked = candidate.state()["next"]
    while asked:
        asked = candidate.put(asked["turn"], speech("en", 70, asked["turn"])).json()["next"]
    return office.store.sessions.get(candidate.id).turns


def test_an_interview_follows_the_form_that_it_began_with(office):
    sitting, codes = office.sitting(typed_answers=True)
    route = f"PATCH /sittings/{sitting}/form"
    office.ok(route, json={"topics": TOPICS, "required": [WHY], "pictures": [], "role_plays": []})
    early = Candidate(office.client, code=codes[0])
    office.ok(route, json={"required": []})
    office.ok(route, json={"topics": None})
    late = Candidate(office.client, code=codes[1])

    turns = turns_of(office, early)
    assert [turn.question.core for turn in turns].count(WHY["text"]) == 1
    checks = [turn.plan for turn in turns if turn.plan.phase in ("level_check", "probe")]
    assert {plan.topic for plan in checks if plan.kind == "question"} <= set(TOPICS)
    assert not {"picture", "role_play"} & {turn.plan.kind for turn in turns}
    assert WHY["text"] not in [turn.question.core for turn in turns_of(office, late)]


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"topics": TOPICS[:1] * 6}, "form_few_topics"),
        ({"pictures": ["picture_moon"]}, "form_unknown"),
        ({"required": [WHY] * 6}, "form_many_required"),
        ({"required": [WHY] * 2}, "form_twice"),
        ({"required": [WHY | {"text": " "}]}, "form_text"),
        ({"required": [WHY | {"text": "Why\0 not?"}]}, "form_text"),
        ({"required": [WHY | {"text": "Do you like {sport}?"}]}, "form_text"),
        ({"required": [WHY | {"simpler": "どうして？"}]}, "form_simpler"),
        ({"required": [WHY | {"function": "narrate", "level": "advanced"}]}, "form_no_simpler"),
        ({"required": [WHY | {"level": "superior"}]}, "form_level"),
        ({"without_pictures": ["999"]}, "form_no_candidate"),
    ],
)
def test_a_form_that_cannot_be_used_is_refused(office, change, code):
    sitting, _ = office.sitting()
    response = office.call(f"PATCH /sittings/{sitting}/form", json={"role_plays": [], **change})
    assert response.is_client_error and response.json()["code"] == code
    assert office.ok(f"GET /sittings/{sitting}/form") == NOTHING_CHOSEN


def test_an_outdated_save_undoes_nothing(office):
    route = f"PATCH /sittings/{office.sitting()[0]}/form"
    office.ok(route, json={"required": [WHY]})
    assert refused(office.call(route, json={"required": [], "seen": {"required": [WHY] * 2}})) == "changed_meanwhile"
    assert office.ok(route, json={"topics": TOPICS, "seen": {"topics": None}})["required"] == [WHY]


def test_another_language_sets_the_form_aside(office):
    sitting, _ = office.sitting()
    office.ok(f"PATCH /sittings/{sitting}/form", json={"required": [WHY]})
    office.ok(f"PATCH /sittings/{sitting}", json={"language": "ja"})
    assert office.ok(f"GET /sittings/{sitting}/form") == NOTHING_CHOSEN


def test_each_database_keeps_a_sessions_form_and_who_cannot_see(either_store):
    store, forms = either_store, Forms(either_store.database)
    sitting, changes = store.sittings.add("April", "en"), SittingForms(store, PACKS)
    store.sittings.enrol(sitting.id, [("001", "One", {})])
    terms = sitting.model_dump(include={"language", "time_limit_s", "typed_answers"})
    begun = {"seed": 0, "state": State.WAITING, "started_at": sitting.created_at, "versions": {}}
    session = Session(id="one", sitting_id=sitting.id, candidate_id="001", **terms, **begun)
    store.sessions.add(session)
    forms.note_client("one", True)
    changes.change("admin", sitting.id, {"topics": TOPICS})
    assert (forms.of_session(session).topics, forms.of_session(session).shows_pictures) == (None, True)
    for spared in (["001"], []):
        changes.change("admin", sitting.id, {"without_pictures": spared})
        assert forms.of_session(session).shows_pictures == (not spared)
    forms.stop_pictures("one")
    forms.note_client("one", True)
    assert not forms.of_session(session).shows_pictures


def test_the_command_sets_and_shows_a_form(tmp_path):
    sitting = lines("sitting", "add", "July", "-l", "en")[0]["id"]
    options = ("--topics", ",".join(TOPICS), "--pictures", "none", "--required", save(tmp_path / "july.csv", CSV))
    (form,) = lines("questions", "form", sitting, *options)
    assert (form["topics"], form["pictures"], form["required"][0]["text"]) == (TOPICS, [], "Do you like flowers?")
    assert lines("questions", "form", sitting, "--topics", "all") == [form | {"topics": None}]
