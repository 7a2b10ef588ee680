"""Requests that the rules of a sitting forbid. Each has a code, so that a page can word it in its own language."""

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
    def __init__(self, code: Code, message: str) -> None:
        super().__init__(message)
        self.code = code
