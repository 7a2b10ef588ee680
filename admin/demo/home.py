"""The demo's people and scenarios, and the sessions that act them out. filling.py stores them in a new home.

The interviews come from interviews.jsonl, and are model-written.
"""

from __future__ import annotations

import secrets
from collections.abc import Sequence
from datetime import timedelta
from pathlib import Path

from mensetsu.admin.demo.answers import Spoken
from mensetsu.data.clock import now
from mensetsu.data.fingerprints import FingerprintIndex, fingerprint_of
from mensetsu.data.interviews import Interview, LabelledExchange, LabelledInterview, read_interviews
from mensetsu.data.levels import Level
from mensetsu.data.records import (
    Analysis,
    Ending,
    Move,
    Outcome,
    Plan,
    Question,
    Recording,
    Session,
    State,
    Transcript,
    Turn,
    Verdict,
)
from mensetsu.data.store.accounts import Role, User
from mensetsu.data.store.sessions import new_session_id
from mensetsu.data.terms import Candidate, Class, Sitting

INTERVIEWS = Path(__file__).with_name("interviews.jsonl")
ADMIN = User(name="demo-admin", role=Role.ADMIN)
EXAMINERS = tuple(User(name=f"demo-examiner-{number}", role=Role.EXAMINER) for number in (1, 2, 3))
TEACHER = User(name="demo-teacher", role=Role.TEACHER)
CLASSES = tuple(
    Class(name=name, lowest=lowest)
    for name, lowest in (
        ("Foundation", Level.NL),
        ("Elementary", Level.NH),
        ("Intermediate", Level.IM),
        ("Advanced", Level.AL),
    )
)
CONSENT = "This is a demo. Its interviews are model-written, and their voices are synthesised."
STORIES = (
    *("released", "released", "reviewed", "released", "requested", "unreviewed", "moved", "reviewed"),
    *(
        "finished",
        "extra_time",
        "faults",
        "finished",
        "finished",
        "left",
        "retake",
        "unreviewed",
        "finished",
        "finished",
    ),
    *("blind", "rated_once", "differ", "blind", "adjudicated"),
    *("speaking", "speaking", "stuck", "paused", "absent", "absent", "absent"),
)
"""The scenario that each candidate in the first demo sitting goes through. Other sittings use every fifth one."""
DOUBLE_RATED_STORIES = ("blind", "rated_once", "differ", "adjudicated")
"""The scenarios in which the interview is drawn for blind double rating."""
UNFINISHED_STATES = {"speaking": State.ASKING, "stuck": State.ASKING, "paused": State.PAUSED}
"""The session's state in each scenario whose interview has not ended."""
FAULT = Transcript(outcome=Outcome.FAULT, problem="The microphone gave no signal at all.", producer="demo")


def _turn(number: int, said: LabelledExchange, answer: Spoken | None, key: str) -> Turn:
    """Build a demo turn whose recording has the storage key `key`. An `answer` of None is a microphone fault."""
    assert said.machine is not None
    plan = Plan(reason="A demo's question.", **said.machine.model_dump(include={"phase", "level", "function", "topic"}))
    fine = bool(answer and said.appropriate)
    verdict = Verdict(appropriate=fine, p_appropriate=0.9 if fine else 0.1, next_difficulty="easy", p_difficult=0.4)
    transcript = answer.transcript if answer else FAULT
    return Turn(
        number=number,
        plan=plan,
        question=Question(text=said.question, core=said.question, source=said.question),
        asked_at=now(),
        recording=answer and Recording(chunks=(key,), media_type="audio/flac", duration_s=transcript.duration_s or 0),
        transcript=transcript,
        analysis=Analysis(move=Move.ANSWER if answer else Move.FAULT, verdict=verdict, words=len(transcript.words)),
    )


def session_of(
    sitting: Sitting, candidate: Candidate, interview: LabelledInterview, answers: Sequence[Spoken], story: str
) -> Session:
    """Build an unrated demo session that follows the scenario `story`, which is one of `STORIES`.

    Nothing is stored. The caller must store each answer's audio under the key that its turn's recording names.
    """
    session_id, script = new_session_id(), list[tuple[LabelledExchange, Spoken | None]]()
    for number, pair in enumerate(zip(interview.turns, answers, strict=True), 1):
        if story == "faults" and number in (3, 5, 7):
            script.append((pair[0], None))
        script.append(pair)
    state = UNFINISHED_STATES.get(story, State.FINISHED)
    script = script[: 4 if story == "left" else 3 if story in UNFINISHED_STATES else None]
    script = [*script[:2], *[(script[2][0], None)] * 3] if state is State.PAUSED else script
    ago = {"speaking": 0, "stuck": 12, "paused": 2}.get(story, 30 + secrets.randbelow(1_200))
    turns, moment = list[Turn](), (sitting.closes_at or now()) - timedelta(minutes=ago, seconds=30 * (len(script) - 1))
    for number, (said, answer) in enumerate(script, 1):
        turn = _turn(number, said, answer, f"{session_id}/{number:02}-flac/000").model_copy(update={"asked_at": moment})
        if state is State.ASKING and number == len(script):
            turns.append(turn.model_copy(update=dict.fromkeys(("recording", "transcript", "analysis"))))
        else:
            turns.append(turn.model_copy(update={"answered_at": (moment := moment + timedelta(seconds=30))}))
    return Session(
        id=session_id,
        seed=0,
        state=state,
        started_at=turns[0].asked_at,
        sitting_id=sitting.id,
        candidate_id=candidate.id,
        ending=None if story in UNFINISHED_STATES else Ending.ABANDONED if story == "left" else Ending.SHOWN,
        turns=tuple(turns),
        **sitting.model_dump(include={"language", "time_limit_s", "typed_answers", "consent_text"}),
    )


def demo_fingerprints() -> FingerprintIndex:
    """Return an index that knows the demo's interviews by their answers, wherever they have been copied to."""
    scripts = read_interviews(INTERVIEWS, Interview)
    return FingerprintIndex([fingerprint_of(turn.response for turn in each.turns) for each in scripts])
