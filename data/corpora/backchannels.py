"""Finds a listener's backchannels, such as "I see" or はい, so that they do not split the other speaker's turn."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import groupby

from mensetsu.data.corpora.dialogue import Utterance, joined
from mensetsu.data.corpora.vocabulary import listed, pattern

BRIEF_S, SHORT_PAUSE_S = 0.8, 2.0
"""An examiner's remark that asks nothing is a backchannel if it is this brief, or fits in a pause this short."""
MAX_BACKCHANNEL_S = {True: 2.5, False: 1.2}
"""The longest stretch of the examiner (True) or the candidate that is worth transcribing in case it is one."""
EARLY_ANSWER_S = 1.0
"""A "yes" that ends this close to the end of a question answers it."""
SENTENCE_END = re.compile(r"[.?!。．？！]\W{0,3}$")

Run = list[int]
"""The indexes of consecutive utterances by one speaker."""


def _key(text: str) -> str:
    """Normalise a spelling of a sound: ignore case, punctuation, lengthening and doubled letters."""
    letters = re.sub("[ーっ'’]", "", unicodedata.normalize("NFKC", text).casefold())
    return re.sub(r"(.)\1+", r"\1", re.sub(r"[^\w○]+", " ", letters)).strip()


@cache
def _phrases() -> re.Pattern[str]:
    keys = sorted({_key(each) for each in listed("backchannels")}, key=lambda key: (-len(key), key))
    return re.compile("|".join(rf"(?<![a-z]){key}(?![a-z])" if key.isascii() else key for key in keys))


def is_backchannel(text: str | None) -> bool:
    """Return whether a text is known, and has no words but those with which a listener shows attention."""
    return text is not None and not _phrases().sub("", _key(text)).strip()


def _asks(text: str | None) -> bool:
    return bool(text and pattern("asking").search(text))


def _runs(said: Sequence[Utterance], left_out: set[int]) -> list[Run]:
    kept = (index for index in range(len(said)) if index not in left_out)
    return [list(run) for _, run in groupby(kept, key=lambda index: said[index].by_examiner)]


def _interruptions(said: Sequence[Utterance], left_out: set[int], by_examiner: bool) -> Iterator[tuple[Run, Run, Run]]:
    """Yield each run of one speaker that lies between two runs of the other, with those two."""
    runs = _runs(said, left_out)
    triples = zip(runs, runs[1:], runs[2:], strict=False)
    return ((before, run, after) for before, run, after in triples if said[run[0]].by_examiner == by_examiner)


def _words(said: Sequence[Utterance], run: Run) -> str | None:
    """Return all the words of a run, or None if some are not known."""
    texts = [text for index in run if (text := said[index].text) is not None]
    return joined(texts) if len(texts) == len(run) else None


def _start_s(said: Sequence[Utterance], run: Run) -> float:
    return said[run[0]].start_s


def _end_s(said: Sequence[Utterance], run: Run) -> float:
    return max(said[index].end_s for index in run)


def _examiners_asides(said: Sequence[Utterance]) -> Iterator[int]:
    """Yield the examiner's utterances that are backchannels by their words, or that are said over the candidate."""
    answer_end_s, in_sentence = 0.0, False
    for index, each in enumerate(said):
        if not each.by_examiner:
            answer_end_s, in_sentence = max(answer_end_s, each.end_s), False
        elif not in_sentence and (is_backchannel(each.text) or (each.end_s <= answer_end_s and not _asks(each.text))):
            yield index
        else:
            in_sentence = bool(each.text and not SENTENCE_END.search(each.text))


def _examiners_remarks(said: Sequence[Utterance], left_out: set[int]) -> Iterator[int]:
    """Yield the examiner's runs in a pause of an answer that are too slight to be a question."""
    for before, run, after in _interruptions(said, left_out, by_examiner=True):
        brief = _end_s(said, run) - _start_s(said, run) <= BRIEF_S
        slight = brief or _start_s(said, after) - _end_s(said, before) <= SHORT_PAUSE_S
        if is_backchannel(_words(said, run)) or (slight and not any(_asks(said[index].text) for index in run)):
            yield from run


def _candidates_asides(said: Sequence[Utterance], left_out: set[int]) -> Iterator[int]:
    """Yield the candidate's backchannels that come before the examiner has finished asking.

    After a question, the same words are an answer, and so is silence.
    """
    for before, run, _ in _interruptions(said, left_out, by_examiner=False):
        if is_backchannel(_words(said, run)):
            asked = _words(said, before)
            unfinished = asked and (not _asks(asked) or pattern("unfinished").search(asked))
            if unfinished or _end_s(said, run) + EARLY_ANSWER_S < _end_s(said, before):
                yield from run


def backchannels(said: Sequence[Utterance]) -> set[int]:
    """Return the indexes of the backchannels among utterances that are in the order in which they began."""
    found = set(_examiners_asides(said))
    found |= set(_examiners_remarks(said, found))
    return found | set(_candidates_asides(said, found))


def without_backchannels(said: Sequence[Utterance]) -> list[Utterance]:
    """Return the utterances that are not backchannels."""
    found = backchannels(said)
    return [each for index, each in enumerate(said) if index not in found]


def undecided(said: Sequence[Utterance]) -> Iterator[int]:
    """Yield the utterances whose words are unknown, and are needed to tell a backchannel from a question or answer."""
    for by_examiner, longest_s in MAX_BACKCHANNEL_S.items():
        for before, run, _ in _interruptions(said, set(), by_examiner):
            if all(said[index].end_s - said[index].start_s <= longest_s for index in run):
                needed = run + before if not by_examiner and is_backchannel(_words(said, run)) else run
                yield from (index for index in needed if said[index].text is None)
