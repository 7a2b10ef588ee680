import json
from contextlib import closing

from mensetsu.admin.accounts.sign_ins import SignIns
from mensetsu.admin.storage import store_at
from tests.commands import run


def user(*arguments, typed=""):
    return json.loads(run("user", *arguments, "--json", typed=typed).stdout)


def test_an_account_from_its_first_token_to_its_last_day(home):
    added = user("add", "Examiner One", "--role", "examiner")
    assert list(added) == ["name", "role", "token"]
    assert user("password", "examiner one", typed="plum kettle window\r\n")["has_password"]
    second = user("token", "Examiner One", "--label", "registrar")
    assert len(user("revoke", "Examiner One", "--token", second["id"])["tokens"]) == 1
    with closing(store_at(home)) as store:
        assert store.accounts.holder(added["token"]).name == "Examiner One"
        assert store.accounts.holder(second["token"]) is None
        assert SignIns(store).with_password("Examiner One", "plum kettle window", "unknown")
        assert user("disable", "Examiner One")["disabled"]
        assert store.accounts.holder(added["token"]) is None
    assert user("enable", "Examiner One") == user("list")
    assert "no account called 'Two'" in run("user", "enable", "Two", status=2).stderr
