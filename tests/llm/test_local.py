"""The language model on this machine, and the generator that stands in for it until it has loaded."""

import math
import threading
from types import SimpleNamespace

import pytest
import torch

from mensetsu import wiring
from mensetsu.data.errors import InputError
from mensetsu.llm import local, standby
from mensetsu.llm.causal import CausalModel, SampleRequest
from mensetsu.llm.generator import GenerationError, TextRequest
from mensetsu.llm.int8 import Int8Linear
from mensetsu.llm.prompt import Prompt
from mensetsu.llm.standby import QueuedRequest, StandbyGenerator
from mensetsu.runtime.engines import BATCHED
from mensetsu.runtime.hosts import LazyHost
from mensetsu.settings import DEFAULT_REPLY_MODEL, Settings
from tests import commands
from tests.fakes import ScriptedJudge
from tests.tiny_causal import SMALL_MODEL, tiny_causal

PROMPT = Prompt("Chat.", (("Hello!", "Hi there."),), ("I have a new dog.",), 10, 90, True)


def test_the_default_model_gives_way_to_a_url_and_can_be_switched_off(monkeypatch):
    assert Settings().local_model is None
    monkeypatch.delenv("MENSETSU_REPLY_MODEL")
    assert Settings().local_model == DEFAULT_REPLY_MODEL
    assert Settings(writer_url="http://127.0.0.1/v1").local_model is None
    assert Settings(writer_url="http://127.0.0.1/v1", reply_model="own/model").local_model == "own/model"


def test_a_huge_activation_does_not_round_the_others_away():
    torch.manual_seed(0)
    layer, inputs = torch.nn.Linear(2048, 16).requires_grad_(False), torch.randn(1, 3, 2048)
    layer.weight[:, 0], inputs[..., 0] = 0, 1000
    assert (Int8Linear(layer, 1)(inputs) - layer(inputs)).norm() < 0.35 * layer(inputs).norm()


def test_a_kept_prefix_changes_no_sample(tmp_path):
    folder = tiny_causal(tmp_path)
    plain, keeping = CausalModel(folder, "cpu"), CausalModel(folder, "cpu", inference_only=True)
    plain.network.float().load_state_dict(keeping.network.state_dict())
    for lines in ("have you seen the cat", "I like tea"):
        requests = [SampleRequest(PROMPT._replace(lines=(lines,)), seed=seed) for seed in range(3)]
        assert [each.text for each in keeping.sample(requests)] == [each.text for each in plain.sample(requests)]


def test_a_real_model_writes_a_batch_in_english_and_for_no_interview_on_the_cpu():
    model = local.LocalModel(SMALL_MODEL, "cpu")
    assert (model.languages(live=False), model.languages(live=True)) == (["en"], [])
    request = TextRequest(PROMPT._replace(starts=("Have you",), max_chars=200), 4)
    late, live, steered = model.generate(
        [
            QueuedRequest(request, 0),
            QueuedRequest(request._replace(live=True), math.inf),
            QueuedRequest(request, math.inf),
        ]
    )
    assert late == live == []
    assert any(". Have you" in reply or "! Have you" in reply for reply in steered)


def test_a_workers_queue_can_size_a_request():
    assert BATCHED["generate"](QueuedRequest(TextRequest(PROMPT, 3), 0)) == 3


def test_nothing_is_downloaded_if_memory_is_short(monkeypatch):
    monkeypatch.setattr(local, "available_memory", lambda: 2 * local.GB)
    monkeypatch.setattr(local, "download", pytest.fail)
    with pytest.raises(InputError, match=r"needs 4\.4 GB of free memory, and there is 2\.0 GB"):
        local.LocalModel(DEFAULT_REPLY_MODEL, "cpu")


def test_nobody_waits_for_a_model_that_is_loading_or_held_up():
    loaded, resumed = threading.Event(), threading.Event()
    engine = SimpleNamespace(
        languages=lambda _: loaded.wait() and ["en"], generate=lambda _: resumed.wait() and [["Hi."]]
    )
    generator = StandbyGenerator(LazyHost(lambda: engine), "own")
    assert generator.model_for("en") is None
    loaded.set()
    while not generator.model_for("en"):
        resumed.wait(0.01)
    with pytest.raises(GenerationError, match="no reply in"):
        generator.generate(TextRequest(PROMPT, 1, 0.05))
    resumed.set()
    assert generator.generate(TextRequest(PROMPT, 1, 20)) == ["Hi."]


@pytest.mark.parametrize(("retry_s", "second"), [(600, None), (0, "own")])
def test_a_failed_download_is_logged_and_tried_again_later(monkeypatch, caplog, retry_s, second):
    monkeypatch.setattr(standby, "RETRY_S", retry_s)

    def load():
        if not caplog.text:
            raise InputError("own could not be downloaded")
        return SimpleNamespace(languages=lambda _: ["en"])

    generator = StandbyGenerator(LazyHost(load), "own", wait=True)
    assert [generator.model_for("en"), generator.model_for("en")] == [None, second]
    assert "could not be downloaded" in caplog.text


def test_a_script_gets_the_models_reply_to_its_first_line(monkeypatch):
    reply = "Dogs are fun. Is it brown?"
    engine = SimpleNamespace(
        languages=lambda _: not threading.Event().wait(0.3) and ["en"], generate=lambda _: [[reply]]
    )
    host = SimpleNamespace(call=LazyHost(lambda: engine).call, close=lambda: None)
    monkeypatch.setattr("mensetsu.hosting.language_model_worker", lambda _: host)
    monkeypatch.setattr(wiring, "build_judge", lambda _: ScriptedJudge())
    monkeypatch.setenv("MENSETSU_REPLY_MODEL", "own")
    turns = commands.lines("practice", "--language", "en", "--level", "A2", "--typed", typed="I have a new dog.")
    assert turns[1]["reply"] == reply
