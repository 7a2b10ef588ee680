import json
import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

ROOT = Path(__file__).parents[1]
FOLDERS = ("admin", "data", "interview", "scoring", "speech")


def source_files():
    for folder in ("mensetsu", *FOLDERS):
        for parent, folders, names in os.walk(ROOT / folder):
            folders[:] = [name for name in folders if name != "__pycache__"]
            inside = Path("mensetsu", *Path(parent).relative_to(ROOT).parts[folder == "mensetsu" :])
            yield from (inside / name for name in names if not name.startswith("."))


def test_the_listed_packages_are_those_in_the_tree():
    listed = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["setuptools"]["packages"]
    assert set(listed) == {".".join(path.parent.parts) for path in source_files() if path.suffix == ".py"}


def test_the_wheel_has_everything_and_runs_an_interview_from_another_folder(tmp_path):
    source, site = tmp_path / "source", tmp_path / "site"
    shutil.copytree(ROOT, source, symlinks=True, ignore=shutil.ignore_patterns(".*", "*.egg-info", "build", "runs"))
    subprocess.run(
        [sys.executable, "-m", "build", "--wheel", "--no-isolation", source], check=True, capture_output=True
    )
    install = [sys.executable, "-m", "pip", "install", "-q", "--no-deps", "--no-index", "--target", site]
    subprocess.run([*install, *source.glob("dist/*.whl")], check=True)
    shutil.rmtree(source)
    assert [path for path in source_files() if not (site / path).is_file()] == []
    assert not any((site / folder).exists() for folder in FOLDERS)

    code = "import sys, mensetsu.cli, mensetsu.data as d; print(d.__file__, file=sys.stderr); mensetsu.cli.main()"
    done = subprocess.run(
        [sys.executable, "-c", code, "interview", "--language", "ja", "--typed", "--json"],
        input="\n" * 5,
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(site)},
        capture_output=True,
        encoding="utf-8",
    )
    assert done.stderr.startswith(str(site))
    assert json.loads(done.stdout.splitlines()[-1])["rating"]["level"] == "NL"
