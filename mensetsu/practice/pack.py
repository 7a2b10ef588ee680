"""The models of a pack's `practice/` folder: what the partner says and recognises. See docs/questions.md."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import BeforeValidator

from mensetsu.data.files.decoding import read_yaml
from mensetsu.data.language_codes import PACKS
from mensetsu.language.language import PackModel
from mensetsu.language.packs.content import Patterns
from mensetsu.language.reading import SURE, Asks, Feeling, Kind, Statement

LineKind = Literal["any", "asked", "good", "bad", "hello", "request", "service", "plan", "unsure"]
"""The broad kind of a learner's line, which decides the kind of reply.

In a `request` the learner wants something, and in `service` they serve the partner, as a waiter does. Only grammar rows
have `asked`, which follows the partner's answer to a question of no other mood.
"""
GRADE_BANDS = {"1": 1, "2": 3, "3": 5}
"""The band, counted from 1, for each digit that may start a row in the pack."""


class ReplyRow(NamedTuple):
    """One template for something that the partner can say. Its `$variables` are filled in when it is used."""

    text: str
    band: int | None = None
    """The band for which the row is written, counted from 1, or None if it suits every learner."""
    answer: str = ""
    """The text after the row's equals sign: the partner's own answer to a question, or a sentence's paraphrase."""


def _split(block: str) -> list[str]:
    return [each.strip() for each in re.split(r"\n| \| ", block.strip())]


def _rows(block: str) -> Iterator[ReplyRow]:
    for line in _split(block):
        grade, _, rest = line.partition(" ")
        text, _, answer = (rest if grade in GRADE_BANDS else line).partition(" = ")
        yield ReplyRow(text, GRADE_BANDS.get(grade), answer)


Lines = Annotated[tuple[str, ...], BeforeValidator(_split)]
Rows = Annotated[tuple[ReplyRow, ...], BeforeValidator(_rows)]


class Subject(PackModel):
    """A subject of conversation in practice. Its questions are separate from those of the interview's topics."""

    id: str
    name: str
    words: re.Pattern[str]
    """A pattern for the subject's keywords."""
    about: str
    """Typical speech on the subject, whose embedding identifies the subject even when no keyword is used."""
    activities: Lines
    """Activities to ask about. Each has a [verb] in brackets, which a grammar item's row inflects as it needs."""
    taste: Rows
    """Statements of what the partner likes in this subject."""
    ask: Rows


class StatementPattern(PackModel):
    """The statements or questions of a reading that a situation is for. A field that is left out allows any value."""

    kind: Annotated[frozenset[Kind], BeforeValidator(str.split)] | None = None
    about: Annotated[frozenset[Literal["self", "other", "thing"]], BeforeValidator(str.split)] | None = None
    feeling: Feeling = ""
    """The feeling that it must have. By default it has none, so that no cheerful row can meet bad news."""
    denied: bool | None = False
    past: bool | None = None
    reason: bool | None = None
    action: re.Pattern[str] | None = None
    head: re.Pattern[str] | None = None
    asks: Annotated[frozenset[Asks], BeforeValidator(str.split)] | None = None
    """The question words of the questions that it is for. Without them it is for statements."""
    confidence: float = SURE
    """The least confidence that the statement must have."""

    def accepts(self, statement: Statement, asks: Asks | None) -> bool:
        about = "self" if statement.own else "other" if statement.who else "thing"
        facts = ((self.denied, statement.denied), (self.past, statement.in_past), (self.reason, statement.reason))
        words = ((self.action, statement.action), (self.head, statement.head))
        return (
            asks in (self.asks or [None])
            and statement.kind in (self.kind or [statement.kind])
            and about in (self.about or [about])
            and statement.feeling == self.feeling
            and (statement.confidence >= self.confidence or bool(asks))
            and all(wanted in (None, found) for wanted, found in facts)
            and all(not pattern or pattern.fullmatch(found) for pattern, found in words)
        )


class Situation(PackModel):
    """Something that a learner may say or ask, with the replies to it. It is matched by reading, wording or example."""

    when: re.Pattern[str] | None = None
    """A pattern for a sentence in normal form. A reply can repeat the pattern's group `thing`."""
    reads: StatementPattern | None = None
    """What a clause must state or ask. If `when` is also given, the same clause must match it."""
    like: Lines = ()
    """Example sentences, which are matched by meaning."""
    fit: float
    """The score of a match by pattern, on the same scale as a line's similarity to one of the examples."""
    question: bool | None
    """Whether the patterns apply only to questions (True), only to statements (False) or to both (None)."""
    after: LineKind | None = None
    """The mood of the scene that must be in progress for the patterns to apply, if any."""
    answers: re.Pattern[str] | None = None
    """A pattern for the partner's last question, which the line must follow. A lone `when` then sees the whole line."""
    affirmed: bool = True
    """Whether `when`, given without `reads`, applies only to a sentence that denies nothing."""
    mood: LineKind = "any"
    act: str | None = None
    """The key in `acts.yaml` for what the learner does, if there is one. An act is more specific than a mood."""
    say: Rows
    """The reactions or answers with which a reply can start."""
    ask: Rows = ()
    """The follow-up questions with which a reply can end."""


class GrammarRows(PackModel):
    """Remarks and questions that use one grammar item."""

    topical: Rows
    goodbye: Rows
    moods: dict[LineKind, Rows]
    acts: dict[str, Rows]


class TutorPhrases(PackModel):
    """The partner's fixed phrases, keyed by the occasion on which they are said."""

    opening: Rows
    first_question: Rows
    tell_more: Rows
    new_subject: Rows
    same_subject: Rows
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


class TutorCues(PackModel):
    """The patterns that recognise a learner's requests to the partner."""

    distress: Patterns
    exercise: Patterns
    easier: Patterns
    harder: Patterns
    decline: Patterns
    dont_know: Patterns
    goodbye: Patterns
    courtesy: Patterns
    """Patterns for a polite formula, which needs no reply if the line has another sentence."""
    unfinished: Patterns = ()
    """Patterns for a clause whose form shows neither its tense nor its point, so that no reply is built on it."""
    told: dict[re.Pattern[str], re.Pattern[str]]
    """For each kind of question, such as "why", a pattern for a line that has already answered it."""
    tidy: dict[re.Pattern[str], str]
    """Substitutions on the text as written, which fix its spacing and drop asides."""


class TutorContent(PackModel):
    """A pack's `practice/tutor.yaml`: the phrases, cues and exercises that belong to no subject or situation."""

    phrases: TutorPhrases
    cues: TutorCues
    remarks: dict[LineKind, Rows]
    """Remarks by mood, which are added to an ungraded reply to bring it up to the learner's band."""
    rewordings: Rows
    """The rewording exercises: each row is a sentence, and its answer is a model paraphrase."""
    forms: str
    """The names of the verb forms in `verbs`, separated by spaces."""
    verbs: Lines
    """One line per verb, with each of its `forms`. The first is the form that an activity has in brackets."""


SITUATION_DEFAULTS: dict[str, dict[str, Any]] = {
    "scenes": {"fit": 0.85, "question": None},
    "answers": {"fit": 0.77, "question": False},
    "questions": {"fit": 0.6, "question": True},
    "news": {"fit": 0.6, "question": False},
}
"""The files that hold situations, each with the default field values for its situations."""


def _situation(fields: dict[str, Any], parts: dict[str, str]) -> Situation:
    """Build a situation, replacing each `<NAME>` in its `when` with that entry of `parts`."""
    if "when" in fields:
        fields = fields | {"when": re.sub(r"<([A-Z]+)>", lambda part: parts[part[1]], fields["when"])}
    return Situation.model_validate(fields)


@dataclass(frozen=True)
class PracticePack:
    """All of one language's practice content."""

    manner: TutorContent
    situations: tuple[Situation, ...]
    subjects: dict[str, Subject]
    grammar: dict[str, GrammarRows]

    @classmethod
    def load(cls, code: str) -> PracticePack:
        files = {path.stem: read_yaml(path) for path in (PACKS / code / "practice").glob("*.yaml")}
        parts = files["tutor"].pop("parts", {})
        return cls(
            TutorContent.model_validate(files["tutor"]),
            tuple(
                _situation(defaults | each, parts)
                for kind, defaults in SITUATION_DEFAULTS.items()
                for each in files[kind]
            ),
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
        """Return an activity with its verb in each form, keyed by the form's name."""
        before, verb, after = re.split(r"[\[\]]", activity)
        forms = next(forms for each in self.manner.verbs if (forms := each.split())[0] == verb)
        return {name: before + form + after for name, form in zip(self.manner.forms.split(), forms, strict=True)}
