"""Checking and storing interviews that people held."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from pathlib import Path

from mensetsu.admin.imports.state import Channel, Held, Imports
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

MOST_INTERVIEWS, MOST_TURNS = 500, 20_000
TYPED_OUT = "transcript"
"""The producer of a text that came with the file."""
UNPLANNED = Plan(phase=Phase.LEVEL_CHECK, level=Major.NOVICE, function=Function.NONE, topic="", reason="")


def track_key(session_id: str, name: str) -> str:
    return f"{session_id}/import/{name}"


def imported_turn(number: int, question: str, answer: Transcript, **recordings: Recording | None) -> Turn:
    asked, times = Question(text=question, core=question, source=""), {"asked_at": now(), "answered_at": now()}
    return Turn.model_validate(
        {"number": number, "plan": UNPLANNED, "question": asked, "transcript": answer, **times, **recordings}
    )


def _storable(text: str) -> str:
    return text.replace("\0", " ")


def _whose(candidate_id: str, name: object, where: str) -> tuple[str, str]:
    if len(candidate_id := read_id(candidate_id, where)) > MAX_CHARS["id"]:
        raise InputError(f"{where}: the id may hold at most {MAX_CHARS['id']} characters")
    return candidate_id, " ".join(_storable(str(name or "")).split())[: MAX_CHARS["name"]] or candidate_id


def _held(interview: LabelledInterview, sitting: Sitting, where: str) -> Held:
    if interview.language != sitting.language:
        raise InputError(f"{where}: its language is {interview.language}, and the sitting's is {sitting.language}")
    if not interview.turns:
        raise InputError(f"{where}: it has no turns")
    turns = [
        imported_turn(
            number,
            _storable(each.question),
            Transcript(outcome=each.outcome, text=_storable(each.response), producer=TYPED_OUT),
        )
        for number, each in enumerate(interview.turns, 1)
    ]
    labels = [Labels(function=each.function, appropriate=each.appropriate) for each in interview.turns]
    return Held(new_session_id(), *_whose(interview.id, interview.extra("name"), where), turns, labels, interview.level)


def _interviews(path: Path, language: str) -> Iterator[LabelledInterview]:
    if path.name.lower().endswith((".jsonl", ".jsonl.gz", ".json", ".ndjson")):
        return read_interviews(path, LabelledInterview)
    return read_corpora([path], language=language)


def import_transcripts(store: Store, by: str, sitting: Sitting, paths: Iterable[Path]) -> list[Held]:
    """Interview files, and whatever `mensetsu import` reads. An interview's id is its candidate's."""
    found: dict[str, Held] = {}
    turns = 0
    for path in paths:
        for interview in _interviews(path, sitting.language):
            held = _held(interview, sitting, where := f"{path}, interview {interview.id[:64]!r}")
            if found.setdefault(held.candidate_id, held) is not held:
                raise InputError(f"{where}: this id has come before")
            if len(found) > MOST_INTERVIEWS or (turns := turns + len(held.turns)) > MOST_TURNS:
                raise TooLargeError(
                    f"{path}: import at most {MOST_INTERVIEWS} interviews and {MOST_TURNS:,} turns at once"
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
) -> Held:
    if not content:
        raise InputError("the recording is empty")
    if len(content) > MAX_INTERVIEW_BYTES:
        raise TooLargeError(f"the recording is over the limit of {MAX_INTERVIEW_BYTES // 10**6} MB")
    held = Held(new_session_id(), *_whose(candidate_id, name, "candidate_id"), channel=channel)
    store.recordings.put(track_key(held.session_id, "original"), content)
    try:
        Imports(store).add(by, sitting.id, [held])
    except BaseException:
        store.recordings.delete(f"{held.session_id}/")
        raise
    return held
