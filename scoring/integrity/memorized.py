"""Answers that several candidates have learned by heart. Shared phrases find the few pairs that the model reads."""

from __future__ import annotations

import zlib
from collections.abc import Callable, Iterator, Sequence
from difflib import SequenceMatcher
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from mensetsu.data.interviews import Exchange
from mensetsu.language.language import Language
from mensetsu.language.meaning import meaning_of
from mensetsu.language.tokens import Token
from mensetsu.scoring.integrity.non_answers import Compare

SEVERAL = 3
"""Candidates, with the one in hand."""
PHRASE_WORDS, LEAST_PHRASES = 3, 6
PIECE_WORDS, LONGEST_GAP, LEAST_STRETCH, LEAST_DENSITY = 7, 6, 14, 0.55
"""Two who tell the same story in their own words have many short phrases in common, but no long, dense stretch."""
LEAST_CONTENT = 10
"""Different content words in a passage, apart from the questions' own."""
DIFFERING_WEIGHT = 0.5
MOST_WORDS, MOST_READ = 300, 6
"""Only so many words of an answer are compared, and with only so many other answers."""
TABLE_BITS = 18
PHRASE = np.dtype([("turn", "<u2"), ("hash", "<u4")])


class Place(NamedTuple):
    interview: int
    turn: int


class Indexed(NamedTuple):
    """Another candidate's interview."""

    candidate: str
    phrases: bytes
    shared: Sequence[int]
    """Its turns that are marked already."""


def _words(turn: Exchange, language: Language) -> list[Token]:
    return language.tokeniser.tokens(turn.response)[:MOST_WORDS]


def phrases_of(turns: Sequence[Exchange], language: Language) -> bytes:
    """Hashes of the phrases in each answer that is long enough to be a passage."""
    found: set[tuple[int, int]] = set()
    for number, turn in enumerate(turns, 1):
        if len(words := _words(turn, language)) >= meaning_of(language.code).passage_words:
            runs = (words[start : start + PHRASE_WORDS] for start in range(len(words) - PHRASE_WORDS + 1))
            phrases = (" ".join(word.lemma for word in run) for run in runs if any(word.content for word in run))
            found.update((number, zlib.crc32(phrase.encode())) for phrase in phrases)
    return np.array(sorted(found), PHRASE).tobytes()


def _alike(phrases: bytes, others: Sequence[Indexed]) -> Iterator[tuple[int, list[Place]]]:
    """For each turn, the other answers that have enough of its phrases, those with the most first."""
    own, every = np.frombuffer(phrases, PHRASE), np.frombuffer(b"".join(each.phrases for each in others), PHRASE)
    ends = np.cumsum([len(each.phrases) // PHRASE.itemsize for each in others])
    # A table of the low bits passes over most of the sitting's phrases at a glance.
    seen = np.zeros(1 << TABLE_BITS, bool)
    seen[own["hash"] % len(seen)] = True
    rows, known = np.flatnonzero(seen[every["hash"] & (len(seen) - 1)]), np.unique(own["hash"])
    which = np.searchsorted(known, every["hash"][rows]).clip(max=len(known) - 1)
    same = known[which] == every["hash"][rows]
    places, which = (np.searchsorted(ends, rows, "right") << 16 | every["turn"][rows])[same], which[same]
    for turn in np.unique(own["turn"]):
        in_turn = np.isin(known, own["hash"][own["turn"] == turn])
        found, counts = np.unique(places[in_turn[which]], return_counts=True)
        best = np.argsort(-counts, kind="stable")[: np.sum(counts >= LEAST_PHRASES)]
        yield int(turn), [Place(*divmod(int(place), 1 << 16)) for place in found[best]]


def _pieces(one: Sequence[Token], other: Sequence[Token]) -> Iterator[tuple[slice, slice]]:
    """The stretches where two answers run side by side, in pieces of about a sentence."""
    matcher = SequenceMatcher(None, [word.lemma for word in one], [word.lemma for word in other], autojunk=False)
    anchors = [(a + step, b + step) for a, b, size in matcher.get_matching_blocks() for step in range(size)]
    stretches = [anchors[:1]]
    for before, after in pairwise(anchors):
        if max(after[0] - before[0], after[1] - before[1]) > LONGEST_GAP + 1:
            stretches.append([])
        stretches[-1].append(after)
    for stretch in (each for each in stretches if len(each) >= LEAST_STRETCH):
        if len(stretch) >= LEAST_DENSITY * max(np.subtract(stretch[-1], stretch[0]) + 1):
            count = len(stretch) // PIECE_WORDS
            starts = [stretch[len(stretch) * piece // count] for piece in range(count)]
            for start, end in pairwise([*starts, (stretch[-1][0] + 1, stretch[-1][1] + 1)]):
                yield slice(start[0], end[0]), slice(start[1], end[1])


def share_a_passage(one: Exchange, other: Exchange, language: Language, compare: Compare) -> bool:
    """A piece that the model finds to say something else counts for less: it is a common frame with the speaker's own
    facts in it, or it was misheard."""
    mine, theirs = _words(one, language), _words(other, language)
    pieces = [(mine[here], theirs[there]) for here, there in _pieces(mine, theirs)]
    asked = {word.lemma for turn in (one, other) for word in language.tokeniser.tokens(turn.question)}
    content = {word.lemma for here, _ in pieces for word in here if word.content} - asked
    sizes, least = np.array([len(here) for here, _ in pieces]), meaning_of(language.code).passage_words
    if len(content) < LEAST_CONTENT or sizes.sum() < least:
        return False
    if DIFFERING_WEIGHT * sizes.sum() >= least:
        return True

    def text(words: Sequence[Token]) -> str:
        return language.tokeniser.gap.join(word.surface for word in words)

    found = compare([(text(here), text(there)) for here, there in pieces], language.code)
    return bool(sizes @ [1 if each.relation in ("same", "copy") else DIFFERING_WEIGHT for each in found] >= least)


def memorized_answers(
    turns: Sequence[Exchange],
    others: Sequence[Indexed],
    answer_at: Callable[[Place], Exchange | None],
    language: Language,
    compare: Compare,
) -> dict[int, list[Place]]:
    """The turns that several candidates share, each with some of the other answers, and any that are not yet marked."""
    found = {}
    for number, places in _alike(phrases_of(turns, language), others):
        if len({others[place.interview].candidate for place in places}) + 1 < SEVERAL:
            continue
        shared, candidates = [], set[str]()
        # The likeliest settle whether it is shared. After them, only an answer that is not yet marked is worth reading.
        unmarked = [place for place in places[MOST_READ:] if place.turn not in others[place.interview].shared]
        for count, place in enumerate(places[:MOST_READ] + unmarked[:MOST_READ]):
            other, several = others[place.interview], len(candidates) + 1 >= SEVERAL
            if place.turn in other.shared if several else count >= MOST_READ:
                continue
            if (answer := answer_at(place)) and share_a_passage(turns[number - 1], answer, language, compare):
                shared.append(place)
                candidates.add(other.candidate)
        if len(candidates) + 1 >= SEVERAL:
            found[number] = shared
    return found
