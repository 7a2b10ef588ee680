"""What a version covers, what may not validate it, and what happens to stored interviews when it changes."""

import json
import shutil
from dataclasses import replace

import pytest

from mensetsu import digests
from mensetsu.admin.demo.home import INTERVIEWS
from mensetsu.admin.validation.jobs import queue_after_start
from mensetsu.admin.validation.rerating import RATE_EVERYONE
from mensetsu.data import WEIGHTS
from mensetsu.data.fingerprints import FingerprintIndex, fingerprint_of, packed, unpacked
from mensetsu.data.interviews import Interview, LabelledInterview
from mensetsu.data.language_codes import PACKS
from mensetsu.data.levels import Level
from mensetsu.data.provenance import LEARNED_FROM
from mensetsu.data.records import Outcome, Transcript
from mensetsu.data.store.jobs import IMPORT, RATE_AGAIN
from mensetsu.data.store.validations import CHECK_VALIDATION
from mensetsu.lab.train.install import install
from mensetsu.lab.train.refit import refit
from mensetsu.scoring.rater.level_model import LevelModel
from mensetsu.settings import Settings
from mensetsu.wiring import build_rater
from tests.admin.validating import passed, rate_blind
from tests.clients import CLASSES, SPEECH, open_office, roster_of
from tests.commands import lines
from tests.fakes import HEARD, LANGUAGES, ScriptedJudge
from tests.speakers import ANSWERS, interview, labelled

KINDS = ("weak", "middling", "strong")


def provenance(**settings):
    return build_rater(Settings(**settings), ScriptedJudge()).provenance("en")


def train(home, *learned_from):
    """Install a rater that is a level kinder than the shipped one."""
    shipped = LevelModel.load(WEIGHTS / "rater-en")
    model = replace(shipped, config=shipped.config.model_copy(update={"correction": {"bias": 1}, "version": "own"}))
    install(model.save, home / "models" / "rater-en", {}, [Interview(**each) for each in learned_from])


def imported(office, *interviews):
    """The ids of these interviews' sessions, imported into a new sitting and rated blind."""
    sitting, _ = office.sitting(roster_of(len(interviews)))
    content = "\n".join(json.dumps(each | {"id": str(number)}) for number, each in enumerate(interviews))
    ids = [each["session_id"] for each in office.ok(f"POST /sittings/{sitting}/transcripts", content=content)]
    office.work(IMPORT)
    for session_id in ids:
        rate_blind(office, session_id, "IM")
    return ids


def held(office, *answers):
    candidate = office.candidate(typed_answers=True)
    candidate.answer(*answers)
    office.ok(f"POST /sessions/{candidate.id}/finish")
    return candidate


def finish_jobs(office):
    while office.work(CHECK_VALIDATION, RATE_EVERYONE):
        pass


@pytest.mark.parametrize("language", ["en", "ja"])
def test_a_fingerprint_knows_an_interview_that_was_corrected_or_cut_up_differently(language):
    originals = [ANSWERS[language, kind] for kind in KINDS]
    index = FingerprintIndex(unpacked(packed([*map(fingerprint_of, originals), fingerprint_of([])])))
    for position, answers in enumerate(originals):
        corrected = ["Something else.", *answers[1:]]
        for copy in (corrected, [" ".join(answers).upper().replace(".", "")]):
            assert index.matches(fingerprint_of(copy)) == [position]
    assert index.matches(fingerprint_of(originals[2][3:])) == [2]
    assert index.matches(fingerprint_of([HEARD[language]])) == index.matches(fingerprint_of([""])) == []


def test_stored_fingerprints_keep_their_meaning():
    assert fingerprint_of(["I like tennis a lot."]).tolist() == [275980, 762508, 783561, 968721]


@pytest.mark.parametrize(
    ("model", "part"),
    [("rater-en", "rater"), ("judge", "judge"), ("accuracy-en", "detector"), ("delivery", "delivery")],
)
def test_the_version_follows_each_models_content(home, model, part):
    before = provenance()
    shutil.copytree(WEIGHTS / model, folder := home / "models" / model)
    (folder / "card.json").write_text("{}")
    assert provenance().version == before.version
    weights = max(folder.glob("*.safetensors"), key=lambda path: path.stat().st_size)
    content = bytearray(weights.read_bytes())
    content[-2] ^= 1
    weights.write_bytes(content)
    assert provenance().changed_from(before.parts) == [part]
    assert provenance().version != before.version


def test_the_version_follows_the_whisper_model_and_not_its_spelling():
    assert provenance(whisper_model="openai/whisper-small").version == provenance().version
    assert provenance(whisper_model="base").changed_from(provenance().parts) == ["whisper"]


def test_the_version_follows_the_rules_and_the_pack_but_not_their_comments(tmp_path):
    def hashes(name, *edits):
        shutil.copytree(PACKS / "en", folder := tmp_path / name)
        shutil.copy(digests.PACKAGE / "scoring/rater/rating.py", folder)
        for file, old, new in edits:
            text = (folder / file).read_text("utf-8")
            assert old in text
            (folder / file).write_text(text.replace(old, new, 1), "utf-8")
        return digests.code_hash(folder, ("*.py",)), digests.pack_hash(folder)

    prose = [("rating.py", '"""Rates', '# A comment.\n"""It rates'), ("grammar.yaml", "name: ", "name: the ")]
    rules = [("rating.py", "DISAGREEMENT = ", "DISAGREEMENT = 1 + "), ("language.yaml", "_form: ", "_form: 1")]
    same = hashes("same")
    assert hashes("reworded", *prose) == same
    assert not set(hashes("changed", *rules)) & set(same)
    assert all(any(digests.PACKAGE.glob(each)) for each in (*digests.SCORING_CODE, *digests.SPEECH_CODE))


def test_the_rater_uses_the_dialogue_models_of_the_schools_judge(home):
    shipped, settings = build_rater(Settings()).dialogue, Settings()
    shutil.copytree(WEIGHTS / "judge", folder := home / "models" / "judge")
    replace(shipped, appropriateness=shipped.difficulty).save(folder)
    assert (
        build_rater(settings).dialogue.appropriateness.bias == shipped.difficulty.bias != shipped.appropriateness.bias
    )
    for path in folder.glob("*-linear.safetensors"):
        path.unlink()  # The paper's preset has none.
    assert build_rater(settings).dialogue.appropriateness.bias == shipped.appropriateness.bias


def test_what_was_trained_on_copies_and_the_demo_are_left_out_and_counted(home):
    weak, middling, strong = map(interview, KINDS)
    train(home, strong)
    assert b"Lisbon" not in (home / "models" / "rater-en" / LEARNED_FROM).read_bytes()
    corrected = json.loads(json.dumps(strong).replace("Lisbon", "Porto").replace("Kobe", "Nara"))
    demo = json.loads(INTERVIEWS.read_text("utf-8").splitlines()[0])
    demo = {
        "language": "en",
        "turns": [{name: each[name] for name in ("question", "response")} for each in demo["turns"]],
    }
    with open_office(home) as office:
        imported(office, weak, middling, corrected, demo)
        imported(office, middling)
        rate_blind(office, held(office, *ANSWERS["en", "strong"][:6]).id, "AL")
        found = office.ok("GET /validation/en")
    assert (found["report"]["count"], found["left_out"]) == (2, {"trained_on": 2, "demo": 1, "duplicate": 1})


def test_a_model_with_no_record_of_its_training_is_validated_only_by_interviews_that_it_held(home):
    with open_office(home) as office:
        rate_blind(office, held(office, *ANSWERS["en", "middling"][:3]).id, "IL")
    train(home)
    with open_office(home) as office:
        imported(office, interview("weak"))
        rate_blind(office, held(office, *ANSWERS["en", "strong"][:3]).id, "AL")
        found = office.ok("GET /validation/en")
        queue_after_start(office.interviewer.service)
        assert office.work(RATE_EVERYONE) == []
    assert (found["report"]["count"], found["left_out"]) == (1, {"may_be_trained_on": 2})


def test_a_written_score_follows_the_interviews_when_everyone_is_rated_again(home):
    with open_office(home) as office:
        sitting, _ = office.sitting(roster_of(4), classes=CLASSES)
        content = "\n".join(json.dumps(interview(kind) | {"id": str(number)}) for number, kind in enumerate(KINDS))
        office.ok(f"POST /sittings/{sitting}/transcripts", content=content)
        office.work(IMPORT)
        office.ok(f"POST /sittings/{sitting}/place", json={"weights": {"interview": 1, "written": 1}})
        before = office.listed(sitting)["1"]["other_score"]
    train(home, interview("weak"))
    with open_office(home) as office:
        office.ok("POST /validation/en/rate-again")
        finish_jobs(office)
        assert office.listed(sitting)["1"]["other_score"] == pytest.approx(before + 1, abs=0.4)


def test_after_training_everyone_is_rated_again_and_earlier_blind_ratings_count(either):
    home, settings = either.home, either.model_dump(exclude={"home"}, exclude_defaults=True)
    with open_office(home, **settings) as office:
        ids = imported(office, *map(interview, KINDS))
        reviewed, released = (held(office, *ANSWERS["en", "middling"][part]) for part in (slice(4), slice(4, 8)))
        office.ok(f"POST /sessions/{reviewed.id}/ratings", json={"level": "NH"})
        before = {each: office.store.sessions.get(each) for each in (*ids, reviewed.id, released.id)}
        sitting, old = before[released.id].sitting_id, before[released.id].ratings[-1]
        office.ok(f"POST /sittings/{sitting}/release", json={"keys": [office.roster(sitting)["001"]["key"]]})
        office.store.validations.put(passed(old.version, parts=old.parts))
    train(home, interview("weak"))
    with open_office(home, **settings) as office:
        found = office.ok("GET /validation/en")
        assert (found["in_force"], found["changed_parts"], found["unscored"]) == (None, ["rater"], 2)
        assert "not_scored_yet" in [each["code"] for each in found["report"]["lacking"]]
        for _ in range(2):
            queue_after_start(office.interviewer.service)
            finish_jobs(office)
        for session_id, earlier in before.items():
            *kept, new = office.store.sessions.get(session_id).ratings
            assert (tuple(kept), new.version) == (earlier.ratings, found["version"])
        assert new.level != old.level == office.client.post("/api/v1/reports", json=released.entry).json()["level"]
        assert office.listed(before[reviewed.id].sitting_id)["001"]["level"] == "NH"
        found = office.ok("GET /validation/en")
        assert (found["report"]["count"], found["left_out"]["trained_on"]) == (2, 1)
        assert found["rerating"] == {"outdated": 0, "running": False}
        office.ok(f"DELETE /sessions/{ids[1]}")
        assert office.ok("GET /validation/en")["report"]["count"] == 1


def test_another_whisper_hears_the_blind_interviews_again_and_changes_no_rating_unasked(home, monkeypatch):
    with open_office(home) as office:
        candidate = held(office, SPEECH, SPEECH, SPEECH)
        rate_blind(office, candidate.id, "IM")
        correction = {"response": " ".join(ANSWERS["en", "weak"]), "was": HEARD["en"]}
        office.ok(f"POST /sessions/{candidate.id}/turns/1/corrections", json=correction)
        office.work(RATE_AGAIN)
        before = office.store.sessions.get(candidate.id)
    monkeypatch.setenv("MENSETSU_WHISPER_MODEL", "base")
    with open_office(home) as office:
        said, heard = ANSWERS["en", "strong"][4:7], []

        def transcribe(clips):
            heard.append(clips)
            return [Transcript(outcome=Outcome.ANSWERED, text=said[len(heard) - 1])]

        office.interviewer.service.engines.final_recognizer.transcribe = transcribe
        queue_after_start(office.interviewer.service)
        finish_jobs(office)
        found = office.ok("GET /validation/en")
        (score,) = {each for row in found["report"]["levels"] for each in row["scores"] or ()}
        assert len(heard) == 3 and score > max(each.score or 1 for each in before.ratings) + 1
        assert office.store.sessions.get(candidate.id) == before
        assert found["rerating"] == {"outdated": 1, "running": False}

        assert office.ok("POST /validation/en/rate-again") == {"outdated": 1, "running": True}
        finish_jobs(office)
        assert office.store.sessions.get(candidate.id).ratings[-1].version == found["version"]


def test_the_command_scores_and_rates_again_with_no_server(home, monkeypatch):
    monkeypatch.setattr("mensetsu.wiring.build_judge", lambda _: ScriptedJudge())
    with open_office(home) as office:
        imported(office, interview("middling"))
    train(home, interview("weak"))
    for options, outdated in ((["--dry-run"], 1), (["--rate-again"], 0)):
        (found,) = lines("validate", "-l", "en", *options, status=1)
        assert (found["report"]["count"], found["rerating"]["outdated"]) == (1, outdated)


def test_a_refit_is_compared_with_the_current_rater_on_interviews_that_neither_learned_from():
    interviews, shipped = [LabelledInterview(**each) for each in labelled(45)], LevelModel.load(WEIGHTS / "rater-en")
    mislabelled = [each.model_copy(update={"level": Level.S}) if each.level == "NM" else each for each in interviews]
    learned = [fingerprint_of(turn.response for turn in each.turns) for each in interviews if each.level == "NM"]
    before = [
        refit(each, LANGUAGES["en"], ScriptedJudge(), shipped, shipped, 0, learned).before
        for each in (interviews, mislabelled)
    ]
    assert before[0] == before[1]
