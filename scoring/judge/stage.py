"""One stage of the two-stage model of Lin, Ito and Matsubara (2023): a BERT that reads two exchanges."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import Literal, NamedTuple

import numpy as np
import torch
from safetensors.torch import load_file, save_file

from mensetsu.data.interviews import Exchange
from mensetsu.data.levels import Function
from mensetsu.data.records import Record
from mensetsu.scoring.encoder import Encoder, batches_by_length, ends

# The columns of a stage's output. Only the first is the paper's: the log odds of "appropriate", or of "difficult".
DECISION, OFF_TOPIC, FUNCTION = 0, 1, slice(2, 2 + len(Function))
OTHER, QUESTION, RESPONSE = 0, 1, 2


class StageSpec(Record):
    label: Literal["none", "one_segment", "own_segment"] = "none"
    """Where stage 1's verdict goes."""
    max_tokens: int = 128
    context_tokens: int | None = None
    """The most that each utterance of the exchange before may take."""
    depth: int | None = None
    """Run only this many of the lowest layers."""
    rank: int | None = 16
    """The adapter's rank. With none, the whole BERT is fine-tuned and saved."""
    pool_spans: bool = True
    """Give the head the means of the question and the response, as well as [CLS]."""


class Context(NamedTuple):
    earlier_question: str
    earlier_response: str
    question: str
    response: str
    appropriate: bool = True

    @classmethod
    def at(cls, turns: Sequence[Exchange], index: int, appropriate: bool = True) -> Context:
        earlier = (turns[index - 1].question, turns[index - 1].response) if index else ("", "")
        return cls(*earlier, turns[index].question, turns[index].response, appropriate)


class Row(NamedTuple):
    ids: list[int]
    segments: list[int]
    spans: list[int]
    appropriate: bool


class Stage:
    def __init__(self, name: str, spec: StageSpec, encoder: Encoder) -> None:
        self.name, self.spec, self.encoder = name, spec, encoder
        width = encoder.width * (4 if spec.pool_spans else 1)
        self.head = torch.nn.Linear(width, FUNCTION.stop).to(encoder.device)
        # Resizing the embeddings for [0] and [1] would put the whole table into the weights.
        self.labels = torch.nn.Parameter(torch.randn(2, encoder.width, device=encoder.device) * 0.05)
        self.weights = {**dict(self.head.named_parameters("head")), "labels": self.labels}
        depth = min(spec.depth or 999, encoder.bert.config.num_hidden_layers)
        if spec.rank:
            self.weights |= encoder.add_adapter(name, spec.rank, range(depth // 4, depth))

    def parameters(self) -> dict[str, torch.nn.Parameter]:
        return self.weights if self.spec.rank else self.weights | dict(self.encoder.bert.named_parameters())

    def row(self, context: Context) -> Row:
        """`[CLS] (L [SEP]) Q(i-1) [SEP] R(i-1) [SEP] Q(i) [SEP] R(i) [SEP]`. The context is cut before the answer."""
        first, separator = self.encoder.tokenizer.cls_token_id, self.encoder.tokenizer.sep_token_id
        # The label's id only holds its place: `forward` puts the label's vector there.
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
        rows = [self.row(context) for context in contexts]
        outputs = np.zeros((len(rows), FUNCTION.stop))
        with torch.inference_mode():
            for batch in batches_by_length([len(row.ids) for row in rows]):
                outputs[batch] = self.forward([rows[index] for index in batch]).cpu().numpy()
        return outputs

    def save(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        tensors = {key: value.detach().cpu().half() for key, value in self.weights.items()}
        save_file(tensors, folder / f"{self.name}.safetensors")
        if not self.spec.rank:
            self.encoder.bert.save_pretrained(folder / self.name)
            self.encoder.tokenizer.save_pretrained(folder / self.name)

    def restore(self, tensors: dict[str, torch.Tensor]) -> None:
        parameters = self.parameters()
        with torch.no_grad():
            for key, value in tensors.items():
                parameters[key].copy_(value)

    @classmethod
    def load(cls, name: str, spec: StageSpec, folder: Path, encoder: Encoder) -> Stage:
        stage = cls(name, spec, encoder)
        stage.restore(load_file(folder / f"{name}.safetensors"))
        return stage


def last(ids: list[int], count: int) -> list[int]:
    return ids[max(len(ids) - count, 0) :]
