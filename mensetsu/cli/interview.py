"""The `mensetsu interview` command, which runs an interview in the terminal."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, Annotated, Any

import typer

from mensetsu.cli.common import Json, LanguageCode, emit, show, tell, with_readings
from mensetsu.cli.rate import rating_line, rating_text

if TYPE_CHECKING:
    from mensetsu.data.records import Session, Turn
    from mensetsu.interview.service import TurnService
    from mensetsu.interview.terminal import Keyboard, Microphone
    from mensetsu.language.packs.pack import Pack


def _last_answer(turns: tuple[Turn, ...]) -> dict[str, Any] | None:
    """Summarise the latest analysed answer for the JSON output, or return None if there is none."""
    last = next((turn for turn in reversed(turns) if turn.analysis), None)
    if not (last and last.transcript and last.analysis):
        return None
    transcript = last.transcript
    return {"text": transcript.text, "outcome": transcript.outcome, "appropriate": last.analysis.verdict.appropriate}


def _print_question(session: Session, pack: Pack, as_json: bool) -> None:
    turn = session.turns[-1]
    plan, card = turn.plan, turn.question.card
    if as_json:
        line = {"turn": turn.number, "question": turn.question.text, "difficulty": plan.function.difficulty}
        emit(
            line
            | plan.model_dump(mode="json", include={"phase", "level", "function", "topic", "reason"})
            | {"card": card, "heard": _last_answer(session.turns)}
        )
        return
    if len(session.turns) > 1 and (before := session.turns[-2]).recording and before.transcript:
        show(f"(heard: {before.transcript.text or before.transcript.outcome})")
    if card and card != session.turns[-2].question.card:
        show("\n".join(["", *(f"[Card] {text}" for text in card.values())]))
    show(f"\n{turn.number}. {with_readings(pack.ruby(turn.question.text))}")


def _run_interview(service: TurnService, session: Session, candidate: Keyboard | Microphone, as_json: bool) -> None:
    """Ask questions and collect answers until the interview finishes or the input ends."""
    from mensetsu.data.errors import InputError
    from mensetsu.data.records import State
    from mensetsu.interview.answers import Answer
    from mensetsu.interview.pauses import cause_of, pause_message

    while (session := service.advance(session)).state is not State.FINISHED:
        pack, turn = service.packs[session.language], session.turns[-1]
        if session.state is State.PAUSED:
            tell(message := pause_message(session, pack))
            candidate.say(message)
            candidate.wait_for_help(cause_of(turn))
            session = service.resume(session)
            continue
        _print_question(session, pack, as_json)
        candidate.say(turn.question.text, turn.plan)
        try:
            if not (answer := candidate.listen(partial(service.streams.add, session.id, turn.number))):
                return
            session = service.store_answer(session, turn.number, answer, candidate.present)
        except InputError as error:
            tell(f"Error: {error}")
            session = service.store_answer(session, turn.number, Answer(problem=str(error)))
    candidate.say(str(session.closing))


def interview(
    language: LanguageCode,
    typed: Annotated[bool, typer.Option("--typed", help="Read answers from standard input: text, or @PATH.")] = False,
    realtime: Annotated[bool, typer.Option("--realtime", help="Feed @PATH in at the speed of speech.")] = False,
    seed: Annotated[int | None, typer.Option(help="The same seed and answers give the same interview.")] = None,
    as_json: Json = False,
) -> None:
    """Take an interview in the terminal, by speaking or by typing."""
    import contextlib

    from mensetsu.data.language_codes import known_language
    from mensetsu.hosting import start_engines
    from mensetsu.interview.terminal import Keyboard, Microphone
    from mensetsu.settings import Settings
    from mensetsu.wiring import build_interviewer

    code, live = known_language(language), realtime or not typed
    hosting = start_engines(Settings(), [code], one_speaker=True) if live else None
    with contextlib.closing(build_interviewer(Settings(), [code], hosting)) as interviewer:
        service = interviewer.service
        candidate = Keyboard(realtime) if typed else Microphone(interviewer.service.speaker, code)
        if live:
            interviewer.warm_up(voices=not typed)
            tell(f"Listening with {service.engines.recognizer.version()}.")
        service.analyzers[code].warm_up()
        session = service.open(service.store.sittings.trials(code), seed=seed)
        interviewer.job_runner.start(session.id)
        with contextlib.suppress(KeyboardInterrupt):
            _run_interview(service, session, candidate, as_json)
        if not service.abandon(session.id).ratings:
            tell("Listening to the answers once more, for the rating.")
        interviewer.job_runner.finish_step()
        while service.final_pass.step(session.id):
            pass
        session = service.store.sessions.get(session.id)
    if as_json:
        ending = {"ending": session.ending, "closing": session.closing, "heard": _last_answer(session.turns)}
        emit({"session": session.id, "rating": rating_line(session.ratings[-1]), **ending})
    else:
        show(f"\n{session.closing}\n\nLevel: {rating_text(session.ratings[-1], profile=True)}")
