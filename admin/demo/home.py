"""Filling a new MENSETSU_HOME with demo accounts, and sittings that have a candidate in every state.

The interviews come from interviews.jsonl, and are model-written.
"""

from __future__ import annotations

import secrets
from collections.abc import Callable, Iterator, Mapping, Sequence
from datetime import timedelta
from itertools import cycle
from pathlib import Path
from typing import Any, NamedTuple

from mensetsu.admin.accounts.sign_ins import SignIns
from mensetsu.admin.accounts.users import Users
from mensetsu.admin.demo.answers import Spoken, spoken
from mensetsu.admin.placement.moves import Destination, move_candidate
from mensetsu.admin.placement.release import Choice, Releases
from mensetsu.admin.review.reviews import Reviews
from mensetsu.admin.sittings.candidates import CandidateChanges
from mensetsu.data.clock import now
from mensetsu.data.errors import ConflictError
from mensetsu.data.interviews import LabelledExchange, LabelledInterview, read_interviews
from mensetsu.data.levels import Level
from mensetsu.data.records import (
    Accommodation,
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
from mensetsu.data.store import Store
from mensetsu.data.store.accounts import Role, User, id_of
from mensetsu.data.store.audit import COMMAND_LINE
from mensetsu.data.store.sessions import new_session_id
from mensetsu.data.terms import Candidate, Class, Sitting
from mensetsu.interview.rating import rate_session
from mensetsu.language.loading import Languages
from mensetsu.language.packs.pack import Pack
from mensetsu.runtime.engines import Codec, Rater, Voice

INTERVIEWS = Path(__file__).with_name("interviews.jsonl")
ADMIN = User(name="demo-admin", role=Role.ADMIN)
EXAMINERS = tuple(User(name=f"demo-examiner-{number}", role=Role.EXAMINER) for number in (1, 2, 3))
CLASSES = tuple(
    Class(name=name, lowest=lowest)
    for name, lowest in (("Foundation", Level.NL), ("Intermediate", Level.IL), ("Advanced", Level.AL))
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


class Demo(NamedTuple):
    """The demo's sittings, and the passwords and access codes with which to explore them."""

    sittings: list[Sitting]
    passwords: dict[str, str]
    codes: dict[str, str]
    """Two candidates' access codes: `released` opens a report, and `unused` starts an interview."""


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
    turns, moment = list[Turn](), now() - timedelta(minutes=ago, seconds=30 * (len(script) - 1))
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


class _DemoSitting(NamedTuple):
    """One demo sitting, with methods that store its candidates' interviews and what happens to them."""

    store: Store
    rater: Rater
    pack: Pack
    sitting: Sitting

    def sit(self, candidate: Candidate, interview: LabelledInterview, answers: Sequence[Spoken], story: str) -> str:
        """Store one interview with its audio, rate it if it has ended, and return the session's id."""
        session = session_of(self.sitting, candidate, interview, answers, story)
        recordings = (turn.recording for turn in session.turns if turn.recording)
        for recording, answer in zip(recordings, answers, strict=False):
            self.store.recordings.put(recording.chunks[0], answer.flac)
        self.store.sessions.add(session)
        if session.ending:
            stored = self.store.sessions.get(session.id)
            self.store.sessions.rate(session.id, *rate_session(stored, session.ending, self.rater, self.pack))
        return session.id

    def play(self, candidate: Candidate, interview: LabelledInterview, answers: Sequence[Spoken], story: str) -> None:
        """Take one candidate through the scenario `story`: the interview, and any review, move or release."""
        store, by, key, level = self.store, ADMIN.name, candidate.key, interview.level or Level.IL
        if story == "extra_time":
            CandidateChanges(store).allow(by, key, {"extra_time_s": 300})
        if story == "retake":
            self.sit(candidate, interview, answers, "left")
            CandidateChanges(store).restart(by, key, Accommodation.RETAKE, "The connection dropped.")
        session_id = self.sit(candidate, interview, answers, story)
        one, differing = [level], [level, Level.nearest(level.score + 1)]
        if story in DOUBLE_RATED_STORIES:
            Reviews(store).draw(by, session_id, True)
        given = {"released": one, "reviewed": one, "moved": one, "rated_once": one, "differ": differing}
        given["adjudicated"] = [*differing, level]
        for examiner, each in zip(EXAMINERS, given.get(story, ()), strict=False):
            Reviews(store).rate(examiner, session_id, each, examiner is EXAMINERS[2], "A demo's rating, by no person.")
        if story == "moved":
            move_candidate(store, by, key, Destination(CLASSES[0].name, "Asked for a slower class."))
        if story in ("released", "unreviewed", "requested"):
            Releases(store).release(by, self.sitting.id, Choice(keys=[key]))
        if story == "requested":
            Releases(store).request_review(key, "I was nervous at the start. Could someone listen?")


def _roster(count: int) -> Iterator[tuple[str, str, Mapping[str, str]]]:
    for number, faculty in zip(range(1, count + 1), cycle(("Arts", "Science", "Law"))):
        extra = {"faculty": faculty, "written score": str(30 + (number - 1) % 4 * 17 + number * 7 % 13)}
        yield f"{number:04}", f"Demo candidate {number:02}", extra


def refuse_if_used(store: Store) -> None:
    """Raise ConflictError if the store already has a sitting or one of the demo's accounts.

    Trial interviews are allowed, since they belong to none of the institution's sittings.
    """
    if used := [each for each in store.sittings.newest_first() if not each.trial]:
        what = "the demo already" if all(each.demo for each in used) else "real sittings"
        raise ConflictError(f"this home holds {what}: set MENSETSU_HOME to a new folder for the demo")
    if taken := {id_of(each.name) for each in (ADMIN, *EXAMINERS)} & {each.id for each in store.accounts.everyone()}:
        raise ConflictError(f"this home has {len(taken)} of the demo's accounts: set MENSETSU_HOME to a new folder")


def fill(store: Store, rater: Rater, voice: Voice, codec: Codec, zone: str, tell: Callable[[str], None]) -> Demo:
    """Create the demo's accounts, sittings and interviews in an unused store. `tell` receives progress messages."""
    refuse_if_used(store)
    scripts: dict[str, list[tuple[LabelledInterview, list[Spoken]]]] = {}
    demo, languages = Demo([], {}, {}), Languages()
    # All the slow work comes first, so that an interrupted demo leaves the home as it was.
    for each in read_interviews(INTERVIEWS, LabelledInterview):
        tell(f"Speaking the answers of {each.id}.")
        answers = [spoken(turn.response, languages[each.language], voice, codec) for turn in each.turns]
        scripts.setdefault(each.language, []).append((each, answers))
    for user in (ADMIN, *EXAMINERS):
        Users(store).invite(COMMAND_LINE, user)
        demo.passwords[user.name] = secrets.token_urlsafe(12)
        SignIns(store).set_password(COMMAND_LINE, user.name, demo.passwords[user.name])
    for place, (code, own) in reversed(list(enumerate(scripts.items()))):
        stories, name = STORIES[:: 5 if place else 1], f"Demo: {languages[code].name} placement"
        terms: dict[str, Any] = {"demo": True, "classes": CLASSES, "consent_text": CONSENT, "time_zone": zone}
        sitting = store.sittings.add(name, code, True, by=ADMIN.name, **terms)
        roster = store.sittings.enrol(sitting.id, _roster(len(stories)), ADMIN.name)
        for candidate, story, script in zip(roster, stories, cycle(own)):
            if story != "absent":
                _DemoSitting(store, rater, Pack.load(languages[sitting.language]), sitting).play(
                    candidate, *script, story
                )
            demo.codes["unused" if story == "absent" else story] = candidate.code
        demo.sittings.insert(0, sitting)
    return demo._replace(codes={name: demo.codes[name] for name in ("released", "unused")})
