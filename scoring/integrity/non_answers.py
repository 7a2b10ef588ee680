"""Rules that detect replies which answer nothing, however fluent they are.

These are silence, another language, an echoed or restated question, and a recited self-introduction. Real interviews
hold too few of them to train a model on.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from difflib import SequenceMatcher
from statistics import mean
from typing import Literal

from mensetsu.data.interviews import Exchange
from mensetsu.data.records import Likeness, Outcome, Phase
from mensetsu.language.language import Language
from mensetsu.language.meaning import meaning_of
from mensetsu.language.tokens import Token
from mensetsu.scoring.judge.closed_questions import is_of_expected_kind

NonAnswer = Literal["no_speech", "other_language", "echo", "self_introduction", "wrong_kind"]
Compare = Callable[[Sequence[tuple[str, str]], str], list[Likeness]]
"""A function that takes sentence pairs and a language code, and returns how alike each pair is in meaning."""
MIN_RECITAL_WORDS = 12
MAX_RESTATEMENT_WORDS = 36
MIN_P_SAME = 0.5
"""The min probability of "same meaning" at which a question in an answer restates the interviewer's."""
SENTENCE = re.compile(r"[^.!?。！？]+[.!?。！？]*")


def in_other_script(text: str, language: Language) -> bool:
    """Return whether a text is mostly in a writing system other than the language's.

    A foreign name is not enough: 「YouTubeです」 is a Japanese answer.
    """
    letters = "".join(filter(str.isalpha, language.tokeniser.normal(text)))
    own = len(language.script.findall(letters))
    if language.tokeniser.gap:
        return own < 0.5 * len(letters)
    return own < 0.15 * len(letters) and (not own or len(text.split()) >= 3)


def in_other_words(tokens: Sequence[Token], language: Language) -> bool:
    """Return whether tokens in the language's script are mostly words of another language, as Spanish is to English."""
    if len(tokens) >= 3 and sum(language.frequency(token) >= 5 for token in tokens) <= len(tokens) / 2:
        own, *others = (mean(language.frequency(t, code) for t in tokens) for code in (None, *language.neighbours))
        if max(others, default=0) >= max(own + 1, 4.8):
            return True
    if len(tokens) < 5 or sum(not token.content for token in tokens) > len(tokens) / 5:
        return False
    if not language.tokeniser.gap:
        return not language.own_script.search("".join(token.surface for token in tokens))
    words = [token for token in tokens if token.lemma not in language.masks]
    return sum(language.frequency(token) < 4.3 for token in words) > len(tokens) * 0.6


def in_other_language(text: str, language: Language) -> bool:
    """Return whether a text is in another language, by its script or its words. A bare name's words do not count."""
    words = text.split()
    a_name = sum(map(str.istitle, words)) >= 2 and sum(map(str.islower, words)) <= 1  # "Rio de Janeiro."
    return in_other_script(text, language) or (not a_name and in_other_words(language.tokeniser.tokens(text), language))


def is_echo(asked: str, said: str, language: Language) -> bool:
    """Return whether an answer only repeats its question word for word.

    Reusing the question's words to answer it ("I like tea") is not an echo.
    """
    question = [token.surface for token in language.tokeniser.tokens(asked)]
    response = [token.surface for token in language.tokeniser.tokens(said)]
    if len(response) < 3 or len(response) > 3 * len(question):
        return False
    if language.greeting.search(language.tokeniser.normal(said)) and len(response) < 8:
        return False
    copied = SequenceMatcher(None, question, response, autojunk=False).find_longest_match()
    ends_as_question = copied.a + copied.size == len(question)
    whole = copied.size == len(question)
    if whole and set(response) <= set(question):
        return True
    return copied.size >= 0.9 * len(response) and ends_as_question and (copied.size >= 6 or "?" in said)


def _adds_nothing(asked: str, said: str, language: Language) -> bool:
    """Return whether a statement only reuses the words of an open question, as in "I do things at weekends".

    Yes/no questions are excluded, because their own words make a real answer.
    """
    meaning = meaning_of(language.code)
    question, answer = meaning.gist(asked, language), meaning.gist(said, language)
    pairs = zip(answer.words, answer.stems, strict=True)
    informative = {stem for word, stem in pairs if word not in meaning.restating.vague}
    covered = len(question.content.keys() & answer.content) >= max(2, 0.6 * len(question.content))
    return meaning.has(question, "open") and covered and informative <= set(question.stems)


def restates(turn: Exchange, language: Language, compare: Compare) -> bool:
    """Return whether an answer only restates its question, in the same words or in others.

    Rules run first, so that the paraphrase model (`compare`) is called only on likely restatements.
    """
    meaning, tokens = meaning_of(language.code), language.tokeniser.tokens
    rules, said = meaning.restating, turn.response.lower().replace("’", "'")
    if is_echo(turn.question, turn.response, language):
        return True
    in_role = turn.machine and turn.machine.phase is Phase.ROLE_PLAY
    if in_role or not 3 <= len(tokens(said)) <= MAX_RESTATEMENT_WORDS or rules.exempt.search(turn.question.lower()):
        return False
    if language.greeting.search(language.tokeniser.normal(said)):
        return False
    questions = [each for each in map(str.strip, SENTENCE.findall(turn.question)) if language.request.search(each)][-2:]
    asking, stating = list[str](), list[str]()
    for sentence in SENTENCE.findall(said):
        bare, framed = rules.frames.subn("", sentence)
        bare = re.sub(r"[\w']+", lambda word: rules.persons.get(word[0], word[0]), bare)
        if any(token.lemma not in rules.vague for token in tokens(bare)):
            asks = framed or sentence.endswith(("?", "？")) or meaning.has(meaning.gist(bare, language), "asks")
            (asking if asks else stating).append(bare)
    if not (questions and (asking or stating)):
        return False
    if not all(any(_adds_nothing(asked, each, language) for asked in questions) for each in stating):
        return False
    return all(
        any(found.p_same >= MIN_P_SAME for found in compare([(asked, each) for asked in questions], language.code))
        for each in asking
    )


def is_recited_introduction(turn: Exchange, language: Language) -> bool:
    """Return whether a long answer opens with a self-introduction that the question did not ask for."""
    normal = language.tokeniser.normal
    introduces = language.self_introduction.search(normal(turn.response))
    if not introduces or language.asks_introduction.search(normal(turn.question)):
        return False
    return len(language.tokeniser.tokens(turn.response)) >= MIN_RECITAL_WORDS and introduces.start() < 40


def non_answer(turn: Exchange, language: Language) -> NonAnswer | None:
    """Return the kind of non-answer that a turn's response is, or None if no rule applies."""
    if turn.outcome in (Outcome.SILENT, Outcome.FAULT):
        return "no_speech"
    if turn.outcome is Outcome.OTHER_LANGUAGE or in_other_language(turn.response, language):
        return "other_language"
    if is_echo(turn.question, turn.response, language):
        return "echo"
    if is_of_expected_kind(turn.question, turn.response, language) is False:
        return "wrong_kind"
    return "self_introduction" if is_recited_introduction(turn, language) else None
