"""The first step of an import: validating a transcript file or a recording, and storing it for the import job."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from mensetsu.admin.imports.records import Channel, ImportedInterview, Segment
from mensetsu.admin.imports.state import Imports
from mensetsu.admin.review.reviews import Labels
from mensetsu.admin.sittings.roster import MAX_CHARS
from mensetsu.data.clock import now
from mensetsu.data.corpora.importer import Reading, read_corpora
from mensetsu.data.corpora.timed.speakers import Names
from mensetsu.data.errors import InputError, TooLargeError
from mensetsu.data.files.tables import read_id
from mensetsu.data.interviews import LabelledExchange, LabelledInterview, read_interviews
from mensetsu.data.levels import Function, Major
from mensetsu.data.records import Phase, Plan, Question, Recording, Transcript, Turn
from mensetsu.data.store import Store
from mensetsu.data.store.sessions import new_session_id
from mensetsu.data.terms import Sitting
from mensetsu.speech.two_speakers import MAX_INTERVIEW_BYTES

MAX_INTERVIEWS, MAX_TURNS = 500, 20_000
INTERVIEW_FILE_SUFFIXES = (".jsonl", ".jsonl.gz", ".json", ".ndjson")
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
        limit = MAX_CHARS["id"]
        raise InputError(f"{where}: the id may hold at most {limit} characters", "long_id", limit=limit)
    return candidate_id, " ".join(_storable(str(name or "")).split())[: MAX_CHARS["name"]] or candidate_id


def _answer(turn: LabelledExchange) -> Transcript:
    """Return the transcript of a file's answer, with any passages in another language that an export kept."""
    text, passages = (turn.full_response, turn.other_languages) if turn.full_response else (turn.response, ())
    return Transcript(
        outcome=turn.outcome, text=_storable(text), other_languages=passages, producer=IMPORTED_TEXT_PRODUCER
    )


def _from_transcript(interview: LabelledInterview, sitting: Sitting, name: str, where: str) -> ImportedInterview:
    """Check that a transcribed interview has turns and is in the sitting's language, and convert it for storing."""
    if interview.language != sitting.language:
        message = f"{where}: its language is {interview.language}, and the sitting's is {sitting.language}"
        raise InputError(message, "language_differs", id=interview.id[:64])
    if not interview.turns:
        raise InputError(f"{where}: it has no turns", "no_turns", id=interview.id[:64])
    turns = [
        imported_turn(number, _storable(each.question), _answer(each)) for number, each in enumerate(interview.turns, 1)
    ]
    labels = [Labels(function=each.function, appropriate=each.appropriate) for each in interview.turns]
    who = _id_and_name(interview.id, interview.extra("name") or name, where)
    return ImportedInterview(new_session_id(), *who, turns, labels, interview.level)


def _real_names(store: Store, sitting_id: str) -> dict[str, str]:
    """Return the roster's names by id, without those that only repeat the id."""
    return {key: name for key, name in store.sittings.names(sitting_id).items() if name != key}


def name_on_roster(store: Store, sitting_id: str, candidate_id: str) -> str:
    """Return a candidate's name, or "" if the roster gives them none."""
    return _real_names(store, sitting_id).get(read_id(candidate_id, "candidate_id"), "")


def import_transcripts(
    store: Store, by: str, sitting: Sitting, path: Path, names: Names, candidate_id: str | None = None
) -> tuple[list[ImportedInterview], list[str]]:
    """Import all the interviews in a transcript file into a sitting, or none if any is invalid.

    The file may be an interview file or in any format that `mensetsu import` reads. Each interview's id is taken as its
    candidate's id. That of a timed transcript is `candidate_id`, or else the file's name, and someone new to the roster
    is then called `names.on_roster`. Return the interviews and, for an archive, the files in it that were not read.
    """
    found: dict[str, ImportedInterview] = {}
    turns, unread = 0, list[str]()
    if path.name.lower().endswith(INTERVIEW_FILE_SUFFIXES):
        interviews = read_interviews(path, LabelledInterview)
    else:
        reading = Reading(None, sitting.language, names, _real_names(store, sitting.id), candidate_id)
        interviews = read_corpora([path], reading, pass_over=unread.append)
    for interview in interviews:
        where = f"{path}, interview {interview.id[:64]!r}"
        imported = _from_transcript(interview, sitting, names.on_roster, where)
        if found.setdefault(imported.candidate_id, imported) is not imported:
            raise InputError(f"{where}: this id has come before", "id_repeated", id=imported.candidate_id)
        if len(found) > MAX_INTERVIEWS or (turns := turns + len(imported.turns)) > MAX_TURNS:
            message = f"{path}: import at most {MAX_INTERVIEWS} interviews and {MAX_TURNS:,} turns at once"
            raise TooLargeError(message, "import_too_large", interviews=MAX_INTERVIEWS, turns=MAX_TURNS)
    if not found:
        raise InputError("the file holds no interview", "no_interview")
    Imports(store).add(by, sitting.id, list(found.values()))
    return list(found.values()), unread


def import_recording(
    store: Store,
    by: str,
    sitting: Sitting,
    content: bytes,
    candidate_id: str,
    name: str | None,
    channel: Channel | None,
    segments: Sequence[Segment] = (),
) -> ImportedInterview:
    """Store the recording of one whole interview, and queue the job that transcribes and rates it.

    `channel` is the stereo channel that holds only the candidate, if there is one. `segments` say who speaks when, if
    that is known already.
    """
    if not content:
        raise InputError("the recording is empty", "recording_empty")
    if len(content) > MAX_INTERVIEW_BYTES:
        megabytes = MAX_INTERVIEW_BYTES // 10**6
        raise TooLargeError(f"the recording is over the limit of {megabytes} MB", "body_too_large", megabytes=megabytes)
    who = _id_and_name(candidate_id, name, "candidate_id")
    imported = ImportedInterview(new_session_id(), *who, channel=channel, segments=segments)
    store.recordings.put(track_key(imported.session_id, "original"), content)
    try:
        Imports(store).add(by, sitting.id, [imported])
    except BaseException:
        store.recordings.delete(f"{imported.session_id}/")
        raise
    return imported
