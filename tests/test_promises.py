"""A program that follows a release's user docs keeps working, and all that the release stored still opens.

If a test here fails, mend the code or write a migration. Do not change a release's files in released/.
"""

import hashlib
import json
import shutil
from contextlib import closing
from pathlib import Path

import pytest
from fastapi.testclient import TestClient

from mensetsu import Interview
from mensetsu.app import create_app
from mensetsu.data.store.backup.restore import restore
from mensetsu.language.packs.custom_topics import added_topics
from mensetsu.language.text_level.word_lists import read_word_list, word_list_path
from mensetsu.settings import Settings
from mensetsu.wiring import build_rater
from tests.clients import STORY, Candidate, bearer
from tests.fakes import LANGUAGES, ScriptedJudge, scripted_interviewer
from tests.released.interface import broken, interface, pinned, user_docs
from tests.speakers import interview

RELEASES = sorted(path.parent for path in Path(__file__).with_name("released").glob("*/interface.txt"))
FORMAT_1_SCORES = [1.15, 3.89, 8.82]
"""What release 0.1.0 gave the three Japanese speakers for their language, with the rater in its folder."""
each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)


def missing(then, now, where=""):
    """Return the places where `now` lacks or changes something in `then`. Extra fields in `now` are allowed."""
    if isinstance(then, dict) and isinstance(now, dict):
        return [gap for key in then for gap in missing(then[key], now.get(key, ...), f"{where}.{key}")]
    if isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        return [gap for pair in zip(then, now, strict=True) for gap in missing(*pair, where)]
    return [] if then == now else [f"{where}: {then!r} is now {now!r}"]


@each_release
def test_the_documented_python_api_commands_settings_and_routes_are_all_still_there(release, office):
    released = set((release / "interface.txt").read_text("utf-8").splitlines())
    assert broken(released, interface(office.client.get("/openapi.json").json())) == []


def test_the_next_release_would_pin_what_the_docs_show_and_no_internals(office):
    lines = interface(office.client.get("/openapi.json").json())
    pin = pinned(lines, *user_docs())
    documented = {
        "python Conversation.__enter__",
        "python Rating.flags",
        "python transcribe(language at 1)",
        "python Interview needs turns",
        "mensetsu train rater --language",
        "mensetsu train judge --preset adapt",
        "mensetsu rate needs argument 0",
        "setting MENSETSU_HOME",
        "POST /api/v1/practice/turns body.talk",
        "POST /api/v1/sessions answer.next.audio_url",
        "PUT /api/v1/sessions/{session_id}/turns/{number} header content-digest",
    }
    assert documented - pin == set()
    internal = ("body.talk.", "body.talk needs", "Recording.chunks", "mensetsu evaluate", "mensetsu train all")
    assert [line for line in pin if any(part in line for part in internal)] == []
    assert broken(pin, lines) == []


def test_only_names_that_are_shown_as_code_are_pinned():
    shown = {"mensetsu rate", "mensetsu rate --json", "mensetsu rate needs --unshown", "python Turn.number"}
    hidden = {"mensetsu rate --prose", "mensetsu new", "mensetsu new needs --json", "python Turn.plan"}
    python_docs = "A `Turn` has a `number`."
    docs = f"```sh\nmensetsu rate --json\n```\nA new --prose flag. A route's turn has a `plan`. {python_docs}"
    assert pinned(shown | hidden, docs, python_docs) == shown


def test_a_break_would_be_seen():
    assert RELEASES
    old = {"mensetsu rate", "mensetsu rate --json", "mensetsu rate needs argument 0"}
    assert broken(old, {"mensetsu rate", "mensetsu rate --json", "mensetsu new", "mensetsu new needs --x"}) == []
    assert broken(old, old - {"mensetsu rate --json"}) == ["mensetsu rate --json"]
    assert broken(old, old | {"mensetsu rate needs --x"}) == ["mensetsu rate needs --x"]
    for line, requirement in (("POST /a", "POST /a body needs x"), ("python Interview.id", "python Interview needs x")):
        assert broken({line}, {line, requirement}) == [requirement]
    assert missing({"a": [{"b": 1}]}, {"a": [{"b": 1, "c": 2}]}) == []
    assert all(missing({"a": [{"b": None}]}, {"a": now}) for now in ([], [{}], [{"b": 2}]))


@each_release
@pytest.mark.parametrize("kept_as", ["home", "backup", "backup on postgresql"])
def test_what_was_stored_opens_whole(release, kept_as, tmp_path, request):
    shutil.unpack_archive(release / "stored.tar.xz", stored := tmp_path / "stored", filter="data")
    known, home = json.loads((stored / "known.json").read_text()), stored / kept_as
    on_server = kept_as.endswith("postgresql")
    url = request.getfixturevalue("cluster").database_url if on_server else f"sqlite:///{home}/mensetsu.db"
    if kept_as != "home":
        restore(stored / "backup.tar", home, url)
    staff, going_on = bearer(known["token"]), known["going_on"]
    with (
        closing(scripted_interviewer(home, database_url=url)) as interviewer,
        TestClient(create_app(Settings(home=home), interviewer), base_url="http://localhost") as client,
    ):
        since = {"limit": 500, "before": known["audit"][0]["id"] + 1}
        assert missing(known["audit"], client.get("/api/v1/audit", params=since, headers=staff).json()["entries"]) == []
        seen = {path: client.get(f"/api/v1{path}", headers=staff).json() for path in known["seen"]}
        assert missing(known["seen"], seen) == []
        sounds = {path: client.get(path, headers=staff).content for path in known["sounds"]}
        assert {path: hashlib.sha256(content).hexdigest() for path, content in sounds.items()} == known["sounds"]

        assert client.post("/api/v1/reports", json={"code": known["released_code"]}).json()["level"]
        standing = client.get(f"/api/v1/sessions/{going_on['id']}/state", headers=bearer(going_on["token"])).json()
        assert standing["next"]["turn"] == going_on["turn"]
        candidate = Candidate(client, code=going_on["code"])
        assert (candidate.id, candidate.sit(STORY["en"])["state"]) == (going_on["id"], "finished")
        name, password = next(iter(known["passwords"].items()))
        assert client.post("/api/v1/sign-in", json={"name": name, "password": password}).is_success

        assert client.get("/api/v1/translations/vi").json()["language_name"] == "Tiếng Việt"
        assert interviewer.service.store.validations.levels("en", "own") == ("IL",)
    assert [[each.name for each in added_topics(home, LANGUAGES[code])] for code in ("en", "ja")] == [
        ["gardening"],
        ["寮"],
    ]
    assert "quokka" in read_word_list(word_list_path(home, "en"), LANGUAGES["en"])


def test_a_rater_that_a_school_trained_in_format_1_keeps_its_scale_and_gains_the_criteria(home):
    shutil.copytree(RELEASES[0] / "rater-ja", home / "models" / "rater-ja")
    rater = build_rater(Settings())
    speakers = [Interview(**interview(kind, "ja")) for kind in ("weak", "middling", "strong")]
    scores = [build_rater(Settings(), ScriptedJudge()).estimate(each.turns, "ja").score for each in speakers]
    assert scores == pytest.approx(FORMAT_1_SCORES, abs=0.01)
    assert rater.rate(speakers[-1]).profile["accuracy"].score > 6
