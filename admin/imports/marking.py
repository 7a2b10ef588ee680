"""Saves who speaks when in an imported recording: one segment at a time while people listen, and then the whole."""

from __future__ import annotations

from collections.abc import Sequence

from pydantic import ConfigDict, ValidationError
from sqlalchemy import Connection

from mensetsu.admin.edits import Seen, require_unchanged
from mensetsu.admin.imports.accept import track_key
from mensetsu.admin.imports.proposals import propose_from_marks, shows_roles_reversed, swapped, unpacked_voices
from mensetsu.admin.imports.records import Intake, Segment, Speaker, Step
from mensetsu.admin.imports.speaker_marks import check_marked, require_few_segments
from mensetsu.admin.imports.state import intake_in, update_at_step
from mensetsu.data.errors import InputError, NotFoundError
from mensetsu.data.records import Record
from mensetsu.data.refusals import RefusedError
from mensetsu.data.store import Store
from mensetsu.data.store.jobs import IMPORT, add_job
from mensetsu.data.store.results import audit_session, result_row


class SegmentEdit(Record):
    """A change to the one segment that has these times."""

    model_config = ConfigDict(allow_inf_nan=False, extra="forbid")

    start_s: float
    end_s: float
    speaker: Speaker | None = None
    """The segment's speaker. If null, it keeps the one that it has."""
    split_s: float | None = None
    """A time at which to divide the segment. The second part has no speaker yet."""
    seen: Seen = {}


def _open_intake(connection: Connection, session_id: str, *steps: Step) -> Intake:
    if not (intake := intake_in(connection, session_id)):
        raise NotFoundError("this session is not an imported recording")
    if intake.step not in steps:
        raise RefusedError("not_marking", "its speakers are settled: to mark them again, reset and import again")
    return intake


def _edited(segments: Sequence[Segment], edit: SegmentEdit) -> list[Segment]:
    times = [(each.start_s, each.end_s) for each in segments]
    if (edit.start_s, edit.end_s) not in times:
        raise RefusedError("changed_meanwhile", "no segment has these times: someone may have divided it")
    old = segments[index := times.index((edit.start_s, edit.end_s))]
    require_unchanged(edit.seen, dict(old), {"speaker": edit.speaker} if edit.speaker else None)
    if shows_roles_reversed(old, edit.speaker):
        segments = swapped(segments, only_proposed=True)
    parts = [dict(old) | {"speaker": edit.speaker or old.speaker, "proposed": None, "confidence": None}]
    if edit.split_s is not None:
        parts = [parts[0] | {"end_s": edit.split_s, "text": None}, {"start_s": edit.split_s, "end_s": old.end_s}]
    try:
        return [*segments[:index], *map(Segment.model_validate, parts), *segments[index + 1 :]]
    except ValidationError:
        raise InputError("split_s: it must lie within the segment", "split_outside") from None


class Marking:
    """Operations that mark the speakers of an imported recording."""

    def __init__(self, store: Store) -> None:
        self._database, self._recordings = store.database, store.recordings

    def edit(self, session_id: str, edit: SegmentEdit) -> None:
        """Mark or divide one segment of a recording that waits for its speakers, and leave the others as they are."""
        with self._database.write() as connection:
            result_row(connection, session_id)
            segments = _edited(_open_intake(connection, session_id, "marking").segments, edit)
            require_few_segments(segments)
            update_at_step(connection, session_id, "marking", segments=segments)

    def swap(self, session_id: str, seen: Seen) -> None:
        """Exchange the two speakers: in what is proposed or, if nothing was, in all the marks."""
        with self._database.write() as connection:
            result_row(connection, session_id)
            intake = _open_intake(connection, session_id, "marking")
            require_unchanged(seen, {"revision": intake.revision})
            update_at_step(connection, session_id, "marking", segments=swapped(intake.segments, bool(intake.proposal)))

    def propose_again(self, session_id: str, seen: Seen) -> None:
        """Propose afresh the speakers of the segments that no person has marked, from those that one has."""
        with self._database.read() as connection:
            intake = _open_intake(connection, session_id, "marking")
        require_unchanged(seen, {"revision": intake.revision})
        if not intake.proposal:
            raise RefusedError("no_proposal", "the voices of this recording were not compared: mark its segments")
        voices = unpacked_voices(self._recordings.get(track_key(session_id, "voices")))
        segments, proposal = propose_from_marks(voices, intake.segments)
        with self._database.write() as connection:
            result_row(connection, session_id)
            current = _open_intake(connection, session_id, "marking")
            require_unchanged({"revision": intake.revision}, {"revision": current.revision})
            update_at_step(connection, session_id, "marking", segments=segments, proposal=proposal.model_dump())

    def settle(self, by: str, session_id: str, segments: Sequence[Segment], revision: str | None) -> None:
        """Store who speaks when in a whole recording, and queue the import job to continue.

        The marks may arrive before the recording has been split, as when a timed transcript comes with it. They are
        refused if the caller has seen a `revision` of the segments that is not the current one.
        """
        with self._database.write() as connection:
            result = result_row(connection, session_id)
            intake = _open_intake(connection, session_id, "splitting", "marking")
            require_unchanged({"revision": revision} if revision else {}, {"revision": intake.revision})
            check_marked(segments, intake.duration_s)
            step = "hearing" if intake.step == "marking" else "splitting"
            cleared = dict.fromkeys(("candidate_channel", "problem"))
            update_at_step(connection, session_id, intake.step, step=step, segments=segments, **cleared)
            add_job(connection, IMPORT, session_id)
            audit_session(connection, by, "session.mark", result, segments=len(segments))
