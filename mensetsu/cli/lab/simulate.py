"""The `mensetsu simulate` command, which runs interviews with simulated candidates."""

from __future__ import annotations

from typing import Annotated

import typer

from mensetsu.cli.common import DEFAULT_WORK, DataFolderPath, Json, LanguageCode, Seed, WorkFolder, tell
from mensetsu.cli.lab.tables import print_rows


def simulate(
    data: DataFolderPath,
    language: LanguageCode,
    candidates: Annotated[int, typer.Option(min=1, help="Candidates at each level.")] = 10,
    work: WorkFolder = DEFAULT_WORK,
    seed: Seed = 0,
    as_json: Json = False,
) -> None:
    """Interview simulated candidates of known levels with the real models, with and without the judge's stage 2."""
    from mensetsu.admin.storage import store_at
    from mensetsu.data.language_codes import known_language
    from mensetsu.lab.datasets.folder import DataFolder
    from mensetsu.lab.evaluate.rater import RaterEvaluator
    from mensetsu.lab.progress import track
    from mensetsu.lab.simulate.report import report
    from mensetsu.lab.simulate.simulation import CONDITIONS, Simulation
    from mensetsu.lab.train.light_models import EmbeddingCache
    from mensetsu.lab.train.shipped.raters import ShippedRaters
    from mensetsu.language.loading import Languages
    from mensetsu.language.packs.pack import Pack
    from mensetsu.scoring.judge.two_stage import TwoStageJudge
    from mensetsu.settings import Settings
    from mensetsu.wiring import build_dialogue

    settings, folder, code = Settings(), DataFolder(data), known_language(language)
    judge, dialogue = TwoStageJudge.load(settings.model("judge"), settings.device), build_dialogue(settings)
    embed = EmbeddingCache(judge.first.encoder, work / f"questions-{code}.npz")
    trials = RaterEvaluator(folder, ShippedRaters(folder, work), dialogue)
    simulation = Simulation(Pack.load(Languages()[code]), judge, embed, dialogue, trials, store_at(work / "simulated"))
    groups = simulation.groups(candidates)
    results = {
        condition: [
            simulation.play(speakers, 10_000 * seed + number, condition)
            for speakers, number in track(groups, condition)
        ]
        for condition in CONDITIONS
    }
    print_rows(report(results, plot := work / f"simulation-{code}.png"), as_json)
    tell(f"The plot is {plot}. To read the interviews, serve with MENSETSU_HOME={work / 'simulated'}.")
