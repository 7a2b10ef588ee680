"""Builds the engines and the turn service from the settings. No other module chooses an implementation."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from mensetsu.data import WEIGHTS
from mensetsu.data.language_codes import CODES
from mensetsu.data.scales import HomeScales, Scales
from mensetsu.data.validations import Validation, Validations
from mensetsu.language.loading import Languages
from mensetsu.language.packs.custom_topics import added_topics
from mensetsu.language.packs.pack import Pack
from mensetsu.llm.generator import TextGenerator, TimedGenerator
from mensetsu.llm.standby import LocalEngine, StandbyGenerator
from mensetsu.runtime.engines import Codec, ErrorDetector, Judge, Rater, Recognizer, Voice
from mensetsu.runtime.hosts import (
    Host,
    HostedCodec,
    HostedErrorDetector,
    HostedJudge,
    HostedRecognizer,
    HostedVoice,
    LazyHost,
    LowPriorityHost,
)
from mensetsu.runtime.priority import LivePriority
from mensetsu.runtime.workers import Worker
from mensetsu.settings import Settings

if TYPE_CHECKING:
    from mensetsu.interviewer import Interviewer
    from mensetsu.language.dictionary import Dictionary
    from mensetsu.language.text_level.leveller import Leveller
    from mensetsu.practice.corrections import Corrector
    from mensetsu.practice.service import PracticeService
    from mensetsu.practice.tutor import Tutor
    from mensetsu.scoring.judge.light_models import DialogueModels
    from mensetsu.speech.asr.model_choice import WhisperModels
    from mensetsu.speech.two_speakers import Split, Splitter

REPLY_TIMEOUT_S = 12
"""How long a learner waits for a language model, before the written partner answers."""


class Hosting(NamedTuple):
    """Where each engine runs, by its name in `Engines`. mensetsu/hosting.py starts them outside this process."""

    hosts: Mapping[str, Host[Any]]
    whisper: WhisperModels | None
    priority: LivePriority

    @property
    def workers(self) -> list[Worker[Any]]:
        return [each for each in dict.fromkeys(self.hosts.values()) if isinstance(each, Worker)]

    def close(self) -> None:
        for worker in self.workers:
            worker.close()


def build_recognizer(settings: Settings, parallel: int = 1) -> Recognizer:
    from mensetsu.speech.asr.recognizer import WhisperRecognizer

    return WhisperRecognizer(settings.whisper_model, settings.device, settings.model("delivery"), parallel)


def build_codec() -> Codec:
    from mensetsu.speech.codec import NativeCodec

    return NativeCodec()


def build_splitter() -> Splitter:
    from mensetsu.speech.two_speakers import Splitter

    return Splitter(build_codec())


def build_voice(codes: Sequence[str], settings: Settings | None = None) -> Voice:
    from mensetsu.speech.tts.voices import PackVoices

    settings = settings or Settings()
    return PackVoices(codes, settings.voices, settings.device)


def build_judge(settings: Settings) -> Judge:
    from mensetsu.scoring.judge.two_stage import TwoStageJudge

    judge = TwoStageJudge.load(settings.model("judge"), settings.device)
    judge.model_folder = settings.model
    return judge


def build_error_detector(settings: Settings) -> ErrorDetector:
    from mensetsu.scoring.accuracy.detector import TrainedErrorDetector

    return TrainedErrorDetector(settings.device, settings.model)


def _dialogue_folder(settings: Settings) -> Path:
    """Return the folder of the judge in use, or of the shipped one if that judge has no dialogue models."""
    folder = settings.model("judge")
    return folder if any(folder.glob("*-linear.safetensors")) else WEIGHTS / "judge"


def build_dialogue(settings: Settings) -> DialogueModels:
    from mensetsu.scoring.judge.light_models import DialogueModels

    return DialogueModels.load(_dialogue_folder(settings))


class _HomeValidations(Validations):
    """The validations of a home whose store is not open. Reading them creates nothing and migrates nothing."""

    def __init__(self, settings: Settings) -> None:
        self._home, self._url = settings.home, settings.database_url

    def get(self, language: str, version: str) -> Validation | None:
        if not (self._url or (self._home / "mensetsu.db").exists()):  # The store's libraries are slow to import.
            return None
        from mensetsu.data.store.validations import pass_at

        return pass_at(self._home, self._url, language, version)


def build_rater(
    settings: Settings,
    detector: ErrorDetector | None = None,
    validations: Validations | None = None,
    whisper: str | None = None,
    scales: Scales | None = None,
    judge: Judge | None = None,
) -> Rater:
    """Build the rater. Unless it is given an error detector, it loads one when it first rates.

    Likewise the judge, which it needs only for an imported interview.

    `whisper` is the model of the final transcripts, if that has been chosen.
    """
    from mensetsu.digests import provenance_of
    from mensetsu.scoring.rater.rating import TrainedRater, load_level_model

    detector = detector or HostedErrorDetector(LazyHost(partial(build_error_detector, settings)))
    models = {code: load_level_model(settings.model(f"rater-{code}"), code) for code in CODES}
    return TrainedRater(
        models,
        build_dialogue(settings),
        detector,
        validations=validations or _HomeValidations(settings),
        scales=scales or HomeScales(settings.home, settings.database_url),
        judge=judge or HostedJudge(LazyHost(partial(build_judge, settings))),
        provenances={
            code: provenance_of(settings, code, _dialogue_folder(settings), model.config.version, whisper)
            for code, model in models.items()
        },
    )


def build_leveller(settings: Settings, code: str, word_list: Path | None = None) -> Leveller:
    """Build a language's text leveller, with the given word list or else the home's own, if it has one."""
    from mensetsu.language.text_level.leveller import Leveller
    from mensetsu.language.text_level.word_lists import read_word_list, word_list_path

    language = Languages()[code]
    path = word_list or word_list_path(settings.home, language.code)
    custom_words = read_word_list(path, language) if path else None
    return Leveller.load(settings.model(f"level-{language.code}"), language, custom_words)


def build_corrector(code: str) -> Corrector:
    from mensetsu.practice.corrections import Corrector

    return Corrector(Languages()[code])


def build_dictionary(leveller: Leveller) -> Dictionary:
    """Build the dictionary of the leveller's language."""
    from mensetsu.language.dictionary import Dictionary

    return Dictionary(leveller, Languages())


def build_chat(settings: Settings) -> TextGenerator:
    """Build the generator for the settings' URL."""
    from mensetsu.llm.chat import ChatGenerator

    key = settings.writer_key.get_secret_value() if settings.writer_key else None
    return ChatGenerator(str(settings.writer_url), settings.writer_model, key)


def build_local_model(settings: Settings) -> LocalEngine:
    from mensetsu.llm.local import LocalModel

    return LocalModel(str(settings.local_model), settings.device)


def build_writer(settings: Settings, on_card: Host[LocalEngine] | None = None) -> TimedGenerator | None:
    """Choose the language model for follow-ups: the URL's, or else the local one if a card runs it."""
    if not settings.model_follow_ups:
        return None
    if settings.writer_url:
        return TimedGenerator(build_chat(settings), settings.writer_timeout_s)
    if not (on_card and settings.local_model):
        return None
    return TimedGenerator(StandbyGenerator(on_card, settings.local_model, live=True), settings.writer_timeout_s)


def build_reply_model(
    settings: Settings, host: Host[LocalEngine] | None = None, wait: bool = False
) -> TimedGenerator | None:
    """Choose the language model for practice: the local one if it has a host, or else the URL's.

    With `wait`, a local model is waited for, however long it takes to load and to write.
    """
    if host and settings.local_model:
        return TimedGenerator(StandbyGenerator(host, settings.local_model, wait=wait), REPLY_TIMEOUT_S)
    if not settings.writer_url or settings.reply_model:
        return None
    is_set = "writer_timeout_s" in settings.model_fields_set
    return TimedGenerator(build_chat(settings), settings.writer_timeout_s if is_set else REPLY_TIMEOUT_S)


def lazy_voice(codes: Sequence[str], settings: Settings) -> Voice:
    """Return a voice that is loaded when it first speaks."""
    return HostedVoice(LazyHost(partial(build_voice, codes, settings)))


def build_tutor(settings: Settings, pack: Pack, judge: Judge, model: TimedGenerator | None = None) -> Tutor:
    from mensetsu.practice.tutor import Tutor, TutorTools

    leveller = build_leveller(settings, pack.language.code)
    corrector, dictionary = build_corrector(pack.language.code), build_dictionary(leveller)
    return Tutor(pack, TutorTools(judge, leveller, corrector, dictionary, model))


def build_practice(
    settings: Settings, interviewer: Interviewer, model: TimedGenerator | None = None
) -> PracticeService:
    """Build the practice service, which loads nothing until someone practises. `model` replaces the engines' own."""
    from mensetsu.practice.service import PracticeService

    engines = interviewer.service.engines
    judge = HostedJudge(LowPriorityHost(engines.judge, engines.priority))
    tutor = partial(build_tutor, settings, judge=judge, model=model or engines.reply_model)
    return PracticeService(interviewer.service.packs, engines, tutor)


def _in_this_process(settings: Settings, codes: Sequence[str]) -> Hosting:
    from mensetsu.runtime.devices import usable_devices
    from mensetsu.speech.asr.model_choice import choose_models

    recognizer = LazyHost(partial(build_recognizer, settings))
    hosts: dict[str, Host[Any]] = {
        "recognizer": recognizer,
        "final_recognizer": recognizer,
        "judge": LazyHost(partial(build_judge, settings)),
        "voice": LazyHost(partial(build_voice, codes, settings)),
        "codec": LazyHost(build_codec),
    }
    device = settings.device or usable_devices(None)[0]
    return Hosting(hosts, choose_models(device, settings.whisper_model, measure=False), LivePriority())


def _split_in(host: Host[Splitter], content: bytes, by_channel: bool) -> Split:
    from mensetsu.speech.two_speakers import Splitter

    return host.call(Splitter.split, content, by_channel)


def build_interviewer(settings: Settings, codes: Sequence[str] = CODES, hosting: Hosting | None = None) -> Interviewer:
    """Build the running system. With no `hosting`, each engine is loaded in this process when it is first used."""
    from mensetsu.admin.storage import open_store
    from mensetsu.data.store.scales import StoredScales
    from mensetsu.interview.engines import Engines
    from mensetsu.interview.service import TurnService
    from mensetsu.interviewer import Interviewer

    store, languages = open_store(settings), Languages()
    packs = {code: Pack.load(languages[code], added_topics(settings.home, languages[code])) for code in codes}
    hosts, whisper, priority = hosting = hosting or _in_this_process(settings, codes)
    judge = HostedJudge(hosts["judge"])
    engines = Engines(
        recognizer=HostedRecognizer(hosts["recognizer"]),
        final_recognizer=HostedRecognizer(hosts["final_recognizer"]),
        codec=HostedCodec(hosts["codec"]),
        voice=HostedVoice(hosts["voice"]),
        judge=judge,
        rater=build_rater(
            settings, judge, store.validations, whisper.final if whisper else None, StoredScales(store.database), judge
        ),
        writer=build_writer(settings, hosts.get("follow_up_model")),
        priority=priority,
        whisper=whisper,
        reply_model=build_reply_model(settings, hosts.get("language_model")),
    )
    split = partial(_split_in, hosts["splitter"]) if "splitter" in hosts else None
    return Interviewer(TurnService(store, packs, engines), hosting.workers, split)
