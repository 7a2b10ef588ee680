"""Writing candidate practice replies with a language model behind an OpenAI-compatible URL."""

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
MULTIPLE_CHOICES_REFUSED = (HTTPStatus.BAD_REQUEST, HTTPStatus.UNPROCESSABLE_ENTITY, HTTPStatus.INTERNAL_SERVER_ERROR)
"""The statuses with which a server may refuse a request for several choices. Older llama.cpp sends 500."""

log = logging.getLogger(__name__)


class ChatReplyWriter:
    """A `ReplyWriter` that calls a chat server. If the server fails, it logs a warning and returns no replies."""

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
        return self._prompts[language].without_example_subjects(
            dict.fromkeys(filter(None, map(prompt.reply, texts[:count]))), history
        )

    def _complete(self, prompt: Prompt, count: int) -> list[str]:
        """Request `count` choices. If the server refuses to give several, request only one, now and from then on."""
        if not self._one_at_a_time:
            try:
                return self._client.complete(prompt.messages(), n=count, **OPTIONS)
            except ChatError as error:
                if error.status not in MULTIPLE_CHOICES_REFUSED:
                    raise
        texts = self._client.complete(prompt.messages(), **OPTIONS)
        self._one_at_a_time = True
        return texts
