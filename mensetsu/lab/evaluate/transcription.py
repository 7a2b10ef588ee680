"""Evaluation of how recognition errors change a rating: real answers are synthesised, transcribed and rated again."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

import jiwer
import numpy as np

from mensetsu.data.interviews import Exchange, LabelledInterview
from mensetsu.lab.datasets.clips import transcript_cache_folder
from mensetsu.lab.evaluate.gaming import opening_words
from mensetsu.lab.evaluate.rater import RaterEvaluator
from mensetsu.lab.metrics import Row
from mensetsu.lab.progress import track
from mensetsu.language.tokens import plain
from mensetsu.runtime.engines import Clip, Line, Recognizer, Voice
from mensetsu.speech.audio import decode

LEVELS = (2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 8, 9)
"""The SST level of each interview that is used."""
WORDS = 200
"""How many words from the start of each interview are used, for both the original and the transcribed rating."""


def _synthesise_and_transcribe(turn: Exchange, voice: Voice, recognizer: Recognizer) -> Exchange:
    """Return the turn with its answer replaced by a transcript of the voice saying that answer."""
    result = recognizer.transcribe([Clip(decode(voice.speak([Line(turn.response, "en")])[0]).samples, "en")])[0]
    return turn.model_copy(update={"response": result.text, "outcome": result.outcome, "confidence": result.confidence})


def transcription_report(trials: RaterEvaluator, voice: Voice, recognizer: Recognizer, work: Path) -> Iterator[Row]:
    """Yield each interview's word error rate and its change in score after synthesis and transcription."""
    table, shifts, errors = (
        f"The first {WORDS} words of each interview, spoken and heard ({recognizer.version()})",
        [],
        [],
    )
    for position, level in enumerate(track(LEVELS, "speaking and hearing")):
        whole = [each for each in trials.interviews_with_levels("en") if each.sst_level == level][
            LEVELS[:position].count(level)
        ]
        typed = whole.model_copy(update={"turns": tuple(opening_words(WORDS)(whole.turns))})
        cached = transcript_cache_folder(work, recognizer) / f"spoken {whole.id}.json"
        if not cached.exists():
            cached.parent.mkdir(parents=True, exist_ok=True)
            turns = tuple(_synthesise_and_transcribe(turn, voice, recognizer) for turn in typed.turns)
            cached.write_text(typed.model_copy(update={"turns": turns}).model_dump_json(), "utf-8")
        transcribed = LabelledInterview.model_validate_json(cached.read_bytes())
        before, after = (
            rating.score or 1 for rating in (*trials.rate([typed], list), *trials.rate([transcribed], list))
        )
        said, written = (plain(" ".join(turn.response for turn in each.turns)) for each in (typed, transcribed))
        errors.append(jiwer.wer(said, written))
        shifts.append(after - before)
        yield Row(table, f"SST {level}", {"word_errors": errors[-1], "score_shift": shifts[-1]})
    yield Row(table, "mean", {"word_errors": np.mean(errors), "score_shift": np.mean(shifts)})
