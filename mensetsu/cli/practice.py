"""The `mensetsu practice` command, which runs a practice conversation in the terminal."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated

import typer

from mensetsu.cli.common import Json, LanguageCode, emit, show, tell, with_readings

if TYPE_CHECKING:
    from mensetsu.data.records import Transcript
    from mensetsu.interview.terminal import Keyboard, Microphone
    from mensetsu.language.packs.pack import Pack
    from mensetsu.practice.service import PracticeService
    from mensetsu.practice.talk import PracticeTurn


def _print(turn: PracticeTurn, pack: Pack, transcribed: str | None, as_json: bool) -> None:
    if as_json:
        emit(turn.shown(pack.language) | {"heard": transcribed})
        return
    if transcribed:
        show(f"(heard: {transcribed})")
    for each in turn.corrections:
        show(f"  * {each.original} -> {each.suggestion}: {each.reason}")
    show(with_readings(pack.ruby(turn.reply)))
    if turn.offer:
        show(f"  ({turn.offer})")


def _listen(learner: Keyboard | Microphone, service: PracticeService, code: str) -> Transcript | None:
    """Return the learner's next line, typed or transcribed, or None once the input has ended."""
    from mensetsu.data.errors import InputError
    from mensetsu.data.records import Outcome, Transcript
    from mensetsu.interview.answers import Answer

    chunks: list[bytes] = []
    try:
        answer = learner.listen(lambda _stream, _index, pcm: chunks.append(pcm))
        if isinstance(answer, Answer) and answer.text is not None:
            return Transcript(outcome=Outcome.ANSWERED, text=answer.text)
        if isinstance(answer, Answer) and answer.audio:
            return service.transcribe_file(answer.audio, code)
        return service.transcribe(b"".join(chunks), code) if answer else None
    except InputError as error:
        tell(f"Error: {error}")
        return Transcript(outcome=Outcome.FAULT)


def practice(
    language: LanguageCode,
    level: Annotated[str, typer.Option(help="A band (A1 to C2, N5 to N1), or a tested level such as IM.")],
    grammar: Annotated[str | None, typer.Option(help="An item for the replies to use, such as passive.")] = None,
    typed: Annotated[bool, typer.Option("--typed", help="Read lines from standard input: text, or @PATH.")] = False,
    seed: Annotated[int | None, typer.Option(min=0, max=2**31, help="The same seed gives the same replies.")] = None,
    as_json: Json = False,
) -> None:
    """Practise conversation with a partner at your level, by speaking or by typing."""
    import contextlib
    import sys

    from mensetsu.data.language_codes import known_language
    from mensetsu.data.records import Outcome
    from mensetsu.hosting import language_model_worker
    from mensetsu.interview.terminal import Keyboard, Microphone
    from mensetsu.practice.service import UNUSABLE
    from mensetsu.settings import Settings
    from mensetsu.wiring import build_interviewer, build_practice, build_reply_model

    code, settings = known_language(language), Settings()
    with (
        contextlib.closing(build_interviewer(settings, [code])) as interviewer,
        contextlib.closing(language_model_worker(settings)) as worker,
        contextlib.suppress(KeyboardInterrupt),
    ):
        # A person gets written replies while the model loads. A script's lines would all be over by then.
        is_script = typed and not sys.stdin.isatty()
        service = build_practice(settings, interviewer, build_reply_model(settings, worker, wait=is_script))
        tutor = service.tutor(code)
        turn = tutor.open(level, grammar, seed)
        learner = Keyboard(realtime=False) if typed else Microphone(interviewer.service.speaker, code)
        tutor.warm_up()
        transcribed = None
        while True:
            _print(turn, tutor.pack, transcribed, as_json)
            if isinstance(learner, Microphone):
                learner.play(service.speak(turn.reply, turn.talk))
                if turn.move == "goodbye":
                    return
            if not (line := _listen(learner, service, code)):
                return
            if line.outcome is Outcome.FAULT and not typed:
                learner.wait_for_help()
            transcribed = line.text if line.live else None
            turn = tutor.answer(turn.talk, line.text, UNUSABLE.get(line.outcome))
