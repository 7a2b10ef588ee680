"""The log tells an operator what failed, and holds nothing that a person said."""

import contextlib
import json
import logging
import sqlite3

import numpy as np
import pytest
from pydantic import BaseModel
from sqlalchemy import text

from mensetsu.data.errors import InputError
from mensetsu.runtime.logs import RedactingFormatter, working_on
from mensetsu.runtime.workers import Recipe, Worker

SAID = "my aunt keeps zebras"
WORD = SAID.split()[-1]


class Scores(BaseModel):
    by_name: dict[str, int]


def logged(fault):
    try:
        fault()
    except Exception as error:
        record = logging.makeLogRecord({"name": "mensetsu", "exc_info": (type(error), error, None)})
    written = RedactingFormatter().format(record)
    assert WORD not in written and "aunt" not in written
    return written


def refuse(said):
    raise InputError(f"the voice cannot read {said} aloud")


def out_of_memory():
    raise RuntimeError("CUDA out of memory")


def in_a_group():
    try:
        refuse(SAID)
    except InputError as error:
        raise ExceptionGroup(SAID, [error]) from None


@pytest.mark.parametrize(
    ("fault", "useful"),
    [
        (lambda: {}[SAID], "KeyError: …"),
        (lambda: {}["level"], "KeyError: 'level'"),
        (lambda: int(SAID), "ValueError"),
        (lambda: np.array([SAID], float), "ValueError"),
        (lambda: np.reshape(np.ones(2), len(SAID)), "cannot reshape array of size 2 into shape (20,)"),
        (lambda: SAID.encode("utf-16").decode(), "UnicodeDecodeError"),
        (lambda: getattr(SAID, WORD), "AttributeError"),
        (lambda: SAID.level, "'str' object has no attribute 'level'"),
        (lambda: len(SAID) + SAID, "unsupported operand type(s) for +: int and str"),
        (lambda: json.loads(**{"s": "1", SAID: 1}), "unexpected keyword argument …"),
        (lambda: json.loads(SAID), "JSONDecodeError: Expecting value"),
        (lambda: Scores(by_name={SAID: SAID}), "Scores: by_name.… int_parsing"),
        (lambda: open(f"/tmp/{SAID}/a"), "No such file or directory: /tmp/…"),  # noqa: PTH123, SIM115
        (lambda: __import__("no_such_library"), "No module named 'no_such_library'"),
        (lambda: sqlite3.connect(":memory:").execute(WORD), "SQLITE_ERROR near …"),
        (lambda: refuse(SAID), "InputError: the voice cannot read … aloud"),
        (in_a_group, "InputError: the voice cannot read … aloud"),
        (out_of_memory, "RuntimeError: CUDA out of memory"),
    ],
)
def test_an_error_keeps_what_a_program_wrote_and_loses_what_a_person_said(fault, useful):
    assert useful in "\n".join(line for line in logged(fault).splitlines() if not line.startswith(" "))


def test_a_databases_errors_name_its_tables_and_none_of_its_data(either_store):
    def run(statement):
        with either_store.database.write() as connection:
            connection.execute(text(statement), {"said": SAID})

    twice = "INSERT INTO tries VALUES (:said, 1, '2030-01-01'), (:said, 1, '2030-01-01')"
    for statement, causes in (
        (twice, ("UNIQUE constraint failed: tries.key", 'violates unique constraint "tries_pkey"')),
        ("SELECT :said FROM nowhere", ("no such table: nowhere", 'relation "nowhere" does not exist')),
    ):
        written = logged(lambda statement=statement: run(statement))
        assert any(cause in written for cause in causes) and statement[:6] in written
    if either_store.database.url.get_backend_name() != "sqlite":
        assert "22P02 invalid input syntax for type integer" in logged(lambda: run("SELECT CAST(:said AS integer)"))


class Voice:
    def say(self, said):
        logging.getLogger("a.library").warning("no phoneme was found for %s", said)
        refuse(said)


def test_a_worker_logs_its_callers_work_and_sends_its_traceback_back(capfd):
    with contextlib.closing(Worker(Recipe(Voice))) as worker, working_on("job final_pass 0123"):
        written = logged(lambda: worker.call(Voice.say, SAID))
    assert "[job final_pass 0123]" in written and "in refuse\n" in written and "cannot read … aloud" in written
    own = capfd.readouterr().err
    assert "a.library [job final_pass 0123]: no phoneme was found for … (from" in own and WORD not in own
