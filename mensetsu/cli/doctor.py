"""The `mensetsu doctor` command, which checks an installation."""

import typer

from mensetsu.cli.common import Json, emit, show


def doctor(as_json: Json = False) -> None:
    """Check the devices, models and storage, and say how to fix any problem. The exit status is 1 if there is one."""
    from mensetsu.doctor import examine

    problems = 0
    for finding in examine():
        problems += finding.state == "problem"
        if as_json:
            emit(finding._asdict())
            continue
        show(f"{finding.state.replace('problem', 'PROBLEM'):8} {finding.check:12} {finding.detail}")
        if finding.mend:
            show(f"{'':22}{finding.mend}")
    if not as_json:
        show(f"{problems} to mend." if problems else "Nothing needs mending.")
    if problems:
        raise typer.Exit(1)
