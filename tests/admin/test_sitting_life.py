"""A stateful property test of a sitting's life: whatever the order of events, nothing is lost or comes back.

Each example deals every step in a random order. A rule of Hypothesis for each step would not do, since it switches
rules off at random, and the few examples that fit in CI would seldom get as far as a release.
TEST_LIVES sets the number of examples, and makes each three times as long.
"""

import copy
import csv
import io
import os
import tempfile
import wave
from collections import Counter
from pathlib import Path

import numpy as np
from hypothesis import Phase, note, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test
from sqlalchemy import text

from mensetsu.data.levels import Level
from tests.admin.sitting_life import Life
from tests.clients import refused

DECK = Counter(
    **dict.fromkeys(("join", "answer_whole", "answer_to_the_end", "second_device", "ask_for_review", "new_code"), 1),
    **dict.fromkeys(("cancel_retake", "draw_for_blind_rating", "move_back", "withdraw", "erase"), 1),
    **dict.fromkeys(("disable_examiner", "restore"), 1),
    **dict.fromkeys(("answer_typed", "answer_streamed", "break_off", "reset", "rate_as_admin", "move"), 2),
    **dict.fromkeys(("change_classes", "back_up"), 2),
    **dict.fromkeys(("end", "retake", "rate_as_examiner", "run_jobs"), 3),
    release=4,
)
"""How many times each step is dealt in one round."""
LIVES = int(os.environ.get("TEST_LIVES", "0"))
EXAMPLES, STEPS = (LIVES, 3 * DECK.total()) if LIVES else (2, DECK.total())
TOLD = ("level", "class_name", "source")
ROWS = [
    text("SELECT * FROM sessions WHERE id = :id"),
    *(text(f"SELECT * FROM {name} WHERE session_id = :id") for name in ("turns", "results", "examiner_ratings")),
]


def samples_of(wav):
    with wave.open(io.BytesIO(wav)) as file:
        return np.frombuffer(file.readframes(file.getnframes()), "<i2")


def is_among(pcm, recordings):
    said = np.frombuffer(pcm, "<i2").astype(int)
    return any(len(each) == len(said) and np.abs(each - said).max() <= 2 for each in recordings)


def without_repeats(ratings):
    """Return each giver's ratings in order, but for one that repeats their last, which need not be stored again."""
    own = sorted(ratings, key=lambda each: each[0])
    return [each for at, each in enumerate(own) if not at or each != own[at - 1]]


class SittingLife(RuleBasedStateMachine):
    def __init__(self, folder, tallies):
        super().__init__()
        self.folder, self.life, self.deck, self.checked = Path(tempfile.mkdtemp(dir=folder)), None, [], {}
        tallies.append(tally := Counter())
        self.tally, self.steps = tally, 0

    @initialize(dice=st.randoms(use_true_random=True))
    def open_the_sitting(self, dice):
        self.life = Life(self.folder, dice)
        self.life.begin()

    @rule()
    def take_a_step(self):
        """Take the next step that can be taken. Those that could not be go back into the deck."""
        dice, passed = self.life.dice, []
        while True:
            self.deck = self.deck or dice.sample([*DECK.elements()], DECK.total())
            note(name := self.deck.pop(0))
            if getattr(self.life, name)():
                break
            passed.append(name)
        for each in sorted(set(passed)):
            self.deck.insert(dice.randint(0, min(len(self.deck), 8)), each)
        self.tally[name] += 1
        self.tally["released a level"] += name == "release" and any(
            each.report and each.report["level"] for each in self.life.people
        )
        self.steps += 1
        if name in ("new_code", "erase", "restore"):
            self.check_dead_codes()

    def check_dead_codes(self):
        """These are not tried after every step, since the limit on wrong codes would then hide a live one."""
        for code in self.life.dead_codes:
            response = self.life.office.client.post("/api/v1/codes/check", json={"code": code})
            assert response.status_code == 404 or response.json().get("code") == "many_wrong_codes", response.text

    @invariant()
    def nothing_erased_or_revoked_is_back(self):
        life = self.life
        for url, headers in life.dead_tokens:
            response = life.office.client.get(url, headers=headers)
            assert response.status_code == 401 or refused(response) == "new_code"
        gone = {session_id for each in life.erased for session_id in life.session_ids[each.key]}
        for path in life.home.rglob("*") if life.erased else ():
            assert not gone & {*path.parts}
            content = path.read_bytes() if path.is_file() else b""
            assert not [each.name for each in life.erased if each.name.encode() in content], path

    @invariant()
    def nothing_is_missing_and_all_agree(self):
        life = self.life
        results = life.office.listed(life.sitting)
        table = life.office.get(f"/sittings/{life.sitting}/export", params={"format": "csv"}).content
        exported = {row["id"]: row for row in csv.DictReader(io.StringIO(table.decode("utf-8-sig")))}
        assert results.keys() == exported.keys()
        assert {each["key"] for each in results.values()} == {each.key for each in life.people}
        for person in life.people:
            views = [self.checked_view(*pair) for pair in person.interviews.items()]
            self.check_result(person, results[person.id], views)
            self.check_report(person, results[person.id], exported[person.id])

    def checked_view(self, session_id, interview):
        """Check an interview through the API, unless its rows, its files and our record are as at the last check."""
        with self.life.office.store.database.read() as connection:
            rows = [connection.execute(query, {"id": session_id}).all() for query in ROWS]
        state = (rows, sorted((self.life.home / "recordings" / session_id).rglob("*")), copy.deepcopy(interview))
        if self.checked.get(session_id, [None])[0] != state:
            self.checked[session_id] = state, self.check_interview(session_id, interview)
        return self.checked[session_id][1]

    def check_interview(self, session_id, interview):
        view = self.life.office.ok(f"GET /sessions/{session_id}")
        assert (view["state"] == "finished") == interview.is_over
        assert (view["result"]["stage"] == "set_aside") == interview.is_set_aside
        for number, typed in interview.texts:
            assert view["turns"][number - 1]["response"] == typed
        for turn in view["turns"]:
            said = [pcm for (number, _), pcm in interview.sounds.items() if number == turn["number"]]
            # What was said in a turn is listed once the turn or the interview is over.
            if said and (turn["answered_at"] or interview.is_over):
                self.check_sound(turn, said)
        assert all(number <= len(view["turns"]) for number, _ in interview.sounds)
        stored = [(each["by"], each["producer"], each["level"]) for each in view["ratings"] if "by" in each]
        assert without_repeats(stored) == without_repeats(interview.ratings)
        if decided := [level for _, producer, level in interview.ratings if producer == "adjudicator"]:
            assert view["result"]["level"] == decided[-1]
        elif interview.ratings:
            assert view["result"]["level"] in [level for *_, level in interview.ratings]
        return view

    def check_sound(self, turn, said):
        urls = [each["audio_url"] for each in (turn, *turn["earlier_recordings"]) if each["audio_url"]]
        replies = [self.life.office.get(url.removeprefix("/api/v1")) for url in urls]
        assert all(each.status_code == 200 for each in replies), [each.text for each in replies]
        for pcm in said:
            assert is_among(pcm, [samples_of(each.content) for each in replies]), f"turn {turn['number']} lost sound"

    def check_result(self, person, result, views):
        """The latest level that is not set aside counts, and the cuts give its class unless they were moved."""
        levels = [each["result"]["level"] for each in views if each["result"]["stage"] != "set_aside"]
        level = next(filter(None, reversed(levels)), None)
        assert result["level"] == level
        reached = [each for each in self.life.classes if level and Level(each["lowest"]).score <= Level(level).score]
        assert result["class_name"] == (person.moved_to or (reached[-1]["name"] if reached else None))

    def check_report(self, person, result, row):
        same = {name: name for name in ("level", "source", "release", "doubt", "retake", "move_outdated")}
        columns = same | {"class": "class_name", "report_level": "released_level", "report_class": "released_class"}
        assert {column: row[column] or None for column in columns} == {c: result[name] for c, name in columns.items()}
        response = self.life.office.client.post("/api/v1/reports", json={"code": self.life.codes[person.key]})
        if not person.report:
            assert (refused(response), result["release"]) == ("not_released", "unreleased")
            return
        report = response.json()
        assert [report.get(name) for name in TOLD] == [person.report[name] for name in TOLD]
        assert (result["released_level"], result["released_class"]) == (report["level"], report["class_name"])
        if result["release"] != "changed":
            compared = (*TOLD, "provisional", "answers", "started_at") if result["level"] else ("level", "class_name")
            assert result["release"] == "released"
            assert [report[name] for name in compared] == [result[name] for name in compared]

    def check_the_end(self):
        """End every interview and do every job, so that the sound of the open turns is heard too."""
        life = self.life
        for session_id, interview in (pair for each in life.people for pair in each.interviews.items()):
            interview.is_over = bool(life.staff(f"POST /sessions/{session_id}/finish"))
        life.run_jobs()
        self.nothing_is_missing_and_all_agree()

    def teardown(self):
        if self.life:
            with self.life.server:
                if self.steps >= STEPS - 1:
                    self.check_the_end()


def test_nothing_acknowledged_is_lost_nothing_revoked_returns_and_all_reports_agree(tmp_path, monkeypatch):
    monkeypatch.setattr("secrets.randbelow", lambda _: 1)  # The interviews' own seed.
    tallies = []
    options = settings(max_examples=EXAMPLES, stateful_step_count=STEPS, phases=[Phase.generate])
    run_state_machine_as_test(lambda: SittingLife(tmp_path, tallies), settings=options)
    print(*tallies, sep="\n")
    assert sum(tallies, Counter()).keys() >= DECK.keys()
    deep = [each for each in tallies if each["end"] and each["rate_as_examiner"] and each["released a level"]]
    assert len(deep) >= len(tallies) / 2
