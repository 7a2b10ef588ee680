"""Evaluation of the flags that question whose words an answer is, on honest interviews and on planted cases."""

from __future__ import annotations

import random
import re
import tarfile
import time
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from mensetsu.admin.proctoring.far_scores import far_from
from mensetsu.data.interviews import Exchange, Interview
from mensetsu.lab.datasets.folder import DataFolder
from mensetsu.lab.datasets.paraphrases import RESTATEMENTS, read_wordings
from mensetsu.lab.datasets.perturb import with_recognition_errors
from mensetsu.lab.metrics import Row
from mensetsu.lab.progress import track
from mensetsu.language.language import Language
from mensetsu.language.loading import Languages
from mensetsu.scoring.integrity.chatbot import chatbot_turns
from mensetsu.scoring.integrity.memorized import MIN_SHARING_CANDIDATES, IndexedInterview, memorized_answers, phrases_of
from mensetsu.scoring.integrity.non_answers import Compare, restates
from mensetsu.scoring.rater.sample import FLAGGED_RESTATEMENTS

MAX_INTERVIEWS, PLANTED, PLANTED_WORDS = 200, 20, range(40, 81)
"""How many honest interviews are checked, how many shared passages are planted, and a passage's length in words."""
ERROR_RATES = (0.0, 0.1, 0.2)
"""The rates of simulated recognition errors that are applied to the planted passages."""


def _restating(interviews: Sequence[Interview], language: Language, compare: Compare) -> Row:
    """Count the answers marked as only restating their question, in whole interviews and in model-written cases."""
    marked = [[restates(turn, language, compare) for turn in each.turns] for each in track(interviews, "restating")]
    lines = [ways for code, ways in read_wordings(RESTATEMENTS) if code == language.code]
    caught, false_alarms = (
        [
            restates(Exchange(question=ways[0][0], response=said), language, compare)
            for ways in lines
            for said in ways[n]
        ]
        for n in (1, 2)
    )
    figures = {
        "turns": sum(map(len, marked)),
        "turns_marked": sum(map(sum, marked)),
        "interviews": len(marked),
        "interviews_flagged": sum(sum(each) >= FLAGGED_RESTATEMENTS for each in marked),
        "written_restatements_marked": f"{sum(caught)} of {len(caught)}",
        "written_answers_marked": f"{sum(false_alarms)} of {len(false_alarms)}",
    }
    return Row("Answers that only restate the question", language.code, figures)


def _memorized(interviews: Sequence[Interview], language: Language, compare: Compare, rng: random.Random) -> Row:
    """Measure the check for memorized answers, treating all the interviews as one sitting.

    Each planted passage is a real answer that three candidates give, each with different simulated errors.
    """
    sitting = [each.turns for each in interviews]
    indexed = [IndexedInterview(str(number), phrases_of(turns, language), ()) for number, turns in enumerate(sitting)]

    def flagged(turns: Sequence[Exchange], others: list[IndexedInterview], said: Sequence[Sequence[Exchange]]) -> bool:
        return bool(memorized_answers(turns, others, lambda at: said[at.interview][at.turn - 1], language, compare))

    began, tried = time.process_time(), range(len(sitting))[-MAX_INTERVIEWS:]
    honest = [
        flagged(sitting[n], indexed[:n] + indexed[n + 1 :], sitting[:n] + sitting[n + 1 :])
        for n in track(tried, "comparing")
    ]
    figures: dict[str, float] = {"sitting": len(sitting), "interviews": len(honest), "interviews_flagged": sum(honest)}
    figures["cpu_s_each"] = (time.process_time() - began) / len(honest)
    every = [turn for turns in sitting for turn in turns]
    long = [turn for turn in every if len(language.tokeniser.tokens(turn.response)) in PLANTED_WORDS]
    passages, others = rng.sample(long, min(PLANTED, len(long))), [turn.response for turn in every]
    for rate in ERROR_RATES:
        found = []
        for turn in passages:
            texts = [
                with_recognition_errors(turn.response, rate, language, others, rng)
                for _ in range(MIN_SHARING_CANDIDATES)
            ]
            last, *earlier = [[turn.model_copy(update={"response": text})] for text in texts]
            known = [
                IndexedInterview(str(number), phrases_of(turns, language), ()) for number, turns in enumerate(earlier)
            ]
            found.append(flagged(last, known, earlier))
        figures[f"planted_found_at_{rate:.0%}_errors"] = float(np.mean(found))
    return Row("Answers that several candidates share", language.code, figures)


def _toeic_scores(root: Path) -> dict[str, float]:
    """Return the TOEIC score that each speaker of the NICT JLE Corpus reported, by the id of their interview."""
    scores = {}
    with tarfile.open(root / "en/nict_jle/original_markup.tar.gz") as archive:
        for member in archive:
            if (file := archive.extractfile(member)) and (found := re.search(rb"<TOEIC>(\d+)<", file.read())):
                scores[Path(member.name).stem] = float(found[1])
    return scores


def honest_alarms(folder: DataFolder) -> Iterator[Row]:
    """Yield how often honest interviews are flagged for a chatbot's framing, or for their other scores.

    No model runs, so the human raters' level stands in for the machine's, on the corpus's own scale of nine.
    """
    for interviews in (folder.english, folder.japanese):
        figures = {
            "interviews": len(interviews),
            "flagged": sum(bool(chatbot_turns(each.turns)) for each in interviews),
        }
        yield Row("A chatbot's framing in honest interviews", interviews[0].language, figures)
    levels = {each.id: float(each.sst_level) for each in folder.english if each.sst_level}
    scores = {whose: score for whose, score in _toeic_scores(folder.root).items() if whose in levels}
    for name, weights in (("weighted", {"TOEIC": 1.0}), ("unweighted", {})):
        figures = {"interviews": len(scores), "flagged": len(far_from(levels, {"TOEIC": scores}, weights))}
        yield Row(f"A level far from the TOEIC score, {name}", "en", figures)


def report(folder: DataFolder, compare: Compare, seed: int) -> Iterator[Row]:
    """Yield the false alarms and the detections of the flags, in English and Japanese."""
    yield from honest_alarms(folder)
    languages = Languages()
    sets = [(each, languages[each[0].language]) for each in (folder.english, folder.japanese)]
    for interviews, language in sets:
        yield _restating(interviews[-MAX_INTERVIEWS:], language, compare)
    for interviews, language in sets:
        yield _memorized(interviews, language, compare, random.Random(seed))
