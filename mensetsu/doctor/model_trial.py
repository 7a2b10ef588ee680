"""Trying the language model on a pack's sample lines, so that a school can judge it before learners meet it."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import cycle
from statistics import median
from typing import NamedTuple

from mensetsu import wiring
from mensetsu.data.errors import InputError
from mensetsu.data.interviews import Exchange
from mensetsu.data.language_codes import known_language
from mensetsu.data.levels import FUNCTIONS
from mensetsu.data.records import Phase, Plan
from mensetsu.interview.wording.llm_writer import QuestionWriter
from mensetsu.language.language import Language
from mensetsu.language.loading import Languages
from mensetsu.llm.chat import COLD_START_S
from mensetsu.llm.generator import GenerationError, TextGenerator, TimedGenerator
from mensetsu.llm.prompt_pack import Prompts
from mensetsu.llm.standby import StandbyGenerator
from mensetsu.practice.corrections import corrected
from mensetsu.practice.replies.model_writer import ModelWriter
from mensetsu.practice.talk import Talk, band_number
from mensetsu.runtime.hosts import LazyHost
from mensetsu.settings import Settings

Drafts = dict[str, str | None]


class Trial(NamedTuple):
    """What the model wrote for one line."""

    use: str
    task: str
    said: str
    drafts: Drafts
    """Each text, with the reason why it would not be used, if there is one."""
    seconds: float


class Summary(NamedTuple):
    """How the model did in one use. `answered` counts the lines for which some draft passed."""

    use: str
    lines: int
    answered: int
    median_s: float


def trials(settings: Settings, code: str, level: str | None, follow_ups: bool) -> Iterator[Trial]:
    """Yield the trials of the model that practice would use, and then of the URL's, or else the same, in interviews."""
    language = Languages()[known_language(code)]
    band = band_number(level, language) if level else 2
    chat = wiring.build_chat(settings) if settings.writer_url else None
    local = _local(settings, language) if settings.local_model else None
    if not (for_practice := local or chat):
        raise InputError(
            f"no language model writes {language.name}: name one with MENSETSU_WRITER_URL or MENSETSU_REPLY_MODEL"
        )
    yield from _practice(for_practice, language, band)
    if follow_ups:
        yield from _follow_ups(chat or for_practice, language)


def _local(settings: Settings, language: Language) -> TextGenerator | None:
    generator = StandbyGenerator(
        LazyHost(partial(wiring.build_local_model, settings)), str(settings.local_model), wait=True
    )
    return generator if generator.model_for(language.code) else None


def _timed(use: str, task: str, said: str, write: Callable[[], Drafts]) -> Trial:
    began = time.monotonic()
    try:
        return Trial(use, task, said, write(), time.monotonic() - began)
    except GenerationError as error:
        raise InputError(f"the language model failed: {error}") from None


def _practice(generator: TextGenerator, language: Language, band: int) -> Iterator[Trial]:
    corrector = wiring.build_corrector(language.code)
    writer = ModelWriter(TimedGenerator(generator, COLD_START_S), language, corrector)
    for question, line in Prompts.load(language.code).trial_lines:
        mistakes = corrector.check(line)
        history = (question, corrected(line, mistakes))
        talk = Talk(language=language.code, band=band, chosen_band=band, seed=0, history=history)
        yield _timed("practice", language.bands[band - 1], line, partial(writer.drafts, talk, mistakes))


def _follow_ups(generator: TextGenerator, language: Language) -> Iterator[Trial]:
    def drafts(writer: QuestionWriter) -> Drafts:
        written = generator.generate(writer.request(COLD_START_S)._replace(live=False))
        return {each: writer.fault(each) for each in written}

    tasks = [(level, function) for level, functions in FUNCTIONS.items() for function in functions]
    for (level, function), (question, answer) in zip(tasks, cycle(Prompts.load(language.code).trial_answers)):
        plan = Plan(phase=Phase.PROBE, level=level, function=function, topic="", reason="trial")
        writer = QuestionWriter(plan, [Exchange(question=question, response=answer)], language)
        yield _timed("follow-ups", f"{level} {function}", answer, partial(drafts, writer))


def summaries(done: Sequence[Trial]) -> Iterator[Summary]:
    for use in dict.fromkeys(each.use for each in done):
        some = [each for each in done if each.use == use]
        answered = sum(None in each.drafts.values() for each in some)
        yield Summary(use, len(some), answered, median(each.seconds for each in some))
