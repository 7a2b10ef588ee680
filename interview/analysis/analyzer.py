"""Analysing one answer: everything that the planner and the generator will go on."""

from __future__ import annotations

import hashlib
from collections.abc import Sequence

import numpy as np

from mensetsu.data.interviews import exchange_of, notes_of
from mensetsu.data.records import Analysis, Move, Phase, Turn, Verdict
from mensetsu.interview.analysis.extraction import facts_in, slots_in
from mensetsu.interview.analysis.moves import asks_back, excuse_in, move_of
from mensetsu.interview.planning.progress import analysis_of
from mensetsu.language.packs.pack import Pack
from mensetsu.runtime.engines import CrashError, Judge, Rater
from mensetsu.runtime.hub import cache_path
from mensetsu.scoring.integrity.non_answers import is_echo
from mensetsu.scoring.rater.evidence import NO_ATTEMPT
from mensetsu.scoring.rater.sample import Sample

LEAST_CLOSENESS, FULL_CLOSENESS = 0.42, 0.7
RUNNER_UP = 0.06
LEAST_TOPIC_WORDS = 3
FULL_ANSWER_WORDS, LEAST_DOUBT = 12, 0.1
UNJUDGED = Verdict(appropriate=False, p_appropriate=0.5, next_difficulty="easy", p_difficult=0.5)


class AnswerAnalyzer:
    def __init__(self, pack: Pack, judge: Judge, rater: Rater) -> None:
        self._pack, self._judge, self._rater = pack, judge, rater
        self._vectors: np.ndarray | None = None

    def warm_up(self) -> np.ndarray:
        """A vector for each topic. They take seconds to work out, so they are kept in the cache."""
        if self._vectors is None:
            texts = [topic.examples or (topic.name,) for topic in self._pack.topics.values()]
            path = cache_path("topics", hashlib.sha256(repr((self._judge.version(), texts)).encode()).hexdigest())
            if not path.exists():
                means = np.array([self._judge.embed(examples).mean(axis=0) for examples in texts])
                with path.with_suffix(f".{id(self)}").open("wb") as file:
                    np.save(file, means / np.linalg.norm(means, axis=1, keepdims=True))
                path.with_suffix(f".{id(self)}").replace(path)
            self._vectors = np.load(path)
        return self._vectors

    def analyse(self, turns: Sequence[Turn], assumed: Verdict | None = None) -> Analysis:
        """The last of `turns` has its transcript, and the others their analyses too. `assumed` spares the judge."""
        try:
            return self._analyse(turns, assumed)
        except CrashError:
            # It would crash at every try, and nobody could then go on with the interview, or end it.
            return Analysis(move=Move.FAULT, verdict=UNJUDGED, words=0)

    def _analyse(self, turns: Sequence[Turn], assumed: Verdict | None) -> Analysis:
        *earlier, turn = turns
        pack, language = self._pack, self._pack.language
        move = move_of(turn, earlier, pack)
        notes = notes_of(turn).model_copy(update={"move": move})
        exchange = exchange_of(turn).model_copy(update={"machine": notes})
        exchanges = [*map(exchange_of, earlier), exchange]
        # A repeat or a fault is no context for what follows it.
        context = [
            said for said, each in zip(exchanges, earlier, strict=False) if analysis_of(each).move not in NO_ATTEMPT
        ]
        verdict = assumed or self._judge.judge([*context, exchange], language.code, len(context))[0]
        if move is Move.ANSWER and not verdict.appropriate:
            move = excuse_in(turn, pack) or move
        # To ask for the question again, in whatever words, is no try at answering it.
        restated = move is Move.ANSWER and (
            verdict.restated or is_echo(turn.question.core, exchange.response, language)
        )
        answers = move is Move.ANSWER and not restated and not self._only_greets(turn, exchange.response)
        if not answers:
            verdict = verdict.model_copy(update={"appropriate": move is Move.NO_PREMISE, "restated": restated})
        elif turn.question.asks and not verdict.appropriate and turn.question.asks in slots_in(turn, pack):
            verdict = verdict.model_copy(update={"appropriate": True})  # "Sushi." names just what was asked for.
        exchanges[-1] = exchange.model_copy(update={"machine": notes.model_copy(update={"restated": restated})})
        words = len(Sample.of(exchanges, language).answers[-1])
        # What is said in a role is not the speaker's own life, and what was misunderstood is not to be built on.
        own = turn.plan.phase is not Phase.ROLE_PLAY and move in (Move.ANSWER, Move.NO_PREMISE) and words > 0
        topics = self._topics(exchange.response) if own and words >= LEAST_TOPIC_WORDS else {}
        full = answers and words >= max(FULL_ANSWER_WORDS, language.answer_words[turn.plan.level])
        doubtful = (
            full and not verdict.appropriate and (verdict.p_appropriate >= LEAST_DOUBT or turn.plan.topic in topics)
        )
        usable = own and (verdict.appropriate or doubtful)
        slots, topics = (slots_in(turn, pack), topics) if usable else ({}, {})
        # "By train" in a story about school names a vehicle, but is no reason to talk about trains.
        easy = turn.plan.function.difficulty == "easy"
        slots = {n: p for n, p in slots.items() if easy or pack.slots[n][0] in (*topics, turn.plan.topic)}
        return Analysis(
            move=move,
            verdict=verdict,
            words=words,
            doubtful=doubtful,
            language=self._rater.estimate(exchanges, language.code),
            asked_back=move is Move.ANSWER and asks_back(turn, pack),
            topics={pack.slots[name][0]: 0.6 for name in slots} | topics,
            facts=facts_in(turn, pack) if own else {},
            slots=slots,
        )

    def _only_greets(self, turn: Turn, response: str) -> bool:
        """A bare greeting is only fitting in a role."""
        language = self._pack.language
        greets = language.greeting.fullmatch(language.tokeniser.normal(response))
        return bool(greets) and turn.plan.phase is not Phase.ROLE_PLAY

    def _topics(self, response: str) -> dict[str, float]:
        closeness = self.warm_up() @ self._judge.embed([response])[0]
        least = max(LEAST_CLOSENESS, closeness.max() - RUNNER_UP)
        strengths = np.interp(closeness, [LEAST_CLOSENESS, FULL_CLOSENESS], [0.5, 1])
        return {
            topic: round(float(strength), 2)
            for topic, near, strength in zip(self._pack.topics, closeness, strengths, strict=True)
            if near >= least
        }
