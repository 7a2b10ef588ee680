"""Classifies a turn's move: whether the candidate answered, asked for a repeat, declined, was silent and so on."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import takewhile

from mensetsu.data.levels import Function
from mensetsu.data.records import Move, Outcome, Phase, Turn
from mensetsu.interview.analysis.asking import explanation, question_back
from mensetsu.interview.analysis.mentions import denied_in, reading_of, refused_in
from mensetsu.interview.planning.progress import analysis_of
from mensetsu.language.packs.content import matches
from mensetsu.language.packs.pack import Pack
from mensetsu.scoring.integrity.non_answers import in_other_language

MAX_CUE_WORDS = 16
"""The max words in a turn that is searched for cues such as "please repeat". A longer turn is an answer."""
MAX_REPEATS = 2
"""After this many stalling moves in a row, another one counts as not understanding the question."""
SPOKEN_WORDS = 25
"""The "never studied" button counts as "don't know" once appropriate answers have held this many words."""
STALLING = (Move.REPEAT, Move.SLOWER, Move.QUESTION_BACK)
"""The moves that get the question asked again without answering it."""


def denies_what_was_quoted(turn: Turn, pack: Pack) -> bool:
    """Return whether the candidate says that the phrase which the question quoted is not true of them."""
    if not (quoted := turn.question.lifted) or turn.plan.function is Function.CHOICE:
        return False
    stands_alone = pack.language.tokeniser.stands_alone
    refused = refused_in(turn, pack) if reading_of(turn, pack).corrects else denied_in(turn, pack)
    return any(stands_alone(word, quoted) for word in refused)


def excuse_in(turn: Turn, pack: Pack) -> Move | None:
    """Return DECLINE or NO_PREMISE if a failed answer declines the question or says that it does not apply.

    Unlike `move_of`, this searches an answer of any length.
    """
    text = pack.language.tokeniser.normal(turn.transcript.main_part().text) if turn.transcript else ""
    if denies_what_was_quoted(turn, pack):
        return Move.NO_PREMISE
    excuses = (Move.DECLINE,) if turn.plan.phase is Phase.ROLE_PLAY else (Move.DECLINE, Move.NO_PREMISE)
    return next((move for move in excuses if matches(getattr(pack.cues, move), text)), None)


def _spoken_move(turn: Turn, pack: Pack) -> Move:
    """Classify a turn from its transcript's outcome and the pack's cue phrases."""
    assert turn.transcript is not None
    transcript, cues, tokeniser = turn.transcript.main_part(), pack.cues, pack.language.tokeniser
    if transcript.outcome in (Outcome.FAULT, Outcome.SILENT):
        return Move.FAULT if transcript.outcome is Outcome.FAULT else Move.SILENCE
    text, in_role = tokeniser.normal(transcript.text), turn.plan.phase is Phase.ROLE_PLAY
    foreign = transcript.outcome is Outcome.OTHER_LANGUAGE or in_other_language(transcript.text, pack.language)
    words = len(transcript.text.split()) if foreign else len(tokeniser.tokens(transcript.text))
    if words <= MAX_CUE_WORDS:
        if not foreign and explanation(turn, pack):
            return Move.QUESTION_BACK
        # In this order: "Again, more slowly" is not only a repeat, and "I have never studied it" is no false premise.
        for move in (Move.NEVER_STUDIED, Move.SLOWER, Move.REPEAT, Move.NOT_UNDERSTOOD, Move.DECLINE, Move.DONT_KNOW):
            if matches(getattr(cues, move), text):
                return move
        if not in_role and turn.plan.function is not Function.CHOICE and matches(cues.no_premise, text):
            return Move.ANSWER if turn.question.asks else Move.NO_PREMISE
        asking = next((found for cue in cues.question_back if (found := cue.search(text))), None)
        if asking and not in_role and asking.start() < 3:
            return Move.QUESTION_BACK
        if not foreign and not (reading := reading_of(turn, pack)).statements:
            if any(each.kind == "meaning" for each in reading.questions):
                return Move.NOT_UNDERSTOOD
            if question_back(turn, pack) and len(reading.questions) == 1:
                return Move.QUESTION_BACK
    return Move.OTHER_LANGUAGE if foreign else Move.ANSWER


def move_of(turn: Turn, earlier: Sequence[Turn], pack: Pack) -> Move:
    """Return a turn's move, from the button that was pressed or else the transcript, in the light of earlier turns."""
    assert turn.transcript is not None
    move = turn.transcript.request or _spoken_move(turn, pack)
    before = [analysis_of(each).move for each in reversed(earlier) if analysis_of(each).move is not Move.FAULT]
    if move in STALLING and len(list(takewhile(STALLING.__contains__, before))) >= MAX_REPEATS:
        return Move.NOT_UNDERSTOOD
    # A candidate who has answered well and now says "never studied" is being modest, or pressed the wrong button.
    spoken = sum(analysis_of(each).words for each in earlier if analysis_of(each).verdict.appropriate)
    min_words = SPOKEN_WORDS if turn.transcript.request else 1  # Only the button asks for confirmation.
    return Move.DONT_KNOW if move is Move.NEVER_STUDIED and spoken >= min_words else move
