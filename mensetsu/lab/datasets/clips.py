"""Speech clips from the research data folder, longer answers joined from them, and cached transcription."""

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
from mensetsu.speech.delivery import DeliveryFeatures
from mensetsu.speech.pauses import amplified, part, speech_spans

PAUSE_S = (0.3, 1.2)
"""The shortest and longest pause inserted between joined sentences, in seconds."""
EDGE_S = 0.1
"""The seconds of audio kept on each side of the speech when a clip is trimmed."""


class CorpusClip(Record):
    """One recorded clip with its reference text, as listed on a line of `clips.jsonl`."""

    audio: Path
    text: str
    speaker: str = ""
    sex: str = ""
    split: str = "test"
    source: str = ""
    accuracy: float = 0
    """The experts' mean pronunciation score, from 0 to 10, if the corpus has one."""
    fluency: float = 0
    """The experts' mean fluency score, from 0 to 10, if the corpus has one."""

    def samples(self) -> np.ndarray:
        return decode(read_audio(self.audio), str(self.audio)).samples


def clips_of(data: DataFolder, code: str, split: str = "test", per_speaker: int | None = None) -> list[CorpusClip]:
    """Return the clips of one language and split, with at most `per_speaker` from each named speaker."""
    path, taken, clips = data.root / code / "speech/clips.jsonl", Counter[str](), []
    try:
        listed = [CorpusClip.model_validate_json(line) for line in path.read_bytes().splitlines()]
    except (OSError, ValidationError) as error:
        raise InputError(f"{path}: {getattr(error, 'strerror', 'a line is not a clip')}") from None
    for clip in (each for each in listed if each.split == split):
        taken[clip.speaker] += 1
        if not (per_speaker and clip.speaker) or taken[clip.speaker] <= per_speaker:
            clips.append(clip.model_copy(update={"audio": path.parent / clip.audio}))
    return clips


def by_speaker(clips: Sequence[CorpusClip]) -> list[list[CorpusClip]]:
    """Group clips by speaker, in order of first appearance."""
    return [[clip for clip in clips if clip.speaker == each] for each in dict.fromkeys(c.speaker for c in clips)]


def trimmed(clip: CorpusClip) -> np.ndarray:
    """Return a clip's samples from `EDGE_S` before its first word to `EDGE_S` after its last."""
    samples = clip.samples()
    spans = speech_spans(amplified(samples)) or [Span(0, len(samples) / RATE)]
    return part(samples, Span(max(spans[0].start_s - EDGE_S, 0), spans[-1].end_s + EDGE_S))


def room_noise(seconds: float) -> np.ndarray:
    """Return a faint hiss that stands in for the silence of a real room. The samples are the same on every call."""
    return np.random.default_rng(0).normal(0, 3e-4, int(seconds * RATE)).astype(np.float32)


def joined(sentences: Sequence[np.ndarray], rng: random.Random) -> np.ndarray:
    """Join trimmed sentences into one answer, with a pause of random, natural length before each."""
    parts = [each for sentence in sentences for each in (room_noise(rng.uniform(*PAUSE_S) - 2 * EDGE_S), sentence)]
    return np.concatenate(parts)


def error_rate(references: Sequence[str], transcribed: Sequence[str], code: str) -> float:
    """Return the word error rate of transcripts, or the character error rate for a language written without spaces."""
    tokeniser = Languages()[code].tokeniser
    measure = jiwer.wer if tokeniser.gap else jiwer.cer
    return float(
        measure([tokeniser.normal(text) for text in references], [tokeniser.normal(text) for text in transcribed])
    )


def transcript_cache_folder(work: Path, recognizer: Recognizer) -> Path:
    """Return the folder in `work` where the transcripts of this recogniser version are cached."""
    return work / "heard" / quote(recognizer.version(), safe=" ,")


class CachedTranscriber:
    """Transcribes clips with our recogniser or with plain faster-whisper (the baseline), on the same model.

    Results are cached by name in the work folder, so that an interrupted run can resume.
    """

    def __init__(self, settings: Settings, work: Path) -> None:
        self._settings, self._work = settings, work

    @cached_property
    def recognizer(self) -> WhisperRecognizer:
        return WhisperRecognizer(self._settings.whisper_model, self._settings.device)

    def transcribe_baseline(self, samples: np.ndarray, code: str) -> str:
        """Transcribe a whole answer with plain faster-whisper, with beam size 1 and the language given. Not cached."""
        segments, _ = self.recognizer.whisper.model.transcribe(samples, code, beam_size=1)
        return "".join(segment.text for segment in segments)

    def baseline(self, clip: CorpusClip, code: str) -> str:
        """Return plain faster-whisper's transcript of a clip, from the cache if it is there."""
        return self._cached(
            f"baseline {clip.audio.name}", lambda: {"text": self.transcribe_baseline(clip.samples(), code)}
        )["text"]

    def transcribe(
        self, name: str, samples: Callable[[], np.ndarray], code: str
    ) -> tuple[Transcript, DeliveryFeatures | None]:
        """Return our final transcript and the delivery features of some audio, cached under `name`.

        `samples` is called only if the result is not cached.
        """

        def work() -> dict[str, Any]:
            transcript, manner = self.recognizer.study([Clip(samples(), code)], self.recognizer.whisper)[0]
            parts = manner and [manner.measures.model_dump(), manner.timing.tolist(), manner.states.tolist()]
            return {"transcript": transcript.model_dump(mode="json"), "manner": parts}

        cached = self._cached(f"{code} {name}", work)
        manner = cached["manner"] and DeliveryFeatures(
            Delivery(**cached["manner"][0]), *map(np.array, cached["manner"][1:])
        )
        return Transcript.model_validate(cached["transcript"]), manner

    def clip(self, clip: CorpusClip, code: str) -> tuple[Transcript, DeliveryFeatures | None]:
        """Return the final transcript and the delivery features of one clip."""
        return self.transcribe(clip.audio.name, clip.samples, code)

    def answer(self, clips: Sequence[CorpusClip], code: str) -> tuple[Transcript, DeliveryFeatures | None]:
        """Join several clips into one answer, and return its final transcript and delivery features."""
        name = "+".join(clip.audio.stem for clip in clips)
        return self.transcribe(name, lambda: joined([trimmed(clip) for clip in clips], random.Random(name)), code)

    def _cached(self, name: str, work: Callable[[], dict[str, Any]]) -> dict[str, Any]:
        path = transcript_cache_folder(self._work, self.recognizer) / f"{name}.json"
        if not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            (unfinished := path.with_suffix(f".{os.getpid()}")).write_text(json.dumps(work()))
            unfinished.replace(path)
        return json.loads(path.read_text())
