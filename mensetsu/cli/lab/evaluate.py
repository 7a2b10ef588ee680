from __future__ import annotations

from enum import StrEnum
from typing import Annotated

import typer

from mensetsu.cli.common import DEFAULT_WORK, DataFolderPath, Json, Seed, WorkFolder
from mensetsu.cli.lab.tables import print_rows


class Part(StrEnum):
    JUDGE = "judge"
    ABLATIONS = "ablations"
    JAPANESE = "japanese"
    BREAKDOWNS = "breakdowns"
    SPEED = "speed"
    RATER = "rater"
    ROBUSTNESS = "robustness"
    HEARING = "hearing"
    RECOGNITION = "recognition"
    DELIVERY = "delivery"
    LEVEL = "level"
    GRAMMAR = "grammar"
    PARAPHRASE = "paraphrase"
    FLAGS = "flags"
    CORRECTIONS = "corrections"
    PARTNER = "partner"
    REPLIES = "replies"
    GRAMMAR_REPLIES = "grammar-replies"


def evaluate(
    data: DataFolderPath,
    only: Annotated[list[Part] | None, typer.Option(help="Just this part. It may be given again.")] = None,
    per_speaker: Annotated[int | None, typer.Option(min=6, help="Hear only so many clips of each speaker.")] = None,
    work: WorkFolder = DEFAULT_WORK,
    seed: Seed = 0,
    as_json: Json = False,
) -> None:
    """Measure the judge, the rater and the hearing. Whatever has to be trained for that is kept in the work folder."""
    from functools import cache

    from mensetsu import wiring
    from mensetsu.data import WEIGHTS
    from mensetsu.lab.datasets.clips import Listening
    from mensetsu.lab.datasets.folder import DataFolder
    from mensetsu.lab.evaluate import corrections as evaluate_corrections
    from mensetsu.lab.evaluate import delivery as evaluate_delivery
    from mensetsu.lab.evaluate import flags as evaluate_flags
    from mensetsu.lab.evaluate import grammar as evaluate_grammar
    from mensetsu.lab.evaluate import grammar_replies as evaluate_grammar_replies
    from mensetsu.lab.evaluate import judge as evaluate_judge
    from mensetsu.lab.evaluate import partner as evaluate_partner
    from mensetsu.lab.evaluate import recognition as evaluate_recognition
    from mensetsu.lab.evaluate import replies as evaluate_replies
    from mensetsu.lab.evaluate import text_level as evaluate_level
    from mensetsu.lab.evaluate.rater import RaterTrials
    from mensetsu.lab.evaluate.transcription import hearing
    from mensetsu.lab.train.shipped import paraphrase as shipped_paraphrase
    from mensetsu.lab.train.shipped.judge import ShippedJudge
    from mensetsu.lab.train.shipped.raters import ShippedRaters
    from mensetsu.scoring.judge.light_models import DialogueModels
    from mensetsu.scoring.judge.two_stage import TwoStageJudge
    from mensetsu.settings import Settings

    settings, folder = Settings(), DataFolder(data)
    judge = cache(lambda: TwoStageJudge.load(settings.model("judge"), settings.device))
    recipe = ShippedJudge(folder, work, seed, settings.device)
    trials = RaterTrials(folder, ShippedRaters(folder, work, seed), DialogueModels.load(WEIGHTS / "judge"))
    listening = cache(lambda: Listening(settings, work))
    parts = {
        Part.JUDGE: lambda: evaluate_judge.english(judge(), folder),
        Part.ABLATIONS: lambda: evaluate_judge.ablations(judge(), recipe),
        Part.JAPANESE: lambda: evaluate_judge.japanese(judge(), recipe),
        Part.BREAKDOWNS: lambda: evaluate_judge.breakdowns(judge(), folder),
        Part.SPEED: lambda: evaluate_judge.speed(judge(), folder),
        Part.RATER: lambda: trials.agreement(work / "confusion.png"),
        Part.ROBUSTNESS: trials.robustness,
        Part.HEARING: lambda: hearing(trials, wiring.build_voice(["en"]), wiring.build_recognizer(settings), work),
        Part.RECOGNITION: lambda: evaluate_recognition.report(folder, listening(), per_speaker),
        Part.LEVEL: lambda: evaluate_level.report(data, settings),
        Part.DELIVERY: lambda: evaluate_delivery.report(folder, listening(), settings.model("delivery"), per_speaker),
        Part.CORRECTIONS: lambda: evaluate_corrections.report(data, settings),
        Part.PARTNER: lambda: evaluate_partner.report(folder, work, settings),
        Part.REPLIES: lambda: evaluate_replies.report(folder, work, settings, seed),
        Part.GRAMMAR_REPLIES: lambda: evaluate_grammar_replies.report(folder, work, settings, seed),
        Part.GRAMMAR: lambda: evaluate_grammar.report(data),
        Part.PARAPHRASE: lambda: shipped_paraphrase.report(data, settings.model("paraphrase"), work, settings.device),
        Part.FLAGS: lambda: evaluate_flags.report(folder, wiring.build_judge(settings).compare, seed),
    }
    for part in only or Part:
        print_rows(parts[part](), as_json)
