"""Checks on a role play or a picture that go beyond validating its fields' types."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from mensetsu.data.levels import Function, Major
from mensetsu.language.language import Language
from mensetsu.language.packs.checks import FieldPath, Mistake, question_mistakes
from mensetsu.language.packs.content import RolePlay, Template, Topic
from mensetsu.language.packs.pictures import MIN_WORDS_NAMED, Picture

MAX_ROLE_LINES = 4
"""The lines for which every interview has room."""
NO_TOPIC = Topic(id="", name="", questions=())
"""The topic of a question that belongs to none, and so can use no slot."""


def _spoken_mistakes(lines: Iterable[tuple[FieldPath, str]], language: Language) -> Iterator[Mistake]:
    """Yield the mistakes in lines that the interviewer says, each given with the path of its field."""
    for address, text in lines:
        line = Template(function=Function.FACT, level=Major.NOVICE, text=text)
        for _, mistake in question_mistakes(line, NO_TOPIC, language, ()):
            yield address, mistake.replace("`text`", f"`{address[-1]}`")


def role_play_mistakes(play: RolePlay, language: Language) -> Iterator[Mistake]:
    if not 1 <= len(play.lines) <= MAX_ROLE_LINES:
        yield ("lines",), f"a role play has from 1 to {MAX_ROLE_LINES} `lines`"
    if not play.card.get("en", "").strip():
        yield ("card",), "`card` needs an `en` text, which pages in every other language fall back on"
    if any(line.function is Function.NONE for line in play.lines):
        yield ("lines",), "each of `lines` needs a `function` other than none"
    lines: list[tuple[FieldPath, str]] = [(("setup",), play.setup), (("closing",), play.closing)]
    for index, line in enumerate(play.lines):
        lines.append((("lines", index, "text"), line.text))
        lines += [(("lines", index, "instead"), line.instead)] if line.instead else []
        lines += [(("lines", index, "reactions", n, "text"), each.text) for n, each in enumerate(line.reactions)]
    lines += [(("answers", index, "text"), each.text) for index, each in enumerate(play.answers)]
    yield from _spoken_mistakes([*lines, (("unsure",), play.unsure)] if play.unsure else lines, language)


def picture_mistakes(picture: Picture, language: Language) -> Iterator[Mistake]:
    fields = ("text", "simpler", "alternative", "alternative_simpler")
    yield from _spoken_mistakes((((field,), getattr(picture, field)) for field in fields), language)
    if len(set(picture.lines)) < len(fields):
        yield (), "`text`, `simpler`, `alternative` and `alternative_simpler` must all differ"
    if len(picture.words) < MIN_WORDS_NAMED:
        yield ("words",), f"`words` needs at least {MIN_WORDS_NAMED} things that the picture holds"
    for index, entry in enumerate(picture.words):
        if not all(any(map(str.isalpha, word)) for word in entry.split("/")):
            yield ("words", index), "one of `words` is blank"
