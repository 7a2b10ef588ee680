"""The first step of an import: validating a transcript file or a recording, and storing it for the import job."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from pathlib import Path

from mensetsu.admin.imports.state import Channel, ImportedInterview, Imports
from mensetsu.admin.review.reviews import Labels
from mensetsu.admin.sittings.roster import MAX_CHARS
from mensetsu.data.clock import now
from mensetsu.data.corpora.importer import read_corpora
from mensetsu.data.errors import InputError, TooLargeError
from mensetsu.data.files.tables import read_id
from mensetsu.data.interviews import LabelledInterview, read_interviews
from mensetsu.data.levels import Function, Major
from mensetsu.data.records import Phase, Plan, Question, Recording, Transcript, Turn
from mensetsu.data.store import Store
from mensetsu.data.store.sessions import new_session_id
from mensetsu.data.terms import Sitting
from mensetsu.speech.two_speakers import MAX_INTERVIEW_BYTES

MAX_INTERVIEWS, MAX_TURNS = 500, 20_000
IMPORTED_TEXT_PRODUCER = "transcript"
"""The `producer` of a transcript whose text came from an imported file, and not from the recogniser."""
PLACEHOLDER_PLAN = Plan(phase=Phase.LEVEL_CHECK, level=Major.NOVICE, function=Function.NONE, topic="", reason="")
"""The plan given to every imported turn. A turn must have one, but no planner chose these questions."""


def track_key(session_id: str, name: str) -> str:
    """Return the storage key of one audio track of an imported recording, such as "original" or "mixed"."""
    return f"{session_id}/import/{name}"


def imported_turn(number: int, question: str, answer: Transcript, **recordings: Recording | None) -> Turn:
    """Build one turn of an imported interview. The keywords may be `recording` and `question_recording`."""
    asked, times = Question(text=question, core=question, source=""), {"asked_at": now(), "answered_at": now()}
    return Turn.model_validate(
        {"number": number, "plan": PLACEHOLDER_PLAN, "question": asked, "transcript": answer, **times, **recordings}
    )


def _storable(text: str) -> str:
    """Replace NUL characters, which PostgreSQL cannot store, with spaces."""
    return text.replace("\0", " ")


def _id_and_name(candidate_id: str, name: object, where: str) -> tuple[str, str]:
    """Validate a candidate's id and tidy their name, which defaults to the id. `where` prefixes any error."""
    if len(candidate_id := read_id(candidate_id, where)) > MAX_CHARS["id"]:
        raise InputError(f"{where}: the id may hold at most {MAX_CHARS['id']} characters")
    return candidate_id, " ".join(_storable(str(name or "")).split())[: MAX_CHARS["name"]] or candidate_id


def _from_transcript(interview: LabelledInterview, sitting: Sitting, where: str) -> ImportedInterview:
    """Check that a transcribed interview has turns and is in the sitting's language, and convert it for storing."""
    if interview.language != sitting.language:
        raise InputError(f"{where}: its language is {interview.language}, and the sitting's is {sitting.language}")
    if not interview.turns:
        raise InputError(f"{where}: it has no turns")
    turns = [
        imported_turn(
            number,
            _storable(each.question),
            Transcript(outcome=each.outcome, text=_storable(each.response), producer=IMPORTED_TEXT_PRODUCER),
        )
        for number, each in enumerate(interview.turns, 1)
    ]
    labels = [Labels(function=each.function, appropriate=each.appropriate) for each in interview.turns]
    return ImportedInterview(
        new_session_id(), *_id_and_name(interview.id, interview.extra("name"), where), turns, labels, interview.level
    )


def _interviews(path: Path, language: str) -> Iterator[LabelledInterview]:
    if path.name.lower().endswith((".jsonl", ".jsonl.gz", ".json", ".ndjson")):
        return read_interviews(path, LabelledInterview)
    return read_corpora([path], language=language)


def import_transcripts(store: Store, by: str, sitting: Sitting, paths: Iterable[Path]) -> list[ImportedInterview]:
    """Import all the interviews in these transcript files into a sitting, or none if any is invalid.

    A file may be an interview file or in any format that `mensetsu import` reads. Each interview's id is taken as its
    candidate's id.
    """
    found: dict[str, ImportedInterview] = {}
    turns = 0
    for path in paths:
        for interview in _interviews(path, sitting.language):
            imported = _from_transcript(interview, sitting, where := f"{path}, interview {interview.id[:64]!r}")
            if found.setdefault(imported.candidate_id, imported) is not imported:
                raise InputError(f"{where}: this id has come before")
            if len(found) > MAX_INTERVIEWS or (turns := turns + len(imported.turns)) > MAX_TURNS:
                raise TooLargeError(
                    f"{path}: import at most {MAX_INTERVIEWS} interviews and {MAX_TURNS:,} turns at once"
                )
    if not found:
        raise InputError("the file holds no interview")
    Imports(store).add(by, sitting.id, list(found.values()))
    return list(found.values())


def import_recording(
    store: Store,
    by: str,
    sitting: Sitting,
    content: bytes,
    candidate_id: str,
    name: str | None,
    channel: Channel | None,
) -> ImportedInterview:
    """Store the recording of one whole interview, and queue the job that transcribes and rates it.

    `channel` is the stereo channel that holds only the candidate, if there is one.
    """
    if not content:
        raise InputError("the recording is empty")
    if len(content) > MAX_INTERVIEW_BYTES:
        raise TooLargeError(f"the recording is over the limit of {MAX_INTERVIEW_BYTES // 10**6} MB")
    imported = ImportedInterview(new_session_id(), *_id_and_name(candidate_id, name, "candidate_id"), channel=channel)
    store.recordings.put(track_key(imported.session_id, "original"), content)
    try:
        Imports(store).add(by, sitting.id, [imported])
    except BaseException:
        store.recordings.delete(f"{imported.session_id}/")
        raise
    return imported
