"""The private Ray that `mensetsu serve --ray` starts when RAY_ADDRESS is not set."""

import json
import os
import subprocess
import sys
from pathlib import Path

# Ray reads its environment when it is imported, so it needs a process of its own.
RUN_ONE_REPLICA = """
import json, psutil
from mensetsu.runtime.cluster import connected
from mensetsu.runtime.workers import Recipe
from mensetsu.settings import Settings
from tests.drill.rig import listening_addresses, with_children

with connected(Settings()):
    from ray import serve
    from mensetsu.runtime.replica import Replica

    serve.start(proxy_location="Disabled")
    handle = serve.run(serve.deployment(Replica).bind(Recipe(str), 1), route_prefix=None)
    assert handle.remote("join", ["a", "b"]).result() == "ab"
    print(json.dumps(list(listening_addresses(with_children(psutil.Process())))))
"""


def test_a_local_ray_and_its_replica_listen_on_loopback_only(tmp_path):
    variables = {name: value for name, value in os.environ.items() if not name.startswith(("MENSETSU_", "RAY_"))}
    done = subprocess.run(
        [sys.executable, "-c", RUN_ONE_REPLICA],
        cwd=Path(__file__).parents[2],
        env=variables | {"MENSETSU_HOME": str(tmp_path)},
        capture_output=True,
        text=True,
        timeout=300,
    )
    assert done.returncode == 0, done.stderr
    listening = json.loads(done.stdout.splitlines()[-1])
    assert any(name.startswith("ray::ServeRepl") for name, _ in listening)
    assert [(name, ip) for name, ip in listening if not ip.endswith(("127.0.0.1", "::1"))] == []
