"""The `mensetsu evaluate` command, which measures the models on the research data."""

from __future__ import annotations

from enum import StrEnum
from typing import Annotated

import typer

from mensetsu.cli.common import DEFAULT_WORK, DataFolderPath, Json, Seed, WorkFolder
from mensetsu.cli.lab.tables import print_rows


class Part(StrEnum):
    JUDGE = "judge"
    TOPICS = "topics"
    ABLATIONS = "ablations"
    JAPANESE = "japanese"
    BREAKDOWNS = "breakdowns"
    SPEED = "speed"
    RATER = "rater"
    VALIDITY = "validity"
    CALIBRATION = "calibration"
    TRIAGE = "triage"
    SPEAKERS = "speakers"
    ROBUSTNESS = "robustness"
    TRANSCRIPTION = "transcription"
    RECOGNITION = "recognition"
    MENDING = "mending"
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
    only: Annotated[list[Part] | None, typer.Option(help="Run only this part. May be repeated.")] = None,
    per_speaker: Annotated[
        int | None, typer.Option(min=6, help="Transcribe at most this many clips per speaker.")
    ] = None,
    work: WorkFolder = DEFAULT_WORK,
    seed: Seed = 0,
    as_json: Json = False,
) -> None:
    """Evaluate the judge, the rater, speech recognition and the other models.

    Any model that has to be trained for this is kept in the work folder.
    """
    from functools import cache
    from itertools import chain

    from mensetsu import wiring
    from mensetsu.data.language_codes import CODES
    from mensetsu.lab.datasets.clips import CachedTranscriber
    from mensetsu.lab.datasets.folder import DataFolder
    from mensetsu.lab.evaluate import (
        calibration,
        corrections,
        delivery,
        flags,
        grammar,
        grammar_replies,
        mending,
        partner,
        recognition,
        replies,
        speakers,
        text_level,
        triage,
        validity,
    )
    from mensetsu.lab.evaluate import judge as evaluate_judge
    from mensetsu.lab.evaluate.rater import RaterEvaluator
    from mensetsu.lab.evaluate.transcription import transcription_report
    from mensetsu.lab.train.shipped import paraphrase
    from mensetsu.lab.train.shipped.judge import ShippedJudge
    from mensetsu.lab.train.shipped.raters import ShippedRaters
    from mensetsu.scoring.judge.two_stage import TwoStageJudge
    from mensetsu.settings import Settings

    settings, folder = Settings(), DataFolder(data)
    judge = cache(lambda: TwoStageJudge.load(settings.model("judge"), settings.device))
    recipe = ShippedJudge(folder, work, seed, settings.device)
    raters = ShippedRaters(folder, work, seed)
    trials = RaterEvaluator(folder, raters, wiring.build_dialogue(settings))
    listening = cache(lambda: CachedTranscriber(settings, work))
    parts = {
        Part.JUDGE: lambda: evaluate_judge.english(judge(), folder),
        Part.TOPICS: lambda: evaluate_judge.topics(judge(), folder),
        Part.ABLATIONS: lambda: evaluate_judge.ablations(judge(), recipe),
        Part.JAPANESE: lambda: evaluate_judge.japanese(judge(), recipe),
        Part.BREAKDOWNS: lambda: evaluate_judge.breakdowns(judge(), folder),
        Part.SPEED: lambda: evaluate_judge.speed(judge(), folder),
        Part.RATER: lambda: chain(trials.agreement(work / "confusion.png"), validity.calibration(trials)),
        Part.VALIDITY: lambda: validity.report(folder, trials, raters, wiring.build_rater(settings, raters.detector)),
        Part.CALIBRATION: lambda: calibration.report(*calibration.out_of_fold(trials), seed),
        Part.TRIAGE: lambda: triage.report(triage.out_of_fold(trials), seed),
        Part.SPEAKERS: lambda: speakers.report(folder, seed),
        Part.ROBUSTNESS: trials.robustness,
        Part.TRANSCRIPTION: lambda: transcription_report(
            trials, wiring.build_voice(["en", "ja"]), wiring.build_recognizer(settings), work
        ),
        Part.RECOGNITION: lambda: recognition.report(folder, listening(), per_speaker),
        Part.MENDING: lambda: mending.report(listening(), wiring.build_voice(CODES), CODES),
        Part.LEVEL: lambda: text_level.report(data, settings),
        Part.DELIVERY: lambda: delivery.report(folder, listening(), settings.model("delivery"), per_speaker),
        Part.CORRECTIONS: lambda: corrections.report(data, settings),
        Part.PARTNER: lambda: partner.report(folder, work, settings),
        Part.REPLIES: lambda: replies.report(folder, work, settings, seed),
        Part.GRAMMAR_REPLIES: lambda: grammar_replies.report(folder, work, settings, seed),
        Part.GRAMMAR: lambda: grammar.report(data),
        Part.PARAPHRASE: lambda: paraphrase.report(data, settings.model("paraphrase"), work, settings.device),
        Part.FLAGS: lambda: flags.report(folder, wiring.build_judge(settings).compare, seed),
    }
    for part in only or Part:
        print_rows(parts[part](), as_json)
