"""`mensetsu serve` with scripted engines, which do what an answer's first word says. Its argument is SHUTDOWN_S."""

import errno
import logging
import sys
import threading
import time
import warnings

from sqlalchemy import text

from mensetsu import server
from mensetsu.data.records import Verdict
from mensetsu.runtime.workers import Recipe, Worker
from mensetsu.settings import Settings
from mensetsu.wiring import Hosting
from tests.fakes import ScriptedJudge, scripted_interviewer


class ObedientJudge(ScriptedJudge):
    def judge(self, turns, language, start=0, cues=None):
        said = turns[-1].response
        match said.split()[0]:
            case "Slowly" | "Never" as when:
                print(when, flush=True)
                time.sleep(1) if when == "Slowly" else stuck.call(threading.Event.wait)
            case "Database":
                with interviewer.service.store.database.read() as connection:
                    connection.execute(text("SELECT :said FROM nowhere"), {"said": said})
            case "Record":
                Verdict(appropriate=said)
            case "Chatter":
                logging.getLogger("a.library").warning(f"cannot read {said}")
                warnings.warn(said, stacklevel=1)
                (thread := threading.Thread(target=int, args=(said,))).start()
                thread.join()
                interviewer.service.speaker.say = full_disk
        return super().judge(turns, language, start, cues)


def full_disk(line, *_):
    raise OSError(errno.ENOSPC, "No room", line)


def crashing(add_derived):
    def add(session_id, number, column, result):
        if (said := interviewer.service.store.sessions.get(session_id).turns[0].transcript) and "Crash" in said.text:
            raise KeyError(said.text)
        return add_derived(session_id, number, column, result)

    return add


if __name__ == "__main__":
    interviewer = scripted_interviewer(Settings().home, judge=ObedientJudge())
    sessions = interviewer.service.store.sessions
    sessions.add_derived = crashing(sessions.add_derived)
    interviewer.workers = [stuck := Worker(Recipe(threading.Event))]
    server.SHUTDOWN_S, server.build_interviewer = float(sys.argv[1]), lambda *_, **__: interviewer
    server.start_engines = lambda *_: Hosting({}, None, interviewer.service.engines.priority)
    server.run(Settings(capacity=10, web_processes=1), "127.0.0.1", 0, lambda address, _: print(address, flush=True))
