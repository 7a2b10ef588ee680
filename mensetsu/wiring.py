"""Builds the engines and the turn service from the settings. Nothing else chooses an adapter."""

from __future__ import annotations

import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

from mensetsu.data import WEIGHTS
from mensetsu.data.engines import Judge, QuestionWriter, Rater, Recognizer, Voice
from mensetsu.data.interviews import Exchange
from mensetsu.data.packs import CODES, Languages
from mensetsu.data.packs.added import added_topics
from mensetsu.data.packs.pack import Pack
from mensetsu.settings import Settings
from mensetsu.workers import Worker

if TYPE_CHECKING:
    from mensetsu.interview.service import TurnService
    from mensetsu.interview.speaker import Speaker


def build_recognizer(settings: Settings) -> Recognizer:
    from mensetsu.speech.whisper import WhisperRecognizer

    return WhisperRecognizer(settings.whisper_model, settings.device)


def build_voice(codes: Sequence[str], settings: Settings | None = None) -> Voice:
    from mensetsu.speech.voices import PackVoices

    return PackVoices(codes, (settings or Settings()).voices)


def build_judge(settings: Settings) -> Judge:
    from mensetsu.scoring.judge import TwoStageJudge

    return TwoStageJudge.load(settings.model("judge"), settings.device)


def build_rater(settings: Settings) -> Rater:
    from mensetsu.scoring.rater import TrainedRater

    return TrainedRater.load({code: settings.model(f"rater-{code}") for code in CODES})


def build_writer(settings: Settings) -> QuestionWriter | None:
    if not settings.writer_url:
        return None
    from mensetsu.interview.writer import ChatWriter
    from mensetsu.scoring.dialogue import DialogueModels

    key = settings.writer_key.get_secret_value() if settings.writer_key else None
    dialogue = DialogueModels.load(WEIGHTS / "judge")
    return ChatWriter(str(settings.writer_url), settings.writer_model, key, settings.writer_timeout_s, dialogue)


class Lazy:
    """Stands in for an engine that is built in this process, when it is first used."""

    def __init__(self, factory: Callable[[], Any]) -> None:
        self._factory = factory

    @cached_property
    def _engine(self) -> Any:
        return self._factory()

    def __getattr__(self, name: str) -> Any:
        return getattr(self._engine, name)


@dataclass
class Interviewer:
    """All that it takes to hold interviews."""

    service: TurnService
    speaker: Speaker
    workers: Sequence[Worker] = ()
    ready: threading.Event = field(default_factory=threading.Event)

    def warm_up(self) -> None:
        """Run every model once, since one can load and then fail at its first use."""
        for worker in self.workers:
            worker.wait()
        engines = self.service.engines
        for code, pack in self.service.packs.items():
            turns = [Exchange(question=pack.phrases.opening[0].text, response=pack.phrases.closing[0])]
            self.speaker.say(pack.phrases.paused[0], code)
            self.service.listeners[code].warm_up()
            engines.judge.judge(turns, code)
            engines.rater.estimate(turns, code)
        self.ready.set()

    def close(self) -> None:
        for worker in self.workers:
            worker.close()
        self.service.store.close()


def build_interviewer(settings: Settings, codes: Sequence[str] = CODES, in_workers: bool = False) -> Interviewer:
    from mensetsu.data.store import Store
    from mensetsu.interview.service import Engines, TurnService
    from mensetsu.interview.speaker import Speaker

    store, languages = Store(settings.home, settings.database_url), Languages()
    packs = {code: Pack.load(languages[code], added_topics(settings.home, languages[code])) for code in codes}
    factories = (
        partial(build_recognizer, settings),
        partial(build_judge, settings),
        partial(build_voice, codes, settings),
    )
    built: list[Any] = [(Worker if in_workers else Lazy)(factory) for factory in factories]
    recognizer, judge, voice = built
    service = TurnService(store, packs, Engines(recognizer, judge, build_rater(settings), build_writer(settings)))
    return Interviewer(service, Speaker(voice, packs), built if in_workers else ())
