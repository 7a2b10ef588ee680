import gc
import os
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import httpx
import pytest
from hypothesis import HealthCheck, settings

from mensetsu.admin.storage import open_store
from mensetsu.data.store import database
from mensetsu.settings import Settings
from tests import loaded, programs, services, stores
from tests.clients import open_office
from tests.fakes import serving

settings.register_profile("seeded", derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
settings.load_profile("seeded")

SWITCHED = bool(os.environ.get("TEST_ON_POSTGRESQL"))
OF_SQLITE = (
    *("test_backup.py", "test_sqlite_is_set_up", "cannot_be_used_is_named", "schema_is_read_and_never_migrated"),
    *("command_line_sets_a_password_once", "rewrite_the_log[REPLACE", "leaves_nothing_of_a_candidate_on_disk"),
)
"""Parts of the ids of the tests that read SQLite's own files, or speak its dialect. The switch leaves them out."""

LONGEST = ("test_end_to_end.py", "test_writer.py", "test_planner.py", "test_microphone.py", "test_page")
"""How the names of the longest files begin. They go first, so that no worker is left running one alone at the end."""

NO_LANGUAGE_MODEL = {"MENSETSU_REPLY_MODEL": "off"}
"""The default model takes 3.4 GB. A test that wants a model names a small one."""
os.environ.update(NO_LANGUAGE_MODEL)

# torch and its like bring a million objects, which every full collection would go through.
gc.set_threshold(50_000, 20, 20)


def pytest_collection_modifyitems(items):
    gc.freeze()
    if SWITCHED:
        items[:] = [item for item in items if not any(part in item.nodeid for part in OF_SQLITE)]
    items.sort(key=lambda item: [not item.path.name.startswith(name) for name in LONGEST])


@pytest.fixture(scope="session", autouse=True)
def only_found_programs():
    """Fail a test that starts an outside program without tests/programs.py, since it would not skip if that is missing.

    This works where the program is installed, so the test's author sees the failure too.
    """
    start, tests = subprocess.Popen.__init__, Path(__file__).parent
    python_scripts = [path for path in Path(sys.executable).parent.iterdir() if path.name not in programs.SOURCES]
    always_there = {path.resolve() for path in (Path("/bin/sh"), *python_scripts)}

    def checked(self, args, *rest, **options):
        caller = sys._getframe(1)
        while caller.f_globals is vars(subprocess):
            caller = caller.f_back
        if Path(caller.f_code.co_filename).is_relative_to(tests):
            program = args if isinstance(args, str | Path) else args[0]
            if options.get("shell") or Path(program).resolve() not in always_there | programs.found:
                pytest.fail(f"Get the path of {program} from `find` in tests/programs.py, and use no shell.")
        start(self, args, *rest, **options)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(subprocess.Popen, "__init__", checked)
        yield


@pytest.fixture
def shared_models(home, monkeypatch):
    """Make commands and conversations share one real judge and one Whisper, so that neither is loaded again."""
    loaded.share(monkeypatch)


@pytest.fixture(scope="session")
def postgresql(tmp_path_factory):
    with services.postgresql(tmp_path_factory.mktemp("server")) as service:
        yield service


@pytest.fixture(scope="session")
def s3(tmp_path_factory):
    with services.s3(tmp_path_factory.mktemp("server")) as service:
        yield service


@pytest.fixture(scope="session", autouse=True)
def switched(request):
    """With TEST_ON_POSTGRESQL=1, each home's database is a schema of this one, wherever it would have been SQLite."""
    if not SWITCHED:
        yield None
        return
    try:
        url, address = stores.new_database(request.getfixturevalue("postgresql")), database.database_address
    except programs.NotInstalledError as error:
        pytest.fail(f"TEST_ON_POSTGRESQL is set, but {error}")  # Skipping every test would look like a pass.
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(
            database, "database_address", lambda home, own: address(home, own or stores.schema_for(url, home))
        )
        yield url


@pytest.fixture(scope="session")
def database_url(postgresql):
    return stores.new_database(postgresql)


@pytest.fixture
def cluster(home, database_url, s3):
    """The settings of an empty store on PostgreSQL and S3."""
    return Settings(home=home, database_url=stores.schema_for(database_url, home), **stores.in_new_folder(s3))


@pytest.fixture(params=["sqlite", "postgresql"])
def either(request, home):
    """The settings of an empty store: all in the home, and then on PostgreSQL and S3."""
    if request.param == "sqlite":
        return Settings(home=home, database_url=f"sqlite:///{home}/mensetsu.db")
    return request.getfixturevalue("cluster")


@pytest.fixture
def either_store(either):
    with closing(open_store(either)) as store:
        yield store


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch, switched):
    """No test reads or writes the real home, or takes the user's settings."""
    for name in [name for name in os.environ if name.startswith("MENSETSU_")]:
        monkeypatch.delenv(name)
    for name, value in NO_LANGUAGE_MODEL.items():
        monkeypatch.setenv(name, value)
    monkeypatch.setenv("MENSETSU_HOME", str(tmp_path / "home"))
    # Each new home would otherwise load the detector again.
    monkeypatch.setattr("mensetsu.wiring.build_error_detector", lambda _: loaded.error_detector())
    if switched:
        monkeypatch.setenv("MENSETSU_DATABASE_URL", stores.schema_for(switched, tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(scope="module")
def office(tmp_path_factory):
    with open_office(tmp_path_factory.mktemp("home")) as office:
        yield office


@pytest.fixture(scope="module")
def served(office):
    """The same application behind a real socket, for what depends on the connection."""
    with (
        serving(office.interviewer, Settings(home=office.home)) as address,
        httpx.Client(base_url=address, timeout=60, trust_env=False) as client,
    ):
        yield client


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    """Turn a skip into a failure when CI is set, unless the test needs a GPU."""
    report = yield
    if report.skipped and os.environ.get("CI") and not item.get_closest_marker("gpu"):
        report.outcome, report.longrepr = "failed", f"Nothing may skip in CI: {report.longrepr}"
    return report
