"""The environment in which a Ray on this machine listens on loopback alone, and asks nothing of the network."""

from __future__ import annotations

import contextlib
import os
import secrets
import tempfile
from collections.abc import Iterator
from pathlib import Path

LOOPBACK = "127.0.0.1"
CLUSTER_FILE = "ray_bootstrap_config.yaml"


@contextlib.contextmanager
def private_environment() -> Iterator[dict[str, str]]:
    """Even with its statistics off, a head node asks three clouds' metadata addresses where it runs, unless its home
    holds a cluster file. So it gets a home with one, and with links to all that is in the real home."""
    real = Path.home()
    with contextlib.suppress(OSError):
        (real / ".cache").mkdir(exist_ok=True)
    short = "/tmp" if os.name == "posix" else None  # Ray's sockets leave room for a path of about 25 characters.
    with tempfile.TemporaryDirectory(prefix="ray-", dir=short, ignore_cleanup_errors=True) as folder:
        (home := Path(folder) / "home").mkdir()
        (home / CLUSTER_FILE).write_text("provider: {type: local}\n")
        for entry in real.glob("*"):
            if entry.name != CLUSTER_FILE:
                (home / entry.name).symlink_to(entry)
        yield {
            "HOME": str(home),
            "RAY_TMPDIR": folder,
            "RAY_USAGE_STATS_ENABLED": "0",
            # Despite its name, this is what keeps Ray on loopback on every system.
            "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",
            # At Ray's own 15, the final pass could hardly be put below the live engines.
            "RAY_worker_niceness": "0",
            "RAY_AUTH_MODE": "token",
            "RAY_AUTH_TOKEN": secrets.token_hex(32),
        }
