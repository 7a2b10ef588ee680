"""Reads the staff pages' translated text."""

import json
from importlib.resources import files

WEB = files("mensetsu.admin") / "web"


def flat(tree, prefix=""):
    for key, value in tree.items():
        yield from [(prefix + key, value)] if isinstance(value, str) else flat(value, f"{prefix}{key}.")


def texts(code):
    subjects = sorted((WEB / "text" / code).glob("*.json"))
    pairs = [pair for path in subjects for pair in flat(json.loads(path.read_text("utf-8")))]
    assert len(dict(pairs)) == len(pairs), "a key is in two files"
    return dict(pairs)
