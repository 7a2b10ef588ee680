"""An interview with evidence for a report's feedback, stored as the rater would leave it."""

from mensetsu.data.levels import Level
from mensetsu.data.records import Aspect, Ending, ErrorMark, FormUsed, Outcome, Rating, Task, TimedWord, Transcript
from tests.stores import PLAN, QUESTION

TOWN = "I like my town because it has a long river and two quiet parks."
TRIP = "I go to the lake with a train."
SLIP = "I am agree with this plan."
ANSWERS = (
    ("I usually cook noodles when I come home.", "intermediate", "fact", "held"),
    (TOWN, "intermediate", "describe", "held"),
    (TRIP, "advanced", "narrate", "short"),
    (SLIP, "intermediate", "fact", "held"),
)
CRITERIA = {"tasks": 5.2, "length_and_connection": 4.6, "range_of_words": 5.8, "accuracy": 4.1}
FORMS = (("time-clause", 1), ("because-clause", 2))


def heard(text, unsure):
    """`unsure` has the recogniser's confidence in the words that it was not sure of."""
    words = [TimedWord(text=f" {each}", start_s=0, end_s=1, confidence=unsure.get(each, 1)) for each in text.split()]
    return Transcript(outcome=Outcome.ANSWERED, text=text, words=words, producer="scripted")


def interviewed(office, sitting, candidate_id, answers=ANSWERS, unsure=None, forms=FORMS, sure=0.95, **fields):
    """Return the id of a finished session that the machine took for IM. It found an error in `SLIP`."""
    sessions = office.store.sessions
    session_id = office.interviewer.service.open(office.store.sittings.get(sitting), candidate_id).id
    for number, (text, *_) in enumerate(answers, 1):
        sessions.ask(session_id, number, PLAN, QUESTION)
        sessions.answer(session_id, number, str(number), None, heard(text, unsure or {}))
    slips = [number for number, (text, *_) in enumerate(answers, 1) if text == SLIP]
    errors = [ErrorMark(turn=n, start=2, end=4, quote="I [am] agree with this", probability=sure) for n in slips]
    profile = {name: Aspect(summary="", score=score) for name, score in CRITERIA.items()} | {
        "accuracy": Aspect(summary="", score=CRITERIA["accuracy"], errors=errors),
        "grammar": Aspect(summary="", forms=[FormUsed(id=id, name=id, count=1, turns=(turn,)) for id, turn in forms]),
    }
    tasks = [Task(turn=n, level=a[1], function=a[2], result=a[3]) for n, a in enumerate(answers, 1)]
    scores = {"level": Level.IM, "score": 5, "interval": ("IL", "IH"), "cefr": "B1"}
    rating = Rating(id="", profile=profile, tasks=tasks, **scores, **fields)
    sessions.finish(sessions.get(session_id), Ending.SHOWN, "Goodbye.", rating)
    return session_id
