"""Running the command line as a user does, but in this process: a new one spends seconds on its imports."""

import contextlib
import io
import json
import sys
from functools import cache
from types import SimpleNamespace
from unittest import mock

import pytest

from mensetsu import cli, library, wiring


def run(*arguments, typed="", status=0):
    stdout, stderr = io.StringIO(), io.StringIO()
    # As in a new process, the library holds no model from before the command.
    forgetful = {f"_{name}": cache(getattr(wiring, f"build_{name}")) for name in ("rater", "judge", "recognizer")}
    with (
        mock.patch.multiple(sys, argv=["mensetsu", *map(str, arguments)], stdin=io.StringIO(typed)),
        mock.patch.multiple(library, **forgetful),
        contextlib.redirect_stdout(stdout),
        contextlib.redirect_stderr(stderr),
        pytest.raises(SystemExit) as ended,
    ):
        cli.main()
    assert (ended.value.code or 0) == status, stderr.getvalue()
    assert "Traceback" not in stderr.getvalue()
    return SimpleNamespace(stdout=stdout.getvalue(), stderr=stderr.getvalue())


def lines(*arguments, **options):
    return [json.loads(line) for line in run(*arguments, "--json", **options).stdout.splitlines()]


def interview_file(path, interviews):
    path.write_text("".join(json.dumps(each) + "\n" for each in interviews))
    return path
