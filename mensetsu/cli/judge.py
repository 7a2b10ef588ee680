"""The `mensetsu judge` command, which runs the two-stage judge on an interview file."""

from mensetsu.cli.common import InterviewFile, Json, emit, show


def judge(file: InterviewFile, as_json: Json = False) -> None:
    """Judge whether each answer in a file is appropriate, and choose the next question's difficulty."""
    from mensetsu import library
    from mensetsu.data.interviews import Interview, read_interviews

    for interview, verdicts in library.judge_all(read_interviews(file, Interview)):
        if as_json:
            emit({"id": interview.id, "turns": [verdict.model_dump(exclude={"override"}) for verdict in verdicts]})
            continue
        show(interview.id)
        for number, (turn, verdict) in enumerate(zip(interview.turns, verdicts, strict=True), 1):
            fine = f"{'' if verdict.appropriate else 'not '}appropriate ({verdict.p_appropriate:.2f})"
            show(f"{number:3}  {turn.question}\n     > {turn.response}\n     {fine}; next: {verdict.next_difficulty}")
