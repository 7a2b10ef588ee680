"""The `mensetsu train` commands, one for each model."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated, Literal

import typer

from mensetsu.cli.common import (
    DEFAULT_WORK,
    DataFolderPath,
    InterviewFile,
    Json,
    LanguageCode,
    Seed,
    WorkFolder,
    emit,
    show,
    tell,
)

app = typer.Typer(help="Train the models.", no_args_is_help=True)
Output = Annotated[
    Path | None, typer.Option("--output", "-o", help="Default: the home, where it replaces the shipped model.")
]
DEV_SHARE = 0.15
"""The share of the interviews that is held out when no dev file is given."""
WHAT_FOLLOWS = (
    "Restart the server to use it. It will rate the stored interviews again, and keep their earlier ratings. The new "
    "ones are provisional until they are validated on interviews that this model did not learn from."
)


@app.command()
def judge(
    file: InterviewFile,
    dev: Annotated[Path | None, typer.Option(help="Interviews to choose the epoch by. Default: 15% of FILE.")] = None,
    preset: Annotated[Literal["default", "adapt", "paper"], typer.Option(help="See docs/training.md.")] = "default",
    base: Annotated[str | None, typer.Option(help="Any BERT, from the hub or a folder.")] = None,
    epochs: Annotated[int | None, typer.Option(min=1, help="Default: the preset's.")] = None,
    output: Output = None,
    work: WorkFolder = DEFAULT_WORK,
    seed: Seed = 0,
    as_json: Json = False,
) -> None:
    """Train both stages of the judge on labelled turns."""
    import random

    from mensetsu.data import WEIGHTS
    from mensetsu.data.errors import InputError
    from mensetsu.lab.datasets.folder import read_all
    from mensetsu.lab.evaluate.judge import headline
    from mensetsu.lab.train.install import check_target, install
    from mensetsu.lab.train.judge import fit_blends, fit_judge, with_blends
    from mensetsu.lab.train.presets import PRESETS
    from mensetsu.lab.train.trainer import Trainer
    from mensetsu.scoring.encoder import Encoder
    from mensetsu.settings import Settings

    settings, chosen = Settings(), PRESETS[preset].with_schedules(epochs=epochs) if epochs else PRESETS[preset]
    if base and preset == "adapt":
        raise InputError("--base: the adapt preset goes on from the shipped weights, and so keeps their base")
    check_target(folder := output or settings.own_model("judge"))
    train = [each for each in read_all(file) if any(turn.appropriate is not None for turn in each.turns)]
    if len(train) < 4:
        raise InputError(f"{file}: training needs at least 4 interviews whose turns have `appropriate` and `function`")
    random.Random(seed).shuffle(train)
    kept = 0 if dev else max(round(DEV_SHARE * len(train)), 1)
    held_out, start = read_all(dev) if dev else train[:kept], WEIGHTS / "judge" if preset == "adapt" else None
    name = str(Path(base).resolve()) if base and Path(base).is_dir() else base or chosen.base
    trainer = Trainer(name, train[kept:], held_out, work / "judge", seed, settings.device, start)
    encoder = Encoder(name, settings.device)
    trained = fit_judge(trainer, chosen, encoder)
    if chosen.side_models:
        trained = with_blends(trained, fit_blends(trained, held_out, seed), by_language={})
    scores = headline(trained, held_out)
    card = {
        "base": name,
        "revision": encoder.revision,
        "data": file.name,
        "preset": preset,
        "seed": seed,
        "dev": scores,
    }
    install(trained.save, folder, card, [*train, *held_out] if dev else train)
    figures = ", ".join(f"{stage} {score:.3f}" for stage, score in scores.items())
    emit({"output": str(folder), **card}) if as_json else show(
        f"Saved in {folder}. Macro-F1 on the dev set: {figures}."
    )
    if not output:
        tell(WHAT_FOLLOWS)


@app.command()
def rater(
    file: InterviewFile, language: LanguageCode, output: Output = None, seed: Seed = 0, as_json: Json = False
) -> None:
    """Refit the rater on interviews that people have rated. Unless it validates better, nothing changes (status 1)."""
    from mensetsu.data import WEIGHTS
    from mensetsu.data.fingerprints import unpacked
    from mensetsu.data.interviews import LabelledInterview, read_interviews
    from mensetsu.data.language_codes import known_language
    from mensetsu.data.provenance import LEARNED_FROM
    from mensetsu.data.store.scales import calibrated_on_at, scale_at
    from mensetsu.lab.train.install import check_target, install
    from mensetsu.lab.train.refit import refit
    from mensetsu.language.loading import Languages
    from mensetsu.scoring.rater.level_model import LevelModel
    from mensetsu.scoring.rater.rating import load_level_model
    from mensetsu.settings import Settings
    from mensetsu.wiring import build_error_detector, build_rater

    settings, code = Settings(), known_language(language)
    check_target(folder := output or settings.own_model(f"rater-{code}"))
    in_use = folder if (folder / "rater.json").exists() else settings.model(f"rater-{code}")
    current, record = load_level_model(in_use, code), in_use / LEARNED_FROM
    learned = unpacked(record.read_bytes()) if record.exists() else []
    shipped = LevelModel.load(WEIGHTS / f"rater-{code}")
    interviews, detector = read_interviews(file, LabelledInterview), build_error_detector(settings)
    where = (settings.home, settings.database_url, code)
    scale = None if output else scale_at(*where)
    scale = scale if scale and scale.fits(build_rater(settings, detector).provenance(code).parts) else None
    learned += calibrated_on_at(*where) if scale else []
    result = refit(interviews, Languages()[code], detector, current, shipped, seed, learned, scale)
    card = {
        "data": file.name,
        "interviews": len(result.interviews),
        "seed": seed,
        "before": result.before,
        "after": result.after,
    }
    if result.better:
        install(result.model.save, folder, card, result.interviews)
    if as_json:
        emit({"replaced": result.better, "output": str(folder), **card})
    else:
        for name, figures in (("In use", result.before), ("Refitted, cross-validated", result.after)):
            show(f"{name}: " + ", ".join(f"{key} {value:.3f}" for key, value in figures.items()))
        show(
            f"Saved in {folder}."
            if result.better
            else "The refitted rater does not validate better, so it was not saved."
        )
    if result.better and not output:
        tell(WHAT_FOLLOWS)
    raise typer.Exit(0 if result.better else 1)


@app.command()
def delivery(
    data: DataFolderPath,
    output: Output = None,
    per_speaker: Annotated[int, typer.Option(min=2, help="Learn from this many sentences by each speaker.")] = 5,
    joined: Annotated[int | None, typer.Option(min=1, help="Join at most this many longer answers.")] = None,
    work: WorkFolder = DEFAULT_WORK,
    seed: Seed = 0,
) -> None:
    """Fit the fluency and pronunciation scores to the Whisper model that is in use."""
    from mensetsu.lab.datasets.clips import CachedTranscriber
    from mensetsu.lab.datasets.folder import DataFolder
    from mensetsu.lab.train.delivery import train_delivery
    from mensetsu.settings import Settings

    settings = Settings()
    output = output or settings.own_model("delivery")
    train_delivery(DataFolder(data), CachedTranscriber(settings, work), output, seed, per_speaker, joined)


@app.command()
def paraphrase(data: DataFolderPath, output: Output = None, work: WorkFolder = DEFAULT_WORK, seed: Seed = 0) -> None:
    """Train the model that tells whether two sentences mean the same or contradict each other."""
    from mensetsu.lab.train.shipped.paraphrase import train_paraphrase
    from mensetsu.settings import Settings

    settings = Settings()
    train_paraphrase(data, output or settings.own_model("paraphrase"), work, seed, settings.device)


@app.command()
def accuracy(
    data: DataFolderPath,
    language: LanguageCode,
    output: Annotated[Path, typer.Option("--output", "-o", help="The shipped ones are in data/weights.")],
    work: WorkFolder = DEFAULT_WORK,
    seed: Seed = 0,
) -> None:
    """Train a language's error detector. Retrain the raters afterwards, as they depend on it."""
    from mensetsu.data.language_codes import known_language
    from mensetsu.lab.train.shipped.accuracy import train_detector
    from mensetsu.language.loading import Languages

    figures = train_detector(data, Languages()[known_language(language)], work, output, seed)
    show(f"Saved in {output}. " + ", ".join(f"{name} {value:g}" for name, value in figures.items()))


@app.command()
def grammar(
    data: DataFolderPath,
    output: Annotated[Path, typer.Option("--output", "-o", help="The shipped one is data/weights/tagger-en.")],
    seed: Seed = 0,
) -> None:
    """Train the tagger behind the English grammar detectors. Retrain the raters afterwards, as they depend on it."""
    from mensetsu.lab.train.shipped.tagger import train_tagger

    train_tagger(data, output, seed)
    show(f"Saved in {output}.")


@app.command()
def level(data: DataFolderPath, output: Output = None, work: WorkFolder = DEFAULT_WORK, seed: Seed = 0) -> None:
    """Fit the models of how hard a word, a sentence and a text are, for both languages."""
    from mensetsu.lab.train.shipped.text_level import train_levellers
    from mensetsu.settings import Settings

    settings = Settings()
    train_levellers(data, output or settings.own_model(""), work, seed, settings.device)


@app.command("all")
def everything(data: DataFolderPath, output: Output = None, work: WorkFolder = DEFAULT_WORK, seed: Seed = 0) -> None:
    """Train the shipped judge and raters again from the research data."""
    from mensetsu.lab.train.shipped.everything import train_all
    from mensetsu.settings import Settings

    settings = Settings()
    train_all(data, output or settings.own_model(""), work, seed, settings.device)
