"""Errors that a user can put right. Commands exit with status 2 for them, and routes answer 4xx."""

from pydantic import ValidationError


class InputError(ValueError):
    """Bad input. The message names the file, line or field."""

    code: str | None = None
    """Of a kind that a page words in its own language."""


class NotFoundError(InputError):
    """No such session, sitting, code or turn."""


class ConflictError(InputError):
    """The request disagrees with what is already stored."""


class TooLargeError(InputError):
    """The input is past a stated limit."""


class UnavailableError(OSError):
    """The database or the recordings' store is down or full. Commands exit with status 2, and routes answer 503."""


def describe(error: ValidationError) -> str:
    """The first problem of a failed validation, as `field: what is wrong`."""
    first = error.errors()[0]
    field = ".".join(str(part) for part in first["loc"])
    message = first["msg"].removeprefix("Value error, ")
    return f"{field}: {message}" if field else message
