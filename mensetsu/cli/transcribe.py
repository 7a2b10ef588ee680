from typing import Annotated

import typer

from mensetsu.cli.common import Json, LanguageCode, emit, show, tell


def transcribe(
    audio: Annotated[list[str], typer.Argument(help="WAV, MP3, Ogg, WebM or MP4 files, an answer each.")],
    language: LanguageCode,
    as_json: Json = False,
) -> None:
    """Write down what is said in recordings."""
    from mensetsu import library
    from mensetsu.data.errors import InputError
    from mensetsu.data.packs import known_language

    code, failed = known_language(language), False
    for path in audio:
        try:
            heard = library.transcribe(path, code)
        except InputError as error:
            # One bad file does not cost the rest of a batch.
            tell(f"Error: {error}")
            failed = True
            continue
        if as_json:
            delivery = {"fluency": None, "pronunciation": None}
            emit({"audio": path, **heard.model_dump(mode="json", exclude={"request"}), "delivery": delivery})
        else:
            show(f"{path} [{heard.outcome}] {heard.problem or heard.text}")
    if failed:
        raise typer.Exit(2)
