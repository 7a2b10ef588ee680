"""Errors that a user can fix. A command exits with status 2 for them, and a route answers with 4xx or 503."""

from pydantic import ValidationError


class InputError(ValueError):
    """Bad input. The message names the file, line or field.

    A web page never shows the message. It shows its own translation of `code`, with the blanks filled from `values`.
    """

    def __init__(self, message: str, /, code: str | None = None, **values: str | float) -> None:
        super().__init__(message)
        self.code, self.values = code, values


class NotFoundError(InputError):
    """The requested session, sitting, code, turn or other record does not exist."""


class ConflictError(InputError):
    """The request conflicts with what is already stored."""


class TooLargeError(InputError):
    """The input is over a size limit."""


class UnavailableError(OSError):
    """The database or the recording storage is down or full. Commands exit with status 2, and routes answer 503."""


def describe(error: ValidationError) -> str:
    """Format the first problem of a failed validation as `field: what is wrong`."""
    first = error.errors()[0]
    field = ".".join(str(part) for part in first["loc"])
    message = first["msg"].removeprefix("Value error, ")
    return f"{field}: {message}" if field else message
