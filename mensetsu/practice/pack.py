"""What the practice partner can say and recognise in a language. docs/practice.md describes the files."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import BeforeValidator

from mensetsu.data.files.decoding import read_yaml
from mensetsu.data.language_codes import PACKS
from mensetsu.language.language import Entry
from mensetsu.language.packs.content import Patterns

Mood = Literal["any", "asked", "good", "bad", "hello", "request", "service", "plan", "unsure"]
"""What a line does. In a `request` the learner wants something, and in `service` they look after the partner.
Only grammar rows have `asked`, which follows the partner's answer to a question of no other mood."""
GRADES = {"1": 1, "2": 3, "3": 5}
"""The digit before a row, and the band that it is written for."""


class Row(NamedTuple):
    text: str
    band: int | None = None
    """Counted from 1. A row with none suits every learner."""
    answer: str = ""
    """What follows an equals sign: the partner's own answer to a question, or a sentence in other words."""


def _split(block: str) -> list[str]:
    return [each.strip() for each in re.split(r"\n| \| ", block.strip())]


def _rows(block: str) -> Iterator[Row]:
    for line in _split(block):
        grade, _, rest = line.partition(" ")
        text, _, answer = (rest if grade in GRADES else line).partition(" = ")
        yield Row(text, GRADES.get(grade), answer)


Lines = Annotated[tuple[str, ...], BeforeValidator(_split)]
Rows = Annotated[tuple[Row, ...], BeforeValidator(_rows)]


class Subject(Entry):
    """A topic of practice. An interview's topics have other questions."""

    id: str
    name: str
    words: re.Pattern[str]
    about: str
    """What people say about it, by which it is recognised where none of its words is used."""
    activities: Lines
    """Each has a [verb], which a grammar item's row puts in the form that it needs."""
    taste: Rows
    """What the partner likes."""
    ask: Rows


class Situation(Entry):
    """Something that a learner says or asks, known by its wording, by its meaning or by both."""

    when: re.Pattern[str] | None = None
    """Matched against each sentence's normal form. The group `thing` is said back."""
    form: re.Pattern[str] | None = None
    """Matched against the start of the form of each sentence's clause. With `when`, both must match."""
    like: Lines = ()
    fit: float
    """What a match counts for, beside the likeness of a line to one of the examples."""
    question: bool | None
    """Whether `when` is for questions or for statements, if not for both."""
    after: Mood | None = None
    """It holds only while a scene of this mood goes on."""
    affirmed: bool = False
    """It holds only of a sentence with no "not"."""
    mood: Mood = "any"
    act: str | None = None
    """What the learner does, more exactly than the mood tells, where the grammar items have rows for it."""
    say: Rows
    ask: Rows = ()


class GrammarRows(Entry):
    """Remarks and questions that use one grammar item."""

    topical: Rows
    goodbye: Rows
    moods: dict[Mood, Rows]
    acts: dict[str, Rows]


class TutorPhrases(Entry):
    opening: Rows
    first_question: Rows
    tell_more: Rows
    new_subject: Rows
    and_you: Rows
    empty: Rows
    unheard: Rows
    too_long: Rows
    other_language: Rows
    unsuitable: Rows
    distress: Rows
    repeat: Rows
    easier: Rows
    harder: Rows
    dont_know: Rows
    decline: Rows
    goodbye: Rows
    meaning: Rows
    no_meaning: Rows
    exercise: Rows
    offer: Rows
    same: Rows
    copied: Rows
    contradiction: Rows
    different: Rows
    solution: Rows


class TutorCues(Entry):
    distress: Patterns
    exercise: Patterns
    easier: Patterns
    harder: Patterns
    decline: Patterns
    dont_know: Patterns
    goodbye: Patterns
    question: Patterns
    """Matches a sentence that asks something, even with no question mark."""
    courtesy: Patterns
    """Matches a sentence that needs no reply if there is another."""
    question_word: re.Pattern[str]
    negation: re.Pattern[str]
    wish: re.Pattern[str]
    meaning: Patterns
    """Matched against the text as written. The first group is the word."""
    tidy: dict[re.Pattern[str], str]
    """Replacements in the text as written, which mend its spacing and drop asides."""


class Manner(Entry):
    phrases: TutorPhrases
    cues: TutorCues
    remarks: dict[Mood, Rows]
    """They raise a reply that was written for every learner to a higher band."""
    rewordings: Rows
    persons: dict[str, str] = {}
    """Words that change when the learner's phrase is said back."""
    forms: str
    verbs: Lines
    """Each verb in all its `forms`, of which the first is the one in brackets."""


KINDS: dict[str, dict[str, Any]] = {
    "scenes": {"fit": 0.85, "question": None},
    "forms": {"fit": 0.6, "question": None},
    "questions": {"fit": 0.6, "question": True},
    "news": {"fit": 0.6, "question": False},
}


def _situation(fields: dict[str, Any], parts: dict[str, str]) -> Situation:
    written = {name: fields[name] for name in ("when", "form") if name in fields}
    patterns = {name: re.sub(r"<([A-Z]+)>", lambda part: parts[part[1]], each) for name, each in written.items()}
    return Situation.model_validate(fields | patterns)


@dataclass(frozen=True)
class PracticePack:
    manner: Manner
    situations: tuple[Situation, ...]
    subjects: dict[str, Subject]
    grammar: dict[str, GrammarRows]

    @classmethod
    def load(cls, code: str) -> PracticePack:
        files = {path.stem: read_yaml(path) for path in (PACKS / code / "practice").glob("*.yaml")}
        parts = files["tutor"].pop("parts")
        return cls(
            Manner.model_validate(files["tutor"]),
            tuple(_situation(defaults | each, parts) for kind, defaults in KINDS.items() for each in files[kind]),
            {each["id"]: Subject.model_validate(each) for each in files["subjects"]},
            {
                item: GrammarRows(
                    topical=rows.pop("topical"),
                    goodbye=rows.pop("goodbye"),
                    moods=rows,
                    acts={act: by_item[item] for act, by_item in files["acts"].items()},
                )
                for item, rows in files["grammar"].items()
            },
        )

    def inflected(self, activity: str) -> dict[str, str]:
        """The activity in each form, by the form's name."""
        before, verb, after = re.split(r"[\[\]]", activity)
        forms = next(forms for each in self.manner.verbs if (forms := each.split())[0] == verb)
        return {name: before + form + after for name, form in zip(self.manner.forms.split(), forms, strict=True)}
