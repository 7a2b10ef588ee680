"""The public Python API. Its functions cache the last model that they loaded, since a caller has nowhere to keep it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from os import PathLike
from pathlib import Path
from typing import Any, Self

from pydantic import ValidationError

from mensetsu import wiring
from mensetsu.data.errors import InputError, describe
from mensetsu.data.interviews import Interview
from mensetsu.data.language_codes import known_language
from mensetsu.data.records import Rating, Session, State, Transcript, Turn, Verdict
from mensetsu.runtime.engines import Clip, JudgeRequest
from mensetsu.settings import Settings

Audio = bytes | str | PathLike[str]
JUDGED_AT_ONCE = 400
"""About how many turns are judged together: enough to fill the batches with turns of like length."""
_rater = lru_cache(1)(wiring.build_rater)
_judge = lru_cache(1)(wiring.build_judge)
_recognizer = lru_cache(1)(wiring.build_recognizer)


def _interview(given: Interview | Mapping[str, Any]) -> Interview:
    try:
        return Interview.model_validate(given)
    except ValidationError as error:
        raise InputError(describe(error)) from None


def _content(audio: Audio) -> bytes:
    from mensetsu.speech.audio import read_audio

    return audio if isinstance(audio, bytes) else read_audio(Path(audio))


def rate(interview: Interview | Mapping[str, Any]) -> Rating:
    """Rate an interview, given as a record or as one line of an interview file."""
    return _rater(Settings()).rate(_interview(interview))


def judge(interview: Interview | Mapping[str, Any]) -> list[Verdict]:
    """Return a verdict on each turn: whether its answer is appropriate, and how hard the next question should be."""
    checked = _interview(interview)
    return _judge(Settings()).judge(checked.turns, checked.language)


def _groups(interviews: Iterable[Interview]) -> Iterator[list[Interview]]:
    """Yield interviews in groups of about `JUDGED_AT_ONCE` turns. Those before a bad one come before its error."""
    group, turns = list[Interview](), 0
    try:
        for interview in interviews:
            group.append(interview)
            if (turns := turns + max(len(interview.turns), 1)) >= JUDGED_AT_ONCE:
                yield group
                group, turns = [], 0
    except InputError:
        if group:
            yield group
        raise
    if group:
        yield group


def judge_all(interviews: Iterable[Interview]) -> Iterator[tuple[Interview, list[Verdict]]]:
    """Yield each interview with its verdicts, in order, judging a group of them at a time."""
    for group in _groups(interviews):
        requests = [JudgeRequest(each.turns, each.language) for each in group]
        yield from zip(group, _judge(Settings()).judge_many(requests), strict=True)


def transcribe(audio: Audio, language: str) -> Transcript:
    """Transcribe one answer, given as a path or as the bytes of a file."""
    from mensetsu.speech.audio import decode

    sound = decode(_content(audio), "the recording" if isinstance(audio, bytes) else str(audio))
    clip = Clip(sound.samples, known_language(language))
    return _recognizer(Settings()).transcribe([clip])[0]


class Conversation:
    """An interview, held turn by turn. It is stored in the home, among the trial interviews.

    with Conversation("en") as interview:
        while interview.turn:
            interview.answer(input(interview.turn.question.text))
        print(interview.rating.level)
    """

    def __init__(self, language: str, *, seed: int | None = None) -> None:
        code = known_language(language)
        self._interviewer = wiring.build_interviewer(Settings(), [code])
        self._service = self._interviewer.service
        self.session: Session = self._service.advance(
            self._service.open(self._service.store.sittings.trials(code), seed=seed)
        )

    @property
    def turn(self) -> Turn | None:
        """The question that awaits its answer, or none once the interview has ended."""
        return self.session.turns[-1] if self.session.state is State.ASKING else None

    @property
    def rating(self) -> Rating | None:
        return self.session.ratings[-1] if self.session.ratings else None

    def answer(self, text: str | None = None, *, audio: Audio | None = None) -> None:
        """Answer with text or with a recording. After an `InputError` the same question still awaits its answer."""
        from mensetsu.interview.answers import Answer

        if (text is None) == (audio is None):
            raise InputError("give either text or audio")
        answer = Answer(text=text) if audio is None else Answer(audio=_content(audio))
        self.session = self._service.store_answer(self.session, len(self.session.turns), answer)
        self.session = self._service.advance(self.session)
        if self.session.state is State.PAUSED:
            self.session = self._service.advance(self._service.resume(self.session))

    def close(self) -> None:
        """End the interview if it is still going on, and rate what there is."""
        self.session = self._service.abandon(self.session.id)
        self._interviewer.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
