"""All that a program can depend on, a line for each thing: Python names, commands, settings and routes."""

import enum
import inspect

import typer
from pydantic import BaseModel

import mensetsu
from mensetsu import cli
from mensetsu.settings import Settings

NEEDS = " needs "
"""Marks what a caller must give. A later version may drop such a line, and may not add one to what is there."""


def _parameters(name, function):
    yield f"python {name}"
    for place, each in enumerate(inspect.signature(function).parameters.values()):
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
    """Of a JSON schema. What is `given` is followed to its full depth, and what comes back only to its first fields."""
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
        if given or field in ("items", "next"):
            yield from _fields(f"{name}.{field}", part, root, given)


def _routes(openapi):
    for path, methods in openapi["paths"].items():
        for method, route in methods.items():
            yield (name := f"{method.upper()} {path}")
            for each in route.get("parameters", ()):
                yield f"{name} {each['in']} {each['name']}"
                yield from [f"{name}{NEEDS}{each['name']}"] * (each["in"] != "path" and each.get("required", False))
                yield from _fields(f"{name} {each['in']} {each['name']}", each["schema"], openapi, given=True)
            for part, holder in (("body", route.get("requestBody", {})), ("answer", route["responses"].get("200", {}))):
                schema = holder.get("content", {}).get("application/json", {}).get("schema", {})
                yield from _fields(f"{name} {part}", schema, openapi, given=part == "body")


def interface(openapi):
    settings = (f"setting MENSETSU_{name.upper()}" for name in Settings.model_fields)
    return {*_python(), *_commands("mensetsu", typer.main.get_command(cli.app)), *settings, *_routes(openapi)}


def broken(released, now):
    """What a program that was written against `released` would trip over."""
    gone = {line for line in released - now if NEEDS not in line}
    return sorted(gone | {line for line in now - released if NEEDS in line and line.split(NEEDS)[0] in released})
