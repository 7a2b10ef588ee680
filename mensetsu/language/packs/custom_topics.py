"""An institution's own topics, from YAML files and spreadsheets."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import yaml
from pydantic import ValidationError

from mensetsu.data.errors import InputError, TooLargeError
from mensetsu.data.files.decoding import decode
from mensetsu.data.files.tables import loosely, read_table
from mensetsu.data.language_codes import CODES
from mensetsu.data.levels import FUNCTIONS, Major
from mensetsu.language.language import Entry, Language
from mensetsu.language.packs.checks import Address, Mistake, question_mistakes, topic_mistakes
from mensetsu.language.packs.content import Template, Topic
from mensetsu.language.packs.pack import shipped_topics

MAX_BYTES, MAX_QUESTIONS, MAX_DEPTH = 1_000_000, 2_000, 12
YAML_SUFFIXES, SHEET_SUFFIXES = (".yaml", ".yml"), (".csv", ".tsv", ".txt", ".xlsx")
COLUMNS = {
    "topic": ("話題", "トピック"),
    "function": ("機能",),
    "level": ("レベル",),
    "question": ("text", "質問"),
    "simpler": ("rewording", "言い換え"),
    "example": ("examples", "example answer", "回答例"),
}
BLANKS = {"", "null", "na", "nan", "なし"}
"""What people and programs write for "nothing here", once its punctuation is gone."""
LITTER = re.compile(r"[.~].*|.*~|thumbs\.db|desktop\.ini", re.IGNORECASE)
"""What Excel, editors and file managers leave in a folder."""
PLAINLY = {
    "extra_forbidden": "no such field",
    "missing": "it is missing",
    "tuple_type": "expected a list, as in [one, two]",
    "string_type": "expected text: put it in quotation marks",
    "dict_type": "expected `name: value` lines",
    "model_type": "expected `name: value` lines",
}
# The base loader leaves "no" and "007" as they were typed.
LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)

AnyEntry = TypeVar("AnyEntry", bound=Entry)


class Draft(NamedTuple):
    """A topic as written, and the line or row of each of its parts."""

    fields: Any
    numbers: dict[Address, int]

    def number(self, address: Address) -> int:
        return self.numbers[address] if address in self.numbers else self.number(address[:-1])


class Checked(NamedTuple):
    topics: list[Topic]
    mistakes: list[str]
    questions: Sequence[tuple[str, Template]] = ()
    """Each with its file and its line or row."""


def _value(node: yaml.Node, address: Address, lines: dict[Address, int], name: str) -> Any:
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


def _from_yaml(content: bytes, name: str) -> Iterator[Draft]:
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
                lines: dict[Address, int] = {}
                yield Draft(_value(node, (), lines, name), lines)
    except yaml.MarkedYAMLError as error:
        marks = [mark.line + 1 for mark in (error.context_mark, error.problem_mark) if mark] or [1]
        since = f", in the part that starts at line {marks[0]}" * (marks[0] != marks[-1])
        raise InputError(
            f"{name}, line {marks[-1]}: not valid YAML: {error.problem}{since}. "
            "Indent with half-width spaces, and put text that has a colon or a brace in quotation marks"
        ) from None
    except yaml.reader.ReaderError as error:
        line = text.partition(chr(error.character))[0].count("\n") + 1
        raise InputError(f"{name}, line {line}: a control character") from None


def _from_sheet(content: bytes, name: str) -> Iterator[Draft]:
    drafts: dict[str, Draft] = {}
    topic = ""
    for row in read_table(content, name, COLUMNS, ("topic", "function", "question"), MAX_QUESTIONS):
        # People fill the topic in once, at the top of its rows.
        topic = row.cells["topic"] or topic
        new = Draft({"name": topic, "examples": [], "questions": []}, {(): row.number})
        fields, rows = drafts.setdefault(_one_line(topic).casefold(), new)
        fields["examples"].append(row.cells["example"])
        question = {"text": row.cells["question"]} | {key: row.cells[key] for key in ("function", "level", "simpler")}
        if any(question.values()):
            rows["questions", len(fields["questions"])] = row.number
            fields["questions"].append(question)
    yield from drafts.values()


def _read(path: Path) -> list[Draft]:
    suffix = path.suffix.lower()
    try:
        if path.stat().st_size > MAX_BYTES:
            raise TooLargeError(f"{path}: a file of topics may be at most {MAX_BYTES // 1_000_000} MB")
        if suffix not in YAML_SUFFIXES + SHEET_SUFFIXES:
            raise InputError(f"{path}: topics are read only from files of {', '.join(YAML_SUFFIXES + SHEET_SUFFIXES)}")
        content = path.read_bytes()
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    drafts = list((_from_yaml if suffix in YAML_SUFFIXES else _from_sheet)(content, str(path)))
    if not drafts:
        raise InputError(f"{path}: it holds no topics")
    questions = sum(len(address) == 2 and address[0] == "questions" for draft in drafts for address in draft.numbers)
    if max(questions, len(drafts)) > MAX_QUESTIONS:
        raise TooLargeError(f"{path}: a file may hold at most {MAX_QUESTIONS:,} questions")
    return drafts


def _one_line(text: str) -> str:
    return "".join(filter(str.isprintable, " ".join(text.split()))).strip()


def _tidied(fields: dict[str, Any]) -> dict[str, Any]:
    """Without the blank fields, and without the line breaks and invisible characters of pasted text."""
    tidied = {}
    for key, value in fields.items():
        if isinstance(value, str) and key in ("id", "name", "text", "simpler"):
            value = loosely(value) not in BLANKS and _one_line(value)
        elif isinstance(value, str) and key in ("function", "level"):
            value = loosely(value) not in BLANKS and loosely(value)
        elif isinstance(value, list) and key == "examples":
            value = [each for each in value if loosely(str(each)) not in BLANKS]
        if value:
            tidied[key] = value
    return tidied


def _with_level(question: Any) -> Any:
    if not isinstance(question, dict):
        return question
    question = _tidied(question)
    usual = next((level for level in reversed(Major) if question.get("function") in FUNCTIONS[level]), Major.NOVICE)
    return {"level": usual, **question}


def _validated(kind: type[AnyEntry], fields: Any, at: Address, mistakes: list[Mistake]) -> AnyEntry | None:
    try:
        return kind.model_validate(fields)
    except ValidationError as error:
        for each in error.errors():
            field = ".".join(part for part in each["loc"] if isinstance(part, str)) or "questions"
            problem = (
                PLAINLY.get(each["type"], each["msg"]).replace("Input should be", "expected").replace("'none', ", "")
            )
            mistakes.append(((*at, *each["loc"]), f"`{field}`: {problem}"))
    except (OverflowError, RecursionError):
        mistakes.append((at, "a regular expression is too large"))
    return None


class Checker:
    """Reads files of topics, each against the shipped topics and the files before it."""

    def __init__(self, language: Language) -> None:
        self.language = language
        self.shipped = {topic.id: topic for topic in shipped_topics(language.code)}
        self._facts = {fact for topic in self.shipped.values() for fact in topic.facts}
        self._slot_owners = {slot: topic.id for topic in self.shipped.values() for slot in topic.slots}
        self._places: dict[str, str] = {}

    def check(self, path: Path) -> Checked:
        """A file's topics, and every mistake in them by line or row."""
        try:
            drafts = _read(path)
        except InputError as error:
            return Checked([], [str(error)])
        unit = "line" if path.suffix.lower() in YAML_SUFFIXES else "row"
        topics, numbered, placed = [], [], []
        for draft in drafts:
            mistakes: list[Mistake] = []
            questions: dict[int, Template] = {}
            if topic := self._topic(draft.fields, questions, mistakes):
                topics.append(topic)
                placed += [(f"{path}, {unit} {draft.number(('questions', n))}", each) for n, each in questions.items()]
                self._places.setdefault(topic.id, f"{path}, {unit} {draft.number(())}")
            numbered += [(draft.number(address), mistake) for address, mistake in mistakes]
        if unit == "row":
            numbered = [(number, mistake.replace("`text`", "`question`")) for number, mistake in numbered]
        return Checked(topics, [f"{path}, {unit} {number}: {mistake}" for number, mistake in sorted(numbered)], placed)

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
        # Only an id that is asked for replaces a shipped topic: three questions on "Food" are meant as an addition.
        usual = str(fields["name"]).casefold()
        usual += " (added)" * (usual in self.shipped)
        topic = _validated(Topic, {"id": usual, **fields, "questions": [*questions.values()]}, (), mistakes)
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
        if path.is_file() and not any(map(LITTER.fullmatch, path.relative_to(home).parts))
    )


def added_files(home: Path, code: str) -> list[Path]:
    return [path for path in _files(home) if path.is_relative_to(home / "topics" / code)]


def misplaced(home: Path) -> list[str]:
    """A mistake for each file that no language would read."""
    folders = " or ".join(str(home / "topics" / code) for code in CODES)
    stray = [path for path in _files(home) if path.relative_to(home / "topics").parts[0] not in CODES]
    return [f"{path}: move it to {folders}" for path in stray]


def added_topics(home: Path, language: Language) -> list[Topic]:
    paths = added_files(home, language.code)
    checked = list(map(Checker(language).check, paths)) if paths else []
    if mistakes := misplaced(home) + [mistake for each in checked for mistake in each.mistakes]:
        raise InputError(f"{mistakes[0]}. `mensetsu questions check` lists every mistake")
    return [topic for each in checked for topic in each.topics]
