"""The verdicts of read-back: whether the voice pronounced each sentence as it is written."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from difflib import SequenceMatcher
from itertools import accumulate, pairwise
from typing import Literal, NamedTuple

from mensetsu.lab.evaluate.read_back import Sentence, WindowTranscription
from mensetsu.language.packs.pack import Pack
from mensetsu.language.phonetic import sounds

Verdict = Literal["right", "misread", "doubtful", "misheard", "unheard"]
MEANINGS: dict[Verdict, str] = {
    "right": "heard as written",
    "misread": "the voice's own reading is not the pack's",
    "doubtful": "heard otherwise",
    "misheard": "heard otherwise, though the voice's own reading is right",
    "unheard": "not heard yet",
}
"""The explanation of each verdict that the command prints."""
CONTEXT = 2
"""How many words or kana are shown on each side of a difference."""


class Difference(NamedTuple):
    """One mismatch between the expected and the found pronunciation, with a little context on each side."""

    expected: str
    found: str
    errors: int
    """The length of the mismatch, in words or kana."""


class Result(NamedTuple):
    """The verdict on one sentence, with its mismatches and the recognisers that have transcribed it."""

    sentence: Sentence
    verdict: Verdict
    differences: list[Difference]
    recognizers: list[str]


def differences(expected: Sequence[list[str]], found: list[str], gap: str) -> list[list[Difference]]:
    """Align several sentences with one transcript of them all, and return the mismatches in each sentence.

    The sentences and the transcript are lists of words or kana, which `gap` joins for display.
    """
    whole = [unit for sentence in expected for unit in sentence]
    bounds = list(pairwise(accumulate(map(len, expected), initial=0)))
    results: list[list[Difference]] = [[] for _ in expected]
    for _, start, end, left, right in SequenceMatcher(None, whole, found, autojunk=False).get_opcodes():
        if "".join(whole[start:end]) == "".join(found[left:right]):  # "home town" is "hometown".
            continue
        for result, (first, last) in zip(results, bounds, strict=True):
            # An insertion between two sentences is assigned to the earlier one.
            if max(start, first) < min(end, last) or (start == end and first < max(start, 1) <= last):
                wanted = whole[max(start, first) : min(end, last)]
                instead = found[left:right] if start >= first else []
                before, after = whole[max(start - CONTEXT, first) : start], whole[end : min(end + CONTEXT, last)]
                texts = (gap.join([*before, *middle, *after]) for middle in (wanted, instead))
                result.append(Difference(next(texts), next(texts), max(len(wanted), len(instead))))
    return results


def results(
    sentences: Sequence[Sentence],
    transcriptions: Iterable[WindowTranscription],
    pack: Pack,
    reading: Callable[[str], str | None],
) -> Iterator[Result]:
    """Yield a verdict on each sentence, using whichever recogniser's transcript matches it best.

    `reading` returns the voice's own phonetic reading of a text, or None if the voice does not provide one.
    """
    gap = pack.language.tokeniser.gap
    expected = {sentence.said: sounds(sentence.text, pack) for sentence in sentences}
    by_sentence: dict[str, dict[str, list[Difference]]] = defaultdict(dict)
    for entry in transcriptions:
        parts = [expected.get(said) or sounds(said, pack) for said in entry.said]
        for said, found in zip(entry.said, differences(parts, sounds(entry.heard, pack), gap), strict=True):
            by_sentence[said][entry.recognizer] = found
    for sentence in sentences:
        tries, own = by_sentence[sentence.said], reading(sentence.said)
        best = min(tries.values(), key=lambda found: sum(each.errors for each in found), default=[])
        verdict: Verdict = "unheard" if not tries else "right" if not best else "misheard" if own else "doubtful"
        # Whisper writes the same kanji whichever reading it was given, so the voice's own reading is checked too.
        if own and (wrong := differences([expected[sentence.said]], sounds(own, pack), gap)[0]):
            verdict, best = "misread", wrong
        yield Result(sentence, verdict, best, list(tries))
