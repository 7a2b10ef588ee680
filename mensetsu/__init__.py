"""An automated oral interview test in Japanese and English.

The names in `__all__` are the public API, and are kept from release to release. Every module is internal.
They are imported when first used, so that the command line starts quickly.
"""

import os
from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from mensetsu.data.errors import InputError
    from mensetsu.data.interviews import Exchange, Interview
    from mensetsu.data.levels import Level
    from mensetsu.data.records import Question, Rating, Recording, Session, Transcript, Turn, Verdict
    from mensetsu.library import Conversation, judge, rate, transcribe

__all__ = [
    "Conversation",
    "Exchange",
    "InputError",
    "Interview",
    "Level",
    "Question",
    "Rating",
    "Recording",
    "Session",
    "Transcript",
    "Turn",
    "Verdict",
    "judge",
    "rate",
    "transcribe",
]
_MODULES = ("data.errors", "data.levels", "data.records", "data.interviews", "library")

# onnxruntime and the hub's client report to their makers unless these are set before they load.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")


def _import_public_name(name: str) -> object:
    if name in __all__:
        modules = (import_module(f"{__name__}.{module}") for module in _MODULES)
        return next(getattr(module, name) for module in modules if hasattr(module, name))
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


# Type checkers read the imports above, and would take any name for valid if they saw this.
if not TYPE_CHECKING:
    __getattr__ = _import_public_name
