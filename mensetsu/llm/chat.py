"""A text generator behind an OpenAI-compatible URL, with limits on a request's total time and a response's size."""

from __future__ import annotations

import asyncio
import re
import threading
from contextlib import closing, suppress
from http import HTTPStatus
from typing import Any

import httpx
from pydantic import BaseModel, Field, ValidationError

from mensetsu.data.errors import InputError
from mensetsu.llm.generator import GenerationError, TextRequest, distinct_replies
from mensetsu.llm.prompt import Prompt

MAX_REPLY_BYTES, MAX_TOKENS = 100_000, 160
UNNAMED = "default"
"""The model's name if none is set. A server with one model mostly takes any name."""
COLD_START_S = 120
"""The wait for a server that may have to load its model."""
GREETING = Prompt("Be brief.", (), ("Ask me one short question about my weekend.",), 1, 120)
THINKING = re.compile(r"(?s)^.*</think>|<think>.*")
REFUSALS = (HTTPStatus.BAD_REQUEST, HTTPStatus.NOT_FOUND, HTTPStatus.UNPROCESSABLE_ENTITY)


def _dialects(temperature: float, seed: int) -> list[dict[str, Any]]:
    """Return the ways to ask for a short reply with no thinking, in the order in which they are tried.

    Ollama heeds `reasoning_effort`, and llama.cpp and vLLM heed `chat_template_kwargs`. A strict server refuses what
    it does not know, and OpenAI's reasoning models refuse `max_tokens` and `temperature`.
    """
    plain, no_effort = {"max_tokens": MAX_TOKENS, "temperature": temperature}, {"reasoning_effort": "none"}
    no_template_thinking = {"chat_template_kwargs": {"enable_thinking": False}, "seed": seed}
    return [
        plain | no_effort | no_template_thinking,
        plain | no_template_thinking,
        plain,
        {"max_completion_tokens": MAX_TOKENS} | no_effort,
    ]


class ChatMessage(BaseModel):
    content: str | None = None


class ChatChoice(BaseModel):
    message: ChatMessage


class ChatCompletion(BaseModel):
    choices: list[ChatChoice] = Field(min_length=1)


class ServedModel(BaseModel):
    id: str


class ServedModels(BaseModel):
    data: list[ServedModel]


class _RefusedError(GenerationError):
    """The server does not take the request as it is put."""


def _explained(error: BaseException) -> BaseException:
    """Return a request's error as a GenerationError. One that is no fault of the server's is returned as it is."""
    if isinstance(error, ValidationError):
        return GenerationError("its reply is not a chat completion")
    if isinstance(error, httpx.HTTPStatusError):
        return GenerationError(f"HTTP {error.response.status_code}")
    if isinstance(error, httpx.HTTPError):
        return GenerationError(str(error) or type(error).__name__)
    # httpx does not wrap TLS errors that occur after the handshake.
    return GenerationError(type(error).__name__) if isinstance(error, OSError) else error


class ChatGenerator:
    """A `TextGenerator` that calls a chat completions endpoint.

    Each sample is a request of its own, because servers ignore `n`, or refuse one above their number of slots.
    """

    def __init__(self, url: str, model: str, key: str | None) -> None:
        # httpx would reject a malformed key at each request, and its error would put the key in the log.
        if key and not re.fullmatch(r"[!-~]+", key.strip()):
            raise InputError("MENSETSU_WRITER_KEY: a key is plain ASCII, without spaces")
        self._headers = {"Authorization": f"Bearer {key.strip()}"} if key else {}
        self._url, self._name, self._tls = url, model, httpx.create_ssl_context()
        self._model, self._dialect, self._waking = model, 0, threading.Lock()

    def start(self) -> None:
        """Send a fixed line in the background, and wait long for it. Ollama stops loading if its client hangs up."""

        def wake() -> None:
            try:
                with suppress(GenerationError):
                    self._outputs(TextRequest(GREETING, 1, COLD_START_S))
            finally:
                self._waking.release()

        if self._waking.acquire(blocking=False):
            threading.Thread(target=wake, name="wake", daemon=True).start()

    def model_for(self, language: str) -> str:
        return self._name

    def generate(self, request: TextRequest) -> list[str]:
        if not (outputs := self._outputs(request)):
            self.start()
            raise GenerationError(f"no reply in {request.timeout_s:g} s")
        if not any(texts := [THINKING.sub("", each).strip() for each in outputs]):
            raise GenerationError("it wrote nothing: if it is a reasoning model, switch its thinking off")
        return distinct_replies(request.prompt, texts)

    def _outputs(self, request: TextRequest) -> list[str]:
        # httpx's timeout applies to each read, so a server that trickles bytes never triggers it. asyncio.run is
        # avoided because it would wait for a stalled DNS look-up.
        with closing(asyncio.new_event_loop()) as loop:
            try:
                return loop.run_until_complete(self._samples(request))
            finally:
                loop.run_until_complete(loop.shutdown_asyncgens())

    async def _samples(self, request: TextRequest) -> list[str]:
        """Request the samples side by side, and return those that come in time. If none does, raise any error."""
        # Ignore proxies set in the environment, which would receive the answers even if the model is on this machine.
        async with httpx.AsyncClient(
            base_url=self._url, headers=self._headers, verify=self._tls, timeout=None, trust_env=False
        ) as client:
            tasks = [
                asyncio.create_task(self._sample(client, request.prompt, temperature, request.seed + index))
                for index, temperature in enumerate(request.temperatures)
            ]
            for late in (await asyncio.wait(tasks, timeout=min(request.timeout_s, COLD_START_S)))[1]:
                late.cancel()
            outcomes = await asyncio.gather(*tasks, return_exceptions=True)
        outputs = [each for each in outcomes if isinstance(each, str)]
        if not outputs and (error := next((each for each in outcomes if isinstance(each, Exception)), None)):
            raise _explained(error) from None
        return outputs

    async def _sample(self, client: httpx.AsyncClient, prompt: Prompt, temperature: float, seed: int) -> str:
        """Request one sample. If the server refuses it and no model is named, ask for the one that it has."""
        asked_for = self._model
        try:
            return await self._complete(client, asked_for, prompt, _dialects(temperature, seed))
        except _RefusedError as refusal:
            served = await self._served(client)
            if not served or asked_for in served:
                raise
            if self._name != UNNAMED or len(served) > 1:
                choices = ", ".join(served[:8])
                raise GenerationError(f"{refusal}: set MENSETSU_WRITER_MODEL to one of {choices}") from None
        self._model = served[0]
        return await self._complete(client, served[0], prompt, _dialects(temperature, seed))

    async def _complete(
        self, client: httpx.AsyncClient, model: str, prompt: Prompt, dialects: list[dict[str, Any]]
    ) -> str:
        """Return a completion in the first dialect that the server takes, and try that one first from then on."""
        for index in dict.fromkeys((self._dialect, *range(len(dialects)))):
            body = {"model": model, "messages": prompt.messages(), "stream": False, **dialects[index]}
            try:
                content = await _read(client, "POST", "chat/completions", body)
            except httpx.HTTPStatusError as error:
                if (status := error.response.status_code) not in REFUSALS:
                    raise
            else:
                self._dialect = index
                return ChatCompletion.model_validate_json(content).choices[0].message.content or ""
        raise _RefusedError(f"HTTP {status}")

    async def _served(self, client: httpx.AsyncClient) -> list[str]:
        """Return the names of the server's models, or none if it does not list them."""
        with suppress(httpx.HTTPError, ValidationError):
            return [each.id for each in ServedModels.model_validate_json(await _read(client, "GET", "models")).data]
        return []


async def _read(client: httpx.AsyncClient, method: str, path: str, body: dict[str, Any] | None = None) -> bytes:
    content = b""
    async with client.stream(method, path, json=body) as response:
        async for piece in response.raise_for_status().aiter_bytes():
            content += piece
            if len(content) > MAX_REPLY_BYTES:
                raise httpx.ReadError(f"its reply is over {MAX_REPLY_BYTES:,} bytes")
    return content
