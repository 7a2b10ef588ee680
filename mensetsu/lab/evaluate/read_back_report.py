"""Whether each sentence was said as it is written."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from difflib import SequenceMatcher
from itertools import accumulate, pairwise
from typing import Literal, NamedTuple

from mensetsu.lab.evaluate.read_back import Hearing, Sentence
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
CONTEXT = 2


class Difference(NamedTuple):
    """With a little of what stands on either side."""

    expected: str
    found: str
    errors: int


class Result(NamedTuple):
    sentence: Sentence
    verdict: Verdict
    differences: list[Difference]
    recognizers: list[str]


def differences(expected: Sequence[list[str]], found: list[str], gap: str) -> list[list[Difference]]:
    """For each of some sentences that were heard as one text."""
    whole = [unit for sentence in expected for unit in sentence]
    bounds = list(pairwise(accumulate(map(len, expected), initial=0)))
    results: list[list[Difference]] = [[] for _ in expected]
    for _, start, end, left, right in SequenceMatcher(None, whole, found, autojunk=False).get_opcodes():
        if "".join(whole[start:end]) == "".join(found[left:right]):  # "home town" is "hometown".
            continue
        for result, (first, last) in zip(results, bounds, strict=True):
            # What was added between two sentences goes to the earlier.
            if max(start, first) < min(end, last) or (start == end and first < max(start, 1) <= last):
                wanted = whole[max(start, first) : min(end, last)]
                instead = found[left:right] if start >= first else []
                before, after = whole[max(start - CONTEXT, first) : start], whole[end : min(end + CONTEXT, last)]
                texts = (gap.join([*before, *middle, *after]) for middle in (wanted, instead))
                result.append(Difference(next(texts), next(texts), max(len(wanted), len(instead))))
    return results


def results(
    sentences: Sequence[Sentence], hearings: Iterable[Hearing], pack: Pack, reading: Callable[[str], str | None]
) -> Iterator[Result]:
    """`reading` gives the voice's own reading of a text, if it has one to give."""
    gap = pack.language.tokeniser.gap
    expected = {sentence.said: sounds(sentence.text, pack) for sentence in sentences}
    heard: dict[str, dict[str, list[Difference]]] = defaultdict(dict)
    for hearing in hearings:
        parts = [expected.get(said) or sounds(said, pack) for said in hearing.said]
        for said, found in zip(hearing.said, differences(parts, sounds(hearing.heard, pack), gap), strict=True):
            heard[said][hearing.recognizer] = found
    for sentence in sentences:
        tries, own = heard[sentence.said], reading(sentence.said)
        best = min(tries.values(), key=lambda found: sum(each.errors for each in found), default=[])
        verdict: Verdict = "unheard" if not tries else "right" if not best else "misheard" if own else "doubtful"
        # Whisper writes the same kanji for either of its readings, so only the voice can tell of this.
        if own and (wrong := differences([expected[sentence.said]], sounds(own, pack), gap)[0]):
            verdict, best = "misread", wrong
        yield Result(sentence, verdict, best, list(tries))
