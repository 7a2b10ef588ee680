"""The suite passes on a machine that has only Python: a test that lacks an outside program skips, except in CI."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.programs import OTHER_BROWSERS, SOURCES
from tests.without_programs import environment_without

ROOT = Path(__file__).parents[1]
RESTORE = "tests/test_promises.py::test_what_was_stored_opens_whole[backup on postgresql-0.1.0]"
BUCKET = "tests/data/test_outages.py::test_a_missing_bucket_is_not_taken_for_a_lost_recording"
DRILL = "tests/drill/test_drill.py::test_no_answer_is_lost_when_a_replica_a_node_a_web_process_and_the_database_die"
PROXY = "tests/test_deploy.py::test_the_proxys_log_quotes_no_request"
PAGE = "tests/admin/test_page_parts.py"
LLAMA = "tests/llm/test_llama_cpp.py"
MICROPHONE = "tests/cli/test_microphone.py"
NEEDED_BY = {
    **dict.fromkeys(("initdb", "postgres", "pg_isready"), (RESTORE,)),
    "llama-server": (LLAMA,),
    "weed": (BUCKET, DRILL),
    **dict.fromkeys(("caddy", "openssl"), (PROXY,)),
    **dict.fromkeys(("chromium", "axe.min.js"), (PAGE,)),
    **dict.fromkeys(
        ("pulseaudio", "pactl", "paplay", "libportaudio.so.2", "libasound_module_pcm_pulse.so"), (MICROPHONE,)
    ),
}
"""Maps each program to tests that need it. The first test needs no other program that is looked for earlier."""
OPTIONAL = "chromium-headless-shell"
"""Tests use this in place of Chromium when they can, so it is hidden together with Chromium."""

FORKING_PYTEST = """
import gc, json, os, sys
import pytest, playwright.sync_api, mensetsu.app, mensetsu.cli, mensetsu.wiring
gc.freeze()
for line in sys.stdin:
    arguments, environment, log = json.loads(line)
    if not (child := os.fork()):
        os.environ.clear()
        os.environ.update(environment)
        sys.stdout = sys.stderr = open(log, "w", buffering=1)
        os.dup2(sys.stdout.fileno(), 1)
        status = pytest.main(arguments)
        sys.stdout.flush()
        os._exit(status)
    print(os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]), flush=True)
"""
"""Imports the product once, which takes seconds, and then forks a pytest for each line of its input."""


@pytest.fixture(scope="module")
def run_pytest(tmp_path_factory):
    """Return a function that runs pytest in a new process, and returns its exit status and its output."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", FORKING_PYTEST], cwd=ROOT, text=True, **pipes) as server:

        def run(tests, environment):
            folder = tmp_path_factory.mktemp("pytest")
            arguments = ["-q", "--color=no", "-p", "no:cacheprovider", f"--basetemp={folder / 'tmp'}", *tests]
            environment = {name: value for name, value in environment.items() if not name.startswith("PYTEST_")}
            environment["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
            print(json.dumps([arguments, environment, str(folder / "log")]), file=server.stdin, flush=True)
            return int(server.stdout.readline()), (folder / "log").read_text()

        yield run


@pytest.mark.parametrize("name", [name for name in SOURCES if name not in (OPTIONAL, *OTHER_BROWSERS)])
def test_a_missing_program_is_a_skip_that_names_it(name, run_pytest, tmp_path):
    environment, reason = environment_without([name, OPTIONAL], tmp_path), f"{re.escape(name)} is not installed"
    status, output = run_pytest(NEEDED_BY[name], environment)
    assert status == pytest.ExitCode.OK, output
    assert re.search(rf"^SKIPPED .* {reason}", output, re.MULTILINE), output


@pytest.mark.parametrize("name", ["postgres", "chromium"])
def test_a_missing_program_is_a_failure_in_ci(name, run_pytest, tmp_path):
    environment, reason = environment_without([name, OPTIONAL], tmp_path), f"{re.escape(name)} is not installed"
    status, output = run_pytest(["-x", NEEDED_BY[name][0]], environment | {"CI": "1"})
    assert status == pytest.ExitCode.TESTS_FAILED, output
    assert re.search(f"Nothing may skip in CI: .*{reason}", output), output


def test_a_test_cannot_start_a_program_that_it_did_not_find(tmp_path):
    (program := tmp_path / "unlisted").write_text("#!/bin/sh\n")
    program.chmod(0o755)
    for command, options in (([program], {}), (["unlisted"], {}), (str(program), {"shell": True})):
        with pytest.raises(pytest.fail.Exception, match=r"tests/programs\.py"):
            subprocess.run(command, env={"PATH": str(tmp_path)}, **options)


def test_no_test_looks_for_a_program_or_loads_a_library_by_itself():
    """Look for the ways of reaching a program that the check on subprocess.Popen in conftest.py does not see."""
    bypass = re.compile(
        r"\bwhich\(|find_library\(|CDLL\(|importorskip\(|allow_module_level|create_subprocess_|_playwright\("
        r"|\bos\.(system|popen|exec|spawn|posix_spawn)\w*\(|^\s*(import|from) sounddevice",
        re.MULTILINE,
    )
    paths = [path for path in (ROOT / "tests").rglob("*.py") if path != Path(__file__)]
    uses = [(path.name, use[0]) for path in paths for use in bypass.finditer(path.read_text("utf-8"))]
    assert uses == [("browser.py", "_playwright(")]


@pytest.mark.parametrize("npm", ["absent", "failing"])
def test_the_test_script_reaches_pytest_without_npm(npm, tmp_path):
    (links := tmp_path / "links").mkdir()
    environment = environment_without(["npm"], links)
    stubs = {"scripts/setup": "", ".venv/bin/python": 'echo "$@"'}
    if npm == "failing":
        stubs["links/npm"] = "mkdir -p .venv/axe; exit 1"
    for name, body in stubs.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(f"#!/bin/sh\n{body}\n")
        (tmp_path / name).chmod(0o755)
    script = shutil.copy(ROOT / "scripts/test", tmp_path / "scripts")
    for _ in range(2):  # A failed installation must be tried again.
        done = subprocess.run(["/bin/sh", script], env=environment, capture_output=True, text=True)
        assert (done.returncode, done.stdout.startswith("-m pytest"), "axe-core" in done.stderr) == (0, True, True)
