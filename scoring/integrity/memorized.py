"""Detects memorized answers: passages that several candidates of one sitting gave almost word for word.

Hashes of short phrases narrow the search to a few pairs of answers, which are then aligned and, if that does not settle
it, compared by the paraphrase model.
"""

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

MIN_SHARING_CANDIDATES = 3
"""How many candidates must give a passage for it to count as memorized, including the one being checked."""
PHRASE_WORDS, MIN_SHARED_PHRASES = 3, 6
"""The words per hashed phrase, and the min phrases that two answers must share to be compared further."""
PIECE_WORDS = 7
"""Roughly how many matching words go into each piece that the paraphrase model compares."""
MAX_GAP_WORDS, MIN_STRETCH_WORDS, MIN_DENSITY = 6, 14, 0.55
"""Limits on a stretch where two answers align: its longest gap, and its min count and fraction of matching words.

Two people who tell the same story in their own words share many short phrases, but no long, dense stretch.
"""
MIN_CONTENT_WORDS = 10
"""The min distinct content words in a shared passage, not counting words from either question."""
DIFFERING_WEIGHT = 0.5
"""How much an aligned piece counts toward a passage's length if its meaning differs between the two answers."""
MAX_WORDS, MAX_COMPARISONS = 300, 6
"""Bounds on the work per answer: how many of its words are compared, and with how many other answers per pass."""
TABLE_BITS = 18
"""How many low bits of a phrase's hash index the lookup table that filters other candidates' phrases."""
PHRASE = np.dtype([("turn", "<u2"), ("hash", "<u4")])
"""The stored form of one phrase: the number of its turn, and its CRC-32."""


class AnswerLocation(NamedTuple):
    """The location of another candidate's answer: an index into the other interviews, and a turn number from 1."""

    interview: int
    turn: int


class IndexedInterview(NamedTuple):
    """Another candidate's interview, as the phrase hashes that `phrases_of` returned for it."""

    candidate: str
    phrases: bytes
    shared: Sequence[int]
    """The numbers of the interview's turns that are already marked as memorized."""


def _words(turn: Exchange, language: Language) -> list[Token]:
    return language.tokeniser.tokens(turn.response)[:MAX_WORDS]


def phrases_of(turns: Sequence[Exchange], language: Language) -> bytes:
    """Return the packed hashes of the three-word phrases in every answer that is long enough to be a passage."""
    found: set[tuple[int, int]] = set()
    for number, turn in enumerate(turns, 1):
        if len(words := _words(turn, language)) >= meaning_of(language.code).passage_words:
            runs = (words[start : start + PHRASE_WORDS] for start in range(len(words) - PHRASE_WORDS + 1))
            phrases = (" ".join(word.lemma for word in run) for run in runs if any(word.content for word in run))
            found.update((number, zlib.crc32(phrase.encode())) for phrase in phrases)
    return np.array(sorted(found), PHRASE).tobytes()


def _similar_answers(phrases: bytes, others: Sequence[IndexedInterview]) -> Iterator[tuple[int, list[AnswerLocation]]]:
    """Yield each turn's number with the other answers that share enough phrases with it, most similar first."""
    own, every = np.frombuffer(phrases, PHRASE), np.frombuffer(b"".join(each.phrases for each in others), PHRASE)
    ends = np.cumsum([len(each.phrases) // PHRASE.itemsize for each in others])
    # A lookup table of the hashes' low bits cheaply rules out most of the other candidates' phrases.
    seen = np.zeros(1 << TABLE_BITS, bool)
    seen[own["hash"] % len(seen)] = True
    rows, known = np.flatnonzero(seen[every["hash"] & (len(seen) - 1)]), np.unique(own["hash"])
    which = np.searchsorted(known, every["hash"][rows]).clip(max=len(known) - 1)
    same = known[which] == every["hash"][rows]
    places, which = (np.searchsorted(ends, rows, "right") << 16 | every["turn"][rows])[same], which[same]
    for turn in np.unique(own["turn"]):
        in_turn = np.isin(known, own["hash"][own["turn"] == turn])
        found, counts = np.unique(places[in_turn[which]], return_counts=True)
        best = np.argsort(-counts, kind="stable")[: np.sum(counts >= MIN_SHARED_PHRASES)]
        yield int(turn), [AnswerLocation(*divmod(int(place), 1 << 16)) for place in found[best]]


def _aligned_pieces(one: Sequence[Token], other: Sequence[Token]) -> Iterator[tuple[slice, slice]]:
    """Yield pairs of slices, each about a sentence long, covering the stretches where two answers match closely."""
    matcher = SequenceMatcher(None, [word.lemma for word in one], [word.lemma for word in other], autojunk=False)
    anchors = [(a + step, b + step) for a, b, size in matcher.get_matching_blocks() for step in range(size)]
    stretches = [anchors[:1]]
    for before, after in pairwise(anchors):
        if max(after[0] - before[0], after[1] - before[1]) > MAX_GAP_WORDS + 1:
            stretches.append([])
        stretches[-1].append(after)
    for stretch in (each for each in stretches if len(each) >= MIN_STRETCH_WORDS):
        if len(stretch) >= MIN_DENSITY * max(np.subtract(stretch[-1], stretch[0]) + 1):
            count = len(stretch) // PIECE_WORDS
            starts = [stretch[len(stretch) * piece // count] for piece in range(count)]
            for start, end in pairwise([*starts, (stretch[-1][0] + 1, stretch[-1][1] + 1)]):
                yield slice(start[0], end[0]), slice(start[1], end[1])


def share_a_passage(one: Exchange, other: Exchange, language: Language, compare: Compare) -> bool:
    """Return whether two answers contain the same long passage, almost word for word.

    A piece counts for less if the paraphrase model finds that its meaning differs: it is either a common template
    filled with the speaker's own facts, or a transcription error.
    """
    mine, theirs = _words(one, language), _words(other, language)
    pieces = [(mine[here], theirs[there]) for here, there in _aligned_pieces(mine, theirs)]
    asked = {word.lemma for turn in (one, other) for word in language.tokeniser.tokens(turn.question)}
    content = {word.lemma for here, _ in pieces for word in here if word.content} - asked
    sizes, min_words = np.array([len(here) for here, _ in pieces]), meaning_of(language.code).passage_words
    if len(content) < MIN_CONTENT_WORDS or sizes.sum() < min_words:
        return False
    if DIFFERING_WEIGHT * sizes.sum() >= min_words:
        return True

    def text(words: Sequence[Token]) -> str:
        return language.tokeniser.gap.join(word.surface for word in words)

    found = compare([(text(here), text(there)) for here, there in pieces], language.code)
    return bool(sizes @ [1 if each.relation in ("same", "copy") else DIFFERING_WEIGHT for each in found] >= min_words)


def memorized_answers(
    turns: Sequence[Exchange],
    others: Sequence[IndexedInterview],
    answer_at: Callable[[AnswerLocation], Exchange | None],
    language: Language,
    compare: Compare,
) -> dict[int, list[AnswerLocation]]:
    """Return the turns whose answers several candidates share, as a map from turn number to matching answers.

    The matches are not exhaustive: they are enough to prove the sharing, plus some that are not yet marked. `answer_at`
    loads another candidate's answer, or returns None if it no longer exists.
    """
    found = {}
    for number, places in _similar_answers(phrases_of(turns, language), others):
        if len({others[place.interview].candidate for place in places}) + 1 < MIN_SHARING_CANDIDATES:
            continue
        shared, candidates = [], set[str]()
        # The most similar answers decide whether this one is shared. After that, only unmarked ones are worth checking.
        unmarked = [place for place in places[MAX_COMPARISONS:] if place.turn not in others[place.interview].shared]
        for count, place in enumerate(places[:MAX_COMPARISONS] + unmarked[:MAX_COMPARISONS]):
            other, several = others[place.interview], len(candidates) + 1 >= MIN_SHARING_CANDIDATES
            if place.turn in other.shared if several else count >= MAX_COMPARISONS:
                continue
            if (answer := answer_at(place)) and share_a_passage(turns[number - 1], answer, language, compare):
                shared.append(place)
                candidates.add(other.candidate)
        if len(candidates) + 1 >= MIN_SHARING_CANDIDATES:
            found[number] = shared
    return found
