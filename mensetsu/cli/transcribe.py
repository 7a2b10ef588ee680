from typing import Annotated

import typer

from mensetsu.cli.common import Json, LanguageCode, emit, show, tell


def transcribe(
    audio: Annotated[list[str], typer.Argument(help="WAV, MP3, Ogg, WebM or MP4 files, an answer each.")],
    language: LanguageCode,
    as_json: Json = False,
) -> None:
    """Write down what is said in recordings, and measure how it is said."""
    from mensetsu import library
    from mensetsu.data.errors import InputError
    from mensetsu.data.language_codes import known_language
    from mensetsu.data.records import Delivery

    code, failed = known_language(language), False
    for path in audio:
        try:
            heard = library.transcribe(path, code)
        except InputError as error:
            # One bad file does not cost the rest of a batch.
            tell(f"Error: {error}")
            failed = True
            continue
        delivery = heard.delivery or Delivery()
        if as_json:
            fields = heard.model_dump(mode="json", exclude={"request", "live"})
            emit({"audio": path, **fields, "delivery": delivery.model_dump()})
        else:
            show(f"{path} [{heard.outcome}] {heard.problem or heard.text}")
            if measures := delivery.model_dump(exclude_none=True):
                show("  " + ", ".join(f"{name.replace('_', ' ')} {value}" for name, value in measures.items()))
    if failed:
        raise typer.Exit(2)
