"""Staff and candidates as clients of the HTTP API."""

import contextlib

from fastapi.testclient import TestClient

from mensetsu.admin.accounts.users import Users
from mensetsu.app import create_app
from mensetsu.data.levels import Level
from mensetsu.data.records import Ending, Rating
from mensetsu.data.store.accounts import User
from mensetsu.data.store.jobs import jobs
from mensetsu.settings import Settings
from tests.fakes import scripted_interviewer, tone

ROSTER = "id,name\n001,Candidate One\n002,Candidate Two\n"
CLASSES = [{"name": name, "lowest": level} for name, level in (("Low", "NL"), ("Middle", "IL"), ("Top", "AL"))]
SPEECH = tone(0.3)
MUTED = tone(0.3, hertz=0)
# The scripted recogniser hears one sentence every time, which the rater leaves out as recited.
STORY = {
    "en": "Last summer I went to the mountains with my brother, and we walked for days because the bus had stopped.",
    "ja": "去年の夏、兄と山に行きましたが、バスが止まってしまったので、三日間も歩きました。",
}


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


def refusal(response, status):
    """The one message of an error."""
    assert response.status_code == status, response.text
    message = response.json()["detail"]
    assert isinstance(message, str)
    return message


def refused(response):
    """The code of what a sitting's rules forbid."""
    assert response.status_code == 409, response.text
    return response.json()["code"]


def roster_of(count):
    return "id,name,written\n" + "".join(f"{number},Candidate {number},{number * 11}\n" for number in range(count))


def recordings(office, candidate):
    return [
        path.read_bytes() for path in sorted((office.home / "recordings" / candidate.id).rglob("*")) if path.is_file()
    ]


def failing(error):
    def fail(*_):
        raise error

    return fail


class Candidate:
    def __init__(self, client, **entry):
        response = client.post("/api/v1/sessions", json={"consent": True, **entry})
        assert response.is_success, response.text
        self.client, self.entry, self.admission = client, entry, response.json()
        self.id, self.headers = self.admission["id"], bearer(self.admission["token"])
        self.url = f"/api/v1/sessions/{self.id}"

    def put(self, turn, answer=SPEECH, headers=None):
        """`answer` is a body, or the text of a typed answer."""
        body = {"json": {"text": answer}} if isinstance(answer, str) else {"content": answer}
        return self.client.put(f"{self.url}/turns/{turn}", headers=self.headers | (headers or {}), **body)

    def state(self):
        return self.client.get(f"{self.url}/state", headers=self.headers).json()

    def answer(self, *answers):
        """Answer the coming turns, and give the last response."""
        for answer in answers:
            response = self.put(self.state()["next"]["turn"], answer)
            assert response.is_success, response.text
        return response

    def sit(self, answer=SPEECH):
        """Give one answer to every question, up to the end."""
        standing = self.state()
        while standing["state"] == "asking":
            standing = self.put(standing["next"]["turn"], answer).json()
        return standing


class Office:
    """A server's staff. `get` and `post` act as its admin."""

    def __init__(self, client, interviewer, home):
        self.client, self.interviewer, self.home, self.store = client, interviewer, home, interviewer.service.store
        self.tokens = {role: Users(self.store).issue(User(name=role, role=role)) for role in ("admin", "examiner")}

    def get(self, path, **options):
        return self.client.get(f"/api/v1{path}", headers=bearer(self.tokens["admin"]), **options)

    def post(self, path, headers=None, **options):
        return self.client.post(f"/api/v1{path}", headers=bearer(self.tokens["admin"]) | (headers or {}), **options)

    def call(self, route, who="admin", **options):
        """`route` is a method and a path. A name that is new becomes an examiner."""
        if who not in self.tokens:
            self.tokens[who] = Users(self.store).issue(User(name=who, role="examiner"))
        method, path = route.split(" ", 1)
        return self.client.request(method, f"/api/v1{path}", headers=bearer(self.tokens[who]), **options)

    def ok(self, route, who="admin", **options):
        response = self.call(route, who, **options)
        assert response.status_code == 200, response.text
        return response.json()

    def roster(self, sitting):
        return {each["id"]: each for each in self.ok(f"GET /sittings/{sitting}/roster")["candidates"]}

    def listed(self, sitting, which="results", who="admin", **query):
        """The rows of a list, by id and in order."""
        return {each["id"]: each for each in self.ok(f"GET /sittings/{sitting}/{which}", who, params=query)["items"]}

    def rated(self, sitting, candidate_id, score, reach=0.3, flags=(), **fields):
        """The id of a finished session with no turns, which the machine has rated so."""
        session_id = self.interviewer.service.open(self.store.sittings.get(sitting), candidate_id).id
        low, level, high = (Level.nearest(score + step) for step in (-reach, 0, reach))
        rating = Rating(id="", level=level, score=score, interval=(low, high), cefr=level.cefr, flags=flags, **fields)
        self.store.sessions.finish(self.store.sessions.get(session_id), Ending.SHOWN, "Goodbye.", rating)
        return session_id

    def work(self, *kinds):
        """Do the jobs of these kinds, as if their time had come. Gives their subjects."""
        with self.store.database.read() as connection:
            due = connection.execute(jobs.select().where(jobs.c.kind.in_(kinds))).all()
        for job in due:
            while self.interviewer.steps[job.kind](job.subject):
                pass
            self.store.jobs.done(job)
        return [job.subject for job in due]

    def sitting(self, roster=ROSTER, **fields):
        """A new sitting's id, and its codes."""
        sitting = self.post("/sittings", json={"name": "Placement", "language": "en", **fields}).json()["id"]
        enrolled = self.post(f"/sittings/{sitting}/roster", content=roster).json()
        return sitting, [each["code"] for each in enrolled["candidates"]]

    def candidate(self, **fields):
        """The first candidate of a new sitting, at their first question."""
        return Candidate(self.client, code=self.sitting(**fields)[1][0])

    def session(self, candidate):
        return self.get(f"/sessions/{candidate.id}").json()


@contextlib.contextmanager
def open_office(home, caller="127.0.0.1", **settings):
    """An application in this process. `caller` is only the address that its requests say they are from."""
    with contextlib.closing(scripted_interviewer(home, database_url=settings.get("database_url"))) as interviewer:
        app = create_app(Settings(home=home, **settings), interviewer)
        with TestClient(app, base_url="http://localhost", client=(caller, 50000)) as client:
            yield Office(client, interviewer, home)


def served_candidate(office, served):
    return Candidate(served, code=office.sitting()[1][0])
