"""Tries the addresses in the settings: the public one that links lead to, and the language model's."""

from __future__ import annotations

import time
from collections.abc import Iterator

import httpx

from mensetsu.data.errors import InputError
from mensetsu.doctor.finding import Finding, first_line
from mensetsu.llm.chat import COLD_START_S, GREETING
from mensetsu.llm.generator import GenerationError, TextRequest
from mensetsu.settings import Settings
from mensetsu.wiring import build_chat

TIMEOUT_S = 10


def _json_of(response: httpx.Response) -> dict[str, object]:
    try:
        body = response.json()
    except ValueError:
        return {}
    return body if isinstance(body, dict) else {}


def public_url(settings: Settings) -> Iterator[Finding]:
    """Ask for /health at the public address, as a candidate's browser would."""
    if not (url := settings.public_url):
        return
    (tls := httpx.create_ssl_context()).load_default_certs()  # An institution's own authority is in the system's store.
    try:
        response = httpx.get(f"{url}health", verify=tls, timeout=TIMEOUT_S, trust_env=False)
    except (httpx.HTTPError, OSError) as error:
        mend = (
            "Start an HTTPS proxy with a trusted certificate there, or mend MENSETSU_PUBLIC_URL. "
            f"If this machine is cut off from that address on purpose, open {url}health from another."
        )
        yield Finding("public URL", "problem", f"{url} cannot be reached: {first_line(error)}", mend)
        return
    body = _json_of(response)
    if response.status_code == 503 and body.get("code"):
        mend = "Wait for it to start." if body["code"] == "loading" else "Read the server's log."
        yield Finding("public URL", "problem", f"{url} leads to a server that says: {body.get('detail')}", mend)
    elif response.status_code != 200 or body.get("status") != "ok":
        mend = "Start `mensetsu serve`, and check that the proxy at MENSETSU_PUBLIC_URL leads to its port."
        yield Finding("public URL", "problem", f"{url} answers {response.status_code}, and not as mensetsu", mend)
    else:
        yield Finding("public URL", "ok", f"{url} leads to a running server")
        if (
            "strict-transport-security" not in response.headers
        ):  # The server sends it to requests that it knows are HTTPS.
            mend = (
                "Make the proxy set X-Forwarded-For and X-Forwarded-Proto, and name its address in FORWARDED_ALLOW_IPS."
            )
            yield Finding(
                "proxy", "note", "the server does not get its headers, so everyone shares one rate limit", mend
            )


def writer(settings: Settings) -> Iterator[Finding]:
    """Ask the language model for a line, twice, and check that the second comes in time to be used."""
    if not (url := settings.writer_url):
        return
    name = f"{settings.writer_model} at {url.host}:{url.port}"
    try:
        generator = build_chat(settings)
        for _ in range(2):
            began = time.monotonic()
            generator.generate(TextRequest(GREETING, 1, COLD_START_S))
    except (GenerationError, InputError) as error:
        mend = "Start its server, and check MENSETSU_WRITER_URL, MENSETSU_WRITER_MODEL and MENSETSU_WRITER_KEY."
        yield Finding("writer", "problem", f"{name} failed: {error}", mend)
        return
    if (took_s := time.monotonic() - began) > settings.writer_timeout_s:
        detail = f"{name} took {took_s:.1f} s, and a reply after {settings.writer_timeout_s:g} s is not used"
        yield Finding("writer", "problem", detail, "Use a faster model, or raise MENSETSU_WRITER_TIMEOUT_S.")
    else:
        yield Finding("writer", "ok", f"{name} replied in {took_s:.1f} s")
