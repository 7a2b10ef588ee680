"""The `mensetsu` command. Each command imports what it needs when it runs, so that `--help` is quick."""

from __future__ import annotations

import atexit
import gc
import io
import sys

import typer

from mensetsu.cli import convert, doctor, interview, judge, level, models, practice, questions, rate, serve, transcribe
from mensetsu.cli.admin import backup, calibrate, campus, demo, erase, move, proctor, progress, sitting, user, validate
from mensetsu.cli.common import tell
from mensetsu.cli.lab import bench, evaluate, simulate, train

GC_THRESHOLDS = (10_000, 10, 20)
"""At Python's own thresholds, importing torch sets off full collections that walk a million objects and free none."""

app = typer.Typer(
    help="An automated oral interview test, in Japanese and English.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
for command in (serve.serve, interview.interview, transcribe.transcribe, judge.judge, rate.rate):
    app.command()(command)
app.command()(level.level)
app.command("import")(convert.import_)
app.command()(evaluate.evaluate)
app.command()(practice.practice)
app.command()(simulate.simulate)
app.command()(backup.backup)
app.command()(backup.restore)
app.command()(move.move)
app.command()(doctor.doctor)
app.command()(demo.demo)
app.command()(calibrate.calibrate)
app.command()(validate.validate)
app.command()(progress.progress)
app.command()(erase.erase)
app.command()(erase.purge)
app.add_typer(sitting.app, name="sitting")
app.add_typer(progress.person_app, name="person")
app.add_typer(user.app, name="user")
app.add_typer(campus.app, name="campus")
app.add_typer(proctor.app, name="proctor")
app.add_typer(models.app, name="models")
app.add_typer(questions.app, name="questions")
app.add_typer(train.app, name="train")
app.add_typer(bench.app, name="bench")


def main() -> None:
    """Run the command line. Print an error that the user can fix as a short message, and exit with status 2."""
    gc.set_threshold(*GC_THRESHOLDS)
    # The collections at exit would walk every object again.
    atexit.register(gc.freeze)
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        app()
    except (ValueError, OSError) as error:
        from mensetsu.data.errors import InputError, UnavailableError

        if not isinstance(error, InputError | UnavailableError):
            raise
        tell(f"Error: {error}")
        sys.exit(2)
