"""A chat server on loopback that sends whatever bytes a test gives it."""

import contextlib
import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest


def completion(content):
    return json.dumps({"choices": [{"message": {"role": "assistant", "content": content}}]}).encode()


def response(body, status=200):
    return b"HTTP/1.0 %d X\r\nContent-Length: %d\r\n\r\n%s" % (status, len(body), body)


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append((self.path, self.headers, request))
        with contextlib.suppress(OSError):
            for piece in self.server.answer(request):
                if self.server.stopping.wait(self.server.gap_s):
                    return
                self.wfile.write(piece)

    def do_GET(self):
        self.wfile.write(response(json.dumps({"data": [{"id": name} for name in self.server.names]}).encode()))


class MockModel(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.requests, self.names, self.gap_s, self.stopping = [], [], 0, threading.Event()
        self.answer = lambda _: []

    def say(self, content):
        self.answer = lambda _: [response(completion(content))]


@pytest.fixture
def model(monkeypatch):
    with MockModel() as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        monkeypatch.setenv("MENSETSU_WRITER_URL", f"http://127.0.0.1:{server.server_port}/v1")
        monkeypatch.setenv("MENSETSU_WRITER_TIMEOUT_S", "20")
        yield server
        server.stopping.set()
        server.shutdown()
