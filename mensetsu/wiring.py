"""Builds the engines and the turn service from the settings. No other module chooses an implementation."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from mensetsu.data import WEIGHTS
from mensetsu.data.language_codes import CODES
from mensetsu.data.validations import Validation, Validations
from mensetsu.language.loading import Languages
from mensetsu.language.packs.custom_topics import added_topics
from mensetsu.language.packs.pack import Pack
from mensetsu.runtime.engines import Codec, ErrorDetector, Judge, QuestionWriter, Rater, Recognizer, ReplyWriter, Voice
from mensetsu.runtime.hosts import (
    Host,
    HostedCodec,
    HostedErrorDetector,
    HostedJudge,
    HostedRecognizer,
    HostedReplyWriter,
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
    from mensetsu.llm.chat import ChatClient
    from mensetsu.practice.corrections import Corrector
    from mensetsu.practice.service import PracticeService
    from mensetsu.practice.tutor import Tutor
    from mensetsu.scoring.judge.light_models import DialogueModels
    from mensetsu.speech.asr.model_choice import WhisperModels
    from mensetsu.speech.two_speakers import Split, Splitter


class Hosting(NamedTuple):
    """Where each engine runs, by its name in `Engines`. mensetsu/hosting.py starts them outside this process."""

    hosts: Mapping[str, Host[Any]]
    whisper: WhisperModels | None
    priority: LivePriority

    @property
    def workers(self) -> list[Worker[Any]]:
        return [each for each in self.hosts.values() if isinstance(each, Worker)]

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
) -> Rater:
    """Build the rater. Unless it is given an error detector, it loads one when it first rates.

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


def _chat_client(settings: Settings) -> ChatClient:
    from mensetsu.llm.chat import ChatClient

    key = settings.writer_key.get_secret_value() if settings.writer_key else None
    return ChatClient(str(settings.writer_url), settings.writer_model, key, settings.writer_timeout_s)


def build_writer(settings: Settings) -> QuestionWriter | None:
    if not settings.writer_url:
        return None
    from mensetsu.interview.wording.llm_writer import ChatWriter

    return ChatWriter(_chat_client(settings), build_dialogue(settings))


def _build_reply_writer(settings: Settings) -> ReplyWriter:
    if settings.reply_model:
        from mensetsu.llm.causal import CausalModel
        from mensetsu.practice.replies.local_writer import LocalReplyWriter

        return LocalReplyWriter(CausalModel(settings.reply_model, settings.device))
    from mensetsu.practice.replies.chat_writer import ChatReplyWriter

    return ChatReplyWriter(_chat_client(settings))


def build_reply_writer(settings: Settings) -> ReplyWriter | None:
    """Build the language model that writes practice replies, if one is set. A local one is loaded at once."""
    return _build_reply_writer(settings) if settings.reply_model or settings.writer_url else None


def lazy_voice(codes: Sequence[str], settings: Settings) -> Voice:
    """Return a voice that is loaded when it first speaks."""
    return HostedVoice(LazyHost(partial(build_voice, codes, settings)))


def build_tutor(settings: Settings, pack: Pack, judge: Judge, writer: ReplyWriter | None = None) -> Tutor:
    from mensetsu.practice.tutor import Tutor, TutorTools

    leveller = build_leveller(settings, pack.language.code)
    corrector, dictionary = build_corrector(pack.language.code), build_dictionary(leveller)
    return Tutor(pack, TutorTools(judge, leveller, corrector, dictionary, writer))


def build_practice(settings: Settings, interviewer: Interviewer) -> PracticeService:
    """Build the practice service, which loads nothing until someone practises."""
    from mensetsu.practice.service import PracticeService

    engines, writer = interviewer.service.engines, None
    if host := interviewer.reply_writer:
        writer = HostedReplyWriter(LowPriorityHost(HostedReplyWriter(host), engines.priority))
    elif settings.reply_model or settings.writer_url:
        writer = HostedReplyWriter(LazyHost(partial(_build_reply_writer, settings)))
    judge = HostedJudge(LowPriorityHost(engines.judge, engines.priority))
    return PracticeService(
        interviewer.service.packs, engines, partial(build_tutor, settings, judge=judge, writer=writer)
    )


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
        rater=build_rater(settings, judge, store.validations, whisper.final if whisper else None),
        writer=build_writer(settings),
        priority=priority,
        whisper=whisper,
    )
    split = partial(_split_in, hosts["splitter"]) if "splitter" in hosts else None
    return Interviewer(TurnService(store, packs, engines), hosting.workers, split, hosts.get("reply_writer"))
