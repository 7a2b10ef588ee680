"""The generator behind a URL, against llama.cpp's own server with the smallest real chat model."""

import json
import subprocess
import time
from contextlib import suppress

import httpx
import pytest

from mensetsu.doctor import network
from mensetsu.runtime.hub import fetch
from mensetsu.settings import Settings
from tests import commands
from tests.programs import find
from tests.services import free_ports
from tests.tiny_causal import SMALL_MODEL


def write_gguf(folder, path):
    """Convert a SmolLM2 model to llama.cpp's format."""
    import gguf
    from safetensors.torch import load_file

    config, words, chat = (
        json.loads((folder / f"{name}.json").read_text("utf-8")) for name in ("config", "tokenizer", "tokenizer_config")
    )
    writer, heads = (
        gguf.GGUFWriter(path, "llama"),
        {"q": config["num_attention_heads"], "k": config["num_key_value_heads"]},
    )
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(heads["q"])
    writer.add_head_count_kv(heads["k"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])
    tokens, special = sorted(vocabulary := words["model"]["vocab"], key=vocabulary.get), words["added_tokens"]
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types(
        [gguf.TokenType.CONTROL] * len(special) + [gguf.TokenType.NORMAL] * len(tokens[len(special) :])
    )
    writer.add_token_merges(words["model"]["merges"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_chat_template(chat["chat_template"])
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    for name, weight in load_file(folder / "model.safetensors").items():
        if name.endswith(("q_proj.weight", "k_proj.weight")):  # llama.cpp interleaves each head's rotary halves.
            count = heads[name.split(".")[-2][0]]
            weight = weight.view(count, 2, -1, weight.shape[1]).transpose(1, 2).reshape(weight.shape)
        writer.add_tensor(
            names.get_name(name, (".weight",)), (weight.half() if weight.ndim > 1 else weight.float()).numpy()
        )
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


@pytest.fixture
def url(tmp_path):
    (program,), (port,), log = find("llama-server"), free_ports(1), tmp_path / "server.log"
    write_gguf(fetch(SMALL_MODEL, ("model.safetensors",)), path := tmp_path / "small.gguf")
    options = ["--host", "127.0.0.1", "--port", str(port), "--offline", "--ctx-size", "2048", "--threads", "1"]
    # One slot, which is fewer than the samples of a request.
    command = [program, "--model", path, "--parallel", "1", "--predict", "16", *options]
    with log.open("wb") as file, subprocess.Popen(command, stdout=file, stderr=file) as server:
        try:
            deadline = time.monotonic() + 120
            while True:
                assert server.poll() is None and time.monotonic() < deadline, log.read_text()
                with suppress(httpx.TransportError):
                    if httpx.get(f"http://127.0.0.1:{port}/health", trust_env=False).is_success:
                        break
                time.sleep(0.1)
            yield f"http://127.0.0.1:{port}/v1"
        finally:
            server.kill()
            path.unlink()


def test_the_doctor_and_a_trial_get_lines_from_a_model_that_is_not_named(url, monkeypatch):
    from mensetsu.llm.prompt_pack import Prompts

    monkeypatch.setenv("MENSETSU_WRITER_URL", url)
    assert [each.state for each in network.writer(Settings(writer_timeout_s=100))] == ["ok"]
    prompts = Prompts.load("en")
    few = prompts.model_copy(update={"trial_lines": [("What is new?", "I have a new dog.")]})
    monkeypatch.setattr(Prompts, "load", lambda _: few)
    monkeypatch.setattr("mensetsu.doctor.model_trial.FUNCTIONS", {"intermediate": ["fact"]})
    practice, follow_up, *summaries = commands.lines("models", "try", "--language", "en")
    assert len(practice["drafts"]) > 1 and follow_up["drafts"]
    assert any("dog" in each for each in practice["drafts"])
    assert [(each["use"], each["lines"]) for each in summaries] == [("practice", 1), ("follow-ups", 1)]
