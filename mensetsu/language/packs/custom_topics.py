"""Reading and checking the topics, role plays and pictures that an institution adds in YAML files and spreadsheets."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import yaml
from pydantic import ValidationError

from mensetsu.data.errors import InputError, TooLargeError
from mensetsu.data.files.decoding import decode
from mensetsu.data.files.headers import match_key
from mensetsu.data.files.tables import TABLE_SUFFIXES, read_table
from mensetsu.data.language_codes import CODES
from mensetsu.data.levels import FUNCTIONS, Major
from mensetsu.language.language import Language, PackModel
from mensetsu.language.packs.checks import FieldPath, Mistake, question_mistakes, topic_mistakes
from mensetsu.language.packs.content import RolePlay, Template, Topic
from mensetsu.language.packs.pack import shipped_topics
from mensetsu.language.packs.picture_files import PICTURE_SUFFIXES, picture_url
from mensetsu.language.packs.pictures import ID_PREFIX, Picture
from mensetsu.language.packs.task_checks import picture_mistakes, role_play_mistakes

MAX_BYTES, MAX_QUESTIONS, MAX_DEPTH = 1_000_000, 2_000, 12
YAML_SUFFIXES, SHEET_SUFFIXES = (".yaml", ".yml"), (*TABLE_SUFFIXES, ".txt")
COLUMNS = {
    "topic": ("話題", "トピック"),
    "function": ("機能",),
    "level": ("レベル",),
    "question": ("text", "質問"),
    "simpler": ("rewording", "言い換え"),
    "example": ("examples", "example answer", "回答例"),
}
"""The columns of a spreadsheet of topics, each with the other headings that are accepted for it."""
BLANKS = {"", "null", "na", "nan", "なし"}
"""The values that count as an empty cell, such as "N/A", once case and punctuation are removed."""
IGNORED_FILES = re.compile(r"[.~].*|.*~|thumbs\.db|desktop\.ini", re.IGNORECASE)
"""A pattern for the hidden and temporary files that Excel, editors and file managers leave in a folder."""
ONE_LINE_FIELDS = ("id", "name", "text", "simpler", "alternative", "alternative_simpler", "setup", "closing")
ERROR_MESSAGES = {
    "extra_forbidden": "no such field",
    "missing": "it is missing",
    "tuple_type": "expected a list, as in [one, two]",
    "string_type": "expected text: put it in quotation marks",
    "dict_type": "expected `name: value` lines",
    "model_type": "expected `name: value` lines",
}
"""Plain messages to show in place of pydantic's, keyed by its error type."""
# The base loader leaves "no" and "007" as they were typed.
LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)

AnyModel = TypeVar("AnyModel", bound=PackModel)


class RawTopic(NamedTuple):
    """A topic's fields before validation, with the line or row number of each field."""

    fields: Any
    numbers: dict[FieldPath, int]

    def number(self, address: FieldPath) -> int:
        """Return the line or row of a field, or else that of the nearest field that contains it."""
        return self.numbers[address] if address in self.numbers else self.number(address[:-1])


class CheckedFile(NamedTuple):
    """What was read from one file, and a message for each mistake in it."""

    topics: list[Topic]
    mistakes: list[str]
    questions: Sequence[tuple[str, Template]] = ()
    """Each question, paired with its location: the file, and the line or row."""
    tasks: Sequence[RolePlay | Picture] = ()


def _value(node: yaml.Node, address: FieldPath, lines: dict[FieldPath, int], name: str) -> Any:
    """Convert a YAML node to plain Python values, and record the line of each field in `lines`."""
    lines.setdefault(address, node.start_mark.line + 1)
    if isinstance(node, yaml.SequenceNode):
        return [_value(each, (*address, index), lines, name) for index, each in enumerate(node.value)]
    if isinstance(node, yaml.ScalarNode):
        if re.search(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff]", node.value):
            raise InputError(
                f"{name}, line {node.start_mark.line + 1}: a control character: "
                "put text that has a backslash in 'single' quotation marks"
            )
        return node.value
    fields: dict[str, Any] = {}
    for key, value in node.value:
        field = str(_value(key, (*address, str(key.value)), lines, name))
        if field in fields:
            raise InputError(
                f"{name}, line {key.start_mark.line + 1}: `{field}` is given twice: "
                "each question starts with a dash, and a line of --- goes between topics"
            )
        fields[field] = _value(value, (*address, field), lines, name)
    return fields


def _from_yaml(content: bytes, name: str) -> Iterator[RawTopic]:
    # Text from a web page has no-break spaces, which YAML does not take for spaces.
    text, depth = decode(content, name).replace("\xa0", " "), 0
    try:
        for event in yaml.parse(text, LOADER):
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            if depth > MAX_DEPTH or isinstance(event, yaml.AliasEvent):
                line = event.start_mark.line + 1 if event.start_mark else 1
                raise InputError(f"{name}, line {line}: aliases (*name) and nesting past {MAX_DEPTH} deep are not read")
        for root in yaml.compose_all(text, LOADER):
            for node in root.value if isinstance(root, yaml.SequenceNode) else [root] if root.value else []:
                lines: dict[FieldPath, int] = {}
                yield RawTopic(_value(node, (), lines, name), lines)
    except yaml.MarkedYAMLError as error:
        marks = [mark.line + 1 for mark in (error.context_mark, error.problem_mark) if mark] or [1]
        since = f", in the part that starts at line {marks[0]}" if marks[0] != marks[-1] else ""
        raise InputError(
            f"{name}, line {marks[-1]}: not valid YAML: {error.problem}{since}. "
            "Indent with half-width spaces, and put text that has a colon or a brace in quotation marks"
        ) from None
    except yaml.reader.ReaderError as error:
        line = text.partition(chr(error.character))[0].count("\n") + 1
        raise InputError(f"{name}, line {line}: a control character") from None


def _from_sheet(content: bytes, name: str) -> Iterator[RawTopic]:
    raw_topics: dict[str, RawTopic] = {}
    topic = ""
    for row in read_table(content, name, COLUMNS, ("topic", "function", "question"), MAX_QUESTIONS):
        # People fill the topic in once, at the top of its rows.
        topic = row.cells["topic"] or topic
        new = RawTopic({"name": topic, "examples": [], "questions": []}, {(): row.number})
        fields, rows = raw_topics.setdefault(_one_line(topic).casefold(), new)
        fields["examples"].append(row.cells["example"])
        question = {"text": row.cells["question"]} | {key: row.cells[key] for key in ("function", "level", "simpler")}
        if any(question.values()):
            rows["questions", len(fields["questions"])] = row.number
            fields["questions"].append(question)
    yield from raw_topics.values()


def _read(path: Path) -> list[RawTopic]:
    suffix = path.suffix.lower()
    try:
        if path.stat().st_size > MAX_BYTES:
            raise TooLargeError(f"{path}: a file of topics may be at most {MAX_BYTES // 1_000_000} MB")
        if suffix not in YAML_SUFFIXES + SHEET_SUFFIXES:
            raise InputError(f"{path}: topics are read only from files of {', '.join(YAML_SUFFIXES + SHEET_SUFFIXES)}")
        content = path.read_bytes()
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    raw_topics = list((_from_yaml if suffix in YAML_SUFFIXES else _from_sheet)(content, str(path)))
    if not raw_topics:
        raise InputError(f"{path}: it holds no topics")
    questions = sum(len(address) == 2 and address[0] == "questions" for raw in raw_topics for address in raw.numbers)
    if max(questions, len(raw_topics)) > MAX_QUESTIONS:
        raise TooLargeError(f"{path}: a file may hold at most {MAX_QUESTIONS:,} questions")
    return raw_topics


def _one_line(text: str) -> str:
    return "".join(filter(str.isprintable, " ".join(text.split()))).strip()


def _tidied(fields: dict[str, Any]) -> dict[str, Any]:
    """Drop blank fields, and remove the line breaks and invisible characters that come with pasted text."""
    tidied = {}
    for key, value in fields.items():
        if isinstance(value, str) and key in ONE_LINE_FIELDS:
            value = "" if match_key(value) in BLANKS else _one_line(value)
        elif isinstance(value, str) and key in ("function", "level"):
            value = "" if match_key(value) in BLANKS else match_key(value)
        elif isinstance(value, list) and key == "examples":
            value = [each for each in value if match_key(str(each)) not in BLANKS]
        if value:
            tidied[key] = value
    return tidied


def _with_level(question: Any) -> Any:
    """Tidy a question's fields. If it has no level, give it the highest one to which its function belongs."""
    if not isinstance(question, dict):
        return question
    question = _tidied(question)
    usual = next((level for level in reversed(Major) if question.get("function") in FUNCTIONS[level]), Major.NOVICE)
    return {"level": usual, **question}


def _validated(kind: type[AnyModel], fields: Any, at: FieldPath, mistakes: list[Mistake]) -> AnyModel | None:
    """Validate fields as a model. If that fails, append the errors to `mistakes` and return None."""
    try:
        return kind.model_validate(fields)
    except ValidationError as error:
        for each in error.errors():
            field = ".".join(part for part in each["loc"] if isinstance(part, str)) or "questions"
            problem = (
                ERROR_MESSAGES.get(each["type"], each["msg"])
                .replace("Input should be", "expected")
                .replace("'none', ", "")
            )
            mistakes.append(((*at, *each["loc"]), f"`{field}`: {problem}"))
    except (OverflowError, RecursionError):
        mistakes.append((at, "a regular expression is too large"))
    return None


def _picture(fields: dict[str, Any], folder: Path, mistakes: list[Mistake]) -> Picture | None:
    """Validate a picture's fields, with the file that its `image` names. Its id is by default made from that name."""
    image, url = str(fields.pop("image", "")), ""
    try:
        url = picture_url(folder, image)
    except InputError as error:
        mistakes.append((("image",), f"`image`: {error if image else ERROR_MESSAGES['missing']}"))
    # Only an explicit id replaces a shipped picture.
    name = str(fields.get("id", f"{Path(image).stem} (added)"))
    return _validated(Picture, {**fields, "id": ID_PREFIX + name.removeprefix(ID_PREFIX), "url": url}, (), mistakes)


class TopicChecker:
    """The checker of topic files. Each file is also checked against the shipped topics and the earlier files."""

    def __init__(self, language: Language) -> None:
        self.language = language
        self.shipped = {topic.id: topic for topic in shipped_topics(language.code)}
        self._facts = {fact for topic in self.shipped.values() for fact in topic.facts}
        self._slot_owners = {slot: topic.id for topic in self.shipped.values() for slot in topic.slots}
        self._places: dict[str, str] = {}

    def check(self, path: Path) -> CheckedFile:
        """Read a file, and return its topics and every mistake in them, each with its line or row."""
        try:
            raw_topics = _read(path)
        except InputError as error:
            return CheckedFile([], [str(error)])
        unit = "line" if path.suffix.lower() in YAML_SUFFIXES else "row"
        topics, tasks, numbered, placed = [], [], [], []
        for raw in raw_topics:
            mistakes: list[Mistake] = []
            questions: dict[int, Template] = {}
            if isinstance(raw.fields, dict) and "kind" in raw.fields:
                if task := self._task(_tidied(raw.fields), path.parent, mistakes):
                    tasks.append(task)
                    self._places.setdefault(task.id, f"{path}, {unit} {raw.number(())}")
            elif topic := self._topic(raw.fields, questions, mistakes):
                topics.append(topic)
                placed += [(f"{path}, {unit} {raw.number(('questions', n))}", each) for n, each in questions.items()]
                self._places.setdefault(topic.id, f"{path}, {unit} {raw.number(())}")
            numbered += [(raw.number(address), mistake) for address, mistake in mistakes]
        if unit == "row":
            numbered = [(number, mistake.replace("`text`", "`question`")) for number, mistake in numbered]
        messages = [f"{path}, {unit} {number}: {mistake}" for number, mistake in sorted(numbered)]
        return CheckedFile(topics, messages, placed, tasks)

    def _task(self, fields: dict[str, Any], folder: Path, mistakes: list[Mistake]) -> RolePlay | Picture | None:
        """Return the role play or the picture that `fields` describe, or None if they cannot be read as one."""
        task: RolePlay | Picture | None = None
        if fields.get("kind") == "role_play":
            del fields["kind"]
            if task := _validated(RolePlay, fields, (), mistakes):
                mistakes += role_play_mistakes(task, self.language)
        elif fields.get("kind") not in ("scene", "story"):
            mistakes.append((("kind",), "`kind`: expected role_play, scene or story. A topic has no `kind`"))
        elif task := _picture(fields, folder, mistakes):
            mistakes += picture_mistakes(task, self.language)
        if task and (place := self._places.get(task.id) or (task.id in self.shipped and "a shipped topic")):
            mistakes.append(((), f"the id {task.id} is also that of {place}"))
        return task

    def _topic(self, fields: Any, questions: dict[int, Template], mistakes: list[Mistake]) -> Topic | None:
        if not isinstance(fields, dict) or not isinstance(fields.get("questions"), list):
            mistakes.append(((), "a topic needs a `name` and a list of `questions`"))
            return None
        if not fields["questions"]:
            mistakes.append(((), "the topic has no questions"))
        questions |= {
            index: question
            for index, each in enumerate(fields["questions"])
            if (question := _validated(Template, _with_level(each), ("questions", index), mistakes))
        }
        fields = _tidied(fields)
        if "name" not in fields:
            mistakes.append(((), "the topic has no name"))
            return None
        # Only an explicit id replaces a shipped topic. A topic that is merely named "Food" is meant as an addition.
        default_id = str(fields["name"]).casefold()
        if default_id in self.shipped:
            default_id += " (added)"
        topic = _validated(Topic, {"id": default_id, **fields, "questions": [*questions.values()]}, (), mistakes)
        if topic:
            mistakes += self._mistakes(topic, questions.items())
        return topic

    def _mistakes(self, topic: Topic, questions: Iterable[tuple[int, Template]]) -> Iterator[Mistake]:
        if topic.id in self._places:
            yield (), f"the topic {topic.id} is also at {self._places[topic.id]}"
        yield from topic_mistakes(topic, self.language, self._slot_owners)
        self._facts |= set(topic.facts)
        self._slot_owners = dict.fromkeys(topic.slots, topic.id) | self._slot_owners
        seen = set()
        for index, question in questions:
            for address, mistake in question_mistakes(question, topic, self.language, self._facts):
                yield ("questions", index, *address), mistake
            if question.text in seen:
                yield ("questions", index), "the topic already has this question"
            seen.add(question.text)


def _files(home: Path) -> list[Path]:
    return sorted(
        path
        for path in home.glob("topics/**/*")
        if path.is_file()
        and path.suffix.lower() not in PICTURE_SUFFIXES
        and not any(map(IGNORED_FILES.fullmatch, path.relative_to(home).parts))
    )


def added_files(home: Path, code: str) -> list[Path]:
    """Return the topic files that an institution has put in the home folder for one language."""
    return [path for path in _files(home) if path.is_relative_to(home / "topics" / code)]


def misplaced_file_errors(home: Path) -> list[str]:
    """Return an error message for each topic file that is not in any language's folder."""
    folders = " or ".join(str(home / "topics" / code) for code in CODES)
    stray = [path for path in _files(home) if path.relative_to(home / "topics").parts[0] not in CODES]
    return [f"{path}: move it to {folders}" for path in stray]


def added_topics(home: Path, language: Language) -> list[Topic | RolePlay | Picture]:
    """Load an institution's topics, role plays and pictures. Raise InputError with the first mistake, if any."""
    paths = added_files(home, language.code)
    checked = list(map(TopicChecker(language).check, paths)) if paths else []
    if mistakes := misplaced_file_errors(home) + [mistake for each in checked for mistake in each.mistakes]:
        raise InputError(f"{mistakes[0]}. `mensetsu questions check` lists every mistake")
    return [added for each in checked for added in (*each.topics, *each.tasks)]
