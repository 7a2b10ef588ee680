"""Dialogue management: a pure function from a conversation and the learner's line to the reply and what follows."""

from __future__ import annotations

import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from mensetsu.data.errors import InputError
from mensetsu.language.packs.pack import Pack
from mensetsu.practice.corrections import Correction, Corrector, corrected
from mensetsu.practice.message import Analyser, Message
from mensetsu.practice.pack import PracticePack, Row
from mensetsu.practice.replies.choice import Chooser
from mensetsu.practice.replies.template_writer import CHAT, NOTHING, Draft, Part, Writer
from mensetsu.practice.talk import HISTORY_LINES, MAX_LINE_CHARS, Move, Talk, Turn, band_named

if TYPE_CHECKING:
    from mensetsu.language.dictionary import Dictionary
    from mensetsu.language.text_level.leveller import Leveller
    from mensetsu.runtime.engines import Judge, ReplyWriter

MOST_CORRECTIONS, MODEL_CANDIDATES = 2, 6
OFFER_EVERY, TRIES = 8, 2
COPING_STEP, FULL_ANSWER_WORDS = 4, 8
"""The band moves after so many more signs one way than the other. Only a full answer is a sign of ease."""


@dataclass(frozen=True)
class Helpers:
    """What the tutor works with. A server builds each when it is first used."""

    judge: Judge
    leveller: Leveller
    corrector: Corrector
    dictionary: Dictionary
    writer: ReplyWriter | None = None


class Tutor:
    def __init__(self, pack: Pack, helpers: Helpers) -> None:
        self.pack, self.helpers, self._language = pack, helpers, pack.language
        self._practice = PracticePack.load(pack.language.code)
        self._phrases = self._practice.manner.phrases
        self._solutions = {row.text: row.answer for row in self._practice.manner.rewordings}
        self._analyser = Analyser(pack, self._practice, lambda texts: helpers.judge.embed(texts))
        self._chooser = Chooser(pack, lambda text: helpers.leveller.score(text))

    def warm_up(self) -> None:
        """Do now what would slow the first reply."""
        self._analyser.warm_up()
        self.helpers.corrector.check(self._phrases.opening[0].text)

    def open(self, level: str, grammar: str | None = None, seed: int | None = None) -> Turn:
        band, item = band_named(level, self._language), self._language.grammar_item(grammar).id if grammar else None
        seed = secrets.randbits(31) if seed is None else seed
        talk = Talk(language=self._language.code, band=band, chosen_band=band, grammar=item, seed=seed)
        self._check(talk)
        writer = self._writer(talk)
        lead = writer.phrase(self._phrases.opening)
        drafts = [Draft(lead, question, follows="hello") for question in writer.opening()]
        return self._chosen(talk, "opening", drafts) or self._go_on(talk, "opening", Message(), lead)

    def answer(self, talk: Talk, text: str, move: Move | None = None, page_language: str | None = None) -> Turn:
        """`move` is given where a recording had no words to use. Corrections give reasons in the page's language."""
        self._check(talk)
        text = text.encode(errors="replace").decode().replace("\0", " ")
        move, text = move or self._analyser.move(text), text[:MAX_LINE_CHARS]
        talk = talk.but(turn=talk.turn + 1, slow=move == "slower")
        if move == "talk":
            found = self.helpers.corrector.check(text, page_language)
            turn = self._rewording(talk, text) or self._converse(talk.but(exercise=None, tries=0), text, found)
            return turn._replace(corrections=found[:MOST_CORRECTIONS])
        if move == "meaning":
            return self._explain(talk, str(self._analyser.word_asked_about(text)))
        if move == "dont_know" and talk.tries:
            return self._end_exercise(talk, self._writer(talk).phrase(self._phrases.dont_know))
        if move in ("dont_know", "other_language", "repeat", "slower"):
            talk = self._coping(talk, -1)
        if move in ("exercise", "decline", "goodbye", "distress", "easier", "harder", "dont_know", "unsuitable"):
            return self._steer(talk.but(exercise=None, tries=0), move)
        rows = getattr(self._phrases, "repeat" if move == "slower" else move)
        return self._again(talk, move, self._writer(talk).phrase(rows, most=f"{MAX_LINE_CHARS:,}"))

    def _check(self, talk: Talk) -> None:
        """A client keeps the conversation, and may send anything back."""
        if talk.grammar and talk.grammar not in self._practice.grammar:
            items = ", ".join(self._practice.grammar)
            raise InputError(f"grammar: {talk.grammar!r} cannot be practised: use one of {items}")
        bands = range(1, len(self._language.bands) + 1)
        if talk.band not in bands or talk.chosen_band not in bands:
            raise InputError("talk: send it back as it came, or start again")
        if (talk.exercise or talk.tries) and talk.exercise not in self._solutions:
            raise InputError("talk: its exercise is not known: start again")

    def _writer(self, talk: Talk) -> Writer:
        return Writer(self._practice, self._language, talk, self._analyser.likeness, self._chooser.may_show)

    def _coping(self, talk: Talk, sign: int) -> Talk:
        """The band follows the learner, but stays within one of the band that they chose."""
        if abs(coping := talk.coping + sign) < COPING_STEP:
            return talk.but(coping=coping)
        lowest, highest = max(talk.chosen_band - 1, 1), min(talk.chosen_band + 1, len(self._language.bands))
        return talk.but(coping=0, band=min(max(talk.band + sign, lowest), highest))

    def _converse(self, talk: Talk, text: str, mistakes: Sequence[Correction]) -> Turn:
        words = len(self._language.tokeniser.tokens(text))
        if len(mistakes) > 1 or (words <= 2 < talk.band):
            talk = self._coping(talk, -1)
        elif not mistakes and words >= FULL_ANSWER_WORDS and self.helpers.leveller.score(text) >= talk.band + 1:
            talk = self._coping(talk, 1)
        elif talk.coping < 0:
            talk = talk.but(coping=talk.coping + 1)
        message = self._analyser.read(corrected(text, mistakes), talk)
        talk = talk.but(history=(*talk.history, text))
        turn = self._from_model(talk, message) or self._go_on(talk, "talk", message)
        if talk.turn % OFFER_EVERY or turn.talk.scene not in CHAT:
            return turn
        talk, offer = self._set_exercise(turn.talk, self._phrases.offer)
        return turn._replace(talk=talk, offer=offer.text)

    def _from_model(self, talk: Talk, message: Message) -> Turn | None:
        if not (writer := self.helpers.writer):
            return None
        language = self._language
        item = language.grammar_item(talk.grammar) if talk.grammar else None
        written = writer.replies(talk.history, language.code, language.bands[talk.band - 1], item, MODEL_CANDIDATES)
        subject = message.subject.id if message.subject else None
        drafts = [Draft(NOTHING, Part(text), subject) for text in written if not talk.repeats(text)]
        return self._chosen(talk, "talk", drafts)

    def _steer(self, talk: Talk, move: Move) -> Turn:
        if move == "exercise":
            talk, task = self._set_exercise(talk, self._phrases.exercise)
            return self._said(talk.but(tries=TRIES), move, Draft(NOTHING, task, talk.subject))
        if move in ("easier", "harder"):
            band = min(max(talk.band + (1 if move == "harder" else -1), 1), len(self._language.bands))
            talk = talk.but(band=band, chosen_band=band, coping=0)
        writer = self._writer(talk)
        lead = writer.phrase(getattr(self._phrases, move))
        if move == "goodbye" and talk.grammar:
            lead = writer.joined(writer.phrase(self._practice.grammar[talk.grammar].goodbye), lead)
        if move in ("goodbye", "distress"):
            return self._said(talk, move, Draft(lead, NOTHING))
        subject = None if move in ("decline", "unsuitable") else self._practice.subjects.get(str(talk.subject))
        return self._go_on(talk, move, Message(subject=subject), lead)

    def _explain(self, talk: Talk, word: str) -> Turn:
        # In the sentence that it came from, a word is found with its right part of speech.
        context = next((line for line in talk.history[-1:] if self._language.tokeniser.stands_alone(word, line)), word)
        entry = self.helpers.dictionary.look_up(context, max(context.lower().find(word.lower()), 0))
        writer = self._writer(talk)
        if not entry:
            return self._again(talk, "meaning", writer.phrase(self._phrases.no_meaning))
        values = {"word": entry.word, "reading": entry.reading or entry.word, "meaning": entry.meanings[0]}
        return self._again(talk, "meaning", writer.phrase(self._phrases.meaning, **values))._replace(entry=entry)

    def _set_exercise(self, talk: Talk, phrases: Sequence[Row]) -> tuple[Talk, Part]:
        writer = self._writer(talk)
        sentence = writer.phrase(self._practice.manner.rewordings).text
        return talk.but(exercise=sentence).having_said(sentence, sentence), writer.phrase(phrases, sentence=sentence)

    def _rewording(self, talk: Talk, text: str) -> Turn | None:
        """Nothing, if there is no exercise or the learner has passed over its offer."""
        if not talk.exercise:
            return None
        relation = self.helpers.judge.compare([(talk.exercise, text)], talk.language)[0].relation
        if not talk.tries and relation not in ("same", "copy"):
            return None
        verdict = self._writer(talk).phrase(getattr(self._phrases, "copied" if relation == "copy" else relation))
        if relation == "same" or talk.tries <= 1:
            return self._end_exercise(talk, verdict)
        return self._again(talk.but(tries=talk.tries - 1), "rewording", verdict)

    def _end_exercise(self, talk: Talk, verdict: Part) -> Turn:
        writer, subject = self._writer(talk), self._practice.subjects.get(str(talk.subject))
        solution = writer.phrase(self._phrases.solution, sentence=self._solutions[str(talk.exercise)])
        lead = writer.joined(verdict, solution)
        return self._go_on(talk.but(exercise=None, tries=0), "rewording", Message(subject=subject), lead)

    def _again(self, talk: Talk, move: Move, lead: Part) -> Turn:
        """The question that is waiting, once more."""
        if not talk.question:
            return self._go_on(talk, move, Message(), lead)
        reply = self._writer(talk).joined(lead, Part(talk.question))
        return Turn(talk.having_said("", *lead.rows), reply.text, move)

    def _go_on(self, talk: Talk, move: Move, message: Message, lead: Part | None = None) -> Turn:
        """A `lead` is the tutor's own, and needs no choosing."""
        for memory in (talk, talk.but(said=())):
            for drafts in self._writer(memory).drafts(message, reacts=not lead):
                if turn := self._chosen(memory, move, drafts, lead):
                    return turn
        raise InputError("the test's own questions rule out every practice question")

    def _chosen(self, talk: Talk, move: Move, drafts: Sequence[Draft], lead: Part | None = None) -> Turn | None:
        joined = self._writer(talk).joined
        texts = {joined(draft.reaction, draft.question).text: draft for draft in drafts}
        if not (
            reply := self._chooser.choose([text for text in texts if not talk.has_said(text)], talk.band, talk.grammar)
        ):
            return None
        return self._said(talk, move, texts[reply]._replace(reaction=joined(lead or NOTHING, texts[reply].reaction)))

    def _said(self, talk: Talk, move: Move, draft: Draft) -> Turn:
        reply = self._writer(talk).joined(draft.reaction, draft.question)
        subjects = dict.fromkeys(reversed((*talk.subjects, *filter(None, [draft.subject]))))
        # A writer wants lines that alternate, so a reply to a line that is not kept replaces the one before it.
        earlier = talk.history if move == "talk" else talk.history[:-1]
        talk = talk.but(
            subjects=tuple(reversed(subjects)),
            stay=(talk.stay + 1 if draft.subject == talk.subject else 1) if draft.subject else 0,
            scene=draft.follows or "any",
            followed=draft.follows not in (None, "hello"),
            history=(*earlier, reply.text)[-HISTORY_LINES:],
            question=draft.question.text,
            own_answer=draft.question.answer,
        )
        return Turn(talk.having_said(reply.text, reply.text, *reply.rows), reply.text, move)
