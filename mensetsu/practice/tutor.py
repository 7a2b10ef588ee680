"""The practice partner's dialogue logic: from a conversation's state and a line, to a reply and the next state.

It stores no conversation, so each turn is a pure function of its input.
"""

from __future__ import annotations

import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from mensetsu.data.errors import InputError
from mensetsu.language.packs.pack import Pack
from mensetsu.practice.corrections import Corrector, TextCorrection, corrected
from mensetsu.practice.message import MessageAnalysis, MessageAnalyzer
from mensetsu.practice.pack import PracticePack, ReplyRow
from mensetsu.practice.replies.choice import ReplyChooser
from mensetsu.practice.replies.model_writer import ModelWriter
from mensetsu.practice.replies.template_writer import CHAT_MOODS, EMPTY_PART, ReplyDraft, ReplyPart, TemplateWriter
from mensetsu.practice.talk import HISTORY_LINES, MAX_LINE_CHARS, PracticeMove, PracticeTurn, Talk, band_number

if TYPE_CHECKING:
    from mensetsu.language.dictionary import Dictionary
    from mensetsu.language.text_level.leveller import Leveller
    from mensetsu.llm.generator import TimedGenerator
    from mensetsu.runtime.engines import Judge

MAX_CORRECTIONS = 2
BAND_TOLERANCE = 0.7
"""How far from the band a language model's likeliest reply may be, before its others are ranked with it."""
TURNS_PER_OFFER = 8
"""The number of turns between offers of a rewording exercise."""
EXERCISE_TRIES = 2
COPING_STEP = 4
"""The margin by which signs of ease must outnumber signs of difficulty, or the reverse, to move the band."""
FULL_ANSWER_WORDS = 8
"""The minimum length of an answer that can count as a sign of ease."""


@dataclass(frozen=True)
class TutorTools:
    """The models and tools that the tutor uses. A server builds each one when it is first used."""

    judge: Judge
    leveller: Leveller
    corrector: Corrector
    dictionary: Dictionary
    model: TimedGenerator | None = None


class Tutor:
    """The practice partner for one language. One instance serves any number of conversations."""

    def __init__(self, pack: Pack, helpers: TutorTools) -> None:
        self.pack, self.helpers, self._language = pack, helpers, pack.language
        self._practice = PracticePack.load(pack.language.code)
        self._phrases = self._practice.manner.phrases
        self._solutions = {row.text: row.answer for row in self._practice.manner.rewordings}
        self._analyzer = MessageAnalyzer(pack, self._practice, lambda texts: helpers.judge.embed(texts))
        self._chooser = ReplyChooser(pack, lambda text: helpers.leveller.score(text))
        self._model = ModelWriter(helpers.model, pack.language, helpers.corrector) if helpers.model else None

    def warm_up(self) -> None:
        """Embed the examples and load the corrector now, so that the first reply is not slow."""
        if self._model:
            self._model.start()
        self._analyzer.warm_up()
        self.helpers.corrector.check(self._phrases.opening[0].text)

    def open(self, level: str, grammar: str | None = None, seed: int | None = None) -> PracticeTurn:
        """Start a conversation at a band or a tested level, optionally practising a grammar item."""
        band, item = band_number(level, self._language), self._language.grammar_item(grammar).id if grammar else None
        seed = secrets.randbits(31) if seed is None else seed
        talk = Talk(language=self._language.code, band=band, chosen_band=band, grammar=item, seed=seed)
        self._check(talk)
        writer = self._writer(talk)
        lead = writer.phrase(self._phrases.opening)
        drafts = [ReplyDraft(lead, question, follows="hello") for question in writer.opening()]
        return self._choose(talk, "opening", drafts) or self._from_templates(talk, "opening", MessageAnalysis(), lead)

    def answer(
        self, talk: Talk, text: str, move: PracticeMove | None = None, page_language: str | None = None
    ) -> PracticeTurn:
        """Reply to a learner's line.

        Pass `move` to skip classifying the text, as for a button or a recording with no usable words. Corrections give
        their reasons in `page_language`.
        """
        self._check(talk)
        text = text.encode(errors="replace").decode().replace("\0", " ")
        move, text = move or self._analyzer.move(text), text[:MAX_LINE_CHARS]
        talk = talk.but(turn=talk.turn + 1, slow=move == "slower")
        if move == "talk":
            found = self.helpers.corrector.check(text, page_language)
            turn = self._check_rewording(talk, text) or self._converse(talk.but(exercise=None, tries=0), text, found)
            return turn._replace(corrections=found[:MAX_CORRECTIONS])
        if move == "meaning":
            return self._explain(talk, str(self._analyzer.word_asked_about(text)))
        if move == "dont_know" and talk.tries:
            return self._end_exercise(talk, self._writer(talk).phrase(self._phrases.dont_know))
        if move in ("dont_know", "other_language", "repeat", "slower"):
            talk = self._adjust_band(talk, -1)
        if move in ("exercise", "decline", "goodbye", "distress", "easier", "harder", "dont_know", "unsuitable"):
            return self._handle_move(talk.but(exercise=None, tries=0), move)
        rows = getattr(self._phrases, "repeat" if move == "slower" else move)
        return self._repeat_question(talk, move, self._writer(talk).phrase(rows, most=f"{MAX_LINE_CHARS:,}"))

    def _check(self, talk: Talk) -> None:
        """Raise InputError if a conversation's state is invalid. The client keeps it, and may send back anything."""
        if talk.grammar and talk.grammar not in self._practice.grammar:
            items = ", ".join(self._practice.grammar)
            raise InputError(f"grammar: {talk.grammar!r} cannot be practised: use one of {items}", "talk_unusable")
        bands = range(1, len(self._language.bands) + 1)
        if talk.band not in bands or talk.chosen_band not in bands:
            raise InputError("talk: send it back as it came, or start again", "talk_unusable")
        if (talk.exercise or talk.tries) and talk.exercise not in self._solutions:
            raise InputError("talk: its exercise is not known: start again", "talk_unusable")

    def _writer(self, talk: Talk) -> TemplateWriter:
        return TemplateWriter(self._practice, self._language, talk, self._analyzer.similarity, self._chooser.may_show)

    def _adjust_band(self, talk: Talk, sign: int) -> Talk:
        """Count a sign of ease (1) or of difficulty (-1), and move the band once enough have built up.

        The band stays within one of the band that the learner chose.
        """
        if abs(coping := talk.coping + sign) < COPING_STEP:
            return talk.but(coping=coping)
        lowest, highest = max(talk.chosen_band - 1, 1), min(talk.chosen_band + 1, len(self._language.bands))
        return talk.but(coping=0, band=min(max(talk.band + sign, lowest), highest))

    def _converse(self, talk: Talk, text: str, mistakes: Sequence[TextCorrection]) -> PracticeTurn:
        """Reply to a line of ordinary conversation, adjust the band, and sometimes offer an exercise."""
        words = len(self._language.tokeniser.tokens(text))
        if len(mistakes) > 1 or (words <= 2 < talk.band):
            talk = self._adjust_band(talk, -1)
        elif not mistakes and words >= FULL_ANSWER_WORDS and self.helpers.leveller.score(text) >= talk.band + 1:
            talk = self._adjust_band(talk, 1)
        elif talk.coping < 0:
            talk = talk.but(coping=talk.coping + 1)
        message = self._analyzer.read(mended := corrected(text, mistakes), talk)
        talk = talk.but(history=(*talk.history, mended[:MAX_LINE_CHARS]))
        turn = self._from_model(talk, message, mistakes) or self._from_templates(talk, "talk", message)
        if talk.turn % TURNS_PER_OFFER or turn.talk.scene not in CHAT_MOODS:
            return turn
        talk, offer = self._set_exercise(turn.talk, self._phrases.offer)
        return turn._replace(talk=talk, offer=offer.text)

    def _from_model(
        self, talk: Talk, message: MessageAnalysis, mistakes: Sequence[TextCorrection]
    ) -> PracticeTurn | None:
        """Reply with a language model. Return None if none is ready, or none of its replies is usable."""
        if not self._model:
            return None
        subject, drafts = message.subject.id if message.subject else None, []
        for text in self._model.replies(talk, mistakes):
            reaction, question = self._model.parts(text)
            drafts.append(ReplyDraft(ReplyPart(reaction), ReplyPart(question), subject))
        # A reply that asks nothing leaves a learner with little to say.
        asking = [each for each in drafts if each.question.text]
        # The likeliest reply makes sense most often, so it gives way only to one that suits the band better.
        suited = [[each] for each in asking if self._suits_band(f"{each.reaction.text} {each.question.text}", talk)]
        return next(filter(None, (self._choose(talk, "talk", some) for some in (*suited, asking, drafts))), None)

    def _suits_band(self, text: str, talk: Talk) -> bool:
        return abs(self.helpers.leveller.score(text) - talk.band) <= BAND_TOLERANCE

    def _handle_move(self, talk: Talk, move: PracticeMove) -> PracticeTurn:
        """Respond to a move that redirects the conversation, such as a goodbye or a request for an exercise."""
        if move == "exercise":
            talk, task = self._set_exercise(talk, self._phrases.exercise)
            return self._finish_turn(talk.but(tries=EXERCISE_TRIES), move, ReplyDraft(EMPTY_PART, task, talk.subject))
        if move in ("easier", "harder"):
            band = min(max(talk.band + (1 if move == "harder" else -1), 1), len(self._language.bands))
            talk = talk.but(band=band, chosen_band=band, coping=0)
        writer = self._writer(talk)
        lead = writer.phrase(getattr(self._phrases, move))
        if move == "goodbye" and talk.grammar:
            lead = writer.joined(writer.phrase(self._practice.grammar[talk.grammar].goodbye), lead)
        if move in ("goodbye", "distress"):
            return self._finish_turn(talk, move, ReplyDraft(lead, EMPTY_PART))
        subject = None if move in ("decline", "unsuitable") else self._practice.subjects.get(str(talk.subject))
        return self._from_templates(talk, move, MessageAnalysis(subject=subject), lead)

    def _explain(self, talk: Talk, word: str) -> PracticeTurn:
        """Give a word's meaning from the dictionary, and then repeat the open question."""
        # Look the word up in the line that it came from, if possible, to get the right part of speech.
        context = next((line for line in talk.history[-1:] if self._language.tokeniser.stands_alone(word, line)), word)
        entry = self.helpers.dictionary.look_up(context, max(context.lower().find(word.lower()), 0))
        writer = self._writer(talk)
        if not entry:
            return self._repeat_question(talk, "meaning", writer.phrase(self._phrases.no_meaning))
        values = {"word": entry.word, "reading": entry.reading or entry.word, "meaning": entry.meanings[0]}
        return self._repeat_question(talk, "meaning", writer.phrase(self._phrases.meaning, **values))._replace(
            entry=entry
        )

    def _set_exercise(self, talk: Talk, phrases: Sequence[ReplyRow]) -> tuple[Talk, ReplyPart]:
        writer = self._writer(talk)
        sentence = writer.phrase(self._practice.manner.rewordings).text
        return talk.but(exercise=sentence).having_said(sentence, sentence), writer.phrase(phrases, sentence=sentence)

    def _check_rewording(self, talk: Talk, text: str) -> PracticeTurn | None:
        """Judge an attempt at the rewording exercise.

        Return None if there is none, or the learner ignored its offer.
        """
        if not talk.exercise:
            return None
        relation = self.helpers.judge.compare([(talk.exercise, text)], talk.language)[0].relation
        if not talk.tries and relation not in ("same", "copy"):
            return None
        verdict = self._writer(talk).phrase(getattr(self._phrases, "copied" if relation == "copy" else relation))
        if relation == "same" or talk.tries <= 1:
            return self._end_exercise(talk, verdict)
        return self._repeat_question(talk.but(tries=talk.tries - 1), "rewording", verdict)

    def _end_exercise(self, talk: Talk, verdict: ReplyPart) -> PracticeTurn:
        writer, subject = self._writer(talk), self._practice.subjects.get(str(talk.subject))
        solution = writer.phrase(self._phrases.solution, sentence=self._solutions[str(talk.exercise)])
        lead = writer.joined(verdict, solution)
        return self._from_templates(
            talk.but(exercise=None, tries=0), "rewording", MessageAnalysis(subject=subject), lead
        )

    def _repeat_question(self, talk: Talk, move: PracticeMove, lead: ReplyPart) -> PracticeTurn:
        """Say `lead` and repeat the open question, or ask a new one if none is open."""
        if not talk.question:
            return self._from_templates(talk, move, MessageAnalysis(), lead)
        reply = self._writer(talk).joined(lead, ReplyPart(talk.question))
        return PracticeTurn(talk.having_said("", *lead.rows), reply.text, move)

    def _from_templates(
        self, talk: Talk, move: PracticeMove, message: MessageAnalysis, lead: ReplyPart | None = None
    ) -> PracticeTurn:
        """Reply from the pack's templates, and allow repeats only if nothing else is left.

        `lead` is a fixed phrase that starts the reply, and it is not filtered or ranked.
        """
        for memory in (talk, talk.but(said=())):
            for drafts in self._writer(memory).drafts(message, reacts=not lead):
                if turn := self._choose(memory, move, drafts, lead):
                    return turn
        raise InputError("the test's own questions rule out every practice question")

    def _choose(
        self, talk: Talk, move: PracticeMove, drafts: Sequence[ReplyDraft], lead: ReplyPart | None = None
    ) -> PracticeTurn | None:
        """Make a turn from the best draft, with `lead` before it. Return None if no draft is usable."""
        joined = self._writer(talk).joined
        texts = {joined(draft.reaction, draft.question).text: draft for draft in drafts}
        if not (
            reply := self._chooser.choose([text for text in texts if not talk.has_said(text)], talk.band, talk.grammar)
        ):
            return None
        return self._finish_turn(
            talk, move, texts[reply]._replace(reaction=joined(lead or EMPTY_PART, texts[reply].reaction))
        )

    def _finish_turn(self, talk: Talk, move: PracticeMove, draft: ReplyDraft) -> PracticeTurn:
        """Make a turn from a draft, and record its reply in the conversation's state."""
        reply = self._writer(talk).joined(draft.reaction, draft.question)
        subjects = dict.fromkeys(reversed((*talk.subjects, *filter(None, [draft.subject]))))
        # The history must alternate speakers. If the learner's line was not kept, this reply replaces the last one.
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
        return PracticeTurn(talk.having_said(reply.text, reply.text, *reply.rows), reply.text, move)
