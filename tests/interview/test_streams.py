"""Answers that are sent while they are spoken, and the final pass over them."""

import contextlib
import hashlib
import os
import threading
import time

import numpy as np
import pytest
from fastapi.testclient import TestClient
from hypothesis import given, settings
from hypothesis import strategies as st
from sqlalchemy import event

from mensetsu.app import create_app
from mensetsu.data.records import Outcome, Transcript
from mensetsu.interview.streams import MAX_STREAMS
from mensetsu.interview.wording import prefetch
from mensetsu.runtime.engines import RATE, CrashError
from mensetsu.settings import Settings
from mensetsu.speech.audio import MAX_DURATION_S, decode, pcm_of, wav_of
from tests.clients import STORY, Candidate, failing, refusal
from tests.fakes import HEARD, scripted_interviewer, tone

PCM = pcm_of(np.pad(decode(tone(0.6)).samples, (0, RATE)))
NAME = "0123abcd"


def send(candidate, index, pcm, turn=1, name=NAME):
    url = f"{candidate.url}/turns/{turn}/streams/{name}/{index}"
    return candidate.client.put(url, content=pcm, headers=candidate.headers)


def done(candidate, chunks, pcm=PCM, turn=1):
    body = {"stream": NAME, "chunks": chunks, "sha256": hashlib.sha256(pcm).hexdigest()}
    return candidate.client.put(f"{candidate.url}/turns/{turn}", json=body, headers=candidate.headers)


def stream(candidate, turn=1):
    assert send(candidate, 0, PCM, turn).status_code == 200
    return done(candidate, 1, turn=turn)


def settle(office, candidate):
    while office.interviewer.service.final_pass.step(candidate.id):
        pass
    return office.store.sessions.get(candidate.id)


def hears_finally(office, monkeypatch, text):
    heard = Transcript(outcome=Outcome.ANSWERED, text=text, producer="final")
    monkeypatch.setattr(office.interviewer.service.engines.final_recognizer, "transcribe", lambda _: [heard])


@settings(max_examples=8)
@given(st.sets(st.integers(1, len(PCM) // 2 - 1), max_size=5), st.booleans())
def test_however_it_is_cut_the_same_sound_is_kept_and_then_compressed(office, cuts, twice):
    candidate, edges = office.candidate(), [0, *sorted(2 * cut for cut in cuts), len(PCM)]
    for index in range(len(edges) - 1):
        for _ in range(1 + twice):
            assert send(candidate, index, PCM[edges[index] : edges[index + 1]]).json() == {"chunks": index + 1}
    assert done(candidate, len(edges) - 1).json()["next"]["turn"] == 2
    assert office.store.recordings.read(office.store.sessions.get(candidate.id).turns[0].recording) == wav_of(PCM)
    recording = settle(office, candidate).turns[0].recording
    compressed = office.store.recordings.read(recording)
    assert pcm_of(decode(compressed).samples) == PCM
    assert len(compressed) < len(PCM) / 2
    assert office.store.recordings.keys(f"{candidate.id}/") == list(recording.chunks)


def test_a_damaged_recording_does_not_hold_back_the_rating(office):
    candidate = office.candidate()
    stream(candidate)
    recording = office.store.sessions.get(candidate.id).turns[0].recording
    office.store.recordings.put(recording.chunks[0], b"no header")
    office.interviewer.service.abandon(candidate.id)
    session = settle(office, candidate)
    assert len(session.ratings) == 1
    assert (session.turns[0].final_transcript.text, session.turns[0].recording) == (HEARD["en"], recording)
    assert "second transcription failed" in session.turns[0].final_transcript.problem


def test_it_is_heard_before_done(office, monkeypatch):
    candidate, recognizer, told = office.candidate(), office.interviewer.service.engines.recognizer, []
    monkeypatch.setattr(office.interviewer.service.streams, "on_transcript", lambda *heard: told.append(heard))
    send(candidate, 0, PCM)
    deadline = time.monotonic() + 30
    while not told and time.monotonic() < deadline:
        time.sleep(0.01)
    monkeypatch.setattr(recognizer, "transcribe_pieces", failing(AssertionError("nothing was left to hear")))
    assert done(candidate, 1).status_code == 200
    assert office.store.sessions.get(candidate.id).turns[0].transcript.text == told[0][2].text == HEARD["en"]


def test_a_stream_and_its_whole_file_are_one_answer(office):
    candidate = office.candidate()
    first = stream(candidate).json()
    assert done(candidate, 1).json() == candidate.put(1, wav_of(PCM)).json() == first
    assert "another answer" in refusal(candidate.put(1), 409)
    assert "does not await" in refusal(send(candidate, 1, PCM), 409)


def test_a_broken_stream_is_refused_and_the_whole_file_taken(office):
    candidate = office.candidate()
    send(candidate, 0, PCM[:100])
    assert "before chunk 1" in refusal(send(candidate, 2, PCM), 409)
    assert "other sound" in refusal(send(candidate, 0, PCM), 409)
    assert "whole 16-bit" in refusal(send(candidate, 1, b"odd"), 422)
    assert "stream" in refusal(send(candidate, 0, PCM, name="NOT-HEX!"), 422)
    assert "1 arrived" in refusal(done(candidate, 2), 422)
    assert "sha256" in refusal(done(candidate, 1), 422)
    assert candidate.put(1, wav_of(PCM)).json()["next"]["turn"] == 2


def test_the_limits(office):
    candidate, half_minute = office.candidate(), bytes(2 * RATE * 30)
    for index in range(MAX_DURATION_S // 30):
        assert send(candidate, index, half_minute).status_code == 200
    assert "5 minutes" in refusal(send(candidate, MAX_DURATION_S // 30, half_minute), 413)
    for count in range(1, MAX_STREAMS):
        assert send(candidate, 0, b"\0\0", name=f"{count:08}").status_code == 200
    assert "whole" in refusal(send(candidate, 0, b"\0\0", name="ffffffff"), 413)


def test_another_process_carries_a_stream_on(office):
    candidate = office.candidate()
    send(candidate, 0, PCM[:1000])
    with contextlib.closing(scripted_interviewer(office.home)) as other:
        moved = Candidate(TestClient(create_app(Settings(), other)), **candidate.entry)
        assert send(moved, 1, PCM[1000:]).json() == {"chunks": 2}
    candidate.headers = moved.headers
    assert done(candidate, 2).json()["next"]["turn"] == 2


def test_what_was_said_before_the_page_closed_is_kept_but_not_rated(office):
    candidate = office.candidate()
    send(candidate, 0, PCM)
    office.post(f"/sessions/{candidate.id}/finish")
    session = settle(office, candidate)
    assert pcm_of(decode(office.store.recordings.read(session.turns[0].recording)).samples) == PCM
    assert (session.turns[0].transcript.outcome, session.ratings[0].level) == (Outcome.FAULT, None)


def test_the_rating_waits_for_the_final_transcripts_and_both_are_kept(office, monkeypatch):
    hears_finally(office, monkeypatch, STORY["en"])
    trial = Candidate(office.client, trial=True, language="en")
    stream(trial)
    office.post(f"/sessions/{trial.id}/finish")
    assert (trial.state()["state"], trial.state()["rating_pending"]) == ("finished", True)
    session = settle(office, trial)
    assert (session.turns[0].transcript.text, session.turns[0].final_transcript.text) == (HEARD["en"], STORY["en"])
    assert session.turns[0].final_analysis.words == len(STORY["en"].split())

    typed = office.candidate(typed_answers=True)
    typed.answer(STORY["en"])
    office.post(f"/sessions/{typed.id}/finish")
    assert trial.state()["rating"]["score"] == office.store.sessions.get(typed.id).ratings[0].score
    assert len(settle(office, trial).ratings) == 1


@pytest.mark.parametrize(
    ("final", "ending"), [("I have never studied English.", "self_declared"), (STORY["en"], "misheard")]
)
def test_a_live_mishearing_does_not_give_the_lowest_level(office, monkeypatch, final, ending):
    monkeypatch.setitem(HEARD, "en", "I have never studied English.")
    hears_finally(office, monkeypatch, final)
    candidate = office.candidate()
    assert stream(candidate).json()["state"] == "finished"
    session = settle(office, candidate)
    assert session.ending == ending
    assert ending in session.ratings[0].flags


def test_a_rating_that_rests_on_a_live_transcript_is_flagged(office, monkeypatch):
    final = office.interviewer.service.engines.final_recognizer
    for crashes in (False, True):
        if crashes:
            monkeypatch.setattr(final, "transcribe", failing(CrashError("crashed twice")))
        stream(candidate := office.candidate())
        office.post(f"/sessions/{candidate.id}/finish")
        assert ("unsure_recognition" in settle(office, candidate).ratings[0].flags) == crashes


def test_an_answer_that_crashes_the_judge_is_a_fault_and_the_interview_goes_on(office, monkeypatch):
    candidate = office.candidate(typed_answers=True)
    with monkeypatch.context() as patch:
        patch.setattr(office.interviewer.service.engines.judge, "judge", failing(CrashError("crashed twice")))
        assert candidate.answer(STORY["en"]).json()["next"]["turn"] == 2
    first, second = office.store.sessions.get(candidate.id).turns
    assert (first.transcript.text, first.analysis.move) == (STORY["en"], "fault")
    assert second.question.core == first.question.core
    assert candidate.sit(STORY["en"])["state"] == "finished"


def test_a_decoder_that_keeps_crashing_does_not_cost_the_answer(office, monkeypatch):
    monkeypatch.setattr(office.interviewer.service.engines.codec, "decode", failing(CrashError("crashed twice")))
    candidate = office.candidate()
    assert candidate.put(1, wav_of(PCM)).status_code == 200
    turn = office.store.sessions.get(candidate.id).turns[0]
    assert (office.store.recordings.read(turn.recording), turn.transcript.outcome) == (wav_of(PCM), Outcome.FAULT)


def test_the_next_question_is_ready_before_it_is_asked(office):
    prefetcher, speaker = office.interviewer.prefetcher, office.interviewer.service.speaker
    candidate = office.candidate()
    heard = Transcript(outcome=Outcome.ANSWERED, text=HEARD["en"])
    prepared = set(prefetcher.likely_lines(office.store.sessions.get(candidate.id), heard))
    stream(candidate)
    turn = office.store.sessions.get(candidate.id).turns[1]
    assert set(speaker.lines(turn.question.text, "en", turn.plan)) <= prepared
    assert len(prepared) < 12


def test_a_chunk_takes_one_query_and_is_synced_with_its_folder(office, monkeypatch):
    candidate, queries, synced = office.candidate(), [], []
    send(candidate, 0, PCM[:1000])

    def count(_connection, _cursor, statement, *_):
        queries.append(statement.split()[0])

    monkeypatch.setattr(os, "fsync", synced.append)
    event.listen(office.store.database.engine, "before_cursor_execute", count)
    assert send(candidate, 1, PCM[1000:2000]).json() == {"chunks": 2}
    event.remove(office.store.database.engine, "before_cursor_execute", count)
    assert ([each for each in queries if each != "BEGIN"], len(synced)) == (["SELECT"], 2)


def test_every_speaker_can_wait_for_the_recogniser_at_once(office, monkeypatch):
    service, everyone, met = office.interviewer.service, threading.Barrier(41, timeout=60), []
    real = service.engines.recognizer.transcribe_pieces

    def together(clips):
        met.append(clips)
        everyone.wait()
        return real(clips)

    monkeypatch.setattr(service.engines.recognizer, "transcribe_pieces", together)
    for _ in range(40):
        service.streams.add(service.open(office.store.sittings.trials("en")).id, 1, NAME, 0, PCM, "en")
    everyone.wait()
    assert len(met) == 40


def test_the_next_question_is_guessed_again_only_if_the_answer_has_changed_its_gist(office, monkeypatch):
    prefetcher, candidate, guessed = prefetch.Prefetcher(office.interviewer.service), office.candidate(), []
    monkeypatch.setattr(prefetcher, "likely_lines", lambda _, so_far: guessed.append(so_far.text) or ())
    monkeypatch.setattr(prefetcher, "_queue", prefetcher._run)
    monkeypatch.setattr(prefetcher, "_lock", threading.RLock())
    start = "Well, let me think about that for a moment."
    texts = [start, f"{start} Yes.", f"{start} Yes. I play tennis."]
    for text in texts:
        prefetcher.expect(candidate.id, 1, Transcript(outcome=Outcome.ANSWERED, text=text))
    assert guessed == [texts[0], texts[2]]
