"""Runs real Caddy with deploy/Caddyfile, changed only in where it listens."""

import contextlib
import json
import os
import socket
import ssl
import subprocess
import time
from pathlib import Path
from types import SimpleNamespace

from tests.programs import find

CADDYFILE = Path(__file__).parents[1] / "deploy/Caddyfile"


@contextlib.contextmanager
def https_proxy(upstream, folder):
    """Run Caddy on loopback in front of `upstream`. Yield its `address`, its `log`, and `tls` for a client."""
    caddy, openssl = find("caddy", "openssl")
    certificate, key, log = (folder / name for name in ("cert.pem", "key.pem", "proxy.log"))
    signing = [openssl, "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-out", certificate, "-keyout", key]
    names = ["-subj", "/CN=127.0.0.1", "-addext", "subjectAltName=IP:127.0.0.1"]
    subprocess.run([*signing, *names], check=True, capture_output=True)
    with socket.create_server(("127.0.0.1", 0)) as free:
        site = f"127.0.0.1:{free.getsockname()[1]}"
    environment = {"SITE": site, "TLS": f"{certificate} {key}", "UPSTREAM": upstream.removeprefix("http://")}
    environment |= {"PATH": os.environ["PATH"], "HOME": str(folder)}
    config = json.loads(subprocess.check_output([caddy, "adapt", "--config", CADDYFILE], env=environment))
    (server,) = config["apps"]["http"]["servers"].values()
    server |= {"listen": [site], "automatic_https": {"disable_redirects": True}}
    (folder / "caddy.json").write_text(json.dumps(config))
    command = [caddy, "run", "--config", folder / "caddy.json"]
    with log.open("w") as file, subprocess.Popen(command, env=environment, stderr=file) as process:
        try:
            while "serving initial configuration" not in log.read_text():
                assert process.poll() is None, log.read_text()
                time.sleep(0.05)
            tls = ssl.create_default_context(cafile=certificate)
            yield SimpleNamespace(address=f"https://{site}", log=log, tls=tls)
        finally:
            process.kill()
