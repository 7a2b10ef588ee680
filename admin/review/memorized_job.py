"""The background job that compares a rated interview with the others of its sitting.

It flags memorized answers (scoring/integrity/memorized.py), and levels that are far from the other scores.
"""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from functools import cache

from mensetsu.admin.placement.equating import refresh_links
from mensetsu.admin.proctoring.far_scores import refresh_far_flags
from mensetsu.admin.review.phrase_index import PhraseIndex
from mensetsu.data.errors import NotFoundError
from mensetsu.data.interviews import Exchange, interview_of
from mensetsu.data.records import Likeness
from mensetsu.interview.service import TurnService
from mensetsu.scoring.integrity.memorized import AnswerLocation, IndexedInterview, memorized_answers, phrases_of
from mensetsu.scoring.rater.rating import with_shared_answers


def shared_answers_step(service: TurnService, session_id: str) -> bool:
    """Flag the answers that this session shares with other candidates, in their ratings too. It has one step."""
    service.engines.priority.wait_until_idle()
    with suppress(NotFoundError):  # Anyone may be erased at any moment.
        _mark_shared(service, session_id)
    return False


def _mark_shared(service: TurnService, session_id: str) -> None:
    store, session = service.store, service.store.sessions.get(session_id)
    refresh_links(store.database, session.sitting_id)
    refresh_far_flags(store.database, session.sitting_id)
    if store.sittings.get(session.sitting_id).demo:  # The demo's candidates all share a few interviews.
        return
    turns, language = interview_of(session).turns, service.packs[session.language].language
    rows = PhraseIndex(store).put(session, phrases_of(turns, language))
    turns_of = cache(lambda index: interview_of(store.sessions.get(rows[index].session_id)).turns)

    def answer_at(place: AnswerLocation) -> Exchange | None:
        try:
            return turns_of(place.interview)[place.turn - 1]
        except NotFoundError:
            return None

    def compare(pairs: Sequence[tuple[str, str]], code: str) -> list[Likeness]:
        service.engines.priority.wait_until_idle()
        return service.engines.judge.compare(pairs, code)

    others = [IndexedInterview(row.candidate_key, row.phrases, row.shared) for row in rows]
    found = memorized_answers(turns, others, answer_at, language, compare)
    marks = {session_id: set(found)}
    for index, turn in (place for places in found.values() for place in places):
        if turn not in others[index].shared:
            marks.setdefault(rows[index].session_id, set()).add(turn)
    for marked_id, numbers in marks.items():
        with suppress(NotFoundError):
            PhraseIndex(store).mark(marked_id, numbers, with_shared_answers)
