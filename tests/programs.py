"""Finds the outside programs and system libraries that tests need. A test skips if one is missing.

To use a new one, add it to SOURCES, call `find`, and add a case to tests/test_programs.py.
"""

import os
import sys
import unittest
from pathlib import Path

OTHER_BROWSERS = {
    "firefox-esr": "the package firefox-esr",
    "geckodriver": "conda-forge's package geckodriver",
    "WebKitWebDriver": "the package webkit2gtk-driver",
    "Xvfb": "the package xvfb",
    "parec": "the package pulseaudio-utils",
}
"""Only scripts/test-browsers needs these."""
SOURCES = {
    "initdb": "the package postgresql",
    "postgres": "the package postgresql",
    "pg_isready": "the package postgresql",
    "weed": "conda-forge's package seaweedfs",
    "caddy": "conda-forge's package caddy",
    "llama-server": "conda-forge's package llama.cpp",
    "openssl": "the package openssl",
    "chromium": "the package chromium",
    "chromium-headless-shell": "the package chromium-headless-shell",
    "axe.min.js": "axe-core, which scripts/test installs if npm works",
    "pulseaudio": "the package pulseaudio",
    "pactl": "the package pulseaudio-utils",
    "paplay": "the package pulseaudio-utils",
    "libportaudio.so.2": "the package libportaudio2",
    "libasound_module_pcm_pulse.so": "the package libasound2-plugins",
    **OTHER_BROWSERS,
}
"""Maps the name of each file that tests need to where it comes from. A plain package name is Debian's."""
OTHER_NAMES = {"chromium": ("chromium-browser",)}
FOLDERS_VARIABLE = "TEST_PROGRAM_FOLDERS"
"""This variable, in the format of PATH, replaces the folders that are searched besides PATH."""

found: set[Path] = set()
"""The real paths of all that has been found. Tests may start only these, /bin/sh, and Python with its scripts."""


class NotInstalledError(unittest.SkipTest):
    """A test needs something that is not installed.

    pytest reports it as a skip, from a test or from a fixture. It is not pytest's own exception, because the failure
    drill also runs where pytest is not installed.
    """


def _folders() -> list[Path]:
    if (chosen := os.environ.get(FOLDERS_VARIABLE)) is not None:
        return [Path(each) for each in chosen.split(os.pathsep) if each]
    libraries = [*Path("/usr/lib").glob("*-linux-gnu*"), *map(Path, ("/usr/lib64", "/usr/lib", "/usr/local/lib"))]
    return [
        *sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True),
        Path(sys.executable).parent,
        Path(__file__).parents[1] / ".venv/axe/node_modules/axe-core",
        *libraries,
        *(each / "alsa-lib" for each in libraries),
    ]


def locate(name: str) -> Path | None:
    """Return the path of a file in SOURCES, or None if it is not installed."""
    if name not in SOURCES:
        raise KeyError(f"{name} is not listed in tests/programs.py")
    for folder in (*_folders(), *os.get_exec_path()):
        for each in (name, *OTHER_NAMES.get(name, ())):
            # Unlike Path.is_file, this does not raise for a folder that the user may not enter.
            if os.path.isfile(path := Path(folder, each).absolute()):  # noqa: PTH113
                found.add(path.resolve())
                return path
    return None


def find(*names: str) -> list[Path]:
    """Return the path of each file, or skip the test with a reason that names all that are missing."""
    paths = [locate(name) for name in names]
    if missing := [name for name, path in zip(names, paths, strict=True) if not path]:
        raise NotInstalledError(
            " ".join(f"{name} is not installed: it comes with {SOURCES[name]}." for name in missing)
        )
    return paths
