"""Runs a command as on a machine that has none of the tests' outside programs.

Usage: python -m tests.without_programs scripts/test
"""

import contextlib
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.programs import FOLDERS_VARIABLE, OTHER_NAMES, SOURCES, locate


def environment_without(names, folder):
    """Return an environment in which the named files cannot be found, and CI is unset.

    Its only search path is `folder`, which is filled with links to everything else.
    """
    files = {}
    for each in reversed(os.get_exec_path()):
        with contextlib.suppress(OSError):
            files |= {path.name: path for path in Path(each).absolute().iterdir()}
    files |= {name: path for name in SOURCES if (path := locate(name))}
    hidden = {each for name in names for each in (name, *OTHER_NAMES.get(name, ()))}
    for name in files.keys() - hidden:
        (folder / name).symlink_to(files[name])
    kept = {name: value for name, value in os.environ.items() if name not in ("CI", "TEST_ON_POSTGRESQL")}
    return kept | {"PATH": str(folder), FOLDERS_VARIABLE: ""}


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as links:
        sys.exit(subprocess.call(sys.argv[1:], env=environment_without([*SOURCES, "npm"], Path(links))))
