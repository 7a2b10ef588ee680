"""`python -m tests.released` saves this version's documented interface and a small home, for test_promises.py.

Run it once at a release, after the docs are final. The home's interviews are model-written, and their sound is a tone.
"""

import hashlib
import json
import shutil
import tempfile
from importlib.metadata import version
from pathlib import Path

from mensetsu.admin.demo.filling import fill
from mensetsu.data.clock import now
from mensetsu.data.levels import Level
from mensetsu.data.store.backup.create import back_up
from mensetsu.data.validations import Validation
from tests.clients import CLASSES, SPEECH, STORY, Candidate, open_office
from tests.fakes import HEARD, Beeper
from tests.released.interface import interface, pinned, user_docs

OWN_FILES = {
    "topics/en/gardening.csv": "topic,function,level,question\ngardening,choice,novice,Do you like flowers?\n",
    "topics/ja/寮.yaml": "name: 寮\nquestions:\n  - {function: choice, text: 寮に住んでいますか。}\n",
    "translations/vi.json": '{"language_name": "Tiếng Việt"}',
    "word_lists/en.csv": "word,band\nquokka,A1\n",
}


def _live_sitting(office):
    """Hold one interview to its end and review it. Leave another at an open question, and return how to resume it."""
    _, codes = office.sitting(typed_answers=True, classes=CLASSES, time_zone="Asia/Tokyo")
    over, going_on = (Candidate(office.client, code=code) for code in codes)
    for each in (over, going_on):
        each.answer(SPEECH, STORY["en"], SPEECH)
    office.ok(f"POST /sessions/{over.id}/finish")
    correction = {"response": "I like tennis.", "was": HEARD["en"]}
    office.ok(f"POST /sessions/{over.id}/turns/1/corrections", "examiner", json=correction)
    office.ok(f"POST /sessions/{over.id}/comments", "examiner", json={"text": "声が小さい。"})
    return {"code": codes[1], "id": going_on.id, "token": going_on.admission["token"], "turn": 4}


def _seen(office):
    """Return the API's answers to staff by path, without the routes whose answers change with the clock."""
    paths = ["/users", "/sittings"]
    for sitting in office.ok("GET /sittings")["items"]:
        paths += [f"/sittings/{sitting['id']}/{part}" for part in ("roster", "results", "placement")]
        for each in office.roster(sitting["id"]).values():
            attempts = office.ok(f"GET /candidates/{each['key']}")["attempts"]
            paths += [f"/sessions/{attempt['session_id']}" for attempt in attempts]
    return {path: office.ok(f"GET {path}") for path in paths}


def keep(folder, home):
    with open_office(home) as office:
        engines = office.interviewer.service.engines
        demo = fill(office.store, engines.rater, Beeper(), engines.codec, "UTC", lambda _: None)
        going_on = _live_sitting(office)
        for name, text in OWN_FILES.items():
            (home / name).parent.mkdir(parents=True, exist_ok=True)
            (home / name).write_text(text, "utf-8")
        fields = {"levels": (Level.IL,), "interviews": 100, "columns": ("faculty",), "by": "admin", "at": now()}
        office.store.validations.put(Validation(language="en", version="own", **fields))
        seen = _seen(office)
        urls = [turn["audio_url"] for each in seen.values() if "turns" in each for turn in each["turns"][:1]]
        sounds = {url: office.get(url.removeprefix("/api/v1")).content for url in filter(None, urls)}
        known = {
            "seen": seen,
            "sounds": {url: hashlib.sha256(content).hexdigest() for url, content in sounds.items()},
            "audit": office.ok("GET /audit", params={"limit": 500})["entries"],
            "token": office.tokens["admin"],
            "passwords": demo.passwords,
            "released_code": demo.codes["released"],
            "going_on": going_on,
        }
        (home.parent / "known.json").write_text(json.dumps(known))
        back_up(office.store, home, home.parent / "backup.tar")
        lines = pinned(interface(office.client.get("/openapi.json").json()), *user_docs())
    folder.mkdir()
    (folder / "interface.txt").write_text("".join(f"{line}\n" for line in sorted(lines)), "utf-8")
    shutil.make_archive(str(folder / "stored"), "xztar", home.parent, owner="root", group="root")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        keep(Path(__file__).with_name(version("mensetsu")), Path(scratch, "home"))
