"""The `mensetsu train all` recipe, which trains the shipped judge and both raters."""

from __future__ import annotations

from pathlib import Path

from mensetsu.lab.datasets.folder import DataFolder
from mensetsu.lab.evaluate.judge import headline
from mensetsu.lab.evaluate.rater import RaterEvaluator
from mensetsu.lab.progress import say
from mensetsu.lab.train.install import check_target, install
from mensetsu.lab.train.shipped.judge import ShippedJudge
from mensetsu.lab.train.shipped.raters import ShippedRaters

ENGLISH_DATA = "NICT JLE Corpus 4.1 (Izumi, Uchimoto and Isahara, 2004), CC BY-SA 3.0. People gave the levels."
JAPANESE_DATA = "60 model-written, model-labelled interviews. A score on them is no evidence about real learners."


def train_all(root: Path, output: Path, work: Path, seed: int, device: str | None) -> None:
    """Train the judge and the English and Japanese raters, and install each in `output` with its model card."""
    for name in ("judge", "rater-en", "rater-ja"):
        check_target(output / name)
    data, common = DataFolder(root), {"command": "mensetsu train all DATA", "seed": seed}
    recipe = ShippedJudge(data, work, seed, device)
    judge = recipe.judge()
    assert judge.dialogue is not None
    card = {
        "base": judge.config.base,
        "revision": recipe.encoder.revision,
        "data": [f"{ENGLISH_DATA} Its turns are model-labelled.", JAPANESE_DATA],
        "macro_f1_on_english_test_turns": headline(judge, data.turns_test),
    }
    install(judge.save, output / "judge", card | common)
    raters = ShippedRaters(data, work, seed)
    trials = RaterEvaluator(data, raters, judge.dialogue)
    for code, sources in (("en", [ENGLISH_DATA]), ("ja", [JAPANESE_DATA, ENGLISH_DATA])):
        scores = {name: round(value, 3) for name, value in trials.headline(code).items()}
        install(
            raters.model(code).save, output / f"rater-{code}", {"data": sources, "cross_validated": scores, **common}
        )
    say(f"Saved in {output}.")
