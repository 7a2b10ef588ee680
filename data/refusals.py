"""The error for requests that a sitting's rules forbid, and its codes."""

from typing import Literal

from mensetsu.data.errors import ConflictError

Code = Literal[
    "not_open_yet",
    "closed",
    "trial_sitting",
    "has_interviews",
    "class_in_use",
    "not_started",
    "not_finished",
    "already_sat",
    "not_rated_yet",
    "set_aside",
    "adjudicated",
    "may_not_adjudicate",
    "too_late_for_blind",
    "not_marking",
    "not_released",
    "on_hold",
]


class RefusedError(ConflictError):
    """A sitting's rules forbid the request. The `code` lets a web page show a translated message."""

    def __init__(self, code: Code, message: str) -> None:
        super().__init__(message)
        self.code = code
