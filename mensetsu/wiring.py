"""Builds the engines and the turn service from the settings. Nothing else chooses an adapter."""

from __future__ import annotations

import hashlib
import os
from collections.abc import Callable, Sequence
from functools import cached_property, partial
from importlib.metadata import version
from pathlib import Path
from typing import TYPE_CHECKING, Any

from mensetsu.data import WEIGHTS
from mensetsu.data.language_codes import CODES
from mensetsu.data.validations import Validations
from mensetsu.language.loading import Languages
from mensetsu.language.packs.custom_topics import added_topics
from mensetsu.language.packs.pack import Pack
from mensetsu.runtime.engines import Codec, Judge, QuestionWriter, Rater, Recognizer, ReplyWriter, Voice
from mensetsu.runtime.workers import Recipe, Worker
from mensetsu.settings import Settings

if TYPE_CHECKING:
    from mensetsu.interviewer import Interviewer
    from mensetsu.language.dictionary import Dictionary
    from mensetsu.language.text_level.leveller import Leveller
    from mensetsu.llm.chat import ChatClient
    from mensetsu.practice.corrections import Corrector
    from mensetsu.practice.service import PracticeService
    from mensetsu.practice.tutor import Tutor
    from mensetsu.runtime.cluster import Cluster
    from mensetsu.speech.two_speakers import Splitter

OF_MODELS = ("whisper_model", "device", "voices")


def build_recognizer(settings: Settings) -> Recognizer:
    from mensetsu.speech.asr.recognizer import WhisperRecognizer

    return WhisperRecognizer(settings.whisper_model, settings.device, settings.model("delivery"))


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
    judge.paraphrase_folder = settings.model("paraphrase")
    return judge


def build_rater(settings: Settings) -> Rater:
    from mensetsu.scoring.rater.rating import TrainedRater

    return TrainedRater.load({code: settings.model(f"rater-{code}") for code in CODES}, Validations(settings.home))


def build_leveller(settings: Settings, code: str, word_list: Path | None = None) -> Leveller:
    """With the given list of words and bands, or else with the one in the home, if there is one."""
    from mensetsu.language.text_level.leveller import Leveller
    from mensetsu.language.text_level.word_lists import own_list, read_word_list

    language = Languages()[code]
    path = word_list or own_list(settings.home, language.code)
    own_words = read_word_list(path, language) if path else None
    return Leveller.load(settings.model(f"level-{language.code}"), language, own_words)


def build_corrector(code: str) -> Corrector:
    from mensetsu.practice.corrections import Corrector

    return Corrector(Languages()[code])


def build_dictionary(leveller: Leveller) -> Dictionary:
    """For the leveller's language."""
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
    from mensetsu.scoring.judge.light_models import DialogueModels

    return ChatWriter(_chat_client(settings), DialogueModels.load(WEIGHTS / "judge"))


def build_reply_writer(settings: Settings) -> ReplyWriter | None:
    """A local model is loaded by this call, so make it only when someone practises."""
    if settings.reply_model:
        from mensetsu.llm.causal import CausalModel
        from mensetsu.practice.replies.local_writer import LocalReplyWriter

        return LocalReplyWriter(CausalModel(settings.reply_model, settings.device))
    if settings.writer_url:
        from mensetsu.practice.replies.chat_writer import ChatReplyWriter

        return ChatReplyWriter(_chat_client(settings))
    return None


class Lazy:
    """Stands in for an engine that is built in this process, when it is first used."""

    def __init__(self, factory: Callable[[], Any]) -> None:
        self._factory = factory

    @cached_property
    def _engine(self) -> Any:
        return self._factory()

    def __getattr__(self, name: str) -> Any:
        return getattr(self._engine, name)


def build_tutor(settings: Settings, pack: Pack, judge: Judge, writer: ReplyWriter | None = None) -> Tutor:
    from mensetsu.practice.tutor import Helpers, Tutor

    leveller = build_leveller(settings, pack.language.code)
    corrector, dictionary = build_corrector(pack.language.code), build_dictionary(leveller)
    return Tutor(pack, Helpers(judge, leveller, corrector, dictionary, writer))


def build_practice(settings: Settings, interviewer: Interviewer) -> PracticeService:
    """It loads nothing until someone practises."""
    from mensetsu.practice.service import PracticeService, Yielding

    engines = interviewer.service.engines
    judge: Any = Yielding(engines.judge, engines.priority)
    writer: Any = Lazy(partial(build_reply_writer, settings)) if settings.reply_model or settings.writer_url else None
    if settings.reply_model and interviewer.workers:
        interviewer.workers.append(worker := Worker(partial(build_reply_writer, settings)))
        writer = Yielding(worker, engines.priority)
    tutors = partial(build_tutor, settings, judge=judge, writer=writer)
    return PracticeService(interviewer.service.packs, engines, interviewer.voice, tutors)


def _build_lean_recognizer(settings: Settings) -> Recognizer:
    # A second, packed copy of the weights buys a little speed with 190 MB.
    os.environ.setdefault("CT2_PACKED_GEMM", "0")
    return build_recognizer(settings)


def _recipes(settings: Settings, codes: Sequence[str]) -> dict[str, Recipe]:
    unwanted = ("transformers", "torch")  # Some libraries import these if they can, at 250 MB a process.
    return {
        "recognizer": Recipe(partial(build_recognizer, settings), unwanted, "transcribe_pieces", gpu=True),
        "final_recognizer": Recipe(partial(_build_lean_recognizer, settings), unwanted, gpu=True, background=True),
        "judge": Recipe(partial(build_judge, settings), batched="embed", gpu=True),
        "voice": Recipe(partial(build_voice, codes, settings), batched="speak", gpu=bool(settings.voices)),
    }


def _beside_the_web_process() -> dict[str, Any]:
    return {
        # An answer is decoded before it is stored, so this queue refuses no one.
        "codec": Worker(build_codec, ("transformers", "torch"), queue_limit=None).started(),
        # An hour's recording would hold up the live answers in the codec's queue.
        "splitter": Worker(build_splitter, ("transformers", "torch")),
    }


def _in_workers(settings: Settings, codes: Sequence[str]) -> dict[str, Any]:
    recipes = _recipes(settings, codes)
    # Beside the web process a call costs so little that only Whisper gains by batches.
    workers = {
        name: Worker(each.factory, each.unwanted, each.batched if name == "recognizer" else None)
        for name, each in recipes.items()
    }
    workers["recognizer"].started()
    workers["judge"].started()
    return workers


def _on_ray(settings: Settings, codes: Sequence[str], cluster: Cluster) -> dict[str, Any]:
    """The replicas are told what their models need, and no password."""
    bare = Settings.model_construct(**{name: getattr(settings, name) for name in ("home", *OF_MODELS)})
    cards = [path.read_text() for path in sorted(settings.home.glob("models/*/card.json"))]
    edition = repr((version("mensetsu"), codes, cards, bare.model_dump_json(include=set(OF_MODELS))))
    recipes = _recipes(bare, codes)
    return cluster.deploy(recipes, hashlib.sha256(edition.encode()).hexdigest()[:8])


def build_interviewer(
    settings: Settings, codes: Sequence[str] = CODES, in_workers: bool = False, cluster: Cluster | None = None
) -> Interviewer:
    from mensetsu.admin.storage import open_store
    from mensetsu.interview.engines import Engines
    from mensetsu.interview.service import TurnService
    from mensetsu.interviewer import Interviewer
    from mensetsu.runtime.priority import LivePriority

    store, languages = open_store(settings), Languages()
    packs = {code: Pack.load(languages[code], added_topics(settings.home, languages[code])) for code in codes}
    if cluster:
        built = _beside_the_web_process()
        workers, priority = list(built.values()), LivePriority()
        built |= _on_ray(settings, codes, cluster)
    elif in_workers:
        built = _beside_the_web_process() | _in_workers(settings, codes)
        workers, priority = list(built.values()), LivePriority(built["final_recognizer"].halt)
    else:
        recognizer = Lazy(partial(build_recognizer, settings))
        built = {"recognizer": recognizer, "final_recognizer": recognizer, "codec": build_codec()}
        built |= {"judge": Lazy(partial(build_judge, settings)), "voice": Lazy(partial(build_voice, codes, settings))}
        workers, priority = [], LivePriority()
    voice, splitter = built.pop("voice"), built.pop("splitter", None)
    engines = Engines(**built, rater=build_rater(settings), writer=build_writer(settings), priority=priority)
    return Interviewer(TurnService(store, packs, engines), voice, workers, splitter)
