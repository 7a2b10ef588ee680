"""The real models, each loaded once for all the tests of a process."""

from functools import cache

from mensetsu import wiring
from mensetsu.data import WEIGHTS

WHISPER = "base"
"""Every test uses this one, since each size costs a download and a conversion."""


@cache
def shipped_judge():
    from mensetsu.scoring.judge.two_stage import TwoStageJudge

    return TwoStageJudge.load(WEIGHTS / "judge", "cpu")


@cache
def error_detector():
    from mensetsu.scoring.accuracy.detector import TrainedErrorDetector

    return TrainedErrorDetector("cpu")


@cache
def whisper():
    from mensetsu.speech.asr.recognizer import WhisperRecognizer

    return WhisperRecognizer(WHISPER, "cpu")


def share(monkeypatch):
    """Whatever this process wires up gets these models."""
    monkeypatch.setenv("MENSETSU_WHISPER_MODEL", WHISPER)
    monkeypatch.setattr(wiring, "build_judge", lambda _: shipped_judge())
    monkeypatch.setattr(wiring, "build_recognizer", lambda *_, **__: whisper())
