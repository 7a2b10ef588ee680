from contextlib import closing

import pytest

from mensetsu.data.records import State
from mensetsu.interview.answers import Answer
from tests.clients import SPEECH, STORY, Candidate
from tests.fakes import scripted_interviewer


@pytest.fixture
def service(home):
    with closing(scripted_interviewer(home)) as interviewer:
        yield interviewer.service


def first_question(service):
    return service.advance(service.open(service.store.sittings.trials("en"), seed=0))


def test_a_turn_over_http_loads_its_session_once(office, monkeypatch):
    candidate = Candidate(office.client, code=office.sitting(typed_answers=True)[1][0])
    loads, get = [], office.store.sessions.get
    monkeypatch.setattr(office.store.sessions, "get", lambda key: loads.append(key) or get(key))
    assert [candidate.put(*turn).json()["next"]["turn"] for turn in enumerate((SPEECH, STORY["en"]), 1)] == [2, 3]
    assert loads == [candidate.id] * 2


def test_each_step_returns_the_session_as_it_is_stored(service):
    session = first_question(service)
    for answer in (Answer(text=STORY["en"]), Answer(audio=SPEECH), Answer(text=""), Answer(problem="No microphone.")):
        session = service.store_answer(session, len(session.turns), answer)
        assert session == service.store.sessions.get(session.id)
        session = service.advance(session)
        assert session == service.store.sessions.get(session.id)
    assert len(session.turns) == 5


def test_an_outdated_session_repeats_no_step(service):
    asked, answer = first_question(service), Answer(audio=SPEECH)
    waiting = service.store_answer(asked, 1, answer)
    current = service.advance(waiting)
    assert service.advance(waiting) == service.store_answer(asked, 1, answer) == current
    assert service.store.sessions.get(asked.id) == current


def test_an_outdated_session_does_not_pause_an_interview_that_was_resumed(service):
    session = first_question(service)
    while session.state is State.ASKING:
        session = service.advance(service.store_answer(session, len(session.turns), Answer(problem="No microphone.")))
    assert session.state is State.PAUSED
    service.resume(session)
    assert service.advance(session.model_copy(update={"state": State.WAITING})).state is State.ASKING
