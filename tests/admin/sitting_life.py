"""The steps of a sitting's life, taken through the HTTP API, with a record of what the server has acknowledged.

A step returns whether it took effect. One that the rules forbid is refused or skipped, and leaves the record as it was.
"""

import contextlib
import copy
import hashlib
import itertools
from dataclasses import dataclass, field

import numpy as np

from mensetsu.data.store.accounts import id_of
from mensetsu.data.store.backup.create import back_up
from mensetsu.data.store.backup.restore import restore
from mensetsu.data.store.jobs import ERASE_COPIES, FINAL_PASS, RATE_AGAIN, REWRITE, SHARED_ANSWERS, SWEEP
from mensetsu.speech.audio import wav_of
from tests.clients import CLASSES, STORY, Candidate, open_office, refused
from tests.fakes import FAILED

PEOPLE = 2
EXAMINERS = ("first", "second", "third")
LEVELS = ("NM", "IM", "IM", "AM", None)


@dataclass
class Interview:
    """What the server has acknowledged of one attempt."""

    sounds: dict = field(default_factory=dict)
    """The PCM of each file and stream, by its turn and a name."""
    texts: list = field(default_factory=list)
    ratings: list = field(default_factory=list)
    is_over: bool = False
    is_set_aside: bool = False


@dataclass
class Person:
    id: str
    name: str
    key: str
    interviews: dict = field(default_factory=dict)
    moved_to: str | None = None
    report: dict | None = None
    """The result as it was listed when it was released."""


class Life:
    """A home with one sitting. A restore takes `people` and `classes` back, and leaves the record of revocations."""

    def __init__(self, folder, dice):
        self.folder, self.home, self.dice, self.numbers = folder, folder / "home", dice, itertools.count(1)
        self.people, self.classes, self.backups = [], copy.deepcopy(CLASSES), []
        self.codes, self.session_ids, self.tokens, self.withdrawals = {}, {}, {}, []
        self.erased, self.dead_codes, self.dead_tokens = [], [], []
        self.server = contextlib.ExitStack()
        """Whoever makes a `Life` closes this, even after a failure. A server left running keeps Python from exiting."""

    def begin(self):
        self.start({})
        self.sitting = self.staff("POST /sittings", name="Life", language="en", typed_answers=True, classes=CLASSES)[
            "id"
        ]
        for name in (*EXAMINERS, "leaver"):
            self.office.ok("GET /me", name)
        for _ in range(PEOPLE):
            self.enrol(str(next(self.numbers)))

    def start(self, tokens):
        self.office, self.pages = self.server.enter_context(open_office(self.home)), {}
        self.office.tokens = tokens | self.office.tokens

    def acknowledged(self, send):
        """Send a request, sometimes twice as after a lost reply. Return the reply, or None after a coded refusal."""
        response = send()
        if response.status_code == 409:
            assert refused(response)
            return None
        assert response.is_success, response.text
        if self.dice.random() < 0.4:
            again = send()
            assert (again.status_code, again.json()) == (response.status_code, response.json())
        return response.json()

    def staff(self, route, who="admin", **body):
        method, path = route.split()
        headers = {"Authorization": f"Bearer {self.office.tokens[who]}", "Idempotency-Key": f"{next(self.numbers):016}"}
        return self.acknowledged(
            lambda: self.office.client.request(method, f"/api/v1{path}", json=body, headers=headers)
        )

    def someone(self, condition=lambda _: True):
        return self.dice.choice([each for each in self.people if condition(each)] or [None])

    def some_interview(self, is_over):
        """Return a session's id and its record, preferring one that is not set aside, or None if there is none."""
        found = [pair for each in self.people for pair in each.interviews.items() if pair[1].is_over == is_over]
        return self.dice.choices(found, [1 if each.is_set_aside else 5 for _, each in found])[0] if found else None

    def dossier(self, person):
        return self.office.ok(f"GET /candidates/{person.key}")

    def enrol(self, roster_id):
        added = self.staff(f"POST /sittings/{self.sitting}/candidates", id=roster_id, name=f"Zyx{next(self.numbers)}w")
        self.people.append(Person(roster_id, added["name"], key := added["key"]))
        self.codes[key], self.session_ids[key], self.tokens[key] = added["code"], set(), []

    # What candidates do.

    def open_page(self, person):
        page = self.pages[person.key] = Candidate(self.office.client, code=self.codes[person.key])
        page.interview = person.interviews.setdefault(page.id, Interview())
        self.session_ids[person.key].add(page.id)
        self.tokens[person.key].append((f"{page.url}/state", page.headers))
        assert (page.admission["state"] == "finished") == page.interview.is_over
        return page

    def asked(self):
        """Return a page that shows a question, and its turn's number. Whoever has no page joins first."""
        for person in self.dice.sample(self.people, len(self.people)):
            page = self.pages.get(person.key) or self.open_page(person)
            if not page.interview.is_over:
                page.person = person
                return page, page.state()["next"]["turn"]
        return None, None

    def pcm(self):
        """Return 0.1 s of a tone that nobody has made before."""
        return (9000 * np.sin(np.arange(1600) * (0.05 + next(self.numbers) / 1000))).astype("<i2").tobytes()

    def answer(self, page, turn, **body):
        standing = self.acknowledged(lambda: page.client.put(f"{page.url}/turns/{turn}", headers=page.headers, **body))
        page.interview.is_over = standing["state"] == "finished"
        return True

    def stream(self, page, turn):
        """Send some chunks of a new stream, and return the answer that would end it."""
        name, chunks = f"{next(self.numbers):08x}", [self.pcm() for _ in range(self.dice.randint(1, 3))]
        for index, pcm in enumerate(chunks):
            url = f"{page.url}/turns/{turn}/streams/{name}/{index}"
            assert self.acknowledged(lambda url=url, pcm=pcm: page.client.put(url, headers=page.headers, content=pcm))
        page.interview.sounds[turn, name] = whole = b"".join(chunks)
        return {"stream": name, "chunks": len(chunks), "sha256": hashlib.sha256(whole).hexdigest()}

    def type_in(self, page, turn, text):
        page.interview.texts.append((turn, text))
        return self.answer(page, turn, json={"text": text})

    def hand_in(self, page, turn):
        """Answer from a page that has lost the interview. That is refused, and the page has it kept for examiners."""
        wav = wav_of(pcm := self.pcm())
        assert refused(page.put(turn, wav)) in ("taken_over", "finished", "answered")
        url = f"{page.url}/turns/{turn}/unrated"
        assert self.acknowledged(lambda: page.client.post(url, headers=page.headers, content=wav))["kept"]
        page.interview.sounds[turn, str(next(self.numbers))] = pcm

    def join(self):
        return bool(self.open_page(self.someone()))

    def answer_typed(self):
        page, turn = self.asked()
        return page and self.type_in(page, turn, f"{STORY['en']} I was {next(self.numbers)} years old.")

    def answer_whole(self):
        page, turn = self.asked()
        if page:
            page.interview.sounds[turn, "whole"] = pcm = self.pcm()
        return page and self.answer(page, turn, content=wav_of(pcm))

    def answer_streamed(self):
        page, turn = self.asked()
        return page and self.answer(page, turn, json=self.stream(page, turn))

    def break_off(self):
        page, turn = self.asked()
        return page and self.stream(page, turn)

    def answer_to_the_end(self):
        page, turn = self.asked()
        while page and not page.interview.is_over:
            self.type_in(page, turn, f"I {FAILED} about {next(self.numbers)} things.")
            turn += 1
        return page

    def second_device(self):
        old, turn = self.asked()
        if old:
            self.stream(old, turn)
            assert self.open_page(old.person).admission["next"]["turn"] == turn
            self.hand_in(old, turn)
        return old

    def ask_for_review(self):
        if person := self.someone(lambda each: each.report):
            body = {"code": self.codes[person.key], "message": "Please listen again."}
            return self.acknowledged(lambda: self.office.client.post("/api/v1/reports/review", json=body))
        return False

    # What staff do.

    def end(self):
        page, turn = self.asked()
        if page:
            assert self.staff(f"POST /sessions/{page.id}/finish", "first")["state"] == "finished"
            page.interview.is_over = True
            if self.dice.random() < 0.5:
                self.hand_in(page, turn)
        return page

    def new_code(self):
        key = self.someone().key
        self.dead_codes.append(self.codes[key])
        self.codes[key] = self.staff(f"POST /candidates/{key}/code")["code"]
        self.dead_tokens += self.tokens[key][-2:]
        self.tokens[key] = []
        self.pages.pop(key, None)
        return True

    def set_aside(self, person, session_id):
        person.interviews[session_id].is_over = person.interviews[session_id].is_set_aside = True
        if person.report and person.report["session_id"] == session_id:
            person.report = None
        self.pages.pop(person.key, None)

    def reset(self):
        if not (person := self.someone(lambda each: each.interviews)):
            return False
        if done := self.staff(f"POST /candidates/{person.key}/reset", reason="A broken headset."):
            kept = [name for name, each in person.interviews.items() if not each.is_set_aside]
            self.set_aside(person, session_id := (kept or [*person.interviews])[-1])
            self.withdrawals.append((person.key, session_id))
        return done

    def retake(self):
        person = self.someone(lambda each: any(one.is_over for one in each.interviews.values()))
        if done := person and self.staff(f"POST /candidates/{person.key}/retake"):
            self.pages.pop(person.key, None)
        return done

    def cancel_retake(self):
        for person in self.dice.sample(self.people, len(self.people)):
            has_begun = self.dossier(person)["result"]["retake"] == "under_way"
            if self.staff(f"DELETE /candidates/{person.key}/retake"):
                if has_begun:
                    self.set_aside(person, [*person.interviews][-1])
                self.pages.pop(person.key, None)
                return True
        return False

    def after_a_while(self):
        """Let the jobs run, more often than not. Until they have, an interview with a streamed answer has no rating."""
        if self.dice.random() < 0.7:
            self.run_jobs()

    def rate(self, who, adjudicate):
        self.after_a_while()
        if not (found := self.some_interview(is_over=True)):
            return False
        level = self.dice.choice(LEVELS)
        if done := self.staff(f"POST /sessions/{found[0]}/ratings", who, level=level, adjudicate=adjudicate):
            found[1].ratings.append((who, "adjudicator" if adjudicate else "examiner", level))
        return done

    def rate_as_examiner(self):
        return self.rate(self.dice.choice(EXAMINERS), adjudicate=False)

    def rate_as_admin(self):
        return self.rate("admin", adjudicate=self.dice.random() < 0.7)

    def draw_for_blind_rating(self):
        found = self.some_interview(is_over=False) or self.some_interview(is_over=True)
        return found and self.staff(f"PUT /sessions/{found[0]}/blind", blind=True)

    def move(self):
        person, to = self.someone(), self.dice.choice(self.classes)["name"]
        person.moved_to = to
        return self.staff(f"PUT /candidates/{person.key}/class", class_name=to, reason="Their teacher asked.")

    def move_back(self):
        if person := self.someone(lambda each: each.moved_to):
            person.moved_to = None
        return person and self.staff(f"DELETE /candidates/{person.key}/class")

    def change_classes(self):
        """Rename a class, or move the middle one's cut."""
        classes, renamed = copy.deepcopy(self.classes), {}
        if self.dice.random() < 0.5:
            one = self.dice.choice(classes)
            renamed[one["name"]] = one["name"] = f"Class {next(self.numbers)}"
        else:
            classes[1]["lowest"] = self.dice.choice(
                [each for each in ("NM", "IL", "IH") if each != classes[1]["lowest"]]
            )
        assert self.staff(f"PATCH /sittings/{self.sitting}", classes=classes, seen={"classes": self.classes})
        self.classes = classes
        for person in self.people:
            person.moved_to = renamed.get(person.moved_to, person.moved_to)
            if person.report:
                person.report["class_name"] = renamed.get(name := person.report["class_name"], name)
        return True

    def release(self):
        self.after_a_while()
        keys, before = [each.key for each in self.people], self.office.listed(self.sitting)
        choice = self.dice.choice([{"keys": keys}, {"keys": keys}, {"which": "reviewed"}, {"which": "unflagged"}])
        count = self.staff(f"POST /sittings/{self.sitting}/release", **choice)
        if not count["released"]:
            return False
        after = self.office.listed(self.sitting)
        told = [each for each in self.people if after[each.id]["released_at"] != before[each.id]["released_at"]]
        assert len(told) == count["released"]
        for person in told:
            person.report = result = before[person.id]
            assert result["stage"] in (None, "unreviewed", "reviewed") and not result["move_outdated"]
            assert after[person.id]["release"] == "released"
        return told

    def withdraw(self):
        if person := self.someone(lambda each: each.report):
            person.report = None
            self.withdrawals.append((person.key, None))
        return person and self.staff(f"DELETE /candidates/{person.key}/release")

    def erase(self):
        """Erase someone, and enrol another person, sometimes under the same id."""
        person = self.someone()
        assert self.staff(f"DELETE /candidates/{person.key}") == {"interviews": len(person.interviews)}
        self.people.remove(person)
        self.erased.append(person)
        self.dead_codes.append(self.codes[person.key])
        self.dead_tokens += self.tokens[person.key][-2:]
        self.enrol(self.dice.choice([person.id, str(next(self.numbers))]))
        return True

    def disable_examiner(self):
        self.dead_tokens.append(("/api/v1/me", {"Authorization": f"Bearer {self.office.tokens['leaver']}"}))
        return self.staff(f"PATCH /users/{id_of('leaver')}", disabled=True)

    # What the server and its operator do.

    def run_jobs(self):
        return self.office.work(FINAL_PASS, RATE_AGAIN, SHARED_ANSWERS, SWEEP, REWRITE, ERASE_COPIES)

    def back_up(self):
        back_up(self.office.store, self.home, path := self.folder / f"{next(self.numbers)}.tar")
        self.backups.append((path, copy.deepcopy((self.people, self.classes)), len(self.withdrawals)))
        return True

    def restore(self):
        """Stop the server, restore any one of the backups, and start again."""
        if not self.backups:
            return False
        path, then, known = self.dice.choice(self.backups)
        self.server.close()
        counting_again = restore(path, self.home, None, replace=True).counting_again
        self.start(self.office.tokens)
        people, self.classes = copy.deepcopy(then)
        self.people = [each for each in people if each.key not in {one.key for one in self.erased}]
        kept = {name for each in self.people for name, one in each.interviews.items() if not one.is_set_aside}
        assert kept >= {*counting_again} >= kept & {name for _, name in self.withdrawals[known:]}
        for person in (each for each in self.people if each.report):
            if {(person.key, None), (person.key, person.report["session_id"])} & {*self.withdrawals[known:]}:
                person.report = None
        while len(self.people) < PEOPLE:
            self.enrol(str(next(self.numbers)))
        return True
