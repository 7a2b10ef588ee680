"""Infers each turn's kind of task, appropriateness and topic, for interviews that mensetsu did not conduct."""

from __future__ import annotations

from collections.abc import Sequence

from mensetsu.data.interviews import Exchange, TurnNotes
from mensetsu.data.levels import FUNCTIONS, Function
from mensetsu.data.records import Move, Outcome
from mensetsu.language.language import Language
from mensetsu.scoring.integrity.non_answers import non_answer
from mensetsu.scoring.judge.light_models import DialogueModels, TurnLemmas

MAX_TURNS_PER_TOPIC = 4


def _topics(turns: Sequence[Exchange], language: Language) -> list[str]:
    """Return a topic label for each turn.

    A question continues the topic if it shares a content word with the previous exchange, or has no content word.
    """
    topics, start, before = [], 0, set[str]()
    for index, turn in enumerate(turns):
        asked, said = (
            {t.lemma for t in language.tokeniser.tokens(text) if t.content} for text in (turn.question, turn.response)
        )
        if (asked and not asked & before) or index - start >= MAX_TURNS_PER_TOPIC:
            start = index
        topics.append(f"from turn {start + 1}")
        before = asked | said
    return topics


def _machine_notes(turns: Sequence[Exchange], language: Language, models: DialogueModels) -> list[TurnNotes]:
    """Return notes for each turn: those that our interviewer stored, or else ones inferred by the linear models."""
    own = [turn.machine if turn.machine and turn.machine.level else None for turn in turns]
    if all(own):
        return [notes for notes in own if notes]
    said = [TurnLemmas.of(turn, language) for turn in turns]
    functions = models.functions(said)
    readings = zip(
        turns, functions.argmax(axis=1), models.appropriate(said, functions), _topics(turns, language), strict=True
    )
    inferred = [
        TurnNotes(
            function=list(Function)[function],
            appropriate=bool(log_odds > 0) and not non_answer(turn, language),
            topic=topic,
            move=Move.FAULT if turn.outcome is Outcome.FAULT else None,
        )
        for turn, function, log_odds, topic in readings
    ]
    return [notes or guess for notes, guess in zip(own, inferred, strict=True)]


def _corrected(notes: TurnNotes, function: Function | None) -> TurnNotes:
    """Give a turn the task that an examiner set. If its level has no such task, it counts at the levels that do."""
    if function is None:
        return notes
    level = notes.level if notes.level and function in FUNCTIONS[notes.level] else None
    return notes.model_copy(update={"function": function, "difficulty": function.difficulty, "level": level})


def notes_for(turns: Sequence[Exchange], language: Language, models: DialogueModels) -> list[TurnNotes]:
    """Return the machine's notes for each turn, with the task that an examiner set in place of its own."""
    notes = _machine_notes(turns, language, models)
    return [_corrected(each, turn.corrected_function) for each, turn in zip(notes, turns, strict=True)]
