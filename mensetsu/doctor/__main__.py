"""Runs the checks named on the command line, and prints each one's findings as a line of JSON."""

import faulthandler
import importlib
import json
import os
import sys

from mensetsu.doctor import REINSTALL
from mensetsu.doctor.finding import Finding, first_line
from mensetsu.settings import Settings


def findings_of(check: str) -> list[Finding]:
    """Run the check named `module.function` and return its findings. An exception becomes a "problem" finding."""
    module, _, name = check.partition(".")
    findings: list[Finding] = []
    try:
        findings.extend(getattr(importlib.import_module(f"mensetsu.doctor.{module}"), name)(Settings()))
    except Exception as error:
        mend = f"Check {error.filename}." if isinstance(error, OSError) and error.filename else REINSTALL
        findings.append(Finding(name, "problem", f"{type(error).__name__}: {first_line(error)}", mend))
    return findings


if __name__ == "__main__":
    faulthandler.enable()
    # Native libraries print to standard output too, so send that to standard error and keep a copy for the results.
    results = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)
    for each in sys.argv[1:]:
        print(json.dumps(findings_of(each)), file=results, flush=True)
