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
from mensetsu.runtime.engines import JudgeRequest
from mensetsu.runtime.workers import Recipe
from mensetsu.settings import Settings
from tests.drill.rig import listening_addresses, with_children

class Counter:
    def judge_many(self, requests):
        return [len(requests)] * len(requests)

with connected(Settings()) as cluster:
    hosts = cluster.deploy({"text": Recipe(str), "judge": Recipe(Counter)}, "test")
    assert hosts["text"].call(str.join, ["a", "b"]) == "ab"
    sizes = hosts["judge"].call(Counter.judge_many, [JudgeRequest([], "en")] * 50)
    assert len(sizes) == 50 and max(sizes) > 1
    print(json.dumps(list(listening_addresses(with_children(psutil.Process())))))
"""


def test_a_local_ray_batches_and_listens_on_loopback_only(tmp_path):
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
