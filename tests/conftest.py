import os

import httpx
import pytest
from hypothesis import HealthCheck, settings

from mensetsu.settings import Settings
from tests.clients import open_office
from tests.fakes import serving

settings.register_profile("seeded", derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test reads or writes the real home, or takes the user's settings."""
    for name in [name for name in os.environ if name.startswith("MENSETSU_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("MENSETSU_HOME", str(tmp_path / "home"))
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
    report = yield
    if report.skipped and os.environ.get("CI") and not item.get_closest_marker("gpu"):
        report.outcome, report.longrepr = "failed", f"Nothing may skip in CI: {report.longrepr}"
    return report
