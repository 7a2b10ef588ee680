import json
from contextlib import closing

from typer.testing import CliRunner

from mensetsu.cli import app
from mensetsu.data.store import Store
from tests.commands import run


def user(*arguments, typed=None):
    """In this process, since each new one takes seconds to start."""
    done = CliRunner().invoke(app, ["user", *arguments, "--json"], input=typed, catch_exceptions=False)
    return json.loads(done.stdout)


def test_an_account_from_its_first_token_to_its_last_day(home):
    added = user("add", "Examiner One", "--role", "examiner")
    assert list(added) == ["name", "role", "token"]
    assert user("password", "examiner one", typed="plum kettle window\r\n")["has_password"]
    second = user("token", "Examiner One", "--label", "registrar")
    assert len(user("revoke", "Examiner One", "--token", second["id"])["tokens"]) == 1
    with closing(Store(home)) as store:
        assert store.accounts.holder(added["token"]).name == "Examiner One"
        assert store.accounts.holder(second["token"]) is None
        assert store.sign_ins.with_password("Examiner One", "plum kettle window", "unknown")
        assert user("disable", "Examiner One")["disabled"]
        assert store.accounts.holder(added["token"]) is None
    assert user("enable", "Examiner One") == user("list")
    assert "no account called 'Two'" in run("user", "enable", "Two", status=2).stderr
