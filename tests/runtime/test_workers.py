import os
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import psutil
import pytest

from mensetsu.runtime.engines import CrashError
from mensetsu.runtime.workers import Batches, Worker


class Fragile:
    def crash_once(self, marker):
        if not Path(marker).exists():
            Path(marker).touch()
            os._exit(1)
        return "done"

    def pid(self):
        return os.getpid()

    def has(self, module):
        try:
            return bool(__import__(module))
        except ImportError:
            return False

    def crash(self):
        os._exit(1)

    def fail(self, message):
        raise RuntimeError(message)


def test_an_engine_that_failed_to_load_is_loaded_again(tmp_path):
    with closing(Worker((tmp_path / "weights").read_text)) as worker:
        with pytest.raises(FileNotFoundError):
            worker.call(str.upper)
        (tmp_path / "weights").write_text("loaded")
        assert worker.call(str.upper) == "LOADED"


def test_only_an_error_of_the_gpu_costs_the_process():
    with closing(Worker(Fragile)) as worker:
        first = worker.call(Fragile.pid)
        with pytest.raises(RuntimeError, match="shapes"):
            worker.call(Fragile.fail, "the shapes differ")
        assert worker.call(Fragile.pid) == first
        with pytest.raises(CrashError):
            worker.call(Fragile.fail, "CUDA failed with error out of memory")
        assert worker.call(Fragile.pid) != first


def test_a_crashed_engine_is_restarted_and_the_call_made_again(tmp_path):
    worker = Worker(Fragile, unwanted=["colorsys"])
    try:
        assert (worker.call(Fragile.has, "colorsys"), worker.call(Fragile.has, "cmath")) == (False, True)
        assert worker.call(Fragile.crash_once, tmp_path / "crashed") == "done"
        with pytest.raises(CrashError):
            worker.call(Fragile.crash)
        assert worker.call(Fragile.crash_once, tmp_path / "crashed") == "done"
    finally:
        worker.close()


def test_a_halted_worker_waits_and_does_not_outlive_its_parent():
    script = (
        "import sys; from mensetsu.runtime.workers import Worker; from tests.runtime.test_workers import Fragile\n"
        "worker = Worker(Fragile); worker.call(Fragile.pid); worker.halt(True); worker.halt(False)\n"
        "pid = worker.call(Fragile.pid); worker.halt(True); print(pid, flush=True); sys.stdin.read()"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen([sys.executable, "-c", script], cwd=Path(__file__).parents[2], **pipes) as parent:
        worker = psutil.Process(int(parent.stdout.readline()))
        while worker.status() != psutil.STATUS_STOPPED:
            time.sleep(0.01)
        parent.kill()
    alive = psutil.wait_procs([worker], timeout=5)[1]
    assert not [each for each in alive if each.status() != psutil.STATUS_ZOMBIE]


def test_calls_that_wait_are_run_as_one():
    sizes, go = [], threading.Event()

    def double(items):
        sizes.append(len(items))
        go.wait()
        return [2 * item for item in items]

    batches = Batches(double)
    with ThreadPoolExecutor(5) as pool:
        results = [pool.submit(batches, [number]) for number in range(5)]
        while not sizes or sizes[0] + len(batches._waiting) < 5:
            time.sleep(0.01)
        go.set()
    assert [result.result() for result in results] == [[0], [2], [4], [6], [8]]
    assert len(sizes) <= 2
