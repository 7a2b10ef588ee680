"""Analysing one answer, into everything that the planner and the generator need to know of it."""

from __future__ import annotations

import hashlib
import logging
import secrets
from collections.abc import Sequence

import numpy as np

from mensetsu.data.interviews import Exchange, exchange_of, notes_of
from mensetsu.data.records import Analysis, Mention, Move, Phase, Turn, Verdict
from mensetsu.interview.analysis.asking import question_back
from mensetsu.interview.analysis.facts import facts_in, slots_in
from mensetsu.interview.analysis.mentions import LEISURE, denied_in, mentions_in, sad_news_in
from mensetsu.interview.analysis.moves import denies_what_was_quoted, excuse_in, move_of
from mensetsu.interview.crashes import NO_CRASH
from mensetsu.interview.planning.progress import analysis_of
from mensetsu.language.packs.pack import Pack
from mensetsu.runtime.engines import AnswerCues, Judge, Rater
from mensetsu.runtime.hub import cache_path
from mensetsu.scoring.integrity.non_answers import is_echo
from mensetsu.scoring.judge.closed_questions import is_of_expected_kind
from mensetsu.scoring.judge.overrides import final_label
from mensetsu.scoring.rater.evidence import NO_ATTEMPT
from mensetsu.scoring.rater.performance import performs
from mensetsu.scoring.rater.sample import Sample

MIN_SIMILARITY, FULL_SIMILARITY = 0.42, 0.7
"""The cosine similarities at which an answer starts to touch a topic, and touches it at full strength."""
RUNNER_UP_MARGIN = 0.06
"""Another topic counts too if its similarity is within this of the best topic's."""
MIN_TOPIC_WORDS = 3
SHORT_ANSWER_CHARS = 128
NAMING_WORDS = 5
"""The longest answer that can simply name a thing, as "Sushi." names a food."""
PETS, DUTIES = "animals", ("work", "school")
PASTIMES = ("activity", "doing")
PLAIN_KINDS = ("job", "work", "workplace", "study", "activity", "doing")
"""The kinds of mention that are taken even from an answer that missed its question."""
FULL_ANSWER_WORDS, MIN_DOUBTFUL_P = 12, 0.1
"""A rejected answer of this length is only doubtful, and no breakdown, if stage 1 gave it this probability."""
UNJUDGED = Verdict(appropriate=False, p_appropriate=0.5, next_difficulty="easy", p_difficult=0.5)

log = logging.getLogger(__name__)


def _steady_start(text: str) -> str:
    """Return as much of a growing answer as changes only when its length doubles, so that its vector stays cached."""
    return text if len(text) < SHORT_ANSWER_CHARS else text[: 1 << (len(text).bit_length() - 1)]


class AnswerAnalyzer:
    """Analyses the answers of interviews in one language."""

    def __init__(self, pack: Pack, judge: Judge, rater: Rater) -> None:
        self._pack, self._judge, self._rater = pack, judge, rater
        self._vectors: np.ndarray | None = None

    def warm_up(self) -> np.ndarray:
        """Return an embedding of each topic. They take seconds to compute, so they are cached on disk."""
        if self._vectors is None:
            self._pack.language.read(self._pack.phrases.greeting[0])  # This loads the parser.
            texts = [topic.examples or (topic.name,) for topic in self._pack.topics.values()]
            path = cache_path("topics", hashlib.sha256(repr((self._judge.version(), texts)).encode()).hexdigest())
            if not path.exists():
                means = np.array([self._judge.embed(examples).mean(axis=0) for examples in texts])
                with (part := path.with_suffix(f".{secrets.token_hex(4)}")).open("wb") as file:
                    np.save(file, means / np.linalg.norm(means, axis=1, keepdims=True))
                part.replace(path)
            self._vectors = np.load(path)
        return self._vectors

    def analyse(self, turns: Sequence[Turn], assumed: Verdict | None = None) -> Analysis:
        """Analyse the last of `turns`, which must be transcribed. The earlier ones must be analysed already.

        An `assumed` verdict is used in place of stage 1 and stage 2, to guess the next question ahead of time. A
        guess is made many times an answer, so it parses no grammar, and leaves the estimate as it stood.
        """
        if (before := turns[-1].analysis) and before.crashed and before.move is Move.FAULT:
            return before  # The question was asked again. Counting this answer too would make the next a repetition.
        try:
            return self._analyse(turns, assumed)
        except NO_CRASH:
            raise
        except Exception:
            log.exception("A model crashed on turn %s of an interview.", turns[-1].number)
            return self._after_crash(turns).model_copy(update={"crashed": True})

    def _after_crash(self, turns: Sequence[Turn]) -> Analysis:
        """Return an analysis that costs the candidate nothing, for an answer that would crash a model at every try.

        An earlier analysis stands, since the question cannot be asked again. A button needs no model.
        """
        *earlier, turn = turns
        pressed = turn.transcript and turn.transcript.request
        move = move_of(turn, earlier, self._pack) if pressed else Move.FAULT
        return turn.analysis or Analysis(move=move, verdict=UNJUDGED, words=0)

    def _analyse(self, turns: Sequence[Turn], assumed: Verdict | None) -> Analysis:
        *earlier, turn = turns
        pack, language = self._pack, self._pack.language
        move = move_of(turn, earlier, pack)
        if move is Move.SILENCE and turn.presence == "absent":
            move = Move.FAULT
        notes = notes_of(turn).model_copy(update={"move": move})
        exchange = exchange_of(turn).model_copy(update={"machine": notes})
        exchanges = [exchange] if assumed else [*map(exchange_of, earlier), exchange]
        # A repeat or a fault is no context for what follows it.
        before = zip(exchanges[:-1], earlier, strict=False)
        context = [said for said, each in before if analysis_of(each).move not in NO_ATTEMPT]
        cues = self._cues(turn, move, exchange.response)
        if assumed:
            verdict = assumed.model_copy(update=final_label(assumed.appropriate, assumed.restated, cues)._asdict())
        else:
            verdict = self._judged(turn, context, exchange, cues)
        if verdict.override == "excuse" and cues.excuse:
            move = cues.excuse
        exchanges[-1] = exchange.model_copy(update={"machine": notes.model_copy(update={"restated": verdict.restated})})
        rated = Sample.of(exchanges, language).answers[-1]
        words = len(rated)
        # A role or a picture is not the speaker's own life, and what was misunderstood is not to be built on.
        real = turn.plan.phase is not Phase.ROLE_PLAY and turn.plan.kind != "picture"
        own = real and move in (Move.ANSWER, Move.NO_PREMISE) and words > 0
        if own and move is Move.ANSWER and not self._long_enough(turn, words) and denies_what_was_quoted(turn, pack):
            move = Move.NO_PREMISE  # The interviewer's mistake must not count as an answer that was too short.
        full = words >= FULL_ANSWER_WORDS and self._long_enough(turn, words)
        rejected = not verdict.appropriate and not verdict.override
        may_be_used = own and words >= MIN_TOPIC_WORDS and (verdict.appropriate or (full and rejected))
        text = _steady_start(exchange.response) if assumed else exchange.response
        topics = self._topics(text) if may_be_used else {}
        doubtful = full and rejected and (verdict.p_appropriate >= MIN_DOUBTFUL_P or turn.plan.topic in topics)
        usable = own and (verdict.appropriate or doubtful)
        slots, topics = (slots_in(turn, pack), topics) if usable else ({}, {})
        # "By train" in a story about school names a vehicle, but is no reason to talk about trains.
        easy = turn.plan.function.difficulty == "easy"
        slots = {n: p for n, p in slots.items() if easy or pack.slots[n][0] in (*topics, turn.plan.topic)}
        spoke = turn.plan.phase is not Phase.ROLE_PLAY and move in (Move.ANSWER, Move.NO_PREMISE, Move.DECLINE)
        sad = sad_news_in(turn, pack) if spoke else []
        losses = [each.text for each in sad if each.feeling != "illness"]
        mentions = [each for each in mentions_in(turn, pack) if usable or each.kind in PLAIN_KINDS] if own else []
        performed = assumed or performs(turn.plan.function, rated, language.grammar_in([rated])[0], language)
        return Analysis(
            move=move,
            verdict=verdict,
            words=words,
            doubtful=doubtful,
            performs_task=bool(performed),
            language=None if assumed else self._rater.estimate(exchanges, language.code),
            asked_back=move is Move.ANSWER and bool(question_back(turn, pack)),
            topics={pack.slots[name][0]: 0.6 for name in slots} | topics,
            facts=facts_in(turn, pack) if own else {},
            slots=slots,
            mentions=self._with_topics(mentions, turn),
            denied=denied_in(turn, pack) if own else (),
            feeling="loss" if losses else "illness" if sad else "",
        )

    def _long_enough(self, turn: Turn, words: int) -> bool:
        return words >= self._pack.language.answer_words[turn.plan.level]

    def _judged(self, turn: Turn, context: Sequence[Exchange], exchange: Exchange, cues: AnswerCues) -> Verdict:
        """Ask the judge. It cannot see a picture, so it is told what the picture holds, as the turn before."""
        if picture := self._pack.pictures.get(turn.question.picture or ""):
            context = [*context[:-1], exchange.model_copy(update={"response": " ".join(picture.shows)})]
        return self._judge.judge([*context, exchange], self._pack.language.code, len(context), cues)[0]

    def _with_topics(self, mentions: Sequence[Mention], turn: Turn) -> tuple[Mention, ...]:
        """Give each mention a topic, and drop pets that are no animals and hobbies that are really work."""
        if not mentions:
            return ()
        names, kept = list(self._pack.topics), []
        for each, near in zip(
            mentions, self._judge.embed([m.phrase for m in mentions]) @ self.warm_up().T, strict=True
        ):
            nearest = names[near.argmax()] if near.max() >= MIN_SIMILARITY else None
            asked = turn.plan.topic if turn.plan.topic in names and each.kind not in PASTIMES else LEISURE
            duty = each.kind in PASTIMES and nearest in DUTIES
            if not duty and (each.kind != "pet" or nearest == PETS):
                kept.append(each.model_copy(update={"topic": each.topic or nearest or asked}))
        return tuple(kept)

    def _cues(self, turn: Turn, move: Move, response: str) -> AnswerCues:
        language = self._pack.language
        greets = language.greeting.fullmatch(language.tokeniser.normal(response))
        return AnswerCues(
            move=move,
            excuse=excuse_in(turn, self._pack),
            echoes_question=is_echo(turn.question.core, response, language),
            # In a role play, a bare greeting can be the right thing to say.
            only_greets=bool(greets) and turn.plan.phase is not Phase.ROLE_PLAY,
            fills_slot=move is Move.ANSWER and self._gives_what_was_asked(turn, response),
        )

    def _gives_what_was_asked(self, turn: Turn, response: str) -> bool:
        """Return whether an answer plainly holds what its question wanted, whatever stage 1 makes of it."""
        pack, asks = self._pack, turn.question.asks
        if picture := pack.pictures.get(turn.question.picture or ""):
            return picture.is_described_in(pack.language.tokeniser.normal(response))
        short = 0 < len(pack.language.tokeniser.tokens(response)) <= NAMING_WORDS
        if short and is_of_expected_kind(turn.question.core, response, pack.language):
            return True
        if asks == "liking":
            return short and turn.plan.topic in self._topics(response)
        return asks in slots_in(turn, pack) or any(each.kind == asks for each in mentions_in(turn, pack) if short)

    def _topics(self, response: str) -> dict[str, float]:
        """Return the topics that an answer touches, each with a strength from 0.5 to 1."""
        similarity = self.warm_up() @ self._judge.embed([response])[0]
        least = max(MIN_SIMILARITY, similarity.max() - RUNNER_UP_MARGIN)
        strengths = np.interp(similarity, [MIN_SIMILARITY, FULL_SIMILARITY], [0.5, 1])
        return {
            topic: round(float(strength), 2)
            for topic, near, strength in zip(self._pack.topics, similarity, strengths, strict=True)
            if near >= least
        }
