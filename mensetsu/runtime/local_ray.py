"""Environment variables that make a local Ray listen on loopback only and contact no other host."""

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
    """Yield the environment variables for a private local Ray. The folders that they name are deleted on exit.

    Even with usage statistics off, a head node queries three clouds' metadata addresses, unless its home directory
    holds a cluster file. No setting turns that off. So HOME is a temporary folder with such a file, and with links to
    everything in the real home directory.
    """
    real_home = Path.home()
    with contextlib.suppress(OSError):
        (real_home / ".cache").mkdir(exist_ok=True)
    # Unix socket paths are limited in length, and Ray's own names leave about 25 characters for this folder.
    parent = "/tmp" if os.name == "posix" else None
    with tempfile.TemporaryDirectory(prefix="ray-", dir=parent, ignore_cleanup_errors=True) as folder:
        (home := Path(folder) / "home").mkdir()
        (home / CLUSTER_FILE).write_text("provider: {type: local}\n")
        for entry in real_home.glob("*"):
            if entry.name != CLUSTER_FILE:
                (home / entry.name).symlink_to(entry)
        yield {
            "HOME": str(home),
            "RAY_TMPDIR": folder,
            "RAY_USAGE_STATS_ENABLED": "0",
            # Despite its name, this makes 127.0.0.1 the node's address on every operating system.
            "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",
            # Ray's default of 15 would leave little room to run the final transcription at a lower priority.
            "RAY_worker_niceness": "0",
            "RAY_AUTH_MODE": "token",
            "RAY_AUTH_TOKEN": secrets.token_hex(32),
        }
