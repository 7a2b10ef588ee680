"""Requests reach the web process that holds their session."""

import asyncio
import tempfile
from pathlib import Path

import httpx
from starlette.requests import Request
from starlette.responses import JSONResponse

from mensetsu.web.relay import Relay

BODY = bytes(3_000_000)


def app_of(index):
    async def app(scope, receive, send):
        request = Request(scope, receive)
        size = len(await request.body()) if request.method == "PUT" else None
        await JSONResponse([index, size, request.client.host])(scope, receive, send)

    return app


async def replies(folder):
    relays = [Relay(app_of(index), folder, index, 2, lambda key: key.removeprefix("key-")) for index in range(2)]
    transports = [httpx.ASGITransport(each, client=("127.0.0.9", 1)) for each in relays]
    clients = [httpx.AsyncClient(transport=each, base_url="http://localhost/api/v1") for each in transports]

    async def ask(method, path):
        return [(await each.request(method, path, content=BODY)).json() for each in clients]

    async with relays[0].listening(), relays[1].listening():
        chunks = [await ask("PUT", f"/sessions/{name}/turns/1") for name in "ad"]
        speech = [await ask("GET", f"/speech/key-{name}/1.wav") for name in "ad"]
    return chunks, speech, await ask("PUT", "/sessions/a/turns/1")


def test_a_sessions_requests_all_reach_one_process_unless_it_is_gone():
    with tempfile.TemporaryDirectory(dir="/tmp") as folder:
        chunks, speech, alone = asyncio.run(replies(Path(folder)))
    assert chunks == [[[owner, len(BODY), "127.0.0.9"]] * 2 for owner in (1, 0)]
    assert speech == [[[owner, None, "127.0.0.9"]] * 2 for owner in (1, 0)]
    assert [each[0] for each in alone] == [0, 1]
