"""The model that scores how well an answer matches its question: a LoRA adapter on the judge's encoder."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from cachetools import LRUCache
from safetensors.torch import load_file
from torch.nn.functional import normalize

from mensetsu.language.language import Language
from mensetsu.scoring.encoder import Encoder, batches_by_length, ends, restore_parameters, save_parameters
from mensetsu.scoring.judge.stage import Context, last

NAME, RANK, LAYERS = "matcher", 32, range(4, 12)
QUESTION_TOKENS, ANSWER_TOKENS = 32, 56
SCALE = 20
"""The factor that turns a cosine into a logit."""
CONTEXT_WEIGHTS = (0.3, 0.3, 1.0)
"""The weights that the previous question, the previous answer and the question have before training."""

Text = tuple[str, bool]
"""A text, and whether it is an answer rather than a question."""


class Matcher:
    """Embeds questions and answers so that an answer lies near the question that it answers.

    The frozen encoder only finds texts alike. It does not know that "Ramen" answers "What food do you like?".
    """

    def __init__(self, encoder: Encoder) -> None:
        self.encoder = encoder
        eye = torch.eye(encoder.width, device=encoder.device)
        self.join = torch.nn.Parameter(torch.cat([weight * eye for weight in CONTEXT_WEIGHTS]))
        self.parameters = {"join": self.join, **encoder.add_adapter(NAME, RANK, LAYERS)}
        # Each turn is read again as the context of the next.
        self._recent: LRUCache[Text, torch.Tensor] = LRUCache(4096)

    def _token_ids(self, text: str, is_answer: bool) -> list[int]:
        ids, tokenizer = self.encoder.token_ids(text), self.encoder.tokenizer
        kept = ends(ids, ANSWER_TOKENS) if is_answer else last(ids, QUESTION_TOKENS)
        return [tokenizer.cls_token_id, *kept, tokenizer.sep_token_id]

    def embed(self, texts: Sequence[Text]) -> torch.Tensor:
        """Return a unit-length vector for each text, or zeros for an empty one."""
        rows, padded = [self._token_ids(*text) for text in texts], self.encoder.padded
        vectors = torch.zeros(len(texts), self.encoder.width, device=self.encoder.device)
        with self.encoder.using(NAME) as bert:
            for batch in batches_by_length([len(row) for row in rows], self.encoder.batch_tokens // 2):
                mask = padded([[1] * len(rows[index]) for index in batch])
                roles = mask * padded([[int(texts[index][1])] for index in batch])
                ids = padded([rows[index] for index in batch])
                states = bert(ids, attention_mask=mask, token_type_ids=roles).last_hidden_state
                vectors[batch] = normalize((states.float() * mask[..., None]).sum(1))
        return vectors * vectors.new_tensor([[bool(text)] for text, _ in texts])

    def expected(self, asked: torch.Tensor) -> torch.Tensor:
        """Return the vector of the answer to expect, from those of the previous exchange and the question."""
        return normalize((asked.flatten(1) @ self.join).float())

    def off_topic(self, contexts: Sequence[Context], language: Language) -> np.ndarray:
        """Return a score for each answer that rises with its distance from the answer to expect."""
        texts = [(text, place % 2 == 1) for context in contexts for place, text in enumerate(context[:4])]
        with self.encoder.using(NAME), torch.inference_mode():
            known = {text: self._recent[text] for text in texts if text in self._recent}
            if fresh := [text for text in dict.fromkeys(texts) if text not in known]:
                known |= zip(fresh, self.embed(fresh), strict=True)
            self._recent.update(known)
            vectors = torch.stack([known[text] for text in texts]).reshape(len(contexts), 4, -1)
            return -SCALE * (self.expected(vectors[:, :3]) * vectors[:, 3]).sum(1).float().cpu().numpy()

    def save(self, folder: Path) -> None:
        save_parameters(self.parameters, folder / f"{NAME}.safetensors")

    def restore(self, folder: Path) -> Matcher:
        """Load saved weights into this matcher, and return it."""
        restore_parameters(self.parameters, load_file(folder / f"{NAME}.safetensors"))
        self._recent.clear()
        return self
