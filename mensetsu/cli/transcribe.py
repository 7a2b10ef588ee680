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
    from mensetsu import library
    from mensetsu.data.errors import InputError
    from mensetsu.data.language_codes import known_language
    from mensetsu.data.records import Delivery

    code, failed = known_language(language), False
    for path in audio:
        try:
            transcript = library.transcribe(path, code)
        except InputError as error:
            # Carry on, so that one bad file does not stop the rest of a batch.
            tell(f"Error: {error}")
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
