"""Scripted engines, for testing dialogue logic and pages. Everything else is the real thing."""

import contextlib
import socket
import threading
import time
import zlib

import numpy as np
import uvicorn

from mensetsu.admin.storage import store_at
from mensetsu.app import create_app
from mensetsu.data.language_codes import CODES
from mensetsu.data.records import Estimate, Likeness, Outcome, TimedWord, Transcript, Verdict
from mensetsu.interview.engines import Engines
from mensetsu.interview.service import TurnService
from mensetsu.interviewer import Interviewer
from mensetsu.language.loading import Languages
from mensetsu.language.meaning import meaning_of
from mensetsu.language.packs.pack import Pack
from mensetsu.runtime.engines import RATE, Piece, Span, VoiceActivity
from mensetsu.scoring.integrity.non_answers import non_answer
from mensetsu.scoring.judge.overrides import final_label
from mensetsu.settings import Settings
from mensetsu.speech.audio import wav_bytes
from mensetsu.speech.codec import NativeCodec
from mensetsu.wiring import build_rater

LANGUAGES = Languages()
PACKS = {code: Pack.load(LANGUAGES[code]) for code in CODES}
FAILED = "mumble"
RESTATED = "just what you asked"
HEARD = {"en": "I like to play tennis with my friends on Sundays.", "ja": "日曜日に友達とテニスをするのが好きです。"}


def tone(seconds=1.0, hertz=220):
    return wav_bytes(0.3 * np.sin(2 * np.pi * hertz * np.arange(int(seconds * RATE)) / RATE))


class ScriptedJudge:
    """An answer is appropriate unless it holds FAILED. Stage 2 says what `wants` makes of the turn's number."""

    def __init__(self, wants=lambda number: number % 2 == 0):
        self.wants = wants

    def version(self):
        return "scripted"

    def judge(self, turns, language, start=0, cues=None):
        verdicts = []
        for number, turn in enumerate(turns[start:], start + 1):
            fine, hard = FAILED not in turn.response and not non_answer(turn, LANGUAGES[language]), self.wants(number)
            difficulty = "difficult" if hard else "easy"
            verdict = Verdict(appropriate=fine, p_appropriate=fine, next_difficulty=difficulty, p_difficult=hard)
            label = final_label(fine, RESTATED in turn.response, cues if number == len(turns) else None)
            verdicts.append(verdict.model_copy(update=label._asdict()))
        return verdicts

    def judge_many(self, requests):
        return [self.judge(*request) for request in requests]

    def embed(self, texts):
        vectors = np.array([np.random.default_rng(zlib.crc32(text.encode())).normal(size=256) for text in texts])
        return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)

    def error_probabilities(self, texts, language):
        return [[0.02] * len(LANGUAGES[language].tokeniser.tokens(text)) for text in texts]

    def compare(self, pairs, language):
        """A copy is told as it really is. Else a shared content word makes the same meaning, unless one is negated."""
        found = []
        for pair in pairs:
            one, other = (meaning_of(language).gist(text, LANGUAGES[language]) for text in pair)
            shared = "same" if one.negations == other.negations else "contradiction"
            meant = "same" if one.copies(other) else shared if one.content.keys() & other.content else "different"
            shares = {f"p_{name}": name == meant for name in ("same", "contradiction", "different")}
            found.append(Likeness(relation="copy" if one.copies(other) else meant, **shares))
        return found


class SteadyModel:
    """Stands in for a rater's model of the language, and always gives one score."""

    def __init__(self, model, score):
        self._model, self._score = model, score

    def __getattr__(self, name):
        return getattr(self._model, name)

    def highest_score(self, features):
        return 10

    def criteria(self, features):
        return {}

    def estimate(self, features):
        return Estimate(score=self._score, spread=0.4)


class ScriptedRecognizer:
    def version(self):
        return "scripted"

    def transcribe(self, clips):
        return [
            Transcript(outcome=Outcome.ANSWERED, text=HEARD[clip.language], producer="scripted")
            if clip.samples.any()
            else Transcript(outcome=Outcome.FAULT, problem="The microphone gave no signal at all.", producer="scripted")
            for clip in clips
        ]

    def transcribe_pieces(self, clips):
        words = {
            code: (TimedWord(text=f" {text}", start_s=0, end_s=0.1, confidence=1),) for code, text in HEARD.items()
        }
        return [
            [Piece(Span(0, len(clip.samples) / RATE), words[clip.language], clip.language, "scripted")]
            for clip in clips
        ]


class ToneCodec(NativeCodec):
    """Takes any sound for speech, up to its last sample."""

    def speech_spans(self, samples, longest_s):
        loud = np.flatnonzero(np.abs(samples - np.median(samples)) > 0.02)
        return [Span(loud[0] / RATE, (loud[-1] + 1) / RATE)] if len(loud) else []

    def voice_activity(self, stretches):
        return [VoiceActivity(np.float32(each.samples.reshape(-1, 512).std(axis=1) > 0.02), None) for each in stretches]


class Beeper:
    def speak(self, lines):
        return [tone(0.2 / line.pace) for line in lines]


class SeededService(TurnService):
    """Gives every interview one seed unless a test names another, as scripted answers fit only some questions."""

    def open(self, sitting, candidate_id=None, seed=None, queued=False):
        return super().open(sitting, candidate_id, 1 if seed is None else seed, queued)


def scripted_interviewer(home, score=None, judge=None, writer=None, packs=PACKS, database_url=None):
    """With a `score`, the candidate's language is taken to be of that quality."""
    rater = build_rater(Settings(home=home), ScriptedJudge(), judge=ScriptedJudge())
    if score is not None:
        rater.models = {code: SteadyModel(model, score) for code, model in rater.models.items()}
    engines = Engines(
        ScriptedRecognizer(), ScriptedRecognizer(), ToneCodec(), Beeper(), judge or ScriptedJudge(), rater, writer
    )
    interviewer = Interviewer(SeededService(store_at(home, database_url), packs, engines))
    interviewer.service.capacity = 1_000
    interviewer.ready.set()
    return interviewer


@contextlib.contextmanager
def serving(interviewer, settings):
    """The address of a real server, in a thread of this process."""
    with socket.create_server(("127.0.0.1", 0)) as listening:
        server = uvicorn.Server(uvicorn.Config(create_app(settings, interviewer), log_level="warning"))
        thread = threading.Thread(target=server.run, args=([listening],), daemon=True)
        thread.start()
        interviewer.job_runner.start()
        while thread.is_alive() and not server.started:
            time.sleep(0.02)
        try:
            yield f"http://127.0.0.1:{listening.getsockname()[1]}"
        finally:
            server.should_exit = True
            thread.join(10)
