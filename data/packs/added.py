"""An institution's own topics, from YAML files and spreadsheets."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import yaml
from charset_normalizer import from_bytes
from pydantic import ValidationError

from mensetsu.data.errors import InputError
from mensetsu.data.levels import FUNCTIONS, Major
from mensetsu.data.packs import PACKS, read_yaml
from mensetsu.data.packs.checks import question_mistakes, topic_mistakes
from mensetsu.data.packs.content import Template, Topic
from mensetsu.data.packs.language import Language
from mensetsu.data.tables import read_table

MAX_BYTES = 2_000_000
MAX_DEPTH = 12
YAML_SUFFIXES, SHEET_SUFFIXES = (".yaml", ".yml"), (".csv", ".tsv", ".txt", ".xlsx")
COLUMNS = {
    "topic": ("topic", "話題", "トピック"),
    "function": ("function", "機能"),
    "level": ("level", "レベル"),
    "text": ("question", "text", "質問"),
    "simpler": ("simpler", "rewording", "言い換え"),
    "example": ("example", "example answer", "回答例"),
}


class Draft(NamedTuple):
    """A topic as written, and where it and each of its questions stand in the file."""

    fields: Any
    place: str
    places: list[str]


class Checked(NamedTuple):
    topics: list[Topic]
    mistakes: list[str]


def _line(node: yaml.Node) -> str:
    return f"line {node.start_mark.line + 1}"


def _from_yaml(content: bytes, name: str) -> Iterator[Draft]:
    text, depth = str(from_bytes(content).best() or ""), 0
    try:
        for event in yaml.parse(text, yaml.BaseLoader):
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            if depth > MAX_DEPTH or isinstance(event, yaml.AliasEvent):
                raise InputError(f"{name}: aliases (*name) and nesting past {MAX_DEPTH} deep are not read")
        # The base loader leaves "no" and "007" as they were typed.
        for root in yaml.compose_all(text, yaml.BaseLoader):
            for node in root.value if isinstance(root, yaml.SequenceNode) else [root]:
                pairs = node.value if isinstance(node, yaml.MappingNode) else []
                lists = [
                    value for key, value in pairs if key.value == "questions" and isinstance(value, yaml.SequenceNode)
                ]
                places = [_line(each) for questions in lists[-1:] for each in questions.value]
                yield Draft(yaml.BaseLoader("").construct_object(node, deep=True), _line(node), places)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise InputError(f"{name}, line {line}: not valid YAML: {error.problem}") from None
    except yaml.YAMLError:
        raise InputError(f"{name}: not a YAML text file") from None


def _from_sheet(content: bytes, name: str) -> Iterator[Draft]:
    drafts: dict[str, Draft] = {}
    topic = ""
    for row in read_table(content, name, COLUMNS, ("topic", "function", "text")):
        # People fill the topic in once, at the top of its rows.
        topic = row.cells["topic"] or topic
        fields = {"name": topic, "examples": [], "questions": []}
        draft = drafts.setdefault(topic.casefold(), Draft(fields, f"row {row.number}", []))
        draft.fields["examples"] += filter(None, [row.cells["example"]])
        draft.fields["questions"].append({key: row.cells[key] for key in ("function", "level", "text", "simpler")})
        draft.places.append(f"row {row.number}")
    yield from drafts.values()


def _tidied(question: Any) -> Any:
    if not isinstance(question, dict):
        return question
    question = {key: value for key, value in question.items() if value}
    question |= {key: str(question[key]).strip().lower() for key in ("function", "level") if key in question}
    usual = next((level for level in reversed(Major) if question.get("function") in FUNCTIONS[level]), Major.NOVICE)
    return {"level": usual, **question}


def _problems(error: ValidationError) -> Iterator[str]:
    for each in error.errors():
        field = ".".join(map(str, each["loc"]))
        message = "no such field" if each["type"] == "extra_forbidden" else each["msg"]
        yield f"{field}: {message}" if field else "expected fields such as `name: ...`"


def _check(draft: Draft, language: Language, facts: set[str]) -> Checked:
    fields = draft.fields
    if not isinstance(fields, dict) or not isinstance(fields.get("questions"), list):
        return Checked([], [f"{draft.place}: a topic needs a `name` and a list of `questions`"])
    mistakes, questions = [], []
    for place, question in zip(draft.places, fields["questions"], strict=True):
        try:
            questions.append((place, Template.model_validate(_tidied(question))))
        except ValidationError as error:
            mistakes += [f"{place}: {problem}" for problem in _problems(error)]
    name = fields.get("name") or fields.get("id")
    try:
        given = {"id": str(name).casefold(), **fields, "name": name, "questions": [each for _, each in questions]}
        topic = Topic.model_validate(given)
    except ValidationError as error:
        return Checked([], [*(f"{draft.place}: {problem}" for problem in _problems(error)), *mistakes])
    mistakes += [f"{draft.place}: {mistake}" for mistake in topic_mistakes(topic) if questions or not mistakes]
    for place, question in questions:
        mistakes += [
            f"{place}: {each}" for each in question_mistakes(question, topic, language, facts | set(topic.facts))
        ]
    return Checked([topic], mistakes)


def check_topics(path: Path, language: Language) -> Checked:
    """A file's topics, and every mistake in them by line or row."""
    try:
        if path.suffix.lower() not in YAML_SUFFIXES + SHEET_SUFFIXES:
            raise InputError(f"{path}: topics are read from {', '.join(YAML_SUFFIXES + SHEET_SUFFIXES)}")
        if path.stat().st_size > MAX_BYTES:
            raise InputError(f"{path}: a file of topics may be at most {MAX_BYTES // 1_000_000} MB")
        drafts = list(
            (_from_yaml if path.suffix.lower() in YAML_SUFFIXES else _from_sheet)(path.read_bytes(), str(path))
        )
    except OSError as error:
        return Checked([], [f"{path}: {error.strerror}"])
    except InputError as error:
        return Checked([], [str(error)])
    facts = {fact for each in shipped_files(language.code) for fact in read_yaml(each).get("facts") or ()}
    checked = [_check(draft, language, facts) for draft in drafts]
    mistakes = [f"{path}, {mistake}" for each in checked for mistake in each.mistakes]
    return Checked(
        [topic for each in checked for topic in each.topics], mistakes if drafts else [f"{path}: it is empty"]
    )


def shipped_files(code: str) -> list[Path]:
    return sorted((PACKS / code).glob("topics/*.yaml"))


def added_files(home: Path, code: str) -> list[Path]:
    # Excel leaves a lock file, ~$name, beside a workbook that is open.
    return sorted(path for path in home.glob(f"topics/{code}/*") if path.is_file() and path.name[0] not in ".~")


def added_topics(home: Path, language: Language) -> list[Topic]:
    checked = [check_topics(path, language) for path in added_files(home, language.code)]
    if mistakes := [mistake for each in checked for mistake in each.mistakes]:
        raise InputError(f"{mistakes[0]}. `mensetsu questions check` lists every mistake")
    return [topic for each in checked for topic in each.topics]
