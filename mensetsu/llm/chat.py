"""A client for an OpenAI-compatible chat server, with limits on a request's total time and a response's size."""

from __future__ import annotations

import asyncio
import re
from collections.abc import Sequence
from contextlib import closing
from typing import Any

import httpx
from pydantic import BaseModel, Field, ValidationError

from mensetsu.data.errors import InputError

MAX_REPLY_BYTES = 100_000
QUOTED = re.compile(r'["“](.*)["”]|「([^「]*)」')


class ChatMessage(BaseModel):
    content: str | None = None


class ChatChoice(BaseModel):
    message: ChatMessage


class ChatCompletion(BaseModel):
    choices: list[ChatChoice] = Field(min_length=1)


class ChatError(Exception):
    """A failed request to the chat server. The message never contains the API key, so it is safe to log."""

    def __init__(self, problem: str, status: int | None = None) -> None:
        super().__init__(problem)
        self.status = status


def unquoted(text: str) -> str:
    """Strip a text, and remove the quotation marks around it if the whole of it is quoted."""
    return (quoted[1] or quoted[2] or "") if (quoted := QUOTED.fullmatch(text.strip())) else text.strip()


class ChatClient:
    """A blocking client for one model's chat completions endpoint."""

    def __init__(self, url: str, model: str, key: str | None, timeout_s: float) -> None:
        # httpx would reject a malformed key at each request, and its error would put the key in the log.
        if key and not re.fullmatch(r"[!-~]+", key.strip()):
            raise InputError("MENSETSU_WRITER_KEY: a key is plain ASCII, without spaces")
        self._headers = {"Authorization": f"Bearer {key.strip()}"} if key else {}
        self._url, self._model, self._timeout_s, self._tls = url, model, timeout_s, httpx.create_ssl_context()

    def complete(self, messages: Sequence[dict[str, str]], **options: Any) -> list[str]:
        """Request a completion, and return the text of each choice. Any failure of the server raises ChatError."""
        request = {"model": self._model, "messages": messages, "stream": False, **options}
        try:
            completion = ChatCompletion.model_validate_json(self._post_with_timeout(request))
        except TimeoutError:
            raise ChatError(f"no reply in {self._timeout_s:g} s") from None
        except httpx.HTTPStatusError as error:
            raise ChatError(f"HTTP {error.response.status_code}", error.response.status_code) from None
        except httpx.HTTPError as error:
            raise ChatError(str(error) or type(error).__name__) from None
        except ValidationError:
            raise ChatError("its reply is not a chat completion") from None
        except OSError as error:  # httpx does not wrap TLS errors that occur after the handshake.
            raise ChatError(type(error).__name__) from None
        if not any(texts := [unquoted(choice.message.content or "") for choice in completion.choices]):
            raise ChatError("it wrote nothing: if it is a reasoning model, switch its thinking off")
        return texts

    def _post_with_timeout(self, request: dict[str, Any]) -> bytes:
        # httpx's timeout applies to each read, so a server that trickles bytes never triggers it. asyncio.run is
        # avoided because it would wait for a stalled DNS look-up.
        with closing(asyncio.new_event_loop()) as loop:
            try:
                return loop.run_until_complete(asyncio.wait_for(self._post(request), self._timeout_s))
            finally:
                loop.run_until_complete(loop.shutdown_asyncgens())

    async def _post(self, request: dict[str, Any]) -> bytes:
        body = b""
        # Ignore proxies set in the environment, which would receive the answers even if the model is on this machine.
        direct = httpx.AsyncClient(
            base_url=self._url, headers=self._headers, verify=self._tls, timeout=None, trust_env=False
        )
        async with (
            direct as client,
            client.stream("POST", "chat/completions", json=request) as response,
        ):
            async for piece in response.raise_for_status().aiter_bytes():
                body += piece
                if len(body) > MAX_REPLY_BYTES:
                    raise httpx.ReadError(f"its reply is over {MAX_REPLY_BYTES:,} bytes")
        return body
