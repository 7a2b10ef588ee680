"""Writing candidate practice replies with a language model, and checking each against the learner's line."""

from __future__ import annotations

import logging
from collections.abc import Sequence

from mensetsu.language.language import Language
from mensetsu.llm.generator import GenerationError, TextRequest, TimedGenerator
from mensetsu.llm.meaning import LineMeaning
from mensetsu.llm.prompt_pack import Prompts
from mensetsu.practice.corrections import Corrector, TextCorrection
from mensetsu.practice.replies.prompt import prompt_for
from mensetsu.practice.talk import Talk
from mensetsu.speech.tts.synthesis import sentences

CANDIDATES = 4
"""So many samples cost little more than one, since each step reads the weights once for all of them."""
BAD_NEWS = ("loss", "illness", "trouble")

log = logging.getLogger(__name__)


class ModelWriter:
    """Gets one language's replies from a language model, and drops those that do not fit the learner's line."""

    def __init__(self, model: TimedGenerator, language: Language, corrector: Corrector) -> None:
        self._model, self._language, self._corrector = model, language, corrector
        self._prompts = Prompts.load(language.code)

    def start(self) -> None:
        """Begin to load the model, unless it is known not to write this language."""
        self._model.generator.model_for(self._language.code)

    def parts(self, reply: str) -> tuple[str, str]:
        """Split a reply into its reaction and its closing question, which is empty if it asks none."""
        last = sentences(reply)[-1]
        if self._prompts.cues.question.search(self._language.tokeniser.normal(last)) or last.endswith("?"):
            return reply.removesuffix(last).strip(), last
        return reply, ""

    def replies(self, talk: Talk, mistakes: Sequence[TextCorrection]) -> list[str]:
        """Return the fit replies to the last line of the history, best first. With no model ready, there are none.

        That line has had its `mistakes` corrected, so that the model does not learn them.
        """
        try:
            return [reply for reply, fault in self.drafts(talk, mistakes).items() if not fault]
        except GenerationError as error:
            log.warning("A written reply was used, as the language model failed: %s", error)
            return []

    def drafts(self, talk: Talk, mistakes: Sequence[TextCorrection]) -> dict[str, str | None]:
        """Return each of the model's replies with its fault, or with None if it has none."""
        language, (generator, timeout_s) = self._language, self._model
        if not generator.model_for(language.code):
            return {}
        item = language.grammar_item(talk.grammar) if talk.grammar else None
        prompt = prompt_for(talk.history, language, self._prompts, language.bands[talk.band - 1], item)
        written = generator.generate(TextRequest(prompt, CANDIDATES, timeout_s, talk.seed + CANDIDATES * talk.turn))
        line = LineMeaning(talk.history[-1], language)
        # The model knows of more kinds of bad news than the reading does.
        pitied = [bool(self._prompts.cues.sympathy.search(language.tokeniser.normal(each))) for each in written]
        written = sorted(written, key=lambda each: not line.is_taken_up_by(each))
        return {
            each: self._fault(each, talk, line, mistakes) or self._tone_fault(each, line, pitied) for each in written
        }

    def _fault(self, reply: str, talk: Talk, line: LineMeaning, mistakes: Sequence[TextCorrection]) -> str | None:
        tokeniser, cues = self._language.tokeniser, self._prompts.cues
        if cues.out_of_role.search(tokeniser.normal(reply)):
            return "is out of its role"
        if not self._prompts.without_example_subjects([reply], talk.history):
            return "takes its subject from an example"
        if talk.repeats(reply) or any(line.is_echoed_by(each) for each in sentences(reply)):
            return "repeats what was said"
        if self._corrector.check(reply) or self._repeats_error(reply, line, mistakes):
            return "has an error"
        if line.reading.questions and cues.question.search(tokeniser.normal(sentences(reply)[0])):
            return "does not answer the question"
        question = self.parts(reply)[1]
        lines = (LineMeaning(each, self._language) for each in talk.history[-3::-2])
        earlier = (each.conflict_with(question, latest=False) for each in lines)
        return line.conflict_with(reply) or next(filter(None, earlier), None)

    def _repeats_error(self, reply: str, line: LineMeaning, mistakes: Sequence[TextCorrection]) -> bool:
        """Return whether a reply has a phrase that was corrected, or a word of the learner's that does not exist."""
        tokeniser = self._language.tokeniser
        # A single word, such as "go" for "goes", may be right in another sentence.
        phrases = [each.original for each in mistakes if len(tokeniser.tokens(each.original)) > 1]
        if any(tokeniser.stands_alone(phrase, reply) for phrase in phrases):
            return True
        return any(token.surface in line.misspelt for token in tokeniser.tokens(reply))

    def _tone_fault(self, reply: str, line: LineMeaning, pitied: Sequence[bool]) -> str | None:
        """Return a fault if a reply cheers bad news or pities good. `pitied` says which of the samples pity it."""
        normal, cues, feeling = self._language.tokeniser.normal(reply), self._prompts.cues, line.reading.feeling
        pities = cues.sympathy.search(normal)
        # A model that misses a negation pities "My boss never gets angry".
        surely_bad = feeling in BAD_NEWS or (not line.negated and 2 * sum(pitied) >= len(pitied))
        if pities and not surely_bad:
            return "pities what is not bad news"
        may_be_bad = surely_bad or (any(pitied) and not line.negated)
        if not pities and (feeling in ("loss", "illness") or (may_be_bad and cues.cheer.search(normal))):
            return "makes light of bad news"
        return None
