"""The demo's earlier term, whose interviews and invented levels show a calibration, and then progress.

The scale that is learned is tied to the demo's sittings. It never becomes the home's.
"""

from __future__ import annotations

from collections.abc import Collection, Sequence
from itertools import chain, combinations, cycle, islice
from typing import NamedTuple

from mensetsu.admin.calibration.comparison import compare
from mensetsu.admin.calibration.records import Example, Examples, Reading
from mensetsu.admin.demo.answers import Spoken
from mensetsu.data.fingerprints import fingerprint_of
from mensetsu.data.interviews import LabelledInterview
from mensetsu.data.levels import Level
from mensetsu.data.provenance import Provenance
from mensetsu.data.records import Rating
from mensetsu.data.scales import Scale
from mensetsu.scoring.rater.scale import unscaled_of

STRICTER = 1
"""By how many levels the demo's teachers rate below the rater."""
WHIMS = (0, 0.4, -0.4, 0, 0.8, -0.2, -0.7)
"""What each of their ratings in turn adds to that, so that they do not agree with any scale exactly."""


class Script(NamedTuple):
    """A model-written interview, and its answers as they are spoken."""

    interview: LabelledInterview
    answers: Sequence[Spoken]

    def without(self, left_out: Collection[int]) -> Script:
        """Return the script without the turns that have these indices."""
        turns = tuple(each for at, each in enumerate(self.interview.turns) if at not in left_out)
        answers = [each for at, each in enumerate(self.answers) if at not in left_out]
        return Script(self.interview.model_copy(update={"turns": turns}), answers)


def casting(scripts: Sequence[Script], count: int) -> list[int]:
    """Return the index of each candidate's script this term. `scripts` rise, and the middle ones come twice."""
    return list(islice(cycle([*range(len(scripts)), *range(1, len(scripts) - 1)]), count))


def earlier_scripts(scripts: Sequence[Script], count: int) -> list[Script]:
    """Return each candidate's earlier interview. Two in five spoke from the next weaker script.

    Each leaves out other turns of its opening and its end, since a calibration counts no copies.
    """
    spare = [(0, 1, len(each.answers) - 1, 2, 3) for each in scripts]
    omissions = [chain(combinations(each, 1), combinations(each, 2)) for each in spare]
    chosen = (max(own - (number % 5 in (1, 3)), 0) for number, own in enumerate(casting(scripts, count)))
    return [scripts[index].without(next(omissions[index])) for index in chosen]


def teachers_level(rating: Rating, number: int) -> Level:
    """Invent the level that a teacher gave the interview with this place on the roster."""
    own = unscaled_of(rating)
    return Level.nearest(own.score - STRICTER + WHIMS[number % len(WHIMS)]) if own else Level.NL


def demo_scale(scripts: Sequence[Script], ratings: Sequence[Rating], provenance: Provenance) -> Scale:
    """Learn a scale from the earlier term, as `mensetsu calibrate` would."""
    examples = Examples(demo=True)
    for number, (script, rating) in enumerate(zip(scripts, ratings, strict=True)):
        said = fingerprint_of(turn.response for turn in script.interview.turns)
        examples.rated.append(Example(str(number), teachers_level(rating, number), Reading.of(rating), said))
    return compare(examples, scripts[0].interview.language, provenance, None, ()).scale
