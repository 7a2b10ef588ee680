"""The `mensetsu models` command, which downloads the pretrained models and tries the language model."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated

import typer

from mensetsu.cli.common import Json, LanguageCode, emit, show

if TYPE_CHECKING:
    from mensetsu.settings import Settings

app = typer.Typer(help="The pretrained models.", no_args_is_help=True, rich_markup_mode=None)


def _download_all(settings: Settings) -> Iterator[tuple[str, str]]:
    """Download each model that the settings need, and yield its purpose and name.

    Each but the language model is loaded as it is in normal use, which downloads exactly the files that will be needed.
    """
    from mensetsu import wiring
    from mensetsu.data.language_codes import CODES
    from mensetsu.runtime.devices import may_use_a_card
    from mensetsu.scoring.accuracy.detector import ACCURACY_BASE
    from mensetsu.scoring.encoder import DEFAULT_BASE, Encoder
    from mensetsu.scoring.judge.two_stage import JudgeConfig
    from mensetsu.speech.asr.model_choice import choose_models
    from mensetsu.speech.asr.whisper_files import whisper_folder
    from mensetsu.speech.tts.voices import chosen_voices

    # A server with a card needs the CPU's models too, in case the card fails.
    devices = ("cpu", "cuda:0") if may_use_a_card(settings.device) else ("cpu",)
    choices = [choose_models(device, settings.whisper_model) for device in devices]
    for name in dict.fromkeys(name for each in choices for name in (each.live, each.final)):
        whisper_folder(name)
        yield "whisper", name
    on_cpu = settings.model_copy(update={"device": "cpu"})
    wiring.build_judge(on_cpu)
    yield "judge", (base := JudgeConfig.load(settings.model("judge")).base)
    wiring.build_error_detector(on_cpu)
    yield "accuracy", ACCURACY_BASE
    if base != DEFAULT_BASE:
        Encoder(device="cpu")
        yield "paraphrases", DEFAULT_BASE
    for code, choice in chosen_voices(CODES, settings.voices).items():
        wiring.build_voice([code], on_cpu)
        yield f"voice {code}", str(choice)
    if settings.local_model and (settings.practice or (settings.model_follow_ups and may_use_a_card(settings.device))):
        from mensetsu.llm import local

        local.download(settings.local_model)
        yield "replies", settings.local_model


@app.command()
def download(as_json: Json = False) -> None:
    """Download and convert every model that the settings call for, so that nothing needs the network afterwards."""
    from mensetsu.runtime.hub import cache_root
    from mensetsu.settings import Settings

    for use, name in _download_all(Settings()):
        if as_json:
            emit({"use": use, "model": name, "cache": str(cache_root())})
        else:
            show(f"{use:12} {name}")
    if not as_json:
        show(f"The models are ready. For a machine with no network, copy this folder to it: {cache_root()}")


@app.command("try")
def try_(
    language: LanguageCode,
    level: Annotated[
        str | None, typer.Option(help="The band of the practice replies. The default is the second.")
    ] = None,
    follow_ups: Annotated[bool, typer.Option(help="Also word follow-up questions, as in an interview.")] = True,
    as_json: Json = False,
) -> None:
    """Show what the language model in the settings writes for sample lines, what passes the checks, and how fast."""
    from mensetsu.doctor.model_trial import summaries, trials
    from mensetsu.settings import Settings

    done = []
    for trial in trials(Settings(), language, level, follow_ups):
        done.append(trial)
        if as_json:
            emit(trial._asdict())
            continue
        show(f"\n[{trial.use}, {trial.task}, {trial.seconds:.1f} s] {trial.said}")
        for text, fault in trial.drafts.items():
            show(f"  - {text} ({fault})" if fault else f"  + {text}")
    for each in summaries(done):
        if as_json:
            emit(each._asdict())
        else:
            show(f"\n{each.use}: {each.answered} of {each.lines} lines got a usable one, median {each.median_s:.1f} s")
    if not as_json:
        show("The checks judge neither grammar nor sense: have a teacher read the lines marked +.")
