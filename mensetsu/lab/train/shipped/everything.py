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
from mensetsu.scoring.judge.light_models import DialogueModels

COMMAND = "mensetsu train all DATA"
ENGLISH_DATA = "NICT JLE Corpus 4.1 (Izumi, Uchimoto and Isahara, 2004), CC BY-SA 3.0. People gave the levels."
CHAT_DATA = "RealPersonaChat (Yamashita et al., 2023), CC BY-SA 4.0."
WRITTEN_DATA = "Model-written, model-labelled interviews and answers. A score on them is no evidence about learners."
JAPANESE_DATA = "{count} model-written, model-labelled interviews. A score on them is no evidence about real learners."


def train_all(root: Path, output: Path, work: Path, seed: int, device: str | None) -> None:
    """Train the judge and the English and Japanese raters, and install each in `output` with its model card."""
    for name in ("judge", "rater-en", "rater-ja"):
        check_target(output / name)
    data, common = DataFolder(root), {"command": COMMAND, "seed": seed}
    recipe = ShippedJudge(data, work, seed, device)
    judge = recipe.blended(recipe.stages())
    assert judge.dialogue is not None
    card = {
        "base": judge.config.base,
        "revision": recipe.encoder.revision,
        "data": [f"{ENGLISH_DATA} Its turns are model-labelled.", CHAT_DATA, WRITTEN_DATA],
        "macro_f1_on_english_test_turns": headline(judge, data.turns_test),
    }
    install(judge.save, output / "judge", card | common)
    train_raters(data, judge.dialogue, output, work, seed)
    say(f"Saved in {output}.")


def train_raters(data: DataFolder, dialogue: DialogueModels, output: Path, work: Path, seed: int) -> None:
    """Train both raters on the shipped error detectors' results, and install each with its cross-validated scores."""
    raters = ShippedRaters(data, work, seed)
    trials = RaterEvaluator(data, raters, dialogue)
    sources = {"en": ENGLISH_DATA, "ja": JAPANESE_DATA.format(count=len(trials.interviews_with_levels("ja")))}
    for code, source in sources.items():
        scores = {name: round(value, 3) for name, value in trials.headline(code).items()}
        card = {"data": [source], "cross_validated": scores, "command": COMMAND, "seed": seed}
        install(raters.model(code).save, output / f"rater-{code}", card, trials.interviews_with_levels(code))
