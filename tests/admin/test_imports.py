"""Interviews that people held."""

import ast
import io
import json
import wave
import zipfile
from importlib.resources import files
from typing import get_args

import av
import numpy as np
import pytest

from mensetsu.admin.exports.elan import Segment, eaf_of
from mensetsu.admin.imports import records
from mensetsu.admin.imports.accept import import_recording
from mensetsu.admin.imports.exchanges import exchanges_of
from mensetsu.admin.imports.speaker_marks import read_speakers
from mensetsu.admin.imports.splitting import split_import
from mensetsu.data.corpora.timed.speakers import Names
from mensetsu.data.interviews import Interview
from mensetsu.data.records import Outcome, Transcript
from mensetsu.runtime.engines import RATE, Span
from mensetsu.speech.audio import decode
from mensetsu.speech.two_speakers import Splitter
from tests.admin.page_text import texts
from tests.clients import STORY, refusal, refused
from tests.data import timed_files
from tests.fakes import HEARD, ToneCodec

TURNS = [{"question": "What did you do last summer?", "response": STORY["en"], "function": "narrate"}]
TALK = [("interviewer", 0.5, 1.5), ("candidate", 2.5, 4.5), ("interviewer", 5.5, 6.5), ("candidate", 7.5, 8.5)]
HERTZ = {"interviewer": 900, "candidate": 220}
TABLE = "start,end,speaker,text\n0.5,1.5,T,Where?\n0:02.5,0:04.5,S,In Osaka.\n5.5,6.5,T,Why?\n7.5,8.5,S,\n"


def recording(*channels, talk=TALK):
    """Each channel is how loudly it hears the interviewer and the candidate, who are two tones."""
    time = np.arange(round(talk[-1][2] + 0.5) * RATE) / RATE
    voices = {who: np.zeros(len(time)) for who in HERTZ}
    for who, start, end in talk:
        voices[who] += np.sin(2 * np.pi * HERTZ[who] * time) * ((start <= time) & (time < end))
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((len(channels), 2, RATE, 0, "NONE", ""))
        writer.writeframes((np.stack(list(voices.values()), 1) @ np.array(channels).T * 20_000).astype("<i2").tobytes())
    return file.getvalue()


@pytest.fixture
def sitting(office, monkeypatch):
    def loud_spans(samples, _):
        loud = np.abs(samples).reshape(-1, 160).max(axis=1) > 0.02
        return [Span(*pair) for pair in (np.flatnonzero(np.diff(np.pad(loud, 1))) / 100).reshape(-1, 2).tolist()]

    monkeypatch.setattr(office.interviewer.service.engines.codec, "speech_spans", loud_spans)
    return office.sitting()[0]


def upload(office, sitting, content, **query):
    intake = office.ok(f"POST /sittings/{sitting}/recordings", content=content, params={"candidate_id": "001", **query})
    office.work("import")
    return f"/sessions/{intake['session_id']}"


def voices_in(office, url):
    return voices_of(decode(office.get(url.removeprefix("/api/v1")).content).samples)


def voices_of(samples):
    turns = 2j * np.pi * np.arange(len(samples)) / RATE
    return [who for who, hertz in HERTZ.items() if abs(np.mean(samples * np.exp(hertz * turns))) > 0.002]


def assert_told_apart(office, url):
    session = office.ok(f"GET {url}")
    assert [voices_in(office, turn["audio_url"]) for turn in session["turns"]] == [["candidate"]] * 2
    assert voices_in(office, session["turns"][1]["question_audio_url"]) == ["interviewer"]
    assert (session["result"]["stage"], session["result"]["imported"]) == ("unreviewed", True)
    return session


def test_transcripts_are_rated_as_the_command_would_and_keep_peoples_labels(office, sitting):
    interviews = [
        {"id": key, "language": "en", "turns": TURNS, **more} for key, more in (("001", {}), ("9", {"level": "IH"}))
    ]
    content = "\n".join(map(json.dumps, interviews))
    first, _ = office.ok(f"POST /sittings/{sitting}/transcripts", content=content)
    assert office.listed(sitting)["9"]["stage"] == "unrated"
    office.work("import")
    session = office.ok(f"GET /sessions/{first['session_id']}")
    rating = office.interviewer.service.engines.rater.rate(Interview(**interviews[0] | {"id": session["id"]}))
    assert (session["ratings"], session["candidate_name"]) == ([rating.model_dump(mode="json")], "Candidate One")
    assert (session["turns"][0]["labels"]["function"], session["turns"][0]["plan"]) == ("narrate", None)
    assert [(each["level"], each["source"]) for each in office.listed(sitting).values()][2] == ("IH", "examiner")

    assert (
        refused(office.post(f"/sittings/{sitting}/transcripts", content=content.replace("001", "002"))) == "already_sat"
    )
    assert office.listed(sitting)["002"]["session_id"] is None


@pytest.mark.parametrize(
    ("filename", "content", "message"),
    [
        ("a.jsonl", "{", "a.jsonl, line 1"),
        ("a.jsonl", "", "the file holds no interview"),
        ("a.jsonl", json.dumps({"id": "1", "language": "ja", "turns": TURNS}), "a.jsonl, interview '1': its language"),
        ("../turns.csv", "id,question\n1,Where?", "_._turns.csv: no column headed 'response'"),
    ],
)
def test_a_bad_transcript_is_refused_under_its_own_name(office, sitting, filename, content, message):
    response = office.post(f"/sittings/{sitting}/transcripts", content=content, params={"filename": filename})
    assert refusal(response, 422).startswith(message)


def test_two_channels_tell_the_speakers_apart_though_each_hears_the_other(office, sitting):
    url = upload(office, sitting, recording((0.3, 0.05), (0.2, 1)), candidate_channel="right")
    assert [turn["response"] for turn in assert_told_apart(office, url)["turns"]] == [HEARD["en"]] * 2
    assert (
        refused(office.call(f"PUT {url}/speakers", content=TABLE, params={"candidate": "S", "interviewer": "T"}))
        == "not_marking"
    )


@pytest.mark.parametrize(
    ("channels", "query", "problem"),
    [
        ([(1, 1)], {}, None),
        ([(1, 1)], {"candidate_channel": "left"}, "one_channel"),
        ([(1, 0.9), (0.9, 1)], {"candidate_channel": "right"}, "channels_alike"),
        ([(1, 0), (0, 1)], {"candidate_channel": "left"}, "candidate_speaks_first"),
    ],
)
def test_any_other_recording_waits_for_a_person_to_mark_the_speakers(office, sitting, channels, query, problem):
    url = upload(office, sitting, recording(*channels), **query)
    intake = office.ok(f"GET {url}/speakers", "examiner")
    assert (intake["step"], intake["problem"], office.ok(f"GET {url}")["ratings"]) == ("marking", problem, [])
    assert office.listed(sitting, "queue", "examiner")["001"]["reasons"] == ["marking"]
    assert voices_in(office, f"{url}/speakers/audio") == list(HERTZ)

    marked = [each | {"speaker": who} for each, (who, *_) in zip(intake["segments"], TALK, strict=True)]
    for wrong, named in (({"speaker": None}, "no speaker"), ({"end_s": 60}, "after the recording")):
        assert named in refusal(
            office.call(f"PUT {url}/speakers", json={"segments": [*marked[:3], marked[3] | wrong]}), 422
        )
    office.ok(f"PUT {url}/speakers", "examiner", json={"segments": marked})
    office.work("import")
    assert_told_apart(office, url)


def test_a_table_with_times_gives_the_speakers_and_their_words(office, sitting):
    intake = office.ok(f"POST /sittings/{sitting}/recordings?candidate_id=001", content=recording((1, 1)))
    url = f"/sessions/{intake['session_id']}"
    assert "it has 'T', 'S'" in refusal(office.call(f"PUT {url}/speakers", content=TABLE), 422)
    office.ok(f"PUT {url}/speakers", content=TABLE, params={"candidate": "S", "interviewer": "T"})
    office.work("import")
    turns = assert_told_apart(office, url)["turns"]
    assert [(each["question"], each["response"]) for each in turns] == [("Where?", "In Osaka."), ("Why?", HEARD["en"])]


@pytest.mark.parametrize(
    ("content", "problem"),
    [(b"Not sound.", "unreadable"), (recording((1, 1))[:99_000], "unreadable"), (recording((0, 0)), "no_speech")],
    ids=["text", "cut off", "silence"],
)
def test_a_useless_recording_says_so_and_leaves_nothing_behind(office, sitting, content, problem):
    before = office.listed(sitting)
    for candidate_id in ("001", "new"):
        url = upload(office, sitting, content, candidate_id=candidate_id)
        intake = office.ok(f"GET {url}/speakers")
        assert (intake["step"], intake["problem"]) == ("failed", problem)
        assert office.store.recordings.keys(f"{intake['session_id']}/") == []
        assert refused(office.call(f"PUT {url}/speakers", content=TABLE)) == "not_marking"
    assert office.listed(sitting) == before
    assert office.ok(f"GET {upload(office, sitting, recording((1, 1)))}")["result"]["attempt"] == 1


def test_a_failed_import_keeps_a_candidate_whom_a_roster_has_listed_since(either_store):
    store, sitting = either_store, either_store.sittings.add("Spring", "en")
    first = import_recording(store, "admin", sitting, b"Not sound.", "1", None, None)
    store.sittings.enrol(sitting.id, [("1", "One", {})])
    second = import_recording(store, "admin", sitting, b"Not sound.", "2", None, None)
    for each in (first, second):
        split_import(store, Splitter(ToneCodec()).split, each.session_id)
    assert store.sittings.names(sitting.id) == {"1": "One"}


def test_two_tracks_tell_the_speakers_apart(office, sitting):
    file = io.BytesIO()
    with av.open(file, "w", format="matroska") as container:
        streams = [container.add_stream("flac", rate=RATE, layout="mono") for _ in HERTZ]
        for stream, loudness in zip(streams, [(1, 0), (0, 1)], strict=True):
            frame = av.AudioFrame.from_ndarray(np.frombuffer(recording(loudness)[44:], np.int16)[None], "s16", "mono")
            frame.sample_rate, frame.pts = RATE, 0
            container.mux([*stream.encode(frame), *stream.encode(None)])
    assert_told_apart(office, upload(office, sitting, file.getvalue(), candidate_channel="right"))


def test_our_own_elan_export_is_read_back():
    said = [Segment(speaker=who, start_s=s, end_s=e, text="はい", labels={"function": "fact"}) for who, s, e in TALK]
    found = read_speakers(eaf_of(said, None), "a.eaf", Names())
    assert [(each.speaker, each.start_s, each.end_s, each.text) for each in found] == [(*t, "はい") for t in TALK]


def test_a_transcript_that_outlasts_its_recording_is_not_trusted(office, sitting):
    intake = office.ok(f"POST /sittings/{sitting}/recordings?candidate_id=001", content=recording((1, 1)))
    route, late = f"/sessions/{intake['session_id']}/speakers", timed_files.table() + "20,25,candidate,More."
    office.ok(f"PUT {route}", content=late)
    office.work("import")
    intake = office.ok(f"GET {route}")
    assert (intake["step"], intake["problem"], len(intake["segments"])) == ("marking", "times_outside", len(TALK))
    assert office.call(f"PUT {route}", content=late).json()["code"] == "stretch_outside"


def test_a_meetings_transcript_finds_the_candidate_by_their_name_on_the_roster(office, sitting):
    content = timed_files.subtitles(timed_files.renamed("Ms Lee", "Candidate One"))
    office.ok(f"PUT {(url := upload(office, sitting, recording((1, 1))))}/speakers", content=content)
    office.work("import")
    assert [(t["question"], t["response"]) for t in assert_told_apart(office, url)["turns"]] == timed_files.TURNS

    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        archive.writestr("002.vtt", content.replace("One", "Two"))
        archive.writestr("003.m4a", "sound")
    [alone] = office.ok(f"POST /sittings/{sitting}/transcripts?filename=a.zip", content=file.getvalue())
    assert (alone["id"], alone["level"], alone["passed_over"]) == ("002", None, ["003.m4a"])


@pytest.mark.parametrize("source", ["channels", "marks"])
@pytest.mark.parametrize(("words", "count"), [("I see.", 2), ("はい、ええ。", 2), ("Why?", 3)])
def test_a_backchannel_in_a_pause_is_told_from_a_short_question(office, sitting, monkeypatch, source, words, count):
    def transcribe(clips):
        short = voices_of(clips[0].samples) == ["interviewer"] and len(clips[0].samples) < 2 * RATE
        return [Transcript(outcome=Outcome.ANSWERED, text=words if short else HEARD["en"], producer="scripted")]

    monkeypatch.setattr(office.interviewer.service.engines.final_recognizer, "transcribe", transcribe)
    talk = [("interviewer", 0.5, 3.5), ("candidate", 4, 6), ("interviewer", 7, 8.2), ("candidate", 9, 11)]
    talk += [("interviewer", 12, 15), ("candidate", 16, 18.5)]
    channel = {"candidate_channel": "right"} if source == "channels" else {}
    url = upload(office, sitting, recording((1, 0), (0, 1), talk=talk), **channel)
    if source == "marks":
        marks = [{"speaker": who, "start_s": start_s, "end_s": end_s} for who, start_s, end_s in talk]
        office.ok(f"PUT {url}/speakers", json={"segments": marks})
        office.work("import")
    turns = office.ok(f"GET {url}")["turns"]
    assert [voices_in(office, turn["audio_url"]) for turn in turns] == [["candidate"]] * count


def test_a_backchannel_on_the_other_channel_mutes_none_of_the_answer(office, sitting):
    talk = [*TALK[:2], ("interviewer", 3.2, 3.8), *TALK[2:]]
    url = upload(office, sitting, recording((1, 0.02), (0.02, 1), talk=talk), candidate_channel="right")
    segments = office.ok(f"GET {url}/speakers")["segments"]
    assert [round(each["end_s"] - each["start_s"]) for each in segments if each["speaker"] == "candidate"] == [2, 1]
    assert len(office.ok(f"GET {url}")["turns"]) == 2


def test_two_people_marking_at_once_keep_each_others_marks(office, sitting):
    route = f"{upload(office, sitting, recording((1, 1)))}/speakers"
    opened = office.ok(f"GET {route}")

    def edit(who, index, **change):
        times = {name: opened["segments"][index][name] for name in ("start_s", "end_s")}
        return office.call(f"PATCH {route}", who, json={**times, "seen": {"speaker": None}, **change})

    assert edit("admin", 0, speaker="interviewer").is_success
    assert edit("examiner", 1, speaker="candidate", split_s=3).is_success
    assert edit("examiner", 0, speaker="interviewer").is_success
    assert refused(edit("examiner", 0, speaker="neither")) == refused(edit("admin", 1)) == "changed_meanwhile"
    assert edit("admin", 2, split_s=1).json()["code"] == "split_outside"
    outdated = office.call(f"PUT {route}", content=timed_files.table(), params={"revision": opened["revision"]})
    assert refused(outdated) == "changed_meanwhile"
    now = office.ok(f"GET {route}")
    assert (now["step"], [t["speaker"] for t in now["segments"]]) == (
        "marking",
        ["interviewer", "candidate", *[None] * 3],
    )


def test_a_brief_remark_does_not_end_an_answer_and_a_very_long_answer_is_divided():
    talk = [("interviewer", 0, 2), ("candidate", 3, 9), ("interviewer", 9.2, 10.1), ("candidate", 10.2, 200)]
    talk += [("candidate", 201, 400), ("interviewer", 401, 403)]
    found = exchanges_of([records.Segment(speaker=who, start_s=start, end_s=end) for who, start, end in talk], {})
    assert [(len(each.interviewer), len(each.candidate)) for each in found] == [(1, 2), (0, 1)]


def test_every_error_and_problem_of_an_import_has_its_words():
    folders = [files("mensetsu.admin.imports"), files("mensetsu.data.corpora")]
    trees = [ast.parse(path.read_text("utf-8")) for folder in folders for path in folder.rglob("*.py")]
    calls = [node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Call)]
    errors = [call for call in calls if getattr(call.func, "id", "") in ("InputError", "TooLargeError")]
    codes = {call.args[1].value for call in errors if call.args[1:] and isinstance(call.args[1], ast.Constant)}
    # A language is missing only in `mensetsu import`, since a sitting has one.
    keys = {f"refusal.{code}" for code in codes - {"no_language"}}
    keys |= {f"{group}.{code}" for group in ("import", "review.speakers.problem") for code in get_args(records.Problem)}
    assert len(codes) > 20
    assert keys - set(texts("ja")) == set()
