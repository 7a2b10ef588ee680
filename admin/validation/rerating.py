"""The background job that rates a language's stored interviews again after a change of version.

It adds a rating to each, from the stored transcripts and verdicts. Earlier ratings, people's levels and released
reports stay as they are. It starts by itself after an institution's own training, and otherwise when an admin asks, so
that an upgrade changes no one's level.
"""

from __future__ import annotations

import logging
from contextlib import suppress

from sqlalchemy import Connection, Select, func, select

from mensetsu.admin.placement.equating import refit_language
from mensetsu.data.errors import NotFoundError
from mensetsu.data.provenance import Provenance
from mensetsu.data.records import Record
from mensetsu.data.store import Store
from mensetsu.data.store.audit import record
from mensetsu.data.store.jobs import add_job, jobs
from mensetsu.data.store.results import result_row
from mensetsu.data.store.schema import ratings, results, sessions, turns
from mensetsu.interview.rating import rate_session
from mensetsu.interview.service import TurnService
from mensetsu.runtime.engines import BusyError

RATE_EVERYONE = "rate_everyone"
"""The kind of job. Its subject is `LANGUAGE/ID`, and it rates the first outdated session whose id follows `ID`."""

log = logging.getLogger(__name__)


class Rerating(Record):
    """How many of a language's interviews were last rated by another version, and whether they are being rated."""

    outdated: int
    running: bool


def _by_other_versions(language: str, version: str) -> Select[str]:
    query = select(results.c.session_id).join(sessions).where(sessions.c.language == language, ~sessions.c.set_aside)
    return query.where(results.c.version != version)


def _changes(connection: Connection, language: str, provenance: Provenance) -> dict[str, list[str]]:
    """Return each other version that last rated an interview, with the names of its parts that have since changed."""
    latest = select(func.max(ratings.c.number)).join(results, results.c.session_id == ratings.c.session_id)
    others = latest.where(ratings.c.session_id.in_(_by_other_versions(language, provenance.version).correlate(None)))
    query = select(ratings.c.rating).where(ratings.c.number.in_(others.group_by(results.c.version).correlate(None)))
    return {
        each.get("version", ""): provenance.changed_from(each.get("parts", {})) for each in connection.scalars(query)
    }


def _outdated(connection: Connection, language: str, provenance: Provenance) -> Select[str]:
    """Select the sessions to rate again.

    One that differs only in its sitting's scale, or in the Whisper that transcribed it, would not change.
    """
    changes = {each: set(parts) - {"scale"} for each, parts in _changes(connection, language, provenance).items()}
    same = [version for version, parts in changes.items() if parts == {"whisper"}]
    scaled = [version for version, parts in changes.items() if not parts]
    producer = turns.c.transcript["producer"].as_string()
    spoken = select(turns.c.number).where(turns.c.session_id == results.c.session_id, producer.startswith("whisper "))
    unchanged = results.c.version.in_(scaled) | (results.c.version.in_(same) & spoken.exists())
    return _by_other_versions(language, provenance.version).where(~unchanged)


def rerating_in(connection: Connection, language: str, provenance: Provenance) -> Rerating:
    """Count the interviews that this version has yet to rate."""
    outdated = connection.scalar(
        select(func.count()).select_from(_outdated(connection, language, provenance).subquery())
    )
    queued = select(jobs.c.subject).where(jobs.c.kind == RATE_EVERYONE, jobs.c.subject.startswith(f"{language}/"))
    return Rerating(outdated=outdated, running=bool(outdated and connection.scalar(queued.limit(1))))


def rate_everyone(store: Store, by: str, language: str, provenance: Provenance) -> Rerating:
    """Queue the job, unless every interview in the language was last rated by this version."""
    with store.database.write() as connection:
        if not (before := rerating_in(connection, language, provenance)).outdated:
            return before
        add_job(connection, RATE_EVERYONE, f"{language}/")
        if not before.running:
            record(
                connection,
                by,
                "validation.rate_again",
                language=language,
                version=provenance.version,
                count=before.outdated,
            )
    return Rerating(outdated=before.outdated, running=True)


def predates_training(store: Store, language: str, provenance: Provenance) -> bool:
    """Return whether any interview was last rated without a model that the institution has since trained."""
    if not provenance.retrained:
        return False
    with store.database.read() as connection:
        changed = {part for parts in _changes(connection, language, provenance).values() for part in parts}
    return not changed.isdisjoint(provenance.retrained)


def _rate(service: TurnService, session_id: str) -> None:
    """Add a rating by the version in use. A session that has just been corrected is left to the job that follows."""
    store, rater = service.store, service.engines.rater
    while True:
        session = store.sessions.get(session_id)
        assert session.ending is not None
        ending, rating = rate_session(session, session.ending, rater, service.packs[session.language])
        with store.database.write() as connection:
            if (result := result_row(connection, session_id)).stale or result.version == rating.version:
                return
            stored = connection.scalar(select(func.count()).where(ratings.c.session_id == session_id))
            if stored == len(session.ratings):
                connection.execute(sessions.update().where(sessions.c.id == session_id).values(ending=ending))
                store.sessions.insert_rating(connection, session_id, rating)
                return


def rate_next(service: TurnService, language: str, after: str) -> str | None:
    """Rate the first outdated session whose id follows `after`, and return its id.

    If there is none, link the other scores to the new ratings, and return None.
    """
    with service.store.database.read() as connection:
        query = _outdated(connection, language, service.engines.rater.provenance(language))
        session_id = connection.scalar(
            query.where(results.c.session_id > after).order_by(results.c.session_id).limit(1)
        )
    if session_id:
        try:
            with suppress(NotFoundError):  # Anyone may be erased at any moment.
                _rate(service, session_id)
        except (BusyError, OSError):
            raise
        except Exception:
            # It keeps its rating and is still counted as outdated, and those after it get their turn.
            log.exception("Session %s could not be rated again.", session_id)
    else:
        refit_language(service.store.database, language)
    return session_id


def rate_everyone_step(service: TurnService, subject: str) -> bool:
    """Rate one session, and queue the job for the next, so that other jobs run in between."""
    service.engines.priority.wait_until_idle()
    language, _, after = subject.partition("/")
    if session_id := rate_next(service, language, after):
        with service.store.database.write() as connection:
            add_job(connection, RATE_EVERYONE, f"{language}/{session_id}")
    return False
