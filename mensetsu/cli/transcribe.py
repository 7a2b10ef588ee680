"""The `mensetsu transcribe` command, which transcribes audio files."""

from typing import Annotated

import typer

from mensetsu.cli.common import Json, LanguageCode, emit, show, tell


def transcribe(
    audio: Annotated[list[str], typer.Argument(help="Audio or video files, each holding one answer.")],
    language: LanguageCode,
    as_json: Json = False,
) -> None:
    """Transcribe recordings, and measure the speaker's fluency and pronunciation."""
    from mensetsu import wiring
    from mensetsu.data.errors import InputError
    from mensetsu.data.language_codes import known_language
    from mensetsu.data.records import Delivery
    from mensetsu.runtime.devices import best_device
    from mensetsu.settings import Settings
    from mensetsu.speech.asr.allocator import reuse_large_blocks
    from mensetsu.speech.asr.many_files import transcribe_files

    code, settings, failed = known_language(language), Settings(), False
    on_card = best_device(settings.device, "CTranslate2") != "cpu"
    reuse_large_blocks()
    results = transcribe_files(
        audio, code, lambda threads: wiring.build_recognizer(settings, parallel=threads), on_card
    )
    for path, transcript in zip(audio, results, strict=True):
        if isinstance(transcript, InputError):
            # Carry on, so that one bad file does not stop the rest of a batch.
            tell(f"Error: {transcript}")
            failed = True
            continue
        delivery = transcript.delivery or Delivery()
        if as_json:
            fields = transcript.model_dump(mode="json", exclude={"request", "live"})
            emit({"audio": path, **fields, "delivery": delivery.model_dump()})
        else:
            show(f"{path} [{transcript.outcome}] {transcript.problem or transcript.text}")
            for each in transcript.other_languages:
                show(f"  not rated ({each.language}): {transcript.text[each.start : each.end]}")
            if measures := delivery.model_dump(exclude_none=True):
                show("  " + ", ".join(f"{name.replace('_', ' ')} {value}" for name, value in measures.items()))
    if failed:
        raise typer.Exit(2)
