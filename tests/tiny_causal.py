"""Causal models with random weights, small enough to build in a test. Their tokens are whole words."""

import re

import torch
from tokenizers import Regex, Tokenizer, decoders, models, pre_tokenizers
from transformers import AutoConfig, AutoModelForCausalLM, PreTrainedTokenizerFast

SMALL_MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
"""The smallest real chat model, for tests that need one."""
END = "<end>"
WORDS = "I you we have seen like see the a my cat cats dog tea milk day good big is and now ubiquitous ephemeral so too"
SHAPES = {
    "llama": {"hidden_size": 32, "intermediate_size": 32, "num_hidden_layers": 1, "num_attention_heads": 2},
    "gpt2": {"n_embd": 32, "n_layer": 1, "n_head": 2},
    "mamba": {"hidden_size": 16, "num_hidden_layers": 1, "state_size": 2},
}
CHAT = "{% for each in messages %}{{ each.content }}" + END + "{% endfor %}"


def tiny_causal(folder, kind="llama"):
    """Only the Llama has a chat template. "zz" is the one token that goes on a word."""
    tokens = [END, "<unknown>", ".", "?", "zz", *re.findall(r" \w+", f" {WORDS}")]
    words = Tokenizer(models.WordLevel({token: index for index, token in enumerate(tokens)}, "<unknown>"))
    words.pre_tokenizer, words.decoder = pre_tokenizers.Split(Regex(r" ?\w+|."), "isolated"), decoders.Fuse()
    tokenizer = PreTrainedTokenizerFast(tokenizer_object=words, eos_token=END, unk_token="<unknown>")
    tokenizer.chat_template = CHAT if kind == "llama" else None
    tokenizer.save_pretrained(folder)
    torch.manual_seed(0)
    shared = {"vocab_size": len(tokens), "bos_token_id": 0, "eos_token_id": 0, "initializer_range": 0.15}
    AutoModelForCausalLM.from_config(AutoConfig.for_model(kind, **shared, **SHAPES[kind])).save_pretrained(folder)
    return str(folder)
