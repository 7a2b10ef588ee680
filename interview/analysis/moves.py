"""Telling an answer from the other things that people do with a turn."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import takewhile

from mensetsu.data.levels import Function
from mensetsu.data.records import Move, Outcome, Phase, Turn
from mensetsu.interview.planning.progress import analysis_of
from mensetsu.language.packs.content import matches
from mensetsu.language.packs.pack import Pack
from mensetsu.scoring.integrity.non_answers import in_other_language

CUE_WORDS = 16
"""A longer turn is an answer, whatever phrases it holds."""
MOST_REPEATS = 2
SPOKEN_WORDS = 25
STALLING = (Move.REPEAT, Move.SLOWER, Move.QUESTION_BACK)


def asks_back(turn: Turn, pack: Pack) -> bool:
    text = pack.language.tokeniser.normal(turn.transcript.text) if turn.transcript else ""
    return turn.plan.phase is not Phase.ROLE_PLAY and matches(pack.cues.question_back, text)


def excuse_in(turn: Turn, pack: Pack) -> Move | None:
    """For a failed answer of any length: whether it explains that the question does not apply, or declines it."""
    text = pack.language.tokeniser.normal(turn.transcript.text) if turn.transcript else ""
    excuses = (Move.DECLINE,) if turn.plan.phase is Phase.ROLE_PLAY else (Move.DECLINE, Move.NO_PREMISE)
    return next((move for move in excuses if matches(getattr(pack.cues, move), text)), None)


def _spoken_move(turn: Turn, pack: Pack) -> Move:
    assert turn.transcript is not None
    heard, cues, tokeniser = turn.transcript, pack.cues, pack.language.tokeniser
    if heard.outcome in (Outcome.FAULT, Outcome.SILENT):
        return Move.FAULT if heard.outcome is Outcome.FAULT else Move.SILENCE
    text, in_role = tokeniser.normal(heard.text), turn.plan.phase is Phase.ROLE_PLAY
    foreign = heard.outcome is Outcome.OTHER_LANGUAGE or in_other_language(heard.text, pack.language)
    words = len(heard.text.split()) if foreign else len(tokeniser.tokens(heard.text))
    if words <= CUE_WORDS:
        # In this order: "Again, more slowly" is not only a repeat, and "I have never studied it" is no false premise.
        for move in (Move.NEVER_STUDIED, Move.SLOWER, Move.REPEAT, Move.NOT_UNDERSTOOD, Move.DECLINE, Move.DONT_KNOW):
            if matches(getattr(cues, move), text):
                return move
        if not in_role and turn.plan.function is not Function.CHOICE and matches(cues.no_premise, text):
            return Move.ANSWER if turn.question.asks else Move.NO_PREMISE
        asking = next((found for cue in cues.question_back if (found := cue.search(text))), None)
        if asking and not in_role and asking.start() < 3:
            return Move.QUESTION_BACK
    return Move.OTHER_LANGUAGE if foreign else Move.ANSWER


def move_of(turn: Turn, earlier: Sequence[Turn], pack: Pack) -> Move:
    assert turn.transcript is not None
    move = turn.transcript.request or _spoken_move(turn, pack)
    before = [analysis_of(each).move for each in reversed(earlier) if analysis_of(each).move is not Move.FAULT]
    if move in STALLING and len(list(takewhile(STALLING.__contains__, before))) >= MOST_REPEATS:
        return Move.NOT_UNDERSTOOD
    # Someone who has been talking is being modest, or has pressed the wrong button.
    spoken = sum(analysis_of(each).words for each in earlier if analysis_of(each).verdict.appropriate)
    least = SPOKEN_WORDS if turn.transcript.request else 1  # Only the button asks whether they are sure.
    return Move.DONT_KNOW if move is Move.NEVER_STUDIED and spoken >= least else move
