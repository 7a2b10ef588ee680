"""The proxy's configuration, and what the files for Docker must agree on."""

import io
import socket
import wave
from pathlib import Path

import httpx
import numpy as np
import pytest
import yaml

from mensetsu.server import SHUTDOWN_S
from mensetsu.speech.audio import MAX_BYTES
from mensetsu.web import rate_limit
from tests.clients import Candidate, refusal
from tests.proxy import https_proxy

ELSEWHERE = "127.0.0.2"
"""On loopback too, but not where the proxy is."""


@pytest.fixture(scope="module")
def proxy(served, tmp_path_factory):
    with https_proxy(str(served.base_url), tmp_path_factory.mktemp("proxy")) as proxy:
        yield proxy


def client_of(proxy, address=None):
    transport = httpx.HTTPTransport(verify=proxy.tls, local_address=ELSEWHERE)
    return httpx.Client(base_url=address or proxy.address, transport=transport, timeout=60, trust_env=False)


def test_the_largest_answer_passes_and_a_larger_gets_the_servers_own_refusal(office, proxy):
    with wave.open(answer := io.BytesIO(), "wb") as file:
        file.setparams((2, 4, 48_000, 0, "NONE", ""))
        file.writeframes(np.resize(np.int32(2**28 * np.sin(np.arange(440) / 70)), (MAX_BYTES - 48) // 8 * 2))
    with client_of(proxy) as client:
        candidate = Candidate(client, code=office.sitting()[1][0])
        assert "50" in refusal(candidate.put(1, answer.getvalue() + bytes(100)), 413)
        assert candidate.put(1, answer.getvalue()).json()["next"]["turn"] == 2


def test_forwarded_headers_count_only_from_the_proxy(served, proxy, monkeypatch):
    seen, address_of = [], rate_limit.address_of
    monkeypatch.setattr(rate_limit, "address_of", lambda request: seen.append(address_of(request)) or seen[-1])
    for address, claimed, secure in ((proxy.address, "http", True), (served.base_url, "https", False)):
        with client_of(proxy, address) as client:
            headers = {"X-Forwarded-For": "127.0.0.3", "X-Forwarded-Proto": claimed}
            reply = client.post("/api/v1/sessions", json={"code": "WRONG", "consent": True}, headers=headers)
        assert (reply.status_code, "strict-transport-security" in reply.headers) == (404, secure)
    assert seen == [ELSEWHERE] * 2


def test_the_proxys_log_quotes_no_request(tmp_path):
    with socket.socket() as stopped:
        stopped.bind(("127.0.0.1", 0))
        with https_proxy(f"127.0.0.1:{stopped.getsockname()[1]}", tmp_path) as proxy, client_of(proxy) as client:
            assert client.get("/api/v1/speech/zebra/1.wav", headers={"X-CSRF-Token": "zebra"}).status_code == 502
    assert "connection refused" in proxy.log.read_text()
    assert "zebra" not in proxy.log.read_text()


def test_compose_waits_for_the_shutdown_and_leaves_only_the_proxy_open():
    compose = yaml.safe_load((Path(__file__).parents[1] / "compose.yaml").read_text())
    app, proxy = (compose["services"][name] for name in ("app", "proxy"))
    assert all(int(each["stop_grace_period"].removesuffix("s")) > SHUTDOWN_S for each in (app, proxy))
    assert [name for name, service in compose["services"].items() if "ports" in service] == ["proxy"]
    assert all(compose["networks"][name]["internal"] for name in app["networks"])
    reach = yaml.safe_load((Path(__file__).parents[1] / app["extends"]["file"]).read_text())["services"]
    assert [name for name, each in reach.items() if "outside" not in each["networks"]] == ["inside"]
    assert app["extends"]["service"].startswith("inside${MENSETSU_WRITER_URL:+-writer}") and "inside-writer" in reach
    assert app["environment"]["FORWARDED_ALLOW_IPS"] == proxy["networks"]["inside"]["ipv4_address"]
