"""The generator behind a URL, against servers that fail, refuse or differ."""

import socket
import time

import pytest

from mensetsu.data.errors import InputError
from mensetsu.llm.chat import GREETING, MAX_REPLY_BYTES
from mensetsu.llm.generator import GenerationError, TextRequest
from mensetsu.settings import Settings
from mensetsu.wiring import build_chat
from tests.chat_server import completion, model, response  # noqa: F401

# ruff: noqa: F811
LINE = "Where did you go?"
WHOLE = response(completion(LINE))


def written(count=1, timeout_s=20, **settings):
    return build_chat(Settings(**settings)).generate(TextRequest(GREETING, count, timeout_s))


def test_what_is_sent(model):
    model.say(LINE)
    assert written(3, writer_model="small", writer_key="secret\n") == [LINE]
    for path, headers, request in model.requests:
        assert (path, headers["Authorization"], request["model"]) == ("/v1/chat/completions", "Bearer secret", "small")
        assert "n" not in request and request["reasoning_effort"] == "none"
    assert sorted(request["temperature"] > 0 for *_, request in model.requests) == [False, True, True]


def test_a_key_that_cannot_be_sent_is_refused_at_the_start(model):
    with pytest.raises(InputError, match="MENSETSU_WRITER_KEY"):
        build_chat(Settings(writer_key="ｓｅｃｒｅｔ"))


@pytest.mark.parametrize("shape", ["<think>\nHmm. Why?\n</think>\n\n{}", "Hmm.</think>{}", ' "{}"\n'])
def test_thinking_and_quotes_are_dropped(model, shape):
    model.say(shape.format(LINE))
    assert written() == [LINE]


@pytest.mark.parametrize("unknown", ["reasoning_effort", "chat_template_kwargs", "max_tokens"])
def test_an_option_that_is_refused_is_left_out_from_then_on(model, unknown):
    model.answer = lambda request: [response(b"{}", 400) if unknown in request else WHOLE]
    generator = build_chat(Settings())
    assert generator.generate(TextRequest(GREETING, 1)) == [LINE]
    model.requests.clear()
    assert generator.generate(TextRequest(GREETING, 1)) == [LINE]
    assert len(model.requests) == 1


def test_a_servers_only_model_needs_no_name_and_several_are_listed(model):
    model.answer = lambda request: [WHOLE if request["model"] == "qwen" else response(b"{}", 404)]
    model.names = ["qwen"]
    assert written(2) == [LINE]
    model.names = ["qwen", "gemma"]
    with pytest.raises(GenerationError, match="MENSETSU_WRITER_MODEL to one of qwen, gemma"):
        written()


FAILURES = {
    "not JSON": response(b"<html>Welcome</html>"),
    "not UTF-8": response(b'{"choices": "\xff"}'),
    "no choices": response(b'{"choices": []}'),
    "no content": response(completion(None)),
    "only thinking": response(completion("<think>Hmm. Why?")),
    "too long": response(completion(LINE) + b" " * MAX_REPLY_BYTES),
    "cut off": WHOLE[:-9],
    "hung up": b"",
    **{str(status): response(completion(LINE), status) for status in (302, 400, 401, 429, 500)},
}


def test_a_failure_is_an_error_without_the_key(model):
    generator = build_chat(Settings(writer_key="secret"))
    for name, reply in FAILURES.items():
        model.answer = lambda _, reply=reply: [reply]
        with pytest.raises(GenerationError) as failure:
            generator.generate(TextRequest(GREETING, 1))
        assert "secret" not in str(failure.value), name


def test_no_proxy_is_used_and_a_server_that_is_down_is_an_error(model, monkeypatch):
    model.say(LINE)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        for name in ("http_proxy", "all_proxy"):
            monkeypatch.setenv(name, address := f"http://127.0.0.1:{deaf.getsockname()[1]}")
        monkeypatch.setenv("no_proxy", "")
        assert written() == [LINE]
        with pytest.raises(GenerationError):
            written(writer_url=address)


@pytest.mark.parametrize(
    ("pieces", "gap_s"), [([WHOLE], 30), ([bytes([byte]) for byte in WHOLE], 0.1)], ids=["slow", "trickling"]
)
def test_a_late_reply_is_not_waited_for_and_the_server_is_left_a_request_to_load_with(model, pieces, gap_s):
    model.answer, model.gap_s = lambda _: pieces, gap_s
    with pytest.raises(GenerationError, match=r"no reply in 0\.3 s"):
        written(timeout_s=0.3)
    deadline = time.monotonic() + 10
    while not any("seed" in request for *_, request in model.requests[1:]):
        assert time.monotonic() < deadline
        time.sleep(0.01)


def test_the_samples_that_come_in_time_are_used(model):
    model.answer = lambda request: [] if request["temperature"] and model.stopping.wait(30) else [WHOLE]
    assert written(3, timeout_s=1) == [LINE]
