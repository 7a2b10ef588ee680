"""The research folder's recordings, answers made by joining them, and what is heard in them."""

from __future__ import annotations

import json
import os
import random
from collections import Counter
from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any
from urllib.parse import quote

import jiwer
import numpy as np
from pydantic import ValidationError

from mensetsu.data.errors import InputError
from mensetsu.data.records import Delivery, Record, Transcript
from mensetsu.lab.datasets.folder import DataFolder
from mensetsu.language.loading import Languages
from mensetsu.runtime.engines import RATE, Clip, Recognizer, Span
from mensetsu.settings import Settings
from mensetsu.speech.asr.recognizer import WhisperRecognizer
from mensetsu.speech.audio import decode, read_audio
from mensetsu.speech.delivery import Manner
from mensetsu.speech.pauses import levelled, part, speech_spans

PAUSE_S = (0.3, 1.2)
EDGE_S = 0.1


class Recorded(Record):
    """A line of a `clips.jsonl`."""

    audio: Path
    text: str
    speaker: str = ""
    sex: str = ""
    split: str = "test"
    source: str = ""
    accuracy: float = 0
    fluency: float = 0

    def samples(self) -> np.ndarray:
        return decode(read_audio(self.audio), str(self.audio)).samples


def clips_of(data: DataFolder, code: str, split: str = "test", per_speaker: int | None = None) -> list[Recorded]:
    path, taken, clips = data.root / code / "speech/clips.jsonl", Counter[str](), []
    try:
        listed = [Recorded.model_validate_json(line) for line in path.read_bytes().splitlines()]
    except (OSError, ValidationError) as error:
        raise InputError(f"{path}: {getattr(error, 'strerror', 'a line is not a clip')}") from None
    for clip in (each for each in listed if each.split == split):
        taken[clip.speaker] += 1
        if not (per_speaker and clip.speaker) or taken[clip.speaker] <= per_speaker:
            clips.append(clip.model_copy(update={"audio": path.parent / clip.audio}))
    return clips


def by_speaker(clips: Sequence[Recorded]) -> list[list[Recorded]]:
    return [[clip for clip in clips if clip.speaker == each] for each in dict.fromkeys(c.speaker for c in clips)]


def trimmed(clip: Recorded) -> np.ndarray:
    """From `EDGE_S` before the first word to as long after the last."""
    samples = clip.samples()
    spans = speech_spans(levelled(samples)) or [Span(0, len(samples) / RATE)]
    return part(samples, Span(max(spans[0].start_s - EDGE_S, 0), spans[-1].end_s + EDGE_S))


def room_noise(seconds: float) -> np.ndarray:
    return np.random.default_rng(0).normal(0, 3e-4, int(seconds * RATE)).astype(np.float32)


def joined(sentences: Sequence[np.ndarray], rng: random.Random) -> np.ndarray:
    """Trimmed sentences as one answer, with natural pauses between them."""
    parts = [each for sentence in sentences for each in (room_noise(rng.uniform(*PAUSE_S) - 2 * EDGE_S), sentence)]
    return np.concatenate(parts)


def error_rate(said: Sequence[str], heard: Sequence[str], code: str) -> float:
    """By words, or by characters where the language writes no spaces."""
    tokeniser = Languages()[code].tokeniser
    measure = jiwer.wer if tokeniser.gap else jiwer.cer
    return float(measure([tokeniser.normal(text) for text in said], [tokeniser.normal(text) for text in heard]))


def heard_folder(work: Path, recognizer: Recognizer) -> Path:
    return work / "heard" / quote(recognizer.version(), safe=" ,")


class Listening:
    """Our recogniser and plain faster-whisper on one model. Results are kept by name, so that a run can resume."""

    def __init__(self, settings: Settings, work: Path) -> None:
        self._settings, self._work = settings, work

    @cached_property
    def recognizer(self) -> WhisperRecognizer:
        return WhisperRecognizer(self._settings.whisper_model, self._settings.device)

    def plainly(self, samples: np.ndarray, code: str) -> str:
        """The baseline: the whole answer, with beam 1 and the language given."""
        segments, _ = self.recognizer.whisper.model.transcribe(samples, code, beam_size=1)
        return "".join(segment.text for segment in segments)

    def baseline(self, clip: Recorded, code: str) -> str:
        return self._kept(f"baseline {clip.audio.name}", lambda: {"text": self.plainly(clip.samples(), code)})["text"]

    def study(self, name: str, samples: Callable[[], np.ndarray], code: str) -> tuple[Transcript, Manner | None]:
        def work() -> dict[str, Any]:
            transcript, manner = self.recognizer.study(Clip(samples(), code))
            parts = manner and [manner.measures.model_dump(), manner.timing.tolist(), manner.states.tolist()]
            return {"transcript": transcript.model_dump(mode="json"), "manner": parts}

        kept = self._kept(f"{code} {name}", work)
        manner = kept["manner"] and Manner(Delivery(**kept["manner"][0]), *map(np.array, kept["manner"][1:]))
        return Transcript.model_validate(kept["transcript"]), manner

    def clip(self, clip: Recorded, code: str) -> tuple[Transcript, Manner | None]:
        return self.study(clip.audio.name, clip.samples, code)

    def answer(self, clips: Sequence[Recorded], code: str) -> tuple[Transcript, Manner | None]:
        name = "+".join(clip.audio.stem for clip in clips)
        return self.study(name, lambda: joined([trimmed(clip) for clip in clips], random.Random(name)), code)

    def _kept(self, name: str, work: Callable[[], dict[str, Any]]) -> dict[str, Any]:
        path = heard_folder(self._work, self.recognizer) / f"{name}.json"
        if not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            (unfinished := path.with_suffix(f".{os.getpid()}")).write_text(json.dumps(work()))
            unfinished.replace(path)
        return json.loads(path.read_text())
