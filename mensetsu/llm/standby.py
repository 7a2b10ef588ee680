"""A local language model as a text generator that nobody has to wait for, while it downloads, loads or fails."""

from __future__ import annotations

import logging
import math
import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from typing import NamedTuple, Protocol, TypeVar

from mensetsu.data.errors import InputError
from mensetsu.llm.generator import GenerationError, TextRequest
from mensetsu.runtime.hosts import Host
from mensetsu.runtime.priority import patience
from mensetsu.settings import DEFAULT_REPLY_MODEL

RETRY_S = 600
"""How long after a failed download or load the next try is made."""
LIVE_PATIENCE_S = 1
"""How long the draft of a follow-up gives way to recognition, which on a full server never stops."""

Result = TypeVar("Result")
log = logging.getLogger(__name__)


class QueuedRequest(NamedTuple):
    """A request in an engine's queue, and the time by `time.time` after which nobody wants its result."""

    request: TextRequest
    deadline: float


class LocalEngine(Protocol):
    """A language model in a worker process."""

    def languages(self, live: bool) -> list[str]:
        """Return the codes of the languages that it writes: in interviews if `live`, and otherwise in practice."""

    def generate(self, queued: Sequence[QueuedRequest]) -> list[list[str]]: ...


def _in_background(work: Callable[[], Result], patience_s: float) -> Future[Result]:
    """Call an engine in a thread that does not hold up the process's exit."""
    outcome = Future[Result]()

    def run() -> None:
        try:
            with patience(patience_s):
                outcome.set_result(work())
        except Exception as error:
            outcome.set_exception(error)

    threading.Thread(target=run, name="language model", daemon=True).start()
    return outcome


def _cause(error: BaseException) -> str:
    """Describe an engine's error. A library's own message might quote a prompt."""
    return str(error).partition("\n")[0] if isinstance(error, InputError) else type(error).__name__


class StandbyGenerator:
    """A `TextGenerator` for a hosted `LocalEngine`. It writes in no language until the engine has loaded.

    `live` is for interviews. With `wait`, a caller waits for the load and for every reply, however long they take.
    """

    def __init__(self, host: Host[LocalEngine], name: str, live: bool = False, wait: bool = False) -> None:
        self._host, self._name, self._live, self._wait = host, name, live, wait
        self._patience_s = LIVE_PATIENCE_S if live else math.inf
        self._loading: Future[list[str]] | None = None
        self._retry_at, self._lock = math.inf, threading.Lock()

    def start(self) -> None:
        self._started()

    def _started(self) -> Future[list[str]]:
        with self._lock:
            if not self._loading or time.monotonic() >= self._retry_at:
                self._retry_at = math.inf
                self._loading = _in_background(self._load, self._patience_s)
            return self._loading

    def _load(self) -> list[str]:
        try:
            return self._host.call(LocalEngine.languages, self._live)
        except Exception as error:
            log.warning("The language model is not used, and written lines are: %s", _cause(error))
            self._retry_at = time.monotonic() + RETRY_S
            return []

    def model_for(self, language: str) -> str | None:
        if self._name == DEFAULT_REPLY_MODEL and language != "en":
            return None  # It is not worth a download to learn that.
        loading = self._started()
        return self._name if (self._wait or loading.done()) and language in loading.result() else None

    def generate(self, request: TextRequest) -> list[str]:
        timeout_s = math.inf if self._wait else request.timeout_s
        queued = [QueuedRequest(request, time.time() + timeout_s)]
        outcome = _in_background(lambda: self._host.call(LocalEngine.generate, queued)[0], self._patience_s)
        try:
            return outcome.result(timeout_s if timeout_s < math.inf else None)
        except TimeoutError:
            raise GenerationError(f"no reply in {timeout_s:g} s") from None
        except Exception as error:
            self._loading = None  # It may have to load again, and may fail to.
            raise GenerationError(_cause(error)) from None
