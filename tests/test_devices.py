"""Choosing devices, on scripted cards and, where there is one, on a real card."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

from mensetsu.data.errors import InputError
from mensetsu.runtime import card_probe, cards, devices
from mensetsu.runtime.devices import best_device, is_device_error, is_out_of_memory, usable_devices
from tests.scripted_cards import H100, V100, script_cards

OLD_PTX = "CUDA failed with error the provided PTX was compiled with an unsupported toolchain."


@pytest.fixture(autouse=True)
def forgotten_choice():
    best_device.cache_clear()
    yield
    best_device.cache_clear()


def python(code, **environment):
    done = subprocess.run([sys.executable, "-c", code], env=os.environ | environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_with_no_driver_nothing_is_started_or_logged(monkeypatch, caplog):
    monkeypatch.setattr(cards, "DRIVER", "libnone.so")
    monkeypatch.setattr(cards, "PROBE", None)
    assert (usable_devices(None), usable_devices(None, "torch"), best_device()) == (["cpu"], ["cpu"], "cpu")
    assert not caplog.records
    with pytest.raises(InputError, match=r"MENSETSU_DEVICE: cuda does not work\. No such GPU"):
        best_device("cuda")


def test_each_library_gets_the_cards_that_it_runs_on(monkeypatch, caplog):
    script_cards(monkeypatch, V100, H100._replace(free_gb=1.5), H100)
    assert usable_devices(None) == ["cuda:0", "cuda:2"]
    assert "cuda:1, NVIDIA H100: only 1.5 GB" in caplog.text
    assert usable_devices("cuda", "torch") == ["cuda:2"]
    assert "Tesla V100: CUDA error: no kernel image" in caplog.text and "7.5 or later" in caplog.text
    assert (usable_devices("cuda:2"), usable_devices("cpu")) == (["cuda:2"], ["cpu"])
    with pytest.raises(InputError, match="cuda:3 does not work"):
        usable_devices("cuda:3")


@pytest.mark.parametrize(
    ("scripted", "driver", "cause"),
    [
        (H100._replace(ctranslate2=OLD_PTX), {"cuda": 12040}, "driver 570 or later, and this one supports CUDA 12.4"),
        (H100._replace(ctranslate2="Library libcublas.so.12 is not found or cannot be loaded"), {}, "extra `gpu`"),
        (H100._replace(ctranslate2="crash"), {}, "a crash with status 139"),
        (H100, {"init_status": 803}, "unsupported display driver"),
    ],
)
def test_a_failing_card_gives_the_cpu_unless_it_was_asked_for(monkeypatch, caplog, scripted, driver, cause):
    script_cards(monkeypatch, scripted, **driver)
    assert usable_devices(None) == ["cpu"]
    assert cause in caplog.text and "runs on the CPU" in caplog.text
    with pytest.raises(InputError, match=cause):
        usable_devices("cuda")


def test_a_card_that_hangs_is_given_up(monkeypatch, caplog):
    script_cards(monkeypatch, H100._replace(ctranslate2="hang"))
    monkeypatch.setattr(cards, "TRIAL_TIMEOUT_S", 0.5)
    assert usable_devices(None) == ["cpu"] and "no answer within" in caplog.text


def test_the_trials_models_run():
    """They run on the CPU here, and CTranslate2's in a process that cannot import torch."""
    code = "from mensetsu.runtime import card_probe as probe; probe.run_ctranslate2('cpu'); print('ran')"
    assert python(f"import sys; sys.modules['torch'] = None; {code}") == "ran\n"
    card_probe.run_torch("cpu")


def test_a_worker_without_torch_loads_the_extras_cublas(tmp_path):
    """The package is a stand-in, whose libraries are copies of psutil's."""
    (info := tmp_path / "nvidia_cublas_cu12-12.9.dist-info").mkdir()
    (info / "METADATA").write_text("Name: nvidia-cublas-cu12\nVersion: 12.9\n")
    (folder := tmp_path / "nvidia/cublas/lib").mkdir(parents=True)
    library = next(Path(psutil.__file__).parent.glob("*.so"))
    expected = [str(shutil.copy(library, folder / name)) for name in ("libcublasLt.so.12", "libcublas.so.12")]
    code = """
import json, os, sys, psutil
from mensetsu.runtime.devices import best_device, may_use_a_card
assert best_device("cuda:1", "CTranslate2") == "cuda:1" and may_use_a_card(None) and "torch" not in sys.modules
print(json.dumps([os.environ["CUDA_CACHE_PATH"], *(each.path for each in psutil.Process().memory_maps())]))"""
    compiled, *loaded = json.loads(python(code, PYTHONPATH=str(tmp_path), XDG_CACHE_HOME=str(tmp_path)))
    assert set(expected) <= set(loaded) and Path(compiled).parent == tmp_path / "mensetsu/cuda"


def test_torch_on_a_card_needs_no_c_compiler():
    import torch

    assert best_device("cuda:0", "torch") == "cuda:0"
    assert not torch.backends.python_native.triton.enabled


@pytest.mark.parametrize(
    ("supported", "expected"),
    [
        ({"float32", "int8_float32", "float16"}, "float16"),
        ({"float32", "int8_float32"}, "int8_float32"),
        ({"float32"}, "float32"),
    ],
)
def test_whispers_precision_suits_the_card(monkeypatch, supported, expected):
    monkeypatch.setattr("ctranslate2.get_supported_compute_types", lambda *card: {("cuda", 1): supported}[card])
    assert (devices.compute_type("cuda:1"), devices.compute_type("cpu")) == (expected, "int8")


@pytest.mark.parametrize(
    ("error", "of_the_card", "memory"),
    [
        (RuntimeError("CUDA failed with error out of memory"), True, True),
        (RuntimeError("CUDA out of memory. Tried to allocate 20.00 MiB"), True, True),
        (RuntimeError("parallel_for failed: cudaErrorInvalidDevice: invalid device ordinal"), True, True),
        (RuntimeError("cuBLAS failed with status CUBLAS_STATUS_ALLOC_FAILED"), True, True),
        (MemoryError("std::bad_alloc: cudaErrorMemoryAllocation: out of memory"), True, True),
        (RuntimeError("parallel_for failed: cudaErrorInvalidDeviceFunction: invalid device function"), True, False),
        (RuntimeError("CUDA error: an illegal memory access was encountered"), True, False),
        (RuntimeError("Library libcublas.so.12 is not found or cannot be loaded"), True, False),
        (RuntimeError("The size of tensor a must match the size of tensor b"), False, False),
        (MemoryError("std::bad_alloc"), False, False),
        (ValueError("I study CUDA, and ran out of memory"), False, False),
    ],
)
def test_a_cards_errors_are_recognised(error, of_the_card, memory):
    assert (is_device_error(error), is_out_of_memory(error)) == (of_the_card, memory)


@pytest.fixture
def real_cards():
    if not (found := cards.list_cards()):
        pytest.skip("no NVIDIA card")
    return found


@pytest.mark.gpu
def test_whisper_can_use_every_card_and_none_that_is_hidden(real_cards, monkeypatch):
    assert usable_devices("cuda") == [card.device for card in real_cards]
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "")
    assert usable_devices(None) == ["cpu"]


@pytest.mark.gpu
def test_the_judge_gives_the_cpus_verdicts_on_a_card(real_cards):
    from mensetsu.data import WEIGHTS
    from mensetsu.data.interviews import Exchange
    from mensetsu.scoring.judge.two_stage import TwoStageJudge

    if (card := usable_devices(None, "torch")[-1]) == "cpu":
        pytest.skip("torch runs on none of the cards")
    turns = [Exchange(question="Where do you live?", response=each) for each in ("Near the river.", "Yes, I like it.")]
    on_cpu, on_card = (TwoStageJudge.load(WEIGHTS / "judge", device).judge(turns, "en") for device in ("cpu", card))
    for name in ("p_appropriate", "p_difficult"):
        assert [getattr(each, name) for each in on_card] == pytest.approx(
            [getattr(each, name) for each in on_cpu], abs=1e-3
        )
