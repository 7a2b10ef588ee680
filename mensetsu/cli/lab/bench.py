"""The `mensetsu bench` commands, which measure speed and memory use, each beside its baseline."""

from __future__ import annotations

import os
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from mensetsu.cli.common import DEFAULT_WORK, Json, LanguageCode, Seed, tell
from mensetsu.cli.lab.tables import print_rows

if TYPE_CHECKING:
    from mensetsu.lab.bench.answers import Material

app = typer.Typer(
    help="Measure speed and memory, each beside its baseline. Run nothing else meanwhile.", no_args_is_help=True
)

TARGETS_S, CARD_TARGETS_S = (3, 15), (1, 5)
"""The default limits on the 95th percentile of the gap, and those for a GPU."""
PLOT = DEFAULT_WORK / "load.png"


class RecognizerKind(StrEnum):
    WHISPER = "whisper"
    FREE = "free"
    CARD = "card"

    @property
    def simulated(self) -> str | None:
        return None if self is RecognizerKind.WHISPER else self.value


Data = Annotated[
    Path | None, typer.Option(help="The research data: see docs/training.md. Without it, a voice speaks the answers.")
]
Recognizer = Annotated[
    RecognizerKind, typer.Option(help="The real one, or a simulated one that takes no time or a GPU's estimated time.")
]
Lengths = Annotated[
    list[int] | None, typer.Option("--length", min=1, max=120, help="Seconds an answer. May be repeated: 5, 25 and 60.")
]
Answers = Annotated[int, typer.Option(min=1, max=1_000, help="Answers of each length.")]
Seconds = Annotated[int, typer.Option(min=5, max=3_600, help="How long each run is measured, once all have arrived.")]
Minutes = Annotated[float, typer.Option(min=0.1, max=600, help="How long every seat is kept full.")]
Plot = Annotated[Path, typer.Option(help="Where to save the load test's plot.")]


@contextmanager
def _material(data: Path | None, language: str, seed: int) -> Iterator[Material]:
    from mensetsu.data.errors import InputError
    from mensetsu.data.language_codes import known_language
    from mensetsu.lab.bench.answers import Material, voiced_clips
    from mensetsu.lab.datasets.clips import clips_of
    from mensetsu.lab.datasets.folder import DataFolder

    code = known_language(language)
    with tempfile.TemporaryDirectory() as folder:
        if not data:
            tell("A synthetic voice speaks the answers, so there are fewer errors than with learners' (--data).")
        if not (clips := clips_of(DataFolder(data), code) if data else voiced_clips(code, Path(folder))):
            raise InputError(f"{data} lists no test clips in {code}")
        yield Material(clips, code, seed)


@app.command()
def gap(
    answers: Answers = 5,
    lengths: Lengths = None,
    recognizer: Recognizer = RecognizerKind.WHISPER,
    data: Data = None,
    language: LanguageCode = "en",
    seed: Seed = 0,
    as_json: Json = False,
) -> None:
    """Time one speaker's gap from Done to the next question."""
    from mensetsu.lab.bench.answers import LENGTHS_S
    from mensetsu.lab.bench.turn_gap import gaps

    with _material(data, language, seed) as material:
        print_rows(gaps(material, answers, lengths or LENGTHS_S, recognizer.simulated), as_json)


@app.command()
def errors(
    answers: Answers = 30,
    lengths: Lengths = None,
    data: Data = None,
    language: LanguageCode = "en",
    seed: Seed = 0,
    as_json: Json = False,
) -> None:
    """Count the errors in live transcripts, by the answer's length."""
    from mensetsu.lab.bench.answers import LENGTHS_S
    from mensetsu.lab.bench.turn_gap import live_errors

    with _material(data, language, seed) as material:
        print_rows(live_errors(material, answers, lengths or LENGTHS_S), as_json)


@app.command()
def load(
    target: Annotated[
        list[float] | None, typer.Option(min=0.1, max=60, help="A limit on the gap. May be repeated: 3 and 15.")
    ] = None,
    speakers: Annotated[
        list[int] | None, typer.Option(min=1, max=2_000, help="A number to try before searching. May be repeated.")
    ] = None,
    runs: Annotated[int, typer.Option(min=1, max=50, help="The most runs of the server.")] = 6,
    seconds: Seconds = 180,
    answers: Annotated[int, typer.Option(min=1, help="With fewer, a run goes on for up to three times as long.")] = 100,
    different: Annotated[int, typer.Option(min=1, max=100, help="Different answers of each length.")] = 6,
    recognizer: Recognizer = RecognizerKind.WHISPER,
    plot: Plot = PLOT,
    data: Data = None,
    language: LanguageCode = "en",
    seed: Seed = 0,
    as_json: Json = False,
) -> None:
    """Search for the most speakers whose gaps have a 95th percentile within a limit."""
    from mensetsu.lab.bench.load import Plan, most_speakers

    plan = Plan(target or TARGETS_S, seconds, answers, runs, speakers or (), different)
    with _material(data, language, seed) as material:
        print_rows(most_speakers(material, plan, recognizer.simulated, plot), as_json)


@app.command()
def cost(
    speakers: Annotated[int, typer.Option(min=1, max=2_000)] = 20,
    seconds: Seconds = 120,
    recognizer: Recognizer = RecognizerKind.FREE,
    data: Data = None,
    language: LanguageCode = "en",
    seed: Seed = 0,
    as_json: Json = False,
) -> None:
    """Measure the share of a core that a speaker costs, by process."""
    from mensetsu.lab.bench.resources import speaker_cost

    with _material(data, language, seed) as material:
        print_rows(speaker_cost(material, speakers, seconds, recognizer.simulated), as_json)


@app.command()
def ratings(
    minutes: Minutes = 20,
    interview_seconds: Annotated[int, typer.Option(min=5, max=7_200, help="When an interview is ended.")] = 300,
    speakers: Annotated[int | None, typer.Option(min=1, max=2_000, help="In place of the server's seats.")] = None,
    recognizer: Recognizer = RecognizerKind.WHISPER,
    data: Data = None,
    language: LanguageCode = "en",
    seed: Seed = 0,
    as_json: Json = False,
) -> None:
    """Time the wait from an interview's end to its rating, with every seat full."""
    from mensetsu.lab.bench.rating_wait import rating_waits

    with _material(data, language, seed) as material:
        print_rows(rating_waits(material, minutes, interview_seconds, speakers, recognizer.simulated), as_json)


@app.command()
def judge(
    interviews: Annotated[int, typer.Option(min=2, max=1_000, help="The most to judge.")] = 40,
    data: Annotated[Path | None, typer.Option(help="The research data. Without it, model-written interviews.")] = None,
    language: LanguageCode = "en",
    as_json: Json = False,
) -> None:
    """Time `mensetsu judge` on many interviews."""
    from mensetsu.data.language_codes import known_language
    from mensetsu.lab.bench.many_inputs import judging
    from mensetsu.lab.datasets.folder import WRITTEN, DataFolder, read_all

    code = known_language(language)
    known = [*DataFolder(data).english, *DataFolder(data).japanese] if data else read_all(WRITTEN)
    print_rows(judging([each for each in known if each.language == code][:interviews]), as_json)


@app.command()
def transcribe(
    files: Annotated[int, typer.Option(min=2, max=1_000)] = 24,
    data: Data = None,
    language: LanguageCode = "en",
    seed: Seed = 0,
    as_json: Json = False,
) -> None:
    """Time `mensetsu transcribe` on many recordings."""
    from mensetsu.lab.bench.many_inputs import transcribing

    with _material(data, language, seed) as material:
        print_rows(transcribing(material, files), as_json)


@app.command()
def start(starts: Annotated[int, typer.Option(min=1, max=100, help="Warm starts.")] = 3, as_json: Json = False) -> None:
    """Time a server from its launch until it is healthy."""
    from mensetsu.lab.bench.resources import start_up

    print_rows(start_up(starts), as_json)


@app.command()
def memory(
    interviews: Annotated[int, typer.Option(min=1, max=10_000)] = 50,
    data: Data = None,
    seed: Seed = 0,
    as_json: Json = False,
) -> None:
    """Measure a server's memory over many short interviews, in every language."""
    from mensetsu.data.language_codes import CODES
    from mensetsu.lab.bench import resources

    with ExitStack() as stack:
        materials = [stack.enter_context(_material(data, code, seed)) for code in CODES]
        print_rows(resources.memory(materials, interviews), as_json)


@app.command()
def typed(
    candidates: Annotated[int, typer.Option(min=1, max=1_000)] = 200,
    language: LanguageCode = "en",
    as_json: Json = False,
) -> None:
    """Run many whole typed interviews at once, and check that no answer is lost."""
    from mensetsu.data.language_codes import known_language
    from mensetsu.lab.bench import typed

    print_rows(typed.typed(known_language(language), candidates), as_json)


@app.command()
def lists(
    sessions: Annotated[int, typer.Option(min=1, max=5_000)] = 5_000, seed: Seed = 0, as_json: Json = False
) -> None:
    """Time the staff's lists and exports in a large sitting."""
    from mensetsu.lab.bench.staff_lists import staff_costs

    print_rows(staff_costs(sessions, seed), as_json)


@app.command()
def card(
    answers: Answers = 10,
    seconds: Seconds = 120,
    minutes: Minutes = 20,
    recognizer: Recognizer = RecognizerKind.WHISPER,
    plot: Plot = PLOT,
    data: Data = None,
    language: LanguageCode = "en",
    seed: Seed = 0,
    as_json: Json = False,
) -> None:
    """Measure all that a GPU changes, in about an hour and a half. Stop at once if no GPU works."""
    from mensetsu.lab.bench import load, many_inputs, rating_wait, resources, turn_gap
    from mensetsu.lab.bench.answers import LENGTHS_S
    from mensetsu.runtime.cards import list_cards
    from mensetsu.runtime.devices import usable_devices
    from mensetsu.settings import Settings

    if not (simulated := recognizer.simulated):
        asked = Settings().device or "cuda"
        os.environ["MENSETSU_DEVICE"] = asked = "cuda" if asked == "cpu" else asked
        devices = usable_devices(asked)
        tell(f"Measuring {', '.join(each.name for each in list_cards() if each.device in devices)}.")
        print_rows(resources.start_up(2), as_json)
    with _material(data, language, seed) as material:
        print_rows(turn_gap.gaps(material, answers, LENGTHS_S, simulated), as_json)
        print_rows(load.most_speakers(material, load.Plan(CARD_TARGETS_S, seconds, 100, 10), simulated, plot), as_json)
        print_rows(rating_wait.rating_waits(material, minutes, 300, None, simulated), as_json)
        if not simulated:
            print_rows(many_inputs.transcribing(material, 200), as_json)
            judge(language=language, data=data, as_json=as_json)
