"""Works out a report's bars, and what it says that the candidate did well and should practise.

All of it rests on the machine's evidence, and yields to the level that the candidate was given.
"""

from __future__ import annotations

from collections.abc import Container, Iterable, Iterator
from itertools import chain, islice
from typing import Literal

from mensetsu.admin.feedback.content import content_of
from mensetsu.admin.feedback.quotes import Quote, Quotes
from mensetsu.data.levels import Function, Level, Major
from mensetsu.data.records import Ending, Rating, Record, Session, Task
from mensetsu.language.language import Language

POINTS = 2
CRITERIA = {"tasks": "tasks", "connection": "length_and_connection", "range": "range_of_words", "accuracy": "accuracy"}
"""Each criterion of a report, with the aspect of a rating's profile that scores it."""
UNSOUND = frozenset(
    {"little_speech", "no_speech", "beginner", "self_declared", "misheard", "unsure_recognition"}
    | {"word_list", "chatbot_text", "pasted"}
)
"""The flags under which the answers are too few, too badly heard or too unlikely to be the candidate's own."""
MAX_OVERRULED = 2
"""If a person's level is further than this from the machine's, the machine misread the interview."""
MAX_FROM_LEVEL = 2
"""The furthest that a bar lies from the level. One criterion alone is too rough a measure to show more."""


class Bar(Record):
    """One criterion's score, on the scale of the levels from 1 (NL) to 10 (S)."""

    criterion: str
    score: float


class Form(Record):
    """A grammar item, by the id with which it can be practised, with a model sentence."""

    id: str
    name: str
    model: str


class Point(Record):
    """Something that a candidate did well or should practise: a kind of task, a grammar item, or a likely error."""

    about: Function | Literal["grammar", "accuracy"]
    form: Form | None = None
    quote: Quote | None = None


class Feedback(Record):
    """What a report says about the candidate's own answers. It says less where the evidence is thin."""

    bars: list[Bar] = []
    well: list[Point] = []
    practise: list[Point] = []


def _bars(rating: Rating, level: Level, overruled_by: int) -> list[Bar]:
    """Return the criteria's scores. If a person changed the level, all of them move with it."""
    # The measures tell little apart above AM, so no bar goes further there than the level does.
    low, high = (
        max(level.score - MAX_FROM_LEVEL, 1),
        min(level.score + MAX_FROM_LEVEL, max(level.score, Level.AM.score)),
    )
    return [
        Bar(criterion=name, score=round(min(max(score + overruled_by, low), high), 1))
        for name, aspect in CRITERIA.items()
        if aspect in rating.profile and (score := rating.profile[aspect].score)
    ]


def _first(points: Iterable[Point]) -> list[Point]:
    """Return the first few points that are about different grammar."""

    def distinct() -> Iterator[Point]:
        forms = set[str]()
        for point in points:
            if not (point.form and point.form.id in forms):
                forms.add(point.form.id if point.form else "")
                yield point

    return list(islice(distinct(), POINTS))


def _quoted_first(points: Iterable[Point]) -> Iterator[Point]:
    """Yield the points that have a quote, and then the rest. It reads no further than it must, as each uses one up."""
    bare = []
    for point in points:
        if point.quote:
            yield point
        else:
            bare.append(point)
    yield from bare


class _Evidence:
    """The points that a rating supports for someone at `level`, each kind in order of importance."""

    def __init__(self, session: Session, rating: Rating, level: Level, language: Language) -> None:
        self._level, self._language, self._content = level, language, content_of(language.code)
        self._quotes = Quotes(session, rating, language)
        not_own = {number for marked in rating.marked.values() for number in marked}
        self._tasks = [each for each in rating.tasks if each.turn not in not_own]
        forms = rating.profile["grammar"].forms if "grammar" in rating.profile else ()
        self._forms = {each.id: each for each in forms}
        # In an imported interview the kind of task is inferred, and one question may have been misread.
        self._min_misses = 2 if session.ending is Ending.IMPORTED else 1
        self._has_grammar = "grammar" in rating.profile

    def _form(self, item_id: str | None) -> Form | None:
        item = self._language.grammar_item(item_id) if item_id else None
        return Form(id=item.id, name=item.name, model=item.examples[0]) if item else None

    def _by_function(self, major: Major, held: bool) -> dict[Function, list[Task]]:
        """Return the kinds of task mostly held at a major level, or else mostly missed, with those attempts."""
        found: dict[Function, list[Task]] = {}
        for function in (each for each in Function if each not in (Function.NONE, Function.CHOICE)):
            tried = [t for t in self._tasks if t.level is major and t.function is function and t.result != "unsure"]
            if 2 * len(agreeing := [each for each in tried if (each.result == "held") == held]) > len(tried):
                found[function] = agreeing
        return found

    def _quote_of(self, function: Function, turns: list[int]) -> Quote | None:
        """Quote a sentence that shows a task being done, and not merely one from the same answer."""
        if cue := self._language.task_cues.get(function):
            return self._quotes.from_turns(turns, lambda text: cue.search(self._language.tokeniser.normal(text)))
        if function is Function.NARRATE:
            return self._quotes.with_grammar(turns, self._content.tasks[function])
        return self._quotes.from_turns(turns)

    def tasks_held(self) -> Iterator[Point]:
        """Yield the tasks held at the level, hardest first. At a High sublevel, those of the next count too."""
        highest, named = Level.nearest(self._level.score + 1).major, set[Function]()
        if self._level.score >= Level.AL.score:
            named.add(Function.FACT)  # It is no praise for an Advanced speaker.
        for major in dict.fromkeys((highest, self._level.major, self._level.major.shifted(-1))):
            for function, held in reversed(self._by_function(major, held=True).items()):
                if function not in named:
                    named.add(function)
                    yield Point(about=function, quote=self._quote_of(function, [each.turn for each in held]))

    def grammar_used(self) -> Iterator[Point]:
        """Yield the grammar that was used in a sentence with no error, the hardest first."""
        used = [item for item in self._language.grammar if item.practice and item.id in self._forms]
        for item in sorted(
            used, key=lambda item: (-self._language.bands.index(item.band), -self._forms[item.id].count)
        ):
            if quote := self._quotes.with_grammar(self._forms[item.id].turns, item.id):
                yield Point(about="grammar", form=self._form(item.id), quote=quote)

    def tasks_missed(self, praised: Container[object]) -> Iterator[Point]:
        """Yield the tasks missed at the next major level. The level itself says that easier ones are in hand."""
        if self._level is Level.S:
            return
        for function, missed in self._by_function(self._level.major.shifted(1), held=False).items():
            if function not in praised and len(missed) >= self._min_misses:
                quote = self._quotes.from_turns(each.turn for each in missed if each.result == "short")
                yield Point(about=function, form=self._form(self._content.tasks.get(function)), quote=quote)

    def error(self) -> Iterator[Point]:
        if quote := self._quotes.with_error():
            yield Point(about="accuracy", quote=quote)

    def grammar_unused(self) -> Iterator[Point]:
        for item_id in self._content.next[self._level.major] if self._has_grammar else ():
            if item_id not in self._forms:
                yield Point(about="grammar", form=self._form(item_id))


def feedback_of(session: Session, rating: Rating, level: Level, language: Language) -> Feedback:
    """Return the feedback on an interview that the machine gave `rating`, and whose result is `level`."""
    overruled_by = level.score - rating.level.score if rating.level else None
    if overruled_by is None or abs(overruled_by) > MAX_OVERRULED or UNSOUND.intersection(rating.flags):
        return Feedback()
    evidence = _Evidence(session, rating, level, language)
    held, grammar = _quoted_first(evidence.tasks_held()), evidence.grammar_used()
    well = _first(chain(islice(held, 1), islice(grammar, 1), held, grammar))
    missed = evidence.tasks_missed([each.about for each in well])
    # A person who raised the level heard better speech than the transcript shows.
    errors = evidence.error() if overruled_by <= 0 and level is not Level.S else ()
    practise = _first(chain(islice(missed, 1), errors, missed, evidence.grammar_unused()))
    return Feedback(bars=_bars(rating, level, overruled_by), well=well, practise=practise)
