"""Filling a new MENSETSU_HOME with demo accounts, and sittings that have a candidate in every state."""

from __future__ import annotations

import secrets
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import timedelta
from itertools import cycle
from typing import Any, NamedTuple

from mensetsu.admin.accounts.access import AccessChange, Grant
from mensetsu.admin.accounts.sign_ins import SignIns
from mensetsu.admin.accounts.users import Users
from mensetsu.admin.calibration.sittings import tie
from mensetsu.admin.demo.answers import spoken
from mensetsu.admin.demo.earlier_term import STRICTER, Script, casting, demo_scale, earlier_scripts, teachers_level
from mensetsu.admin.demo.home import (
    ADMIN,
    CLASSES,
    CONSENT,
    DOUBLE_RATED_STORIES,
    EXAMINERS,
    INTERVIEWS,
    STORIES,
    TEACHER,
    session_of,
)
from mensetsu.admin.placement.moves import Destination, move_candidate
from mensetsu.admin.placement.placing import Plan, place
from mensetsu.admin.placement.release import Choice, Releases
from mensetsu.admin.review.reviews import Reviews
from mensetsu.admin.sittings.candidates import CandidateChanges
from mensetsu.data.clock import now
from mensetsu.data.errors import ConflictError
from mensetsu.data.interviews import LabelledInterview, read_interviews
from mensetsu.data.levels import Level
from mensetsu.data.records import Accommodation, Ending, Rating, Session
from mensetsu.data.scales import Scale
from mensetsu.data.store import Store
from mensetsu.data.store.accounts import id_of
from mensetsu.data.store.audit import COMMAND_LINE
from mensetsu.data.terms import INTERVIEW, Candidate, Sitting
from mensetsu.interview.rating import rate_session
from mensetsu.language.loading import Languages
from mensetsu.language.packs.pack import Pack
from mensetsu.runtime.engines import Codec, Rater, Voice

STAFF = (ADMIN, *EXAMINERS, TEACHER)
WRITTEN, FIRST_LANGUAGE = "written score", "first language"
PLAN = Plan(weights={INTERVIEW: 2, WRITTEN: 1}, max_size=6, mix_by=FIRST_LANGUAGE)
MISMATCH = 10
"""The candidate who speaks from the strongest script and has the lowest written score."""
TERM = timedelta(weeks=20)
NO_PERSON = "A demo's rating, by no person."


class Demo(NamedTuple):
    """The demo's sittings, and the passwords and access codes with which to explore them."""

    sittings: list[Sitting]
    passwords: dict[str, str]
    codes: dict[str, str]
    """Two candidates' access codes: `released` opens a report, and `unused` starts an interview."""


def _roster(cast: Sequence[int]) -> Iterator[tuple[str, str, Mapping[str, str]]]:
    languages = cycle(("Chinese", "Korean", "Vietnamese", "Chinese", "Thai"))
    for number, (script, language) in enumerate(zip(cast, languages, strict=False), 1):
        written = 20 + (0 if number == MISMATCH else script * 17 + number * 7 % 23)
        yield f"{number:04}", f"Demo candidate {number:02}", {FIRST_LANGUAGE: language, WRITTEN: str(written)}


@dataclass
class _Filler:
    """Stores one language's demo sittings."""

    store: Store
    rater: Rater
    pack: Pack
    scripts: Sequence[Script]
    zone: str
    ratings: dict[tuple[object, ...], tuple[Ending, Rating]] = field(default_factory=dict)
    """Each rating by what was said, since many candidates say the same."""

    def _open(self, name: str, count: int, **terms: Any) -> tuple[Sitting, list[Candidate]]:
        terms |= {"demo": True, "classes": CLASSES, "consent_text": CONSENT, "time_zone": self.zone}
        name = f"Demo: {self.pack.language.name} {name}"
        sitting = self.store.sittings.add(name, self.pack.language.code, True, by=ADMIN.name, **terms)
        return sitting, self.store.sittings.enrol(sitting.id, _roster(casting(self.scripts, count)), ADMIN.name)

    def _tie(self, sitting: Sitting, scale: Scale) -> None:
        with self.store.database.write() as connection:
            tie(connection, sitting.id, scale)

    def _sit(self, sitting: Sitting, candidate: Candidate, script: Script, story: str) -> Session:
        """Store one interview with its audio, and return it, unrated."""
        session = session_of(sitting, candidate, *script, story)
        recordings = (turn.recording for turn in session.turns if turn.recording)
        for recording, answer in zip(recordings, script.answers, strict=False):
            self.store.recordings.put(recording.chunks[0], answer.flac)
        self.store.sessions.add(session)
        return self.store.sessions.get(session.id)

    def _rated(self, session: Session) -> tuple[Ending, Rating]:
        assert session.ending is not None
        said = (
            session.ending,
            session.accommodations,
            *(turn.transcript.text for turn in session.turns if turn.transcript),
        )
        if said not in self.ratings:
            self.ratings[said] = rate_session(session, session.ending, self.rater, self.pack)
        ending, rating = self.ratings[said]
        return ending, rating.model_copy(update={"id": session.id})

    def earlier_term(self, count: int) -> tuple[Sitting, Scale]:
        """Store a sitting that teachers have rated whole, and return it with the scale that it teaches."""
        closed, scripts = now() - TERM, earlier_scripts(self.scripts, count)
        sitting, roster = self._open(
            "placement, a term earlier", count, opens_at=closed - timedelta(days=2), closes_at=closed
        )
        sessions = [self._sit(sitting, *pair, "finished") for pair in zip(roster, scripts, strict=True)]
        rated = [self._rated(each) for each in sessions]
        scale = demo_scale(scripts, [rating for _, rating in rated], self.rater.provenance(sitting.language))
        self._tie(sitting, scale)
        for number, (session, (ending, rating)) in enumerate(zip(sessions, rated, strict=True)):
            self.store.sessions.rate(session.id, ending, rating)
            Reviews(self.store).rate(EXAMINERS[0], session.id, teachers_level(rating, number), False, NO_PERSON)
        place(self.store, ADMIN.name, sitting.id, Plan(max_size=PLAN.max_size, mix_by=PLAN.mix_by))
        Releases(self.store).release(ADMIN.name, sitting.id, Choice(which="reviewed"))
        return sitting, scale

    def _interview(self, sitting: Sitting, candidate: Candidate, script: Script, story: str) -> str:
        session = self._sit(sitting, candidate, script, story)
        if session.ending:
            self.store.sessions.rate(session.id, *self._rated(session))
        return session.id

    def _play(self, sitting: Sitting, candidate: Candidate, script: Script, story: str, level: Level) -> None:
        """Take one candidate through the scenario `story`, up to placing. `level` is the one that examiners give."""
        store, by, key = self.store, ADMIN.name, candidate.key
        if story == "extra_time":
            CandidateChanges(store).allow(by, key, {"extra_time_s": 300})
        if story == "retake":
            self._interview(sitting, candidate, script, "left")
            CandidateChanges(store).restart(by, key, Accommodation.RETAKE, "The connection dropped.")
        session_id = self._interview(sitting, candidate, script, story)
        one, differing = [level], [level, Level.nearest(level.score + 1)]
        if story in DOUBLE_RATED_STORIES:
            Reviews(store).draw(by, session_id, True)
        given = {"released": one, "reviewed": one, "moved": one, "rated_once": one, "differ": differing}
        given["adjudicated"] = [*differing, level]
        for examiner, each in zip(EXAMINERS, given.get(story, ()), strict=False):
            Reviews(store).rate(examiner, session_id, each, examiner is EXAMINERS[2], NO_PERSON)
        if story == "moved":
            move_candidate(store, by, key, Destination(CLASSES[0].name, "Asked for a slower class."))

    def this_term(self, stories: Sequence[str], scale: Scale | None) -> tuple[Sitting, dict[str, str]]:
        """Store a sitting that is half reviewed and placed. Return it, and a candidate's code for each scenario."""
        sitting, roster = self._open("placement", len(stories))
        scripts = [self.scripts[index] for index in casting(self.scripts, len(stories))]
        cast, releases = list(zip(roster, stories, scripts, strict=True)), Releases(self.store)
        if scale:
            self._tie(sitting, scale)
        for candidate, story, script in cast:
            if story != "absent":
                level = Level.nearest((script.interview.level or Level.IL).score - (STRICTER if scale else 0))
                self._play(sitting, candidate, script, story, level)
        place(self.store, ADMIN.name, sitting.id, PLAN)
        for candidate, story, _ in cast:
            if story in ("released", "unreviewed", "requested"):
                releases.release(ADMIN.name, sitting.id, Choice(keys=[candidate.key]))
            if story == "requested":
                releases.request_review(candidate.key, "I was nervous at the start. Could someone listen?")
        return self.store.sittings.get(sitting.id), {story: candidate.code for candidate, story, _ in cast}


def refuse_if_used(store: Store) -> None:
    """Raise ConflictError if the store already has a sitting or one of the demo's accounts.

    Trial interviews are allowed, since they belong to none of the institution's sittings.
    """
    if used := [each for each in store.sittings.newest_first() if not each.trial]:
        what = "the demo already" if all(each.demo for each in used) else "real sittings"
        raise ConflictError(f"this home holds {what}: set MENSETSU_HOME to a new folder for the demo")
    if taken := {id_of(each.name) for each in STAFF} & {each.id for each in store.accounts.everyone()}:
        raise ConflictError(f"this home has {len(taken)} of the demo's accounts: set MENSETSU_HOME to a new folder")


def fill(store: Store, rater: Rater, voice: Voice, codec: Codec, zone: str, tell: Callable[[str], None]) -> Demo:
    """Create the demo's accounts, sittings and interviews in an unused store. `tell` receives progress messages."""
    refuse_if_used(store)
    scripts, languages = dict[str, list[Script]](), Languages()
    # The voices come first, so that a demo that fails or is interrupted there leaves the home as it was.
    for each in read_interviews(INTERVIEWS, LabelledInterview):
        tell(f"Speaking the answers of {each.id}.")
        answers = [spoken(turn.response, languages[each.language], voice, codec) for turn in each.turns]
        scripts.setdefault(each.language, []).append(Script(each, answers))
    tell("Rating the interviews.")
    main, *others = (_Filler(store, rater, Pack.load(languages[code]), own, zone) for code, own in scripts.items())
    for user in (ADMIN, *EXAMINERS):
        Users(store).invite(COMMAND_LINE, user)
    small = [each.this_term(STORIES[::5], None)[0] for each in others]
    earlier, scale = main.earlier_term(len(STORIES))
    sitting, codes = main.this_term(STORIES, scale)
    taught = [Grant(sitting_id=each.id, class_name=CLASSES[0].name) for each in (sitting, earlier)]
    Users(store).invite(COMMAND_LINE, TEACHER, AccessChange(grants=taught))
    passwords = {user.name: secrets.token_urlsafe(12) for user in STAFF}
    for name, password in passwords.items():
        SignIns(store).set_password(COMMAND_LINE, name, password)
    return Demo([sitting, *small, earlier], passwords, {"released": codes["released"], "unused": codes["absent"]})
