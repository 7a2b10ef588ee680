import json
import subprocess
import sys
from pathlib import Path


def test_any_file_is_read_or_refused_with_a_translated_error():
    command = [sys.executable, "-m", "tests.data.fuzz_tables", "120", "0"]
    done = subprocess.run(command, capture_output=True, text=True, timeout=300, cwd=Path(__file__).parents[2])
    assert done.returncode == 0, done.stderr
    assert {"read", "workbook_unreadable"} <= json.loads(done.stdout).keys()
