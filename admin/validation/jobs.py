"""The background jobs that keep validations and ratings in step with the version in use and with new blind ratings."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial

from mensetsu.admin.calibration.examples import score_stored
from mensetsu.admin.validation.adoption import enforce
from mensetsu.admin.validation.blind_ratings import select_interviews
from mensetsu.admin.validation.findings import findings
from mensetsu.admin.validation.records import RULES
from mensetsu.admin.validation.rerating import RATE_EVERYONE, predates_training, rate_everyone, rate_everyone_step
from mensetsu.admin.validation.rescoring import rescore
from mensetsu.data.store import Store
from mensetsu.data.store.audit import SERVER
from mensetsu.data.store.jobs import add_job
from mensetsu.data.store.validations import CHECK_VALIDATION
from mensetsu.interview.service import TurnService
from mensetsu.runtime.jobs import Step

SCORE_RATED = "score_rated"
"""The kind of job that scores a language's interviews that people have rated, for a calibration."""


class Piecewise:
    """A job about a language that is done a piece at a time, as `work` yields.

    Hearing an interview again takes minutes, so a step is one turn. What a restart loses is done again.
    """

    def __init__(self, service: TurnService, work: Callable[[TurnService, str], Iterator[None]]) -> None:
        self._service, self._work, self._begun = service, work, dict[str, Iterator[None]]()

    def step(self, language: str) -> bool:
        """Do the next piece of work. Return whether more may remain."""
        self._service.engines.priority.wait_until_idle()
        pieces = self._begun.pop(language, None) or self._work(self._service, language)
        for _ in pieces:
            self._begun[language] = pieces
            return True
        return False


def _check_validation(service: TurnService, language: str) -> Iterator[None]:
    """Score a language's blindly rated interviews, and then hold a pass in force to all of them."""
    store, rater = service.store, service.engines.rater
    while True:
        provenance = rater.provenance(language)  # A calibration may change it at any moment.
        if not (selection := select_interviews(store.database, language, provenance)).unscored:
            break
        for session_id in selection.unscored:
            yield from rescore(service, session_id)
    if len(selection.interviews) >= RULES.least_interviews and store.validations.get(language, provenance.version):
        enforce(store, findings(store, provenance, language))


def validation_steps(service: TurnService) -> dict[str, Step]:
    """Return the function that does each kind of job."""
    return {
        CHECK_VALIDATION: Piecewise(service, _check_validation).step,
        SCORE_RATED: Piecewise(service, score_stored).step,
        RATE_EVERYONE: partial(rate_everyone_step, service),
    }


def queue_check(store: Store, language: str) -> None:
    with store.database.write() as connection:
        add_job(connection, CHECK_VALIDATION, language)


def queue_after_start(service: TurnService) -> None:
    """Queue the jobs that a change of version calls for. A server calls this once, when its models have loaded."""
    for language in service.packs:
        provenance = service.engines.rater.provenance(language)
        if select_interviews(service.store.database, language, provenance).unscored:
            queue_check(service.store, language)
        if predates_training(service.store, language, provenance):
            rate_everyone(service.store, SERVER, language, provenance)
