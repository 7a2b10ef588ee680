"""Scripted NVIDIA cards. The real probe runs in its subprocess, with a scripted driver and scripted libraries."""

import ctypes
import json
import os
import sys
from pathlib import Path
from typing import NamedTuple

from mensetsu.runtime import card_probe, cards

NO_CODE = "CUDA error: no kernel image is available for execution on the device\nCompile with `TORCH_USE_CUDA_DSA`."


class Scripted(NamedTuple):
    """A card, and the error that each library raises on it. The errors "crash" and "hang" do that instead."""

    name: str
    capability: list[int]
    free_gb: float
    ctranslate2: str | None = None
    torch: str | None = None


H100 = Scripted("NVIDIA H100", [9, 0], 80)
V100 = Scripted("Tesla V100", [7, 0], 16, torch=NO_CODE)


def script_cards(monkeypatch, *scripted, cuda=13000, init_status=0):
    monkeypatch.setenv("SCRIPTED_CARDS", json.dumps([scripted, cuda, init_status]))
    monkeypatch.setattr(cards, "has_driver", lambda: True)
    monkeypatch.setattr(cards, "PROBE", (sys.executable, "-P", str(Path(__file__))))


class ScriptedDriver:
    """The functions of libcuda that the probe calls. Each returns None, which counts as success."""

    def __init__(self, scripted, cuda, init_status):
        self.cards, self.cuda, self.init_status = [Scripted(*each) for each in scripted], cuda, init_status

    def cuInit(self, _):
        return self.init_status or (0 if self.cards else 100)

    def cuGetErrorString(self, _, message):
        message[0] = b"system has unsupported display driver / cuda driver combination"

    def cuDriverGetVersion(self, version):
        version[0] = self.cuda

    def cuDeviceGetCount(self, count):
        count[0] = len(self.cards)

    def cuDeviceGet(self, handle, index):
        handle[0] = index

    def cuDeviceGetName(self, name, _, handle):
        name.value = self.cards[handle].name.encode()

    def cuDeviceTotalMem_v2(self, size, _):
        size[0] = 16 << 30

    def cuDeviceGetAttribute(self, value, attribute, handle):
        value[0] = self.cards[handle].capability[attribute - 75]

    def cuDevicePrimaryCtxRetain(self, context, handle):
        context[0] = handle + 1

    def cuCtxSetCurrent(self, context):
        self.current = self.cards[context.value - 1]

    def cuMemGetInfo_v2(self, free, _):
        free[0] = int(self.current.free_gb * 1e9)


def _behave(error):
    os.write(1, b"A native library chatters.")
    if error == "crash":
        os._exit(139)
    if error == "hang":
        os.read(os.pipe()[0], 1)
    if error:
        raise RuntimeError(error)


if __name__ == "__main__":
    driver = ScriptedDriver(*json.loads(os.environ["SCRIPTED_CARDS"]))
    ctypes.CDLL = lambda _: driver
    card_probe.prepare = lambda _: None
    card_probe.run_ctranslate2 = lambda device: _behave(driver.cards[int(device[-1])].ctranslate2)
    card_probe.run_torch = lambda device: _behave(driver.cards[int(device[-1])].torch)
    card_probe.main()
