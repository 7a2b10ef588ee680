"""The rules that overrule stage 1's verdict on a live answer. Stage 2 reads the verdict that they leave."""

from __future__ import annotations

from typing import NamedTuple

from mensetsu.data.records import Move, Override
from mensetsu.runtime.engines import AnswerCues


class Label(NamedTuple):
    """The fields of a `Verdict` that the rules may change."""

    appropriate: bool
    restated: bool
    override: Override | None = None


def final_label(appropriate: bool, restated: bool, cues: AnswerCues | None) -> Label:
    """Return stage 1's label after the rules. With no cues, as for an interview file, it stands as it is."""
    if cues is None:
        return Label(appropriate, restated)
    # Saying that a question does not apply ("I have no car") is a fitting reply to it. No other move is.
    if cues.move is not Move.ANSWER:
        return Label(cues.move is Move.NO_PREMISE, False, "other_move")
    if cues.excuse and not appropriate:
        return Label(cues.excuse is Move.NO_PREMISE, False, "excuse")
    if restated or cues.echoes_question:
        return Label(False, True, "restated")
    if cues.only_greets:
        return Label(False, False, "greeting")
    if cues.fills_slot and not appropriate:
        return Label(True, False, "fills_slot")
    return Label(appropriate, False)
