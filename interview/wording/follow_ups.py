"""Follow-up questions in a language model's words: which sittings get them, and the drafts made during an answer."""

from __future__ import annotations

import logging
import threading
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from cachetools import TTLCache

from mensetsu.data.interviews import exchange_of
from mensetsu.data.records import Plan, Session, Turn
from mensetsu.data.store import Store
from mensetsu.data.store.schema.wording_tables import wording_models
from mensetsu.data.store.sitting_models import SittingModels
from mensetsu.interview.streams import CACHE_TTL_S, CACHED_STREAMS, is_streamed
from mensetsu.interview.wording.llm_writer import QuestionWriter
from mensetsu.language.packs.pack import Pack
from mensetsu.llm.generator import GenerationError, TimedGenerator

DRAFT_TIMEOUT_S = 15
"""The wait for a draft while the candidate is speaking, when nobody is held up by it."""
DRAFTS_PER_TURN = 4
GROWTH = 1.25
"""How many times longer an answer must have become for new drafts to be written."""

Writer = Callable[[Plan, str, Sequence[Turn]], str | None]
"""Given a plan, the pack's question for it and the turns so far, it returns a question to ask in that one's place."""

log = logging.getLogger(__name__)


class _Drafts(NamedTuple):
    texts: list[str]
    heard: int
    """How many characters of the answer they were written from."""


class FollowUps:
    """Words follow-ups with a language model, in the sittings that began with that model."""

    def __init__(self, store: Store, packs: Mapping[str, Pack], model: TimedGenerator | None) -> None:
        self._packs, self._model = packs, model
        self._sittings = SittingModels(store.database, wording_models)
        self._chosen: TTLCache[str, str] = TTLCache(CACHED_STREAMS, CACHE_TTL_S)
        self._drafts: TTLCache[object, _Drafts] = TTLCache(DRAFTS_PER_TURN * CACHED_STREAMS, CACHE_TTL_S)
        self._lock = threading.Lock()

    def start(self) -> None:
        """Begin to load the model, if there is one, so that the first sitting has it.

        A server calls this once it is ready, so that the model neither takes Whisper's room nor skews the seats.
        """
        if self._model:
            self._model.generator.start()

    def writer(self, session: Session) -> Writer | None:
        """Return the writer for a live turn, or None if the session has the pack's questions.

        After a streamed answer it takes only a finished draft, so that the model adds nothing to the gap. An answer
        that came whole gave no time for one, so the model is then waited for briefly.
        """
        if not (self._is_used(session) and self._model and session.turns):
            return None
        timeout_s = None if is_streamed(session.turns[-1].recording) else self._model.timeout_s
        return partial(self._write, session, timeout_s)

    def drafter(self, session: Session) -> Writer | None:
        """Return the writer for guesses while the candidate speaks. It keeps its drafts for the live turn."""
        if not (self._is_used(session) and self._model):
            return None
        return partial(self._write, session, max(DRAFT_TIMEOUT_S, self._model.timeout_s))

    def _is_used(self, session: Session) -> bool:
        """Return whether the session's sitting has today's model. Its first question settles which it has, if any."""
        ready = (self._model and self._model.generator.model_for(session.language)) or ""
        with self._lock:
            chosen = self._chosen.get(session.id)
        if chosen is None:
            chosen = self._sittings.of(session.sitting_id, ready)
            with self._lock:
                self._chosen[session.id] = chosen
            if chosen and chosen != ready:
                log.warning("Session %s has the pack's questions while %s is not to be had.", session.id, chosen)
        return bool(ready) and chosen == ready

    def _write(
        self, session: Session, timeout_s: float | None, plan: Plan, _example: str, turns: Sequence[Turn]
    ) -> str | None:
        """Return a draft that fits the answer as it stands. With a timeout, write new ones if the old are outgrown."""
        said = [exchange_of(turn) for turn in turns if turn.transcript and turn.transcript.text]
        if not (said and turns[-1].transcript and turns[-1].transcript.text):
            return None
        writer = QuestionWriter(plan, said, self._packs[session.language].language)
        if not (writer.applies and self._model):
            return None
        key, heard = (
            (session.id, len(turns), plan.level, plan.function, plan.kind == "challenge"),
            len(said[-1].response),
        )
        with self._lock:
            drafts = self._drafts.get(key, _Drafts([], 0))
        if timeout_s and heard >= GROWTH * drafts.heard:
            try:
                written = self._model.generator.generate(writer.request(timeout_s))
            except GenerationError as error:
                log.warning("The pack's question may be used, as the language model failed: %s", error)
                written = []
            with self._lock:
                drafts = self._drafts[key] = _Drafts([*written, *drafts.texts], heard)
        return writer.best(drafts.texts)
