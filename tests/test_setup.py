"""What the scripts install and start, with a scripted nvidia-smi, pip and Docker."""

import os
import shutil
import subprocess
import tomllib
from pathlib import Path

import pytest
import yaml
from packaging.requirements import Requirement

ROOT = Path(__file__).parents[1]
CARD, NO_CARD = "echo 'GPU 0: NVIDIA H100 (UUID: GPU-1)'", "echo 'No devices found.'"
PYTHON = """
case "$*" in *--version) exit 0 ;; *--index-url*) what=cpu-torch ;; *) for what; do :; done ;; esac
echo "$what" >>"$CALLS"
[ "$what" != "${FAILING:-}" ]"""


class Clone:
    """A copy of the scripts, beside stand-ins for the programs that they run."""

    def __init__(self, root):
        self.root = root
        shutil.copytree(ROOT / "scripts", root / "scripts")
        for name in ("pyproject.toml", "constraints.txt"):
            shutil.copy(ROOT / name, root)
        self.program(".venv/bin/python", PYTHON)
        self.program(".venv/bin/mensetsu", 'echo "$1" >>"$CALLS"')
        self.program("bin/uname", "echo Linux")

    def program(self, name, body):
        (path := self.root / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(f"#!/bin/sh\n{body}\n")
        path.chmod(0o755)

    def run(self, command, smi, status=0, **variables):
        """Run a script, and return what it installed and started."""
        self.program("bin/nvidia-smi", smi)
        (calls := self.root / "calls").write_text("")
        script, *arguments = command.split()
        environment = {"PATH": f"{self.root}/bin:{os.defpath}", "CALLS": str(calls), **variables}
        done = subprocess.run(["/bin/sh", self.root / "scripts" / script, *arguments], env=environment)
        assert done.returncode == status
        return calls.read_text().splitlines()


@pytest.fixture
def clone(tmp_path):
    return Clone(tmp_path)


def test_a_card_that_appears_gets_its_libraries_once(clone):
    assert clone.run("start", NO_CARD) == ["cpu-torch", ".", "serve"]
    assert clone.run("start", NO_CARD) == ["serve"]
    assert clone.run("start", CARD) == [".[gpu]", "serve"]
    assert clone.run("start", CARD) == clone.run("start", NO_CARD) == ["serve"]
    with (clone.root / "constraints.txt").open("a") as file:
        file.write("six==1\n")
    assert clone.run("setup dev", CARD) == [".[dev,gpu]"]
    assert clone.run("setup dev", CARD) == clone.run("setup", CARD) == []


@pytest.mark.parametrize(
    ("smi", "variables"),
    [
        ("echo 'NVIDIA-SMI has failed'; exit 9", {}),
        (CARD, {"MENSETSU_DEVICE": "cpu"}),
        (CARD, {"CUDA_VISIBLE_DEVICES": ""}),
        (NO_CARD, {"FAILING": "cpu-torch"}),
    ],
)
def test_with_no_card_to_use_the_cpus_torch_is_tried_first(clone, smi, variables):
    assert clone.run("start", smi, **variables) == ["cpu-torch", ".", "serve"]


def test_if_the_cards_libraries_cannot_be_had_the_server_starts_unless_it_was_asked_for(clone):
    assert clone.run("start", CARD, 1, FAILING=".[gpu]", MENSETSU_DEVICE="cuda") == [".[gpu]"]
    assert clone.run("setup gpu", NO_CARD, 1, FAILING=".[gpu]") == [".[gpu]"]
    assert clone.run("start", CARD, FAILING=".[gpu]") == [".[gpu]", "cpu-torch", ".", "serve"]
    assert clone.run("start", CARD, FAILING=".[gpu]") == [".[gpu]", "serve"]


def test_the_extra_replaces_the_cpu_build_of_the_tested_torch():
    extra = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["optional-dependencies"]["gpu"]
    wanted = {each.name: each.specifier for each in map(Requirement, extra)}
    tested = dict(line.split("==") for line in (ROOT / "constraints.txt").read_text().splitlines() if "==" in line)
    assert all(tested[name] in versions for name, versions in wanted.items())
    assert f"{tested['torch']}+cpu" not in wanted["torch"]


def test_compose_gets_every_card_if_docker_can_reach_them(clone):
    clone.program("bin/docker", 'if [ "$1" = info ]; then echo "{nvidia, runc}"; else echo "$@" >>"$CALLS"; fi')
    assert clone.run("compose up -d", NO_CARD) == ["compose up -d"]
    assert clone.run("compose up -d", CARD) == ["compose -f compose.yaml -f deploy/compose.cuda.yaml up -d"]
    services = yaml.safe_load((ROOT / "deploy/compose.cuda.yaml").read_text())["services"]
    assert services["app"]["deploy"]["resources"]["reservations"]["devices"][0]["count"] == "all"
    assert [each["build"]["target"] for each in services.values()] == ["cuda", "cuda"]


def test_one_command_checks_and_measures_a_card(clone):
    assert clone.run("check-card", NO_CARD, 1) == []
    assert clone.run("check-card", CARD) == [".[dev,gpu]", "models", "doctor", "gpu", "bench"]
