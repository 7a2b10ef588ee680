"""Candidate replies from a language model behind an OpenAI-compatible URL."""

from __future__ import annotations

import logging
from collections.abc import Sequence
from http import HTTPStatus

from mensetsu.data.language_codes import CODES
from mensetsu.language.grammar import GrammarItem
from mensetsu.language.loading import Languages
from mensetsu.llm.chat import ChatClient, ChatError
from mensetsu.llm.prompt import Prompt
from mensetsu.practice.replies.prompt import prompt_for
from mensetsu.practice.replies.prompt_pack import Prompts

OPTIONS = {"max_tokens": 120, "temperature": 0.8}
REFUSALS = (HTTPStatus.BAD_REQUEST, HTTPStatus.UNPROCESSABLE_ENTITY, HTTPStatus.INTERNAL_SERVER_ERROR)
"""The last is an older llama.cpp's."""

log = logging.getLogger(__name__)


class ChatReplyWriter:
    def __init__(self, client: ChatClient) -> None:
        self._client, self._languages, self._one_at_a_time = client, Languages(), False
        self._prompts = {code: Prompts.load(code) for code in CODES}

    def replies(
        self, history: Sequence[str], language: str, band: str, grammar: GrammarItem | None, count: int
    ) -> list[str]:
        prompt = prompt_for(history, self._languages[language], self._prompts[language], band, grammar)
        try:
            texts = self._complete(prompt, count)
        except ChatError as error:
            log.warning("A written reply was used, as the language model failed: %s", error)
            return []
        return self._prompts[language].unborrowed(
            dict.fromkeys(filter(None, map(prompt.reply, texts[:count]))), history
        )

    def _complete(self, prompt: Prompt, count: int) -> list[str]:
        """Some servers refuse to give more than one choice."""
        if not self._one_at_a_time:
            try:
                return self._client.complete(prompt.messages(), n=count, **OPTIONS)
            except ChatError as error:
                if error.status not in REFUSALS:
                    raise
        texts = self._client.complete(prompt.messages(), **OPTIONS)
        self._one_at_a_time = True
        return texts
