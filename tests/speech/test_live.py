"""Incremental voice detection, the division of a live answer into calls, and backpressure."""

import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from faster_whisper.vad import VadOptions, get_speech_timestamps

from mensetsu.data.records import TimedWord
from mensetsu.runtime.engines import RATE, Piece, Span
from mensetsu.speech.asr.backpressure import LONG_PIECE_S, Backpressure
from mensetsu.speech.asr.live import LiveTranscription
from mensetsu.speech.audio import pcm_of, samples_of
from mensetsu.speech.codec import NativeCodec
from mensetsu.speech.live_runs import LiveRuns
from mensetsu.speech.pauses import amplified, speech_spans
from tests.fakes import ToneCodec
from tests.speech.sounds import spoken


@pytest.fixture(scope="module")
def answer():
    sentence = spoken("I play tennis with my friends every Sunday.")
    said = np.concatenate([np.pad(sentence, (int(pause_s * RATE), 0)) for pause_s in (1.5, 0.08, 0.8, 2)])
    return np.float32(np.pad(said, (0, RATE)) + np.random.default_rng(0).normal(0, 1e-3, len(said) + RATE))


def beeps(*lengths_s):
    """Tones and silences in turn."""
    tones = (0.3 * np.sin(np.arange(int(length_s * RATE)) / 9) for length_s in lengths_s)
    return np.concatenate([tone * (1 - index % 2) for index, tone in enumerate(tones)])


class Echo:
    """A recogniser that hears the same text in every clip, and notes the length of its speech."""

    def __init__(self, confidence=0.9):
        self.word, self.heard_s = TimedWord(text=" Yes.", start_s=0, end_s=1, confidence=confidence), []

    def transcribe_pieces(self, clips):
        self.heard_s += [round(clip.speech_s) for clip in clips]
        return [[Piece(Span(0, len(clip.samples) / RATE), (self.word,), "en", "echo")] for clip in clips]


class CountingCodec(ToneCodec):
    def __init__(self):
        self.read = []

    def voice_activity(self, stretches):
        self.read += [len(each.samples) for each in stretches]
        return super().voice_activity(stretches)


def streamed(samples, recognizer, codec=None, backpressure=None):
    live = LiveTranscription(pcm := bytearray(), "en", recognizer, codec or ToneCodec(), backpressure)
    for start in range(0, len(samples), RATE // 5):
        pcm += pcm_of(samples[start : start + RATE // 5])
        live.catch_up()
    return live.finish()


@pytest.mark.parametrize("longest_s", [1, 3.5, 26])
def test_the_runs_are_those_that_the_library_finds(answer, longest_s):
    options = VadOptions(0.45, None, 60, longest_s, 250, 0)
    found = get_speech_timestamps(np.pad(answer, RATE // 4), options)
    expected = [(each["start"] / RATE - 0.25, each["end"] / RATE - 0.25) for each in found]
    assert np.array(speech_spans(answer, longest_s)) == pytest.approx(np.array(expected))


@pytest.mark.parametrize(("gain", "offset"), [(1, 0), (0.05, 0), (0.5, 0.1)])
def test_live_runs_are_those_of_the_whole_recording(answer, gain, offset):
    runs, whole = LiveRuns(pcm := bytearray(), NativeCodec()), pcm_of(gain * answer + offset)
    for start in range(0, len(whole), 14_002):
        pcm += whole[start : start + 14_002]
        runs.since(0, 9, done=False)
    expected = speech_spans(amplified(samples_of(whole)), 9)
    assert np.array(runs.since(0, 9, done=True)) == pytest.approx(np.array(expected), abs=0.07)


def test_sound_is_read_once_and_not_at_every_chunk():
    samples, codec, recognizer = beeps(*[7, 1] * 5), CountingCodec(), Echo()
    streamed(samples, recognizer, codec)
    assert sum(codec.read) < len(samples) + RATE
    assert len(codec.read) < len(samples) / (RATE // 5) / 4
    assert recognizer.heard_s == [7] * 5


@pytest.mark.parametrize(
    ("lengths_s", "confidence", "heard_s", "words"),
    [
        ((3, 1, 2, 1), 0.9, [3, 2], 2),
        ((3, 1, 1, 1), 0.9, [3, 4], 1),
        ((1, 1, 3, 1), 0.9, [1, 4], 1),
        ((3, 1, 2, 1), 0.4, [3, 5], 1),
        ((3, 4, 1, 1), 0.4, [3, 1], 2),
        ((8, 1, 3, 1), 0.4, [8, 3], 2),
    ],
)
def test_a_sentence_that_a_pause_has_cut_is_heard_again_whole(lengths_s, confidence, heard_s, words):
    transcript = streamed(beeps(*lengths_s), recognizer := Echo(confidence))
    assert (recognizer.heard_s, len(transcript.words)) == (heard_s, words)


def test_the_tail_does_not_wait_for_an_earlier_call():
    recognizer, entered, tail_sent = Echo(), threading.Event(), threading.Event()
    real = recognizer.transcribe_pieces

    def slow_at_first(clips):
        (tail_sent if entered.is_set() else entered).set()
        assert tail_sent.wait(30)
        return real(clips)

    recognizer.transcribe_pieces = slow_at_first
    live = LiveTranscription(pcm := bytearray(pcm_of(beeps(4, 1))), "en", recognizer, ToneCodec())
    with ThreadPoolExecutor() as pool:
        earlier = pool.submit(live.catch_up)
        assert entered.wait(30)
        pcm += pcm_of(beeps(2, 1))
        assert live.finish().text == "Yes. Yes."
    assert (earlier.result().text, sorted(recognizer.heard_s)) == ("Yes.", [2, 4])


def loaded(at_once, call_s):
    """Backpressure after a minute of such calls, and its clock."""
    clock = [0.0]
    backpressure = Backpressure(lambda: clock[0])
    while clock[0] < 60:
        for _ in range(at_once):
            backpressure.__enter__()
        clock[0] += call_s
        for _ in range(at_once):
            backpressure.__exit__()
    return backpressure, clock


def test_pieces_grow_with_the_wait_and_not_with_the_number_of_calls():
    assert loaded(at_once=100, call_s=0.3)[0].min_piece_s() == 0
    backpressure, clock = loaded(at_once=3, call_s=4)
    assert backpressure.min_piece_s() == LONG_PIECE_S
    streamed(beeps(*[3, 1] * 8), recognizer := Echo(), backpressure=backpressure)
    assert recognizer.heard_s == [18, 6]
    clock[0] += 60
    assert backpressure.min_piece_s() == 0
