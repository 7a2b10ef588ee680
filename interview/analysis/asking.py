"""Finds what a candidate asked the interviewer, and what the pack has to say in reply."""

from __future__ import annotations

from mensetsu.data.records import Phase, Turn
from mensetsu.interview.analysis.mentions import reading_of
from mensetsu.language.packs.content import matches
from mensetsu.language.packs.pack import Pack

MAX_ENDING_CHARS = 3
"""How much longer than a glossary's entry the inflected word may be."""


def question_back(turn: Turn, pack: Pack) -> str:
    """Return the question about the interviewer that ends an answer, in normal form, or "" if there is none.

    "And you?" stands for the interviewer's own question. One in mid-answer, such as "You know?", wants no reply.
    """
    if not turn.transcript or turn.plan.phase is Phase.ROLE_PLAY:
        return ""
    normal = pack.language.tokeniser.normal
    text = normal(turn.transcript.main_part().text)
    for asked in reading_of(turn, pack).questions:
        if asked.kind in ("back", "personal") and text.endswith(normal(asked.text)):
            return normal(turn.question.core if asked.kind == "back" else asked.text)
    return next((found[0] for cue in pack.cues.question_back if (found := cue.search(text))), "")


def reply_to(question: str, pack: Pack) -> str:
    """Return the interviewer's answer to a question about itself, or "" if the pack has none."""
    return next((each.text for each in pack.phrases.replies if each.when.search(question)), "")


def explanation(turn: Turn, pack: Pack) -> str:
    """Return the glossary's explanation of a word of the question that the candidate asked about, or ""."""
    assert turn.transcript is not None
    tokeniser, said = pack.language.tokeniser, turn.transcript.main_part().text
    words = [each.word for each in reading_of(turn, pack).questions if each.kind == "meaning" and each.word]
    if said.rstrip().endswith(("?", "？")) and not matches(pack.cues.repeat, tokeniser.normal(said)):
        words.append(said)  # A word that is only said back, as in "Commute?".
    for word in map(tokeniser.normal, words):
        if word and word in tokeniser.normal(turn.question.text):
            forms = (word, *(token.lemma for token in tokeniser.tokens(word) if token.content))
            for entry in sorted(pack.glossary, key=len, reverse=True):
                if any(form.startswith(entry) and len(form) <= len(entry) + MAX_ENDING_CHARS for form in forms):
                    return pack.glossary[entry]
    return ""
