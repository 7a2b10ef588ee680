"""Running the command line as a user does."""

import json
import subprocess
import sys


def run(*arguments, typed="", status=0):
    done = subprocess.run(
        [sys.executable, "-m", "mensetsu", *map(str, arguments)], input=typed, capture_output=True, encoding="utf-8"
    )
    assert done.returncode == status, done.stderr
    assert "Traceback" not in done.stderr
    return done


def lines(*arguments, **options):
    return [json.loads(line) for line in run(*arguments, "--json", **options).stdout.splitlines()]


def interview_file(path, interviews):
    path.write_text("".join(json.dumps(each) + "\n" for each in interviews))
    return path
