"""Interviews of simulated candidates by the real turn service, with a fixed script of questions as a baseline."""

from __future__ import annotations

import random
import time
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import cycle, islice
from typing import Any, NamedTuple

import numpy as np

from mensetsu.data.interviews import Exchange, Interview, LabelledInterview, interview_of
from mensetsu.data.levels import Major
from mensetsu.data.records import Likeness, Plan, Rating, Session, State, Verdict
from mensetsu.data.store import Store
from mensetsu.interview.answers import Answer
from mensetsu.interview.engines import Engines
from mensetsu.interview.planning.planner import plan_next
from mensetsu.interview.service import TurnService
from mensetsu.interview.wording.generator import Generator
from mensetsu.lab.evaluate.rater import RaterEvaluator
from mensetsu.lab.simulate.candidates import Candidate, Pool
from mensetsu.lab.train.shipped.raters import fold_of
from mensetsu.language.packs.pack import Pack
from mensetsu.runtime.engines import AnswerCues, Judge, JudgeRequest, Rater
from mensetsu.scoring.judge.light_models import DialogueModels
from mensetsu.scoring.judge.relevance import Embed

POOL_SPEAKERS = 12
"""The maximum number of corpus speakers whose answers one simulated candidate draws on."""
SCRIPT = (0, 1, 1, 2, 1, 2, 3, 0, 2, 1, 2, 3)
"""The repeating pattern of major levels in the fixed script's questions, from 0 (Novice) to 3 (Superior)."""
CONDITIONS = ("adaptive", "stage 2 off")


class Trial(NamedTuple):
    """The result of one simulated interview."""

    speaker: LabelledInterview
    """One of the corpus speakers whose answers the candidate used. This speaker's level is the true level."""
    session: Session
    nearness: list[float]
    """For each question, its cosine similarity to the corpus question whose answer was given."""
    shortened: Rating
    """The rating of only the first three quarters of the interview."""
    scripted: Rating
    """The rating of the same candidate's answers to a fixed script of the same length."""
    planning_ms: list[float]
    """The milliseconds taken to plan and word each question."""


@dataclass
class SimulatedJudge:
    """A judge that reads each answer under the corpus question that it was given to.

    A replayed answer is often on another topic than our question, which a real candidate's would not be.
    """

    inner: Judge
    questions: Mapping[str, str]
    """The corpus question of each answer."""
    stage_two: bool
    """If False, each verdict asks for the last question's difficulty, so that only the planner's rules change it."""

    def version(self) -> str:
        return self.inner.version()

    def embed(self, texts: Sequence[str]) -> np.ndarray:
        return self.inner.embed(texts)

    def compare(self, pairs: Sequence[tuple[str, str]], language: str) -> list[Likeness]:
        return self.inner.compare(pairs, language)

    def error_probabilities(self, texts: Sequence[str], language: str) -> list[list[float]]:
        return self.inner.error_probabilities(texts, language)

    def judge(
        self, turns: Sequence[Exchange], language: str, start: int = 0, cues: AnswerCues | None = None
    ) -> list[Verdict]:
        as_asked = [turn.model_copy(update={"question": self.questions.get(turn.response, "")}) for turn in turns]
        verdicts = self.inner.judge(as_asked, language, start, cues)
        if self.stage_two:
            return verdicts
        return [
            verdict.model_copy(update={"next_difficulty": (turn.machine and turn.machine.difficulty) or "easy"})
            for turn, verdict in zip(turns[start:], verdicts, strict=True)
        ]

    def judge_many(self, requests: Sequence[JudgeRequest]) -> list[list[Verdict]]:
        return [self.judge(*request) for request in requests]


def _script(pack: Pack, length: int, seed: int) -> list[str]:
    """Return a fixed script of `length` random questions from the pack, whose levels follow `SCRIPT`."""
    rng = random.Random(seed)
    questions = [
        each for topic in pack.topics.values() for each in topic.questions if not each.slot and not each.assumes
    ]
    rng.shuffle(questions)
    by_level = [iter([each.text for each in questions if each.level is level]) for level in Major]
    return [next(by_level[rank]) for rank in islice(cycle(SCRIPT), length)]


def _planning_ms(session: Session, pack: Pack) -> Iterator[float]:
    """Plan and word each question of a finished session again, and yield the milliseconds that each took."""
    for count in range(len(session.turns)):
        start = time.perf_counter()
        if isinstance(plan := plan_next(session.turns[:count], pack, session.time_limit_s, session.seed), Plan):
            Generator(session.turns[:count], pack, session.seed).question(plan)
        yield 1000 * (time.perf_counter() - start)


@dataclass
class Simulation:
    """Runs simulated interviews in one language, with the real planner, judge and rater."""

    pack: Pack
    judge: Judge
    embed: Embed
    dialogue: DialogueModels
    trials: RaterEvaluator
    store: Store

    def groups(self, each_level: int) -> list[tuple[list[LabelledInterview], int]]:
        """Return `each_level` candidates per level, each as the corpus speakers that it draws on and a serial number.

        A candidate's speakers share one level and one cross-validation fold.
        """
        pools: dict[int, dict[int, list[LabelledInterview]]] = {}
        for each in self.trials.interviews_with_levels(self.pack.language.code):
            level = each.sst_level or (each.level.score if each.level else 0)
            pools.setdefault(level, {}).setdefault(fold_of(each), []).append(each)
        chosen = [speakers for level in sorted(pools) for speakers in islice(cycle(pools[level].values()), each_level)]
        return [(speakers[:POOL_SPEAKERS], number) for number, speakers in enumerate(chosen)]

    def play(self, speakers: list[LabelledInterview], seed: int, condition: str) -> Trial:
        """Interview one simulated candidate under one of `CONDITIONS`, with a rater that never saw its speakers."""
        code = self.pack.language.code
        pool = Pool(speakers, self.pack.language, self.embed, self.dialogue)
        rater: Rater = self.trials.rater(code, fold_of(speakers[0]))
        no_audio: Any = None  # Simulated candidates type their answers, so no audio engine is called.
        judge = SimulatedJudge(self.judge, pool.questions, stage_two=condition != "stage 2 off")
        engines = Engines(no_audio, no_audio, no_audio, no_audio, judge, rater)
        service, candidate = TurnService(self.store, {code: self.pack}, engines), Candidate(pool)
        session = service.open(self.store.sittings.trials(code), seed=seed)
        while (session := service.advance(session)).state is not State.FINISHED:
            turn = session.turns[-1]
            session = service.store_answer(session, turn.number, Answer(text=candidate.answer(turn.question.core)))
        whole, scripted = interview_of(session), Candidate(pool)
        script = [Exchange(question=q, response=scripted.answer(q)) for q in _script(self.pack, len(whole.turns), seed)]
        return Trial(
            speakers[0],
            session,
            candidate.nearness,
            rater.rate(whole.model_copy(update={"turns": whole.turns[: len(whole.turns) * 3 // 4]})),
            rater.rate(Interview(id="script", language=code, turns=tuple(script))),
            list(_planning_ms(session, self.pack)),
        )
