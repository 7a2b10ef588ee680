"""One stage of the two-stage model of Lin, Ito and Matsubara (2023): a BERT that reads two exchanges."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import Literal, NamedTuple

import numpy as np
import torch
from safetensors.torch import load_file

from mensetsu.data.errors import InputError
from mensetsu.data.interviews import Exchange
from mensetsu.data.levels import Function
from mensetsu.data.records import Record
from mensetsu.runtime.priority import pause_point
from mensetsu.scoring.encoder import Encoder, batches_by_length, ends, restore_parameters, save_parameters

# The columns of a stage's output. DECISION is the log odds of "appropriate" in stage 1, and of "difficult" in stage 2.
# The others are additions to the paper: the log odds of an off-topic answer, and the logits of the question's function.
DECISION, OFF_TOPIC, FUNCTION = 0, 1, slice(2, 2 + len(Function))
# The part of the input that a token belongs to: the current question, the current response, or anything else.
OTHER, QUESTION, RESPONSE = 0, 1, 2


class StageSpec(Record):
    """The architecture and input format of one stage of the judge."""

    label: Literal["none", "one_segment", "own_segment"] = "none"
    """How stage 1's verdict is fed in as a token: not at all, in the text's segment, or in a segment of its own."""
    max_tokens: int = 128
    context_tokens: int | None = None
    """The max tokens for each of the previous exchange's question and response. None sets no separate limit."""
    depth: int | None = None
    """How many of the BERT's lowest layers to run. None runs them all."""
    rank: int | None = 16
    """The LoRA adapter's rank. If it is None, the whole BERT is fine-tuned and saved instead."""
    pool_spans: bool = True
    """Whether the output layer gets the mean states of the question and the response, as well as that of [CLS]."""


class Context(NamedTuple):
    """The text that a stage reads: the previous exchange and the current one."""

    earlier_question: str
    earlier_response: str
    question: str
    response: str
    appropriate: bool = True
    """The verdict on the current response, which stage 2 reads as its label token."""

    @classmethod
    def at(cls, turns: Sequence[Exchange], index: int, appropriate: bool = True) -> Context:
        """Return the context of the turn at `index`. The first turn's previous exchange is empty."""
        earlier = (turns[index - 1].question, turns[index - 1].response) if index else ("", "")
        return cls(*earlier, turns[index].question, turns[index].response, appropriate)


class Row(NamedTuple):
    """A tokenized `Context`, ready for the BERT."""

    ids: list[int]
    segments: list[int]
    """The BERT's token type id for each token."""
    spans: list[int]
    """The part that each token belongs to: QUESTION, RESPONSE or OTHER."""
    appropriate: bool


class Stage:
    """A classifier of two exchanges: a BERT, usually with a LoRA adapter, and a linear output layer."""

    def __init__(self, name: str, spec: StageSpec, encoder: Encoder) -> None:
        if getattr(encoder.bert.config, "type_vocab_size", 0) < 2:
            raise InputError(f"{encoder.base} has no segment embeddings, which the label token needs")
        self.name, self.spec, self.encoder = name, spec, encoder
        width = encoder.width * (4 if spec.pool_spans else 1)
        self.head = torch.nn.Linear(width, FUNCTION.stop).to(encoder.device)
        # The two label tokens' vectors. Adding them to the BERT's embedding table would mean saving the whole table.
        self.labels = torch.nn.Parameter(torch.randn(2, encoder.width, device=encoder.device) * 0.05)
        self.weights = {**dict(self.head.named_parameters("head")), "labels": self.labels}
        depth = min(spec.depth or 999, encoder.bert.config.num_hidden_layers)
        if spec.rank:
            self.weights |= encoder.add_adapter(name, spec.rank, range(depth // 4, depth))

    def parameters(self) -> dict[str, torch.nn.Parameter]:
        """Return the trainable parameters by name. They include the whole BERT if the stage has no adapter."""
        return self.weights if self.spec.rank else self.weights | dict(self.encoder.bert.named_parameters())

    def row(self, context: Context) -> Row:
        """Tokenize a context as `[CLS] (label [SEP]) question [SEP] response [SEP] question [SEP] response [SEP]`.

        If it is too long, the previous exchange is truncated before the current one.
        """
        first, separator = self.encoder.tokenizer.cls_token_id, self.encoder.tokenizer.sep_token_id
        # The second id is a placeholder, which `forward` replaces with the label's vector.
        lead = [first] if self.spec.label == "none" else [first, separator, separator]
        room = min(self.spec.max_tokens, self.encoder.bert.config.max_position_embeddings) - len(lead) - 4
        earlier_question, earlier_response, question, response = map(self.encoder.token_ids, context[:4])
        response = ends(response, room - min(len(question), room // 3))
        question = last(question, room - len(response))
        room -= len(question) + len(response)
        each = self.spec.context_tokens or room
        earlier_response = last(earlier_response, min(each, room - min(len(earlier_question), room // 2)))
        earlier_question = last(earlier_question, min(each, room - len(earlier_response)))
        ids, spans = list(lead), [OTHER] * len(lead)
        for part, span in zip(
            (earlier_question, earlier_response, question, response), (OTHER, OTHER, QUESTION, RESPONSE), strict=True
        ):
            ids += [*part, separator]
            spans += [span] * (len(part) + 1)
        segments = [0] * len(lead) + [int(self.spec.label == "own_segment")] * (len(ids) - len(lead))
        return Row(ids, segments, spans, context.appropriate)

    def forward(self, rows: Sequence[Row], training: bool = False) -> torch.Tensor:
        """Return the logits for one batch of rows. `training` turns on dropout before the output layer."""
        padded = self.encoder.padded
        with self.encoder.using(self.name if self.spec.rank else None, self.spec.depth) as bert:
            vectors = bert.get_input_embeddings()(padded([row.ids for row in rows]))
            if self.spec.label != "none":
                label = self.labels[[int(row.appropriate) for row in rows]]
                vectors = torch.cat([vectors[:, :1], label[:, None], vectors[:, 2:]], dim=1)
            states = bert(
                inputs_embeds=vectors,
                token_type_ids=padded([row.segments for row in rows]),
                attention_mask=padded([[1] * len(row.ids) for row in rows]),
            ).last_hidden_state.float()
        pooled = states[:, 0]
        if self.spec.pool_spans:
            spans = padded([row.spans for row in rows])[..., None]
            question, response = ((states * (spans == s)).sum(1) / (spans == s).sum(1) for s in (QUESTION, RESPONSE))
            pooled = torch.cat([pooled, question, response, question * response], dim=1)
        return self.head(torch.nn.functional.dropout(pooled, 0.1, training)).float()

    def predict(self, contexts: Sequence[Context]) -> np.ndarray:
        """Return a row of logits for each context. DECISION, OFF_TOPIC and FUNCTION index its columns."""
        rows = [self.row(context) for context in contexts]
        outputs = np.zeros((len(rows), FUNCTION.stop))
        for batch in batches_by_length([len(row.ids) for row in rows], self.encoder.batch_tokens):
            with torch.inference_mode():
                outputs[batch] = self.forward([rows[index] for index in batch]).cpu().numpy()
            pause_point()
        return outputs

    def save(self, folder: Path) -> None:
        save_parameters(self.weights, folder / f"{self.name}.safetensors")
        if not self.spec.rank:
            self.encoder.bert.save_pretrained(folder / self.name)
            self.encoder.tokenizer.save_pretrained(folder / self.name)

    def restore(self, tensors: dict[str, torch.Tensor]) -> None:
        """Copy saved tensors into the parameters of the same names."""
        restore_parameters(self.parameters(), tensors)

    @classmethod
    def load(cls, name: str, spec: StageSpec, folder: Path, encoder: Encoder) -> Stage:
        stage = cls(name, spec, encoder)
        stage.restore(load_file(folder / f"{name}.safetensors"))
        return stage


def last(ids: list[int], count: int) -> list[int]:
    """Return the last `count` ids. Unlike `ids[-count:]`, a count of 0 gives an empty list."""
    return ids[max(len(ids) - count, 0) :]
