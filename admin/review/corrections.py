"""Correcting a transcript, and the machine's rating of what has been corrected."""

from __future__ import annotations

import re
from collections.abc import Sequence
from difflib import SequenceMatcher
from itertools import accumulate, pairwise
from typing import Literal

from mensetsu.admin.review.reviews import Changes, Reviews
from mensetsu.data.errors import InputError, NotFoundError
from mensetsu.data.records import Analysis, Outcome, TimedWord, Transcript, Turn
from mensetsu.data.refusals import RefusedError
from mensetsu.data.store import Store
from mensetsu.data.store.audit import SERVER
from mensetsu.interview.rating import rate_session
from mensetsu.interview.service import TurnService

Saved = Literal["saved", "merged", "clashed"]
DIFF_UNIT = re.compile(r"[A-Za-z0-9'’À-ɏ]+|.", re.DOTALL)
"""The unit in which two texts are compared: a word where writing has spaces, and elsewhere a character."""


def _edits(old: Sequence[str], new: Sequence[str]) -> set[tuple[int, int, str]]:
    steps = SequenceMatcher(None, old, new).get_opcodes()
    return {(start, end, "".join(new[first:last])) for kind, start, end, first, last in steps if kind != "equal"}


def merged(was: str, theirs: str, mine: str) -> str | None:
    """Merge two people's edits of the text `was`. Return None if they touch the same words."""
    pieces = DIFF_UNIT.findall(was)
    edits = sorted(_edits(pieces, DIFF_UNIT.findall(theirs)) | _edits(pieces, DIFF_UNIT.findall(mine)))
    if any(after[0] <= before[1] for before, after in pairwise(edits)):
        return None
    for start, end, text in reversed(edits):
        pieces[start:end] = [text]
    return "".join(pieces)


def retimed(original: Transcript, text: str) -> tuple[TimedWord, ...]:
    """Give corrected text the times of the words that it replaces, so that a click on a word still plays it."""
    old, new = DIFF_UNIT.findall(original.text), DIFF_UNIT.findall(text)
    old_at, new_at = ([0, *accumulate(map(len, pieces))] for pieces in (old, new))
    moved = {}
    for _, start, end, first, last in SequenceMatcher(None, old, new).get_opcodes():
        for place in range(start, end):
            moved[old_at[place]] = new_at[first + (place - start) * (last - first) // (end - start)]
    cuts, at = [0], 0
    for before, word in pairwise(original.words):
        at = max(original.text.find(word.text, at + len(before.text)), at)
        cuts.append(moved.get(at, cuts[-1]))
    parts = (text[start:end].strip() for start, end in pairwise([*cuts, len(text)]))
    # A person has listened, so no word is in doubt any more.
    pairs = zip(original.words, parts, strict=False)
    return tuple(word.model_copy(update={"text": part, "confidence": 1.0}) for word, part in pairs if part)


def _corrected(turn: Turn, text: str, outcome: Outcome | None) -> Transcript:
    original = turn.final_transcript or turn.transcript
    assert original is not None
    outcome = outcome or (Outcome.ANSWERED if any(map(str.isalnum, text)) else Outcome.SILENT)
    changes = {"text": text, "words": retimed(original, text), "outcome": outcome}
    return original.model_copy(update={**changes, "request": None, "problem": None})


def correct(store: Store, by: str, session_id: str, number: int, changes: Changes, was: str | None) -> Saved:
    """Save an examiner's correction of a turn, merging it with any that a colleague saved meanwhile.

    `was` is the text that the examiner began from.
    """
    if not changes.model_fields_set:
        raise InputError("body: give a response, an outcome, a function or appropriate")
    if changes.response is not None and was is None:
        raise InputError("was: send the text that you began from, so that no colleague's correction is lost")
    while True:
        turn = next((each for each in store.sessions.get(session_id).turns if each.number == number), None)
        if not turn or not (current := turn.settled.transcript):
            raise NotFoundError(f"turn {number} has no answer")
        text: str | None = current.text
        if changes.response is not None:
            text = changes.response if was == text else merged(str(was), current.text, changes.response)
        new = None
        if text is not None and (text != current.text or changes.outcome not in (None, current.outcome)):
            new = (turn.corrected_transcript, _corrected(turn, text.strip(), changes.outcome))
        if Reviews(store).correct(by, session_id, number, changes, text is None, new):
            return "clashed" if text is None else "saved" if changes.response in (None, text) else "merged"


def rate_again(service: TurnService, by: str, session_id: str) -> None:
    """Rate a corrected session again, after judging each answer from the first corrected one on.

    People's labels and levels are not read.
    """
    while True:
        session = service.store.sessions.get(session_id)
        if not (session.ratings and session.ending):
            raise RefusedError("not_rated_yet", "the interview is still going on, or is still being heard")
        turns, analyses = list[Turn](), dict[int, Analysis]()
        for turn in session.turns:
            if turn.analysis and (analyses or turn.corrected_transcript):
                analyses[turn.number] = service.analyzers[session.language].analyse(
                    [each.settled for each in (*turns, turn)]
                )
            turns.append(turn.model_copy(update={"corrected_analysis": analyses.get(turn.number)}))
        corrected, pack = session.model_copy(update={"turns": tuple(turns)}), service.packs[session.language]
        ending, rating = rate_session(corrected, session.ending, service.engines.rater, pack)
        if Reviews(service.store).rate_again(
            by, session, analyses, ending, None if rating == session.ratings[-1] else rating
        ):
            return


def rate_again_step(service: TurnService, session_id: str) -> bool:
    """Do the background job that rates a session again after corrections. It has one step."""
    if Reviews(service.store).is_stale(session_id):
        service.engines.priority.wait_until_idle()
        rate_again(service, SERVER, session_id)
    return False
