"""Writing candidate practice replies with a language model in this process."""

from __future__ import annotations

import logging
import threading
from collections.abc import Sequence

from mensetsu.data.language_codes import CODES
from mensetsu.language.grammar import GrammarItem
from mensetsu.language.loading import Languages
from mensetsu.llm.causal import CausalModel, SampleRequest, candidates
from mensetsu.practice.replies.prompt import prompt_for
from mensetsu.practice.replies.prompt_pack import Prompts

log = logging.getLogger(__name__)


class LocalReplyWriter:
    """A `ReplyWriter` that samples from a local model. It gives no replies in a language that the model lacks."""

    def __init__(self, model: CausalModel) -> None:
        self._model, self._languages, self._lock = model, Languages(), threading.Lock()
        self._prompts = {code: prompts for code in CODES if self._knows(code, prompts := Prompts.load(code))}

    def _knows(self, code: str, prompts: Prompts) -> bool:
        """Return whether the model's tokeniser needs at most one token per character of the language.

        A model that must spell a language in bytes was hardly trained on it, and would write nonsense.
        """
        text = "".join(reply for style in prompts.bands.values() for _, reply in style.examples)
        if not (known := len(self._model.tokenizer.encode(text, add_special_tokens=False)) <= len(text)):
            log.info("%s is not used for %s, which its vocabulary lacks", self._model.name, self._languages[code].name)
        return known

    def replies(
        self, history: Sequence[str], language: str, band: str, grammar: GrammarItem | None, count: int
    ) -> list[str]:
        if language not in self._prompts:
            return []
        prompt = prompt_for(history, self._languages[language], self._prompts[language], band, grammar)
        with self._lock:
            samples = self._model.sample([SampleRequest(prompt)] * count)
        return self._prompts[language].without_example_subjects(candidates(prompt, samples), history)
