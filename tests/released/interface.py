"""Lists the product's interface, a line for each thing, and chooses the lines that a release pins.

The promise is that a program that follows a release's user docs keeps working. So a release pins a line if its user
docs show every name in that line as code. For a Python name, only the sections in PYTHON_SECTIONS count, because
records share field names with the routes. The lab's commands and the inside of opaque fields are never pinned.
"""

import enum
import inspect
import re
from pathlib import Path

import typer
from pydantic import BaseModel

import mensetsu
from mensetsu import cli
from mensetsu.settings import Settings

NEEDS = " needs "
"""Marks an argument or a field that a caller must give. A later version may drop such a line, but may not add one."""

DEVELOPER_PAGES = ("architecture.md", "contributing.md")
PYTHON_SECTIONS = ("Python API", "Interview files")
LAB_COMMANDS = re.compile(r"mensetsu (bench|evaluate|simulate|train (all|delivery|grammar|level|paraphrase))( |$)")
OPAQUE_FIELDS = ("talk",)
"""Clients send these fields back unchanged, and never look inside them."""


def _parameters(name, function):
    yield f"python {name}"
    for place, each in enumerate(inspect.signature(function).parameters.values()):
        if each.name == "self" or each.kind in (each.VAR_POSITIONAL, each.VAR_KEYWORD):
            continue
        yield f"python {name}({each.name}{'' if each.kind is each.KEYWORD_ONLY else f' at {place}'})"
        if each.default is each.empty:
            yield f"python {name}{NEEDS}{each.name}"


def _python():
    for name in mensetsu.__all__:
        if inspect.isfunction(thing := getattr(mensetsu, name)):
            yield from _parameters(name, thing)
        elif issubclass(thing, enum.Enum):
            yield from (f"python {name}.{each.name} = {each.value}" for each in thing)
        elif issubclass(thing, BaseModel):
            yield from _fields(f"python {name}", thing.model_json_schema(), given=name in ("Interview", "Exchange"))
        else:
            yield f"python {name}"
            for member, value in vars(thing).items():
                if inspect.isfunction(value) and (member.endswith("__") or not member.startswith("_")):
                    yield from _parameters(f"{name}.{member}", value)
                elif isinstance(value, property):
                    yield f"python {name}.{member}"


def _commands(name, command):
    yield name
    for place, each in enumerate(each for each in command.params if each.param_type_name == "argument"):
        yield f"{name} argument {place}"
        yield from [f"{name}{NEEDS}argument {place}"] * each.required
    for each in (each for each in command.params if each.param_type_name == "option"):
        yield from (f"{name} {flag}" for flag in (*each.opts, *each.secondary_opts))
        yield from (f"{name} {each.opts[0]} {choice}" for choice in each.type_descriptor.choices or ())
        yield from [f"{name}{NEEDS}{each.opts[0]}"] * each.required
    for word, child in getattr(command, "commands", {}).items():
        yield from _commands(f"{name} {word}", child)


def _fields(name, schema, root=None, given=False):
    """Yield the lines of a JSON schema: to its full depth if a caller sends it (`given`), or else its top fields."""
    root = root or schema
    if "$ref" in schema:
        path, schema = schema["$ref"].split("/")[1:], root
        for part in path:
            schema = schema[part]
    if values := schema.get("enum"):
        yield from (f"{name} = {value}" for value in values if given)
    for part in (*schema.get("anyOf", ()), schema.get("items"), schema.get("additionalProperties")):
        if isinstance(part, dict):
            yield from _fields(name, part, root, given)
    for field, part in schema.get("properties", {}).items():
        yield f"{name}.{field}"
        yield from [f"{name}{NEEDS}{field}"] * (given and field in schema.get("required", ()))
        if (given or field in ("items", "next")) and field not in OPAQUE_FIELDS:
            yield from _fields(f"{name}.{field}", part, root, given)


def _routes(openapi):
    for path, methods in openapi["paths"].items():
        for method, route in methods.items():
            yield (name := f"{method.upper()} {path}")
            for each in (each for each in route.get("parameters", ()) if each["in"] != "path"):
                yield f"{name} {each['in']} {each['name']}"
                yield from [f"{name}{NEEDS}{each['name']}"] * each.get("required", False)
                yield from _fields(f"{name} {each['in']} {each['name']}", each["schema"], openapi, given=True)
            for part, holder in (("body", route.get("requestBody", {})), ("answer", route["responses"].get("200", {}))):
                schema = holder.get("content", {}).get("application/json", {}).get("schema", {})
                yield from _fields(f"{name} {part}", schema, openapi, given=part == "body")


def interface(openapi):
    """Return a line for every Python name, command, flag, setting, route and field, whether documented or not."""
    settings = (f"setting MENSETSU_{name.upper()}" for name in Settings.model_fields)
    return {*_python(), *_commands("mensetsu", typer.main.get_command(cli.app)), *settings, *_routes(openapi)}


def user_docs():
    """Return the text of all the user docs, and the text of their sections on the Python API."""
    root = Path(__file__).parents[2]
    pages = [root / "README.md", *(page for page in root.glob("docs/*.md") if page.name not in DEVELOPER_PAGES)]
    text = "\n".join(page.read_text("utf-8") for page in pages)
    sections = dict(each.partition("\n")[::2] for each in re.split(r"^## ", text, flags=re.MULTILINE))
    return text, "\n".join(sections[title] for title in PYTHON_SECTIONS)


def _words(text):
    return set(re.findall(r"[\w-]+", text.lower()))


def _shown_as_code(markdown):
    return _words(" ".join(re.findall(r"```.*?```|`[^`]+`", markdown, re.DOTALL)))


def _names(line):
    """Return the names in a line. A route's path is left out, because docs/api.md must list every route."""
    notation = r"^(python|setting) |^[A-Z]+ /\S*( (answer|body|query|header))?| (argument|at) \d+|__\w+__"
    return _words(re.sub(notation, " ", line))


def _is_pinned(requirement, lines):
    """Say whether the command, function, record or route that a NEEDS line belongs to is among `lines`."""
    owner = requirement.split(NEEDS)[0].removesuffix(" body")
    return owner in lines or any(line.startswith(f"{owner}.") for line in lines)


def pinned(lines, docs, python_docs):
    """Return the lines that the docs promise, by the rule at the top of this module."""
    shown, shown_for_python = _shown_as_code(docs), _shown_as_code(python_docs)
    kept = {
        line
        for line in lines
        if NEEDS not in line
        and not LAB_COMMANDS.match(line)
        and _names(line) <= (shown_for_python if line.startswith("python ") else shown)
    }
    return kept | {line for line in lines if NEEDS in line and _is_pinned(line, kept)}


def broken(released, now):
    """Return the pinned lines that are gone, and the new requirements on anything that is pinned."""
    gone = {line for line in released - now if NEEDS not in line}
    return sorted(gone | {line for line in now - released if NEEDS in line and _is_pinned(line, released)})
