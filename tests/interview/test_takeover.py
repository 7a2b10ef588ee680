"""One page holds an interview at a time, and what was said outside a turn's answer is kept."""

import pytest

from mensetsu.data.store.sessions import revoke_tokens
from mensetsu.interview.service import MAX_EARLIER
from mensetsu.speech.audio import decode, pcm_of, wav_of
from tests.clients import SPEECH, STORY, Candidate, bearer, refusal, refused
from tests.fakes import tone
from tests.interview.test_streams import PCM, done, send, settle

PART = PCM[:8000]


def earlier(office, candidate, number=1):
    turn = office.store.sessions.get(candidate.id).turns[number - 1]
    return [pcm_of(decode(office.store.recordings.read(each)).samples) for each in turn.earlier_recordings]


def hand_in(candidate, turn=1, headers=None, **body):
    return candidate.client.post(f"{candidate.url}/turns/{turn}/unrated", headers=headers or candidate.headers, **body)


def press(candidate, button, turn=1):
    return candidate.client.put(f"{candidate.url}/turns/{turn}", json={"request": button}, headers=candidate.headers)


def test_only_the_newest_token_answers_and_an_older_one_can_take_over_again(office):
    phone = office.candidate()
    asked = phone.answer(SPEECH).json()["next"]
    laptop = Candidate(office.client, **phone.entry)
    assert (laptop.id, laptop.admission["next"]) == (phone.id, asked)
    resume = phone.client.post(f"{phone.url}/resume", headers=phone.headers)
    assert {refused(each) for each in (phone.put(2), send(phone, 0, PCM, 2), resume)} == {"taken_over"}
    assert laptop.put(2).status_code == 200
    phone.headers = bearer(phone.client.post(f"{phone.url}/take-over", headers=phone.headers).json()["token"])
    assert (refused(laptop.put(3)), phone.put(3).status_code) == ("taken_over", 200)


def test_the_tokens_of_a_replaced_code_open_nothing_and_say_why(office):
    older = office.candidate()
    old = Candidate(office.client, **older.entry)
    with office.store.database.write() as connection:
        revoke_tokens(connection, old.id, "new_code")
    assert Candidate(office.client, **old.entry).put(1).status_code == 200
    for page in (older, old):
        take_over = page.client.post(f"{page.url}/take-over", headers=page.headers)
        assert {refused(each) for each in (page.put(2), take_over, hand_in(page, content=SPEECH))} == {"new_code"}
        assert office.store.sessions.opened_by(page.admission["token"]) is None


@pytest.mark.parametrize("then", ["another stream", "a whole file", "a button", "a takeover", "the staff end it"])
def test_a_stream_that_is_not_the_answer_is_listed_at_once_and_compressed_later(office, then):
    candidate = office.candidate()
    send(candidate, 0, PART, name="00000000")
    if then == "a takeover":
        candidate = Candidate(office.client, **candidate.entry)
    if then in ("another stream", "the staff end it"):
        send(candidate, 0, PCM)
    {
        "another stream": lambda: done(candidate, 1),
        "a button": lambda: press(candidate, "slower"),
        "the staff end it": lambda: office.post(f"/sessions/{candidate.id}/finish"),
    }.get(then, lambda: candidate.put(1))()
    assert earlier(office, candidate) == [PART]

    office.post(f"/sessions/{candidate.id}/finish")
    turn = settle(office, candidate).turns[0]
    assert (earlier(office, candidate), turn.earlier_recordings[0].media_type) == ([PART], "audio/flac")
    named = [key for each in (turn.recording, *turn.earlier_recordings) if each for key in each.chunks]
    assert office.store.recordings.keys(f"{candidate.id}/") == sorted(named)


def test_a_chunk_that_lands_just_after_the_answer_is_kept_too(office):
    candidate = office.candidate()
    send(candidate, 0, PART)
    press(candidate, "decline")
    first = office.store.sessions.get(candidate.id).turns[0].earlier_recordings[0].chunks[-1]
    office.store.recordings.put(f"{first[:-1]}1", PCM)
    settle(office, candidate)
    assert earlier(office, candidate) == [PART + PCM]


def test_an_answer_that_comes_after_the_end_is_kept_and_changes_no_rating(office):
    _, (code, other_code) = office.sitting(typed_answers=True)
    candidate = Candidate(office.client, code=code)
    candidate.answer(STORY["en"])
    by_code = {"X-Candidate-Code": code}
    assert refusal(hand_in(candidate, 2, by_code, content=SPEECH), 403)
    office.post(f"/sessions/{candidate.id}/finish")
    ratings = office.store.sessions.get(candidate.id).ratings
    assert refused(candidate.put(2, wav_of(PCM))) == "finished"
    assert refusal(hand_in(candidate, 2, {"X-Candidate-Code": other_code}, content=SPEECH), 403)
    for headers in (by_code, candidate.headers):
        assert hand_in(candidate, 2, headers, content=wav_of(PCM)).json() == {"kept": True}
        assert hand_in(candidate, 2, headers, json={"text": "Too late."}).json() == {"kept": True}
    assert hand_in(candidate, 1, json={"text": STORY["en"]}).json() == {"kept": False}
    session = settle(office, candidate)
    assert (earlier(office, candidate, 2), session.ratings) == ([PCM], ratings)
    assert [turn.earlier_texts for turn in session.turns] == [(), ("Too late.",)]


def test_what_cannot_be_kept_is_refused(office):
    candidate = office.candidate()
    assert "has not been asked" in refusal(hand_in(candidate, 2, content=SPEECH), 404)
    assert "audio file" in refusal(hand_in(candidate, json={"request": "slower"}), 422)
    assert refusal(hand_in(candidate, content=b"not a sound"), 422)
    office.store.sessions.keep(candidate.id, 1, texts=list(map(str, range(MAX_EARLIER))))
    assert "at most" in refusal(hand_in(candidate, content=tone(0.2)), 413)


def test_never_studied_ends_the_interview_whenever_it_is_offered(office):
    modest, beginner = (office.candidate(typed_answers=True) for _ in range(2))
    second = "I work in a small shop near the station, and I like it very much."
    assert not modest.answer(STORY["en"], second).json()["next"]["offers_never_studied"]
    assert beginner.answer("Yes.", "No.").json()["next"]["offers_never_studied"]
    assert press(beginner, "never_studied", 3).json()["state"] == "finished"


def test_an_old_page_does_not_end_an_interview_that_has_gone_on(office):
    (candidate := office.candidate()).answer(SPEECH)
    assert refused(office.call(f"POST /sessions/{candidate.id}/finish", params={"asked": 1})) == "changed_meanwhile"
    for _ in range(2):
        assert office.ok(f"POST /sessions/{candidate.id}/finish", params={"asked": 2})["state"] == "finished"
