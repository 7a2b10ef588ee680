"""The `mensetsu questions` commands, which check the interviewer's questions and choose a sitting's."""

from pathlib import Path
from typing import Annotated

import typer

from mensetsu.cli.admin.question_form import form
from mensetsu.cli.common import DEFAULT_WORK, Json, LanguageCode, WorkFolder, emit, show, tell

app = typer.Typer(help="The interviewer's questions.", no_args_is_help=True)
app.command()(form)


@app.command()
def check(
    files: Annotated[list[Path] | None, typer.Argument(help="YAML files or spreadsheets. Default: all in use.")] = None,
    language: Annotated[str | None, typer.Option("--language", "-l", help="Default: as the text is written.")] = None,
    as_json: Json = False,
) -> None:
    """List the mistakes in files of topics, role plays and pictures, and warn of wording too hard for its level."""
    from functools import cache, partial

    from mensetsu.data.language_codes import CODES, known_language
    from mensetsu.language.loading import Languages
    from mensetsu.language.packs.custom_topics import TopicChecker, added_files, misplaced_file_errors
    from mensetsu.language.packs.pack import shipped_files
    from mensetsu.language.text_level.question_wording import wording_warnings
    from mensetsu.settings import Settings
    from mensetsu.wiring import build_leveller

    settings = Settings()
    leveller, warned = cache(partial(build_leveller, settings)), 0
    home, codes = settings.home, [known_language(language)] if language else CODES
    languages = [Languages()[code] for code in codes]
    if files:
        batches = [(files, languages)]
    else:
        batches = [
            (paths, [each]) for each in languages for paths in (shipped_files(each.code), added_files(home, each.code))
        ]
    all_mistakes = [] if files else misplaced_file_errors(home)
    for mistake in all_mistakes:
        tell(mistake)
    for paths, choices in batches:
        checkers = [TopicChecker(each) for each in choices if paths]
        for path in paths:
            results = [(checker.check(path), checker) for checker in checkers]
            (topics, mistakes, questions, tasks), checker = min(results, key=lambda result: len(result[0].mistakes))
            code, count = checker.language.code, sum(len(topic.questions) for topic in topics)
            all_mistakes += mistakes
            warnings = [
                f"{place}: warning: {warning}"
                for place, question in questions
                for warning in wording_warnings(question, leveller(code))
            ]
            warned += len(warnings)
            for message in (*mistakes, *warnings):
                tell(message)
            if as_json:
                emit(
                    {
                        "file": str(path),
                        "language": code,
                        "topics": len(topics),
                        "questions": count,
                        "tasks": [task.id for task in tasks],
                        "mistakes": mistakes,
                        "warnings": warnings,
                    }
                )
            elif not mistakes and path not in shipped_files(code):
                names = [
                    f"{topic.name} (replaces the shipped topic)" if topic.id in checker.shipped else topic.name
                    for topic in topics
                ]
                held = [f"{count} questions on {', '.join(names)}"] if topics else []
                show(f"{path}: no mistakes in {', '.join([*held, *(task.id for task in tasks)])}.")
                if path.absolute() not in added_files(home, code):
                    show(f"To use it, put it in {home / 'topics' / code} and restart the server.")
    if all_mistakes:
        raise typer.Exit(2)
    if not as_json:
        show(f"No mistakes. Warnings of hard wording: {warned}." if warned else "No mistakes.")


@app.command("read-back")
def read_back(
    language: LanguageCode,
    files: Annotated[list[Path] | None, typer.Argument(help="Files of topics. Default: every line in use.")] = None,
    work: WorkFolder = DEFAULT_WORK,
    minutes: Annotated[float | None, typer.Option(min=0, help="Stop after this long, and report.")] = None,
    again: Annotated[bool, typer.Option("--again", help="Recheck the suspects with another Whisper model.")] = False,
    as_json: Json = False,
) -> None:
    """Find what the voice misreads, by synthesising each sentence and transcribing it with Whisper."""
    import time
    from collections import Counter
    from functools import cache, partial

    from mensetsu import wiring
    from mensetsu.lab.evaluate.read_back import Log, new_words_first, script, transcribe_windows
    from mensetsu.lab.evaluate.read_back_report import MEANINGS, results
    from mensetsu.lab.progress import track
    from mensetsu.settings import Settings
    from mensetsu.speech.tts.voices import PackVoices

    settings = Settings()
    pack, sentences = script(settings.home, language, files or [])
    code = pack.language.code
    voice = PackVoices([code], settings.voices, settings.device)
    log, reading = Log(work, code, voice.version()), cache(partial(voice.reading, language=code))
    so_far = list(results(sentences, log.transcriptions, pack, reading))
    pending = [each for each in so_far if (each.verdict in ("doubtful", "misheard") if again else not each.recognizers)]
    if pending and minutes != 0:
        recognizer, started = wiring.build_recognizer(settings), time.monotonic()
        wanted = [each.sentence for each in pending if recognizer.version() not in each.recognizers]
        if not wanted:
            tell(f"{recognizer.version()} has heard every suspect. Name another in MENSETSU_WHISPER_MODEL.")
        done = [each.sentence for each in so_far if each.recognizers and not again]
        for _ in transcribe_windows(
            track(list(new_words_first(wanted, done, pack)), "Reading back"), voice, recognizer, code, log
        ):
            if minutes and time.monotonic() - started > 60 * minutes:
                break
        so_far = list(results(sentences, log.transcriptions, pack, reading))
    for sentence, verdict, differences, recognizers in so_far:
        if as_json:
            found = [each._asdict() for each in differences]
            emit(sentence._asdict() | {"verdict": verdict, "differences": found, "recognizers": recognizers})
        elif verdict in ("misread", "doubtful"):
            show(f"{verdict}, {sentence.source}: {sentence.text}")
            show("\n".join(f"    {each.expected} -> {each.found}" for each in differences))
    counts = Counter(each.verdict for each in so_far)
    for verdict in filter(counts.get, MEANINGS):
        (tell if as_json else show)(f"{counts[verdict]:6,} {verdict}: {MEANINGS[verdict]}")
