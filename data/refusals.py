"""The error for requests that a sitting's rules forbid."""

from mensetsu.data.errors import ConflictError


class RefusedError(ConflictError):
    """A sitting's rules forbid the request. The `code` lets a web page show a translated message."""

    def __init__(self, code: str, message: str, /, **values: str | float) -> None:
        super().__init__(message, code, **values)
