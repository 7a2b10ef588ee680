"""Access and connections that were withdrawn, from the command line, stay withdrawn after a restore."""

import gc

from tests.commands import lines, run


def register(name):
    urls = [f"--{option}=https://{name}.example" for option in ("issuer", "auth-url", "token-url", "keys-url")]
    return lines("campus", "register", name, "--client-id=1", "--deployment=1", *urls)[0]["id"]


def test_withdrawn_access_stays_withdrawn_and_none_is_gained(tmp_path):
    first, second = (lines("sitting", "add", name, "-l", "en", "--set", "classes=A:NL,B:IL")[0]["id"] for name in "12")
    lines("user", "add", "everything", "--role", "examiner")
    lines("user", "add", "limited", "--role", "examiner")
    lines("user", "add", "moved", "--role", "examiner", "--sitting", first, "--email", "old@example.edu")
    lines("user", "add", "sensei", "--role", "teacher", "--sitting", f"{first}:A", "--sitting", f"{first}:B:2")
    lines("user", "add", "promoted", "--role", "teacher")
    assert "no class called 'C'" in run("user", "access", "sensei", "--sitting", f"{first}:C", status=2).stderr
    kept, removed = register("kept"), register("removed")
    run("backup", file := tmp_path / "backup.tar")

    lines("user", "access", "limited", "--sitting", first)
    lines("user", "access", "moved", "--sitting", second)
    lines("user", "email", "moved", "new@example.edu")
    lines("user", "access", "sensei", "--sitting", f"{first}:B:2")
    lines("user", "add", "promoted", "--role", "examiner")
    run("campus", "remove", removed)
    gc.collect()  # The commands ran in this process, and a restore wants their connections closed.
    (said,) = lines("restore", file, "--replace")

    assert (said["reapplied"]["withdrawn_access"], said["reapplied"]["withdrawn_connections"]) == (3, 2)
    accounts = {each["name"]: each for each in lines("user", "list")}
    assert {
        name: each["all_sittings"] or [tuple(g.values()) for g in each["grants"]] for name, each in accounts.items()
    } == {
        "everything": True,
        "limited": [(first, None, None)],
        "moved": [],
        "sensei": [(first, "B", 2)],
        "promoted": [],
    }
    assert (accounts["promoted"]["role"], accounts["moved"]["email"]) == ("teacher", None)
    assert [each["id"] for each in lines("campus", "platforms")] == [kept]
