import os
import subprocess
import sys
import time
from contextlib import closing
from functools import partial
from pathlib import Path

import psutil
import pytest

from mensetsu.data.errors import InputError
from mensetsu.runtime.engines import CrashError
from mensetsu.runtime.priority import SLICE_S, patience, pause_point
from mensetsu.runtime.workers import Recipe, Worker
from tests.runtime.waiting import in_thread, until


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

    def fail(self, message):
        raise RuntimeError(message)

    def work_until(self, begun, marker):
        begun.touch()
        while not marker.exists():
            time.sleep(SLICE_S / 2)
            pause_point()
        return "finished"


class OnCard:
    """It fails on each device that the folder has a file for."""

    def __init__(self, broken, device):
        self._broken, self._device = broken, device
        self.device()

    def device(self):
        if (self._broken / self._device.replace(":", "")).exists():
            raise RuntimeError("CUDA failed with error out of memory")
        return self._device


def test_an_engine_that_failed_to_load_is_loaded_again(tmp_path):
    with closing(Worker(Recipe((tmp_path / "weights").read_text))) as worker:
        with pytest.raises(FileNotFoundError):
            worker.call(str.upper)
        (tmp_path / "weights").write_text("loaded")
        assert worker.call(str.upper) == "LOADED"


def test_only_an_error_of_the_gpu_costs_the_process():
    with closing(Worker(Recipe(Fragile, unwanted=["colorsys"]))) as worker:
        assert (worker.call(Fragile.has, "colorsys"), worker.call(Fragile.has, "cmath")) == (False, True)
        first = worker.call(Fragile.pid)
        with pytest.raises(RuntimeError, match="shapes"):
            worker.call(Fragile.fail, "the shapes differ")
        assert worker.call(Fragile.pid) == first
        with pytest.raises(CrashError):
            worker.call(Fragile.fail, "CUDA failed with error out of memory")


def test_a_long_call_lets_live_ones_in_and_outlasts_their_crash(tmp_path):
    with closing(Worker(Recipe(Fragile))) as worker:
        with patience():
            long = in_thread(worker.call, Fragile.work_until, tmp_path / "begun", tmp_path / "enough")
        until((tmp_path / "begun").exists)
        assert worker.call(Fragile.crash_once, tmp_path / "crashed") == "done"
        assert worker.call(Fragile.pid) and not long.done()
        (tmp_path / "enough").touch()
        assert (long.result(30), worker.restarts) == ("finished", 1)


def test_a_failed_card_leaves_its_work_to_the_others_and_the_last_to_the_cpu(tmp_path):
    (tmp_path / "cuda0").touch()
    with closing(Worker(Recipe(partial(OnCard, tmp_path), devices=["cuda:0", "cuda:1"]))) as worker:
        moves = []
        worker.on_move = lambda: moves.append(worker.devices)
        worker.started().settle()
        assert worker.call(OnCard.device) == "cuda:1"
        (tmp_path / "cuda1").touch()
        assert (worker.call(OnCard.device), moves) == ("cpu", [["cuda:1"], ["cpu"]])


def test_a_card_that_was_asked_for_and_fails_is_an_error(tmp_path):
    (tmp_path / "cuda0").touch()
    recipe = Recipe(partial(OnCard, tmp_path), devices=["cuda:0"], may_use_cpu=False)
    with closing(Worker(recipe)) as worker, pytest.raises(InputError, match=r"MENSETSU_DEVICE.*cuda:0"):
        worker.call(OnCard.device)


def test_a_halted_worker_does_not_outlive_its_parent():
    script = (
        "import sys; from mensetsu.runtime.workers import Recipe, Worker; import psutil\n"
        "worker = Worker(Recipe(psutil.Process, background=True)); pid = worker.call(psutil.Process.as_dict, ['pid'])\n"
        "worker.halt(True); print(pid['pid'], flush=True); sys.stdin.read()"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen([sys.executable, "-c", script], cwd=Path(__file__).parents[2], **pipes) as parent:
        worker = psutil.Process(int(parent.stdout.readline()))
        until(lambda: worker.status() == psutil.STATUS_STOPPED)
        parent.kill()
    alive = psutil.wait_procs([worker], timeout=5)[1]
    assert not [each for each in alive if each.status() != psutil.STATUS_ZOMBIE]
