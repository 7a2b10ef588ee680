"""Evaluation of how recognition errors change a rating: real answers are synthesised, transcribed and rated again."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

import jiwer

from mensetsu.data.interviews import Exchange, LabelledInterview
from mensetsu.data.levels import Level
from mensetsu.lab.datasets.clips import transcript_cache_folder
from mensetsu.lab.evaluate.gaming import opening_words
from mensetsu.lab.evaluate.rater import RaterEvaluator, mean_shift
from mensetsu.lab.metrics import Row
from mensetsu.lab.progress import track
from mensetsu.language.tokens import plain
from mensetsu.runtime.engines import Clip, Line, Recognizer, Voice
from mensetsu.speech.audio import decode

SST_LEVELS, JAPANESE_LEVELS = (3, 4, 5, 6, 8, 9, 9, 9), (Level.AL, Level.AM, Level.AH, Level.S)
"""The level of each interview that is used. Most are accurate speakers', whom a recogniser's slips cost most."""
WORDS, JAPANESE_TURNS = 200, 8
"""How much of the start of each interview is used, for both the original and the transcribed rating."""


def _synthesise_and_transcribe(turn: Exchange, code: str, voice: Voice, recognizer: Recognizer) -> Exchange:
    """Return the turn with its answer replaced by a transcript of the voice saying that answer."""
    result = recognizer.transcribe([Clip(decode(voice.speak([Line(turn.response, code)])[0]).samples, code)])[0]
    result = result.main_part()
    transcribed = {"response": result.text, "outcome": result.outcome, "confidence": result.confidence}
    return turn.model_copy(update={**transcribed, "unsure": tuple(result.doubtful_spans())})


def _openings(trials: RaterEvaluator) -> Iterator[LabelledInterview]:
    """Yield the start of one interview for each of the chosen levels."""
    english, japanese = (trials.interviews_with_levels(code) for code in ("en", "ja"))
    for position, level in enumerate(SST_LEVELS):
        whole = [each for each in english if each.sst_level == level][SST_LEVELS[:position].count(level)]
        yield whole.model_copy(update={"turns": tuple(opening_words(WORDS)(whole.turns))})
    for wanted in JAPANESE_LEVELS:
        whole = next(each for each in japanese if each.level is wanted)
        yield whole.model_copy(update={"turns": whole.turns[:JAPANESE_TURNS]})


def transcription_report(trials: RaterEvaluator, voice: Voice, recognizer: Recognizer, work: Path) -> Iterator[Row]:
    """Yield each interview's error rate and its change in score after synthesis and transcription.

    The error rate is of words in English, and of characters in Japanese.
    """
    table = f"The start of each interview, spoken and transcribed ({recognizer.version()})"
    for typed in track(list(_openings(trials)), "speaking and transcribing"):
        cached = transcript_cache_folder(work, recognizer) / f"opening of {typed.id}.json"
        if not cached.exists():
            cached.parent.mkdir(parents=True, exist_ok=True)
            turns = tuple(_synthesise_and_transcribe(turn, typed.language, voice, recognizer) for turn in typed.turns)
            cached.write_text(typed.model_copy(update={"turns": turns}).model_dump_json(), "utf-8")
        transcribed = LabelledInterview.model_validate_json(cached.read_bytes())
        before, after = trials.rate([typed, transcribed], list)
        said, written = (plain(" ".join(turn.response for turn in each.turns)) for each in (typed, transcribed))
        errors = (
            jiwer.wer(said, written) if typed.sst_level else jiwer.cer(said.replace(" ", ""), written.replace(" ", ""))
        )
        name = f"en, SST {typed.sst_level}" if typed.sst_level else f"ja, {typed.level}"
        yield Row(table, name, {"errors": errors, "score_shift": mean_shift([before], [after])})
