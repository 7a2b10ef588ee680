"""Evaluation of final transcripts: error rates against plain faster-whisper, invented text, and language detection."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import partial

import numpy as np

from mensetsu.data.records import Outcome, Transcript
from mensetsu.lab.datasets.clips import CachedTranscriber, CorpusClip, clips_of, error_rate, room_noise
from mensetsu.lab.datasets.folder import DataFolder
from mensetsu.lab.datasets.noises import noise
from mensetsu.lab.metrics import Row
from mensetsu.lab.progress import track
from mensetsu.runtime.engines import RATE
from mensetsu.speech.asr.loops import without_loops
from mensetsu.speech.audio import pcm_of, samples_of

COMPARED_PER_SPEAKER = 2
"""How many clips per English speaker are compared with the baseline, which takes twice as long as all the rest."""
NOISES = 100
"""The number of generated sounds without speech that are transcribed."""
WEAKEST = 5
"""The experts' pronunciation score at or below which a sentence is also reported among the weakest."""
QUIET_PEAK = 0.01
"""The peak amplitude (-40 dB) to which clips are scaled, to test very quiet speech."""


def _quiet(clip: CorpusClip) -> np.ndarray:
    """Return a clip's samples as a very quiet 16-bit recording, with faint room noise."""
    samples = clip.samples()
    return samples_of(
        pcm_of(QUIET_PEAK * samples / np.abs(samples).max() + room_noise(len(samples) / RATE + 1)[: len(samples)] / 3)
    )


def _share(name: str, transcripts: Sequence[Transcript], holds: Callable[[Transcript], bool]) -> Row:
    """Return a row with the number and the share of transcripts for which `holds` is true."""
    count = sum(map(holds, transcripts))
    return Row("Honest hearing", name, {"count": count, "of": len(transcripts), "share": count / len(transcripts)})


def report(data: DataFolder, transcriber: CachedTranscriber, per_speaker: int | None) -> Iterator[Row]:
    """Yield how often speech, noise and the wrong language get the right outcome, and then the error rates."""

    def transcribed(clips: Sequence[CorpusClip], code: str) -> list[Transcript]:
        return [transcriber.clip(clip, code)[0] for clip in track(clips, "hearing")]

    def has_outcome(outcome: Outcome) -> Callable[[Transcript], bool]:
        return lambda transcript: transcript.outcome is outcome

    english, one_each = (clips_of(data, "en", "test", limit) for limit in (per_speaker, 1))
    japanese = clips_of(data, "ja")
    sentences = [clip for clip in japanese if clip.source == "common_voice"]
    words = [clip for clip in japanese if clip not in sentences]
    learners = transcribed(english, "en")
    weakest = [each for clip, each in zip(english, learners, strict=True) if clip.accuracy <= WEAKEST]
    noises = [
        transcriber.transcribe(f"noise {seed}", partial(noise, seed), "en")[0]
        for seed in track(range(NOISES), "noises")
    ]
    quiet = [transcriber.transcribe(f"quiet {clip.audio.name}", partial(_quiet, clip), "en")[0] for clip in one_each]
    answered, other = has_outcome(Outcome.ANSWERED), has_outcome(Outcome.OTHER_LANGUAGE)
    yield _share("text from silence, hum, noise, clicks or tones", noises, lambda each: bool(each.text))
    yield _share("single Japanese words that are answered", transcribed(words, "ja"), answered)
    yield _share("learners' English that is answered", learners, answered)
    yield _share("the same at a peak of -40 dB", quiet, answered)
    yield _share("learners' English taken for another language", learners, other)
    yield _share(f"the same, with pronunciation of {WEAKEST} or less", weakest, other)
    yield _share("Japanese sentences caught in an English test", transcribed(sentences, "en"), other)
    yield _share("learners' English caught in a Japanese test", transcribed(one_each, "ja"), other)
    yield _share("loops", [*learners, *transcribed(japanese, "ja")], lambda each: without_loops(each.text) != each.text)

    compared = clips_of(data, "en", per_speaker=COMPARED_PER_SPEAKER)
    for name, code, clips in (
        ("English", "en", compared),
        ("Japanese sentences", "ja", sentences),
        ("Japanese words", "ja", words),
    ):
        said, plain = (
            [clip.text for clip in clips],
            [transcriber.baseline(clip, code) for clip in track(clips, "baseline")],
        )
        ours = error_rate(said, [each.text for each in transcribed(clips, code)], code)
        figures = {"clips": len(clips), "ours": ours, "baseline": error_rate(said, plain, code)}
        yield Row(f"Errors in final transcripts ({transcriber.recognizer.version()})", name, figures)
