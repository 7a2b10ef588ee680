import base64
import errno
import hashlib
import os
import socket

import pytest

from mensetsu.data.interviews import MAX_TEXT_CHARS
from mensetsu.speech.audio import MAX_BYTES, decode, wav_bytes
from mensetsu.web.guards import MAX_JSON_BYTES
from tests.clients import SPEECH, failing, recordings, refusal, served_candidate
from tests.fakes import tone

JSON = {"Content-Type": "application/json"}


def digest(body, algorithm="sha-256"):
    value = base64.b64encode(hashlib.new(algorithm.replace("-", ""), body).digest()).decode()
    return {"Content-Digest": f"{algorithm}=:{value}:"}


def goes_on(office, candidate):
    """Nothing was kept of the refused answer, and a good one is taken."""
    assert office.session(candidate)["turns"][0]["answered_at"] is None
    return candidate.put(1).json()["next"]["turn"] == 2


@pytest.mark.parametrize("algorithm", ["sha-256", "sha-512"])
def test_content_digest_is_checked(office, algorithm):
    candidate = office.candidate()
    for header in (digest(SPEECH[:-2], algorithm), digest(SPEECH, "md5"), {"Content-Digest": "nonsense"}):
        assert "Content-Digest" in refusal(candidate.put(1, SPEECH, header), 422)
    assert candidate.put(1, SPEECH, digest(SPEECH, algorithm)).status_code == 200


@pytest.mark.parametrize(("turn", "status"), [(0, 404), (-1, 404), (2, 404), (10**30, 404), ("first", 422)])
def test_a_wrong_turn_number_is_refused(office, turn, status):
    candidate = office.candidate()
    assert ("the latest is turn 1" if status == 404 else "number") in refusal(candidate.put(turn), status)
    assert goes_on(office, candidate)


BAD_ANSWERS = {
    "empty": (b"", {}, 422, "is empty"),
    "only a header": (tone(0), {}, 422, "the recording"),
    "cut off": (SPEECH[: len(SPEECH) // 2], {}, 422, "cut off"),
    "not audio": (b"<html>Sign in to the network</html>", {"Content-Type": "audio/wav"}, 422, "is not WAV"),
    "too long": (wav_bytes(decode(SPEECH).samples.repeat(7), rate=100), {}, 413, "5 minutes"),
    "malformed JSON": (b'{"text": "I li', JSON, 422, "JSON"),
    "not UTF-8": ('{"text": "はい"}'.encode("cp932"), JSON, 422, "JSON"),
    "no text": (b"{}", JSON, 422, "text"),
    "a number": (b'{"text": 5}', JSON, 422, "text"),
    "unknown button": (b'{"request": "help"}', JSON, 422, "request"),
    "long text": ("a" * (MAX_TEXT_CHARS + 1), {}, 413, "20,000 characters"),
    "large JSON": ("a" * MAX_JSON_BYTES, {}, 413, "0.2 MB"),
}


@pytest.mark.parametrize(("body", "headers", "status", "named"), BAD_ANSWERS.values(), ids=BAD_ANSWERS)
def test_a_bad_answer_is_refused_and_the_interview_goes_on(office, body, headers, status, named):
    candidate = office.candidate(typed_answers=True)
    assert named in refusal(candidate.put(1, body, headers), status)
    assert recordings(office, candidate) == []
    assert goes_on(office, candidate)


@pytest.mark.parametrize("stated", [{}, {"Content-Length": str(MAX_BYTES + 1_000_000)}], ids=["chunked", "stated"])
def test_an_oversized_upload_is_refused(office, served, stated):
    candidate = served_candidate(office, served)
    megabytes = (bytes(1_000_000) for _ in range(MAX_BYTES // 1_000_000 + 1))
    assert "50 MB" in refusal(candidate.put(1, megabytes, stated), 413)
    assert goes_on(office, candidate)


def test_a_connection_lost_in_mid_upload_stores_nothing(office, served):
    candidate = served_candidate(office, served)
    head = f"PUT {candidate.url}/turns/1 HTTP/1.1\r\nHost: localhost\r\nContent-Length: {len(SPEECH) + 10}\r\n"
    with socket.create_connection((served.base_url.host, served.base_url.port)) as connection:
        connection.sendall(f"{head}Authorization: {candidate.headers['Authorization']}\r\n\r\n".encode() + SPEECH)
        connection.shutdown(socket.SHUT_WR)
        connection.recv(1)
    assert candidate.put(1, tone(0.4)).status_code == 200
    assert recordings(office, candidate) == [tone(0.4)]


def test_a_spoken_sitting_refuses_text_but_takes_the_buttons(office):
    candidate = office.candidate()
    assert "spoken answers only" in refusal(candidate.put(1, "Hello."), 422)
    assert candidate.put(1, b'{"request": "repeat"}', JSON).json()["next"]["turn"] == 2
    assert office.session(candidate)["turns"][0]["analysis"]["move"] == "repeat"


def test_an_interrupted_recording_is_kept_as_a_fault(office):
    candidate = office.candidate()
    assert candidate.put("1?interrupted=true").status_code == 200
    assert candidate.put("2?interrupted=true", b"").status_code == 200
    assert [turn["outcome"] for turn in office.session(candidate)["turns"]] == ["fault", "fault", None]
    assert recordings(office, candidate) == [SPEECH]


def test_an_answer_that_does_not_reach_the_disk_is_not_acknowledged(office, monkeypatch):
    candidate = office.candidate()
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", failing(OSError(errno.ENOSPC, "No space left on device")))
        assert "disk" in refusal(candidate.put(1), 503)
    assert recordings(office, candidate) == []
    assert goes_on(office, candidate)
