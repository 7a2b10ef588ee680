"""Holding whole interviews against scripted engines."""

import itertools
import random

from mensetsu.data.levels import Major
from mensetsu.data.records import State
from mensetsu.interview.answers import Answer
from tests.fakes import FAILED, scripted_interviewer

WORDS = {
    "en": "I we think like go see make take the a it they often very good new old big people time day and to with in",
    "ja": "私は 人が いつも とても 新しい 古い 大きい ものを 見ます 作ります 思います 行きます そして 時間が あります",
}
TASK_WORDS = {
    "en": ("and we went", "because it was", "and they said", "we would see more than"),
    "ja": ("見ましたから", "行ったら", "作りました", "それより"),
}


def speech(language, count, seed):
    """So many words that touch no topic and are never recited. A long answer has what every kind of task needs."""
    rng = random.Random(seed)
    words = rng.choices(WORDS[language].split(), k=count)
    if count >= 20:
        words[2::5] = itertools.islice(itertools.cycle(TASK_WORDS[language]), len(words[2::5]))
    return (" " if language == "en" else "").join(words)


def speaker_of(major, language="en", failure=FAILED):
    """Handles every task up to a major level, and none above it."""

    def answer(turn):
        if turn.plan.level.rank > major.rank:
            return failure
        return speech(language, 3 if major is Major.NOVICE else 70, turn.number)

    return answer


def saying(*lines, then=None):
    script = iter(lines) if then else itertools.cycle(lines)
    return lambda turn: line if (line := next(script, None)) is not None else then(turn)


def hold(home, answer, score=5.0, language="en", seed=0, time_limit_s=1200, **engines):
    interviewer = scripted_interviewer(home, score, **engines)
    service = interviewer.service
    session = service.open(service.store.sittings.add("Test", language, True, time_limit_s), seed=seed)
    while (session := service.advance(session)).state is not State.FINISHED:
        if session.state is State.PAUSED:
            session = service.resume(session)
            continue
        given = answer(session.turns[-1])
        session = service.store_answer(
            session, len(session.turns), Answer(text=given) if isinstance(given, str) else given
        )
    interviewer.close()
    return session
