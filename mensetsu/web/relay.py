"""Passes a request to the web process that holds what it is about, so that no work on a session is done twice.

The processes exchange ASGI's own messages over Unix sockets. Any process can serve any request, and does so if the
one that should is not running.
"""

from __future__ import annotations

import asyncio
import contextlib
import logging
import pickle
import re
import zlib
from collections.abc import AsyncIterator, Callable
from functools import lru_cache
from pathlib import Path
from typing import Any

from anyio import to_thread
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from mensetsu.data.errors import InputError

SUBJECT = re.compile(r"/api/v1/(sessions|speech|practice)/([^/]+)")
BACKLOG, LENGTH_BYTES, REMEMBERED_KEYS = 4096, 4, 10_000
GONE = (OSError, asyncio.IncompleteReadError)

log = logging.getLogger(__name__)


async def _write(writer: asyncio.StreamWriter, message: Any) -> None:
    content = pickle.dumps(message)
    writer.write(len(content).to_bytes(LENGTH_BYTES) + content)
    await writer.drain()


async def _read(reader: asyncio.StreamReader) -> Any:
    return pickle.loads(await reader.readexactly(int.from_bytes(await reader.readexactly(LENGTH_BYTES))))


class Relay:
    """The outermost ASGI application of web process `index` of `count`. The sockets lie in `folder`, which is private.

    `session_of` returns the id of the session that has a speech key.
    """

    def __init__(self, app: ASGIApp, folder: Path, index: int, count: int, session_of: Callable[[str], str]) -> None:
        self._app, self._index, self._session_of = app, index, lru_cache(REMEMBERED_KEYS)(session_of)
        self._paths = [str(folder / f"web-{each}") for each in range(count)]
        self._serving = set[asyncio.Task[Any]]()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        peer = None
        if scope["type"] == "http" and (owner := await self._owner(scope["path"])) != self._index:
            with contextlib.suppress(OSError):
                peer = await asyncio.open_unix_connection(self._paths[owner])
        await (self._forward(*peer, scope, receive, send) if peer else self._app(scope, receive, send))

    @contextlib.asynccontextmanager
    async def listening(self) -> AsyncIterator[None]:
        """Serve the other processes' requests during the block, and finish those in hand at its end."""
        server = await asyncio.start_unix_server(self._serve, self._paths[self._index], backlog=BACKLOG)
        try:
            yield
        finally:
            server.close()
            await asyncio.gather(*self._serving, return_exceptions=True)

    async def _owner(self, path: str) -> int:
        if not (found := SUBJECT.match(path)):
            return self._index
        kind, subject = found.groups()
        if kind == "practice":
            return 0  # Its models are loaded once, and its limit on requests holds for the whole server.
        if kind == "speech":
            try:
                subject = await to_thread.run_sync(self._session_of, subject)
            except (InputError, OSError):
                return self._index  # The route will say what is wrong.
        return zlib.crc32(subject.encode(errors="replace")) % len(self._paths)

    async def _forward(
        self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter, scope: Scope, receive: Receive, send: Send
    ) -> None:
        async def pass_request() -> None:
            message: Any = scope
            with contextlib.suppress(OSError):
                while message["type"] != "http.disconnect":
                    await _write(writer, message)
                    message = await receive()
                writer.write_eof()

        passing, started = asyncio.create_task(pass_request()), False
        try:
            while True:
                message, started = await _read(reader), True
                await send(message)
                if message["type"] == "http.response.body" and not message.get("more_body"):
                    return
        except GONE:
            if not started:
                problem = {"detail": "try again in a moment: a web process is being restarted"}
                await JSONResponse(problem, 503, {"Retry-After": "1"})(scope, receive, send)
        finally:
            passing.cancel()
            writer.close()

    async def _serve(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        async def receive() -> Message:
            try:
                return await _read(reader)
            except GONE:
                return {"type": "http.disconnect"}

        async def send(message: Message) -> None:
            if not writer.is_closing():
                with contextlib.suppress(OSError):
                    await _write(writer, message)

        task = asyncio.current_task()
        assert task is not None
        self._serving.add(task)
        try:
            if (scope := await receive())["type"] == "http":
                await self._app(scope, receive, send)
        except Exception:
            log.exception("A request failed.")
        finally:
            # Closing with part of the request unread could cost the other side the reply.
            with contextlib.suppress(OSError, RuntimeError):
                writer.write_eof()
                while await reader.read(2**16):
                    pass
            writer.close()
            self._serving.discard(task)
