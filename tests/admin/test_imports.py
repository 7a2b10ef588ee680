"""Interviews that people held."""

import io
import json
import wave

import numpy as np
import pytest

from mensetsu.admin.exports.elan import Segment, eaf_of
from mensetsu.admin.imports import state as imports
from mensetsu.admin.imports.job import exchanges_of
from mensetsu.admin.imports.speaker_marks import read_speakers
from mensetsu.data.errors import InputError
from mensetsu.data.interviews import Interview
from mensetsu.runtime.engines import RATE, Span
from mensetsu.speech.audio import decode
from tests.clients import STORY, refusal, refused
from tests.fakes import HEARD

TURNS = [{"question": "What did you do last summer?", "response": STORY["en"], "function": "narrate"}]
TALK = [("interviewer", 0.5, 1.5), ("candidate", 2.5, 4.5), ("interviewer", 5.5, 6.5), ("candidate", 7.5, 8.5)]
HERTZ = {"interviewer": 900, "candidate": 220}
TABLE = "start,end,speaker,text\n0.5,1.5,T,Where?\n0:02.5,0:04.5,S,In Osaka.\n5.5,6.5,T,Why?\n7.5,8.5,S,\n"


def recording(*channels):
    """Each channel is how loudly it hears the interviewer and the candidate, who are two tones."""
    time = np.arange(9 * RATE) / RATE
    voices = {who: np.zeros(len(time)) for who in HERTZ}
    for who, start, end in TALK:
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
    samples = decode(office.get(url.removeprefix("/api/v1")).content).samples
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
def test_a_useless_recording_says_so_and_leaves_room_for_another(office, sitting, content, problem):
    for _ in range(2):
        intake = office.ok(f"GET {upload(office, sitting, content)}/speakers")
        assert (intake["step"], intake["problem"]) == ("failed", problem)


def test_an_elan_file_is_read_by_its_tiers():
    eaf = eaf_of([Segment(speaker=who, start_s=start, end_s=end, text="はい") for who, start, end in TALK], None)
    found = read_speakers(eaf, "a.eaf", "candidate", "interviewer")
    assert sorted((each.speaker, each.start_s, each.end_s) for each in found) == sorted(TALK)
    with pytest.raises(InputError, match="not a readable ELAN"):
        read_speakers(eaf[:-30], "a.eaf", "candidate", "interviewer")


@pytest.mark.parametrize(
    ("row", "message"), [("9,8,S,", "must end after"), ("soon,9,S,", "not a time"), ("8,9,Ss,", "is neither")]
)
def test_a_bad_row_of_times_is_named(row, message):
    with pytest.raises(InputError, match=f"row 6: .*{message}"):
        read_speakers(f"{TABLE}{row}".encode(), "a.csv", "S", "T")


def test_a_listeners_murmur_does_not_end_an_answer_and_a_very_long_answer_is_divided():
    talk = [("interviewer", 0, 2), ("candidate", 3, 9), ("interviewer", 9, 9.4), ("candidate", 9.6, 200)]
    talk += [("candidate", 201, 400), ("interviewer", 401, 403)]
    found = exchanges_of([imports.Segment(speaker=who, start_s=start, end_s=end) for who, start, end in talk])
    assert [(len(each.interviewer), len(each.candidate)) for each in found] == [(1, 2), (0, 1)]
