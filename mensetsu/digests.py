"""Hashes the models, language pack and code that make a rating, so that its version changes whenever they do.

Only content counts: paths, times, model cards, comments and docstrings do not, so equal installations agree.
"""

from __future__ import annotations

import ast
import json
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

from mensetsu.data import WEIGHTS
from mensetsu.data.files.decoding import read_yaml
from mensetsu.data.language_codes import PACKS
from mensetsu.data.provenance import LEARNED_FROM, OWN, Provenance, model_files, short_hash
from mensetsu.runtime.devices import usable_devices
from mensetsu.settings import Settings
from mensetsu.speech.asr.model_choice import choose_models
from mensetsu.speech.asr.whisper_files import whisper_hash
from mensetsu.speech.delivery_model import SHIPPED

PACKAGE = Path(__file__).parent
SCORING_CODE = (
    *("scoring/**/*.py", "interview/rating.py", "interview/analysis/analyzer.py", "interview/analysis/moves.py"),
    *(f"language/{name}.py" for name in ("grammar", "language", "meaning", "sentences", "tagger", "tokens")),
    *("language/ja/tokeniser.py", "data/interviews.py", "data/levels.py"),
)
SPEECH_CODE = (
    *(f"speech/asr/{name}.py" for name in ("recognizer", "steps", "phrases", "language_check", "loops")),
    *(f"speech/asr/{name}.py" for name in ("transcripts", "whisper", "batches", "features", "tuning")),
    *("speech/delivery*.py", "speech/pauses.py", "speech/voice_activity.py", "language/syllables.py"),
)
"""The source files that turn a transcript into a rating, and those that turn a recording into a transcript."""
NOT_RATED = {
    "language.yaml": {"name", "voice", "bands", "readings", "off_limits", "unsuitable", "mention"},
    "grammar.yaml": {"name", "aliases", "practice", "explanation", "examples"},
    "meaning.yaml": set(),
    "cues.yaml": set(),
    "chatbot.yaml": set(),
    "closed_questions.yaml": set(),
}
"""The files of a pack that ratings rest on, each with its keys that serve only speaking, asking or teaching."""


def _is_docstring(node: Any) -> bool:
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)


def _syntax(node: Any) -> Any:
    """Convert a syntax tree to lists, without docstrings. `ast.dump` would differ between versions of Python."""
    if isinstance(node, list):
        return [_syntax(each) for each in node if not _is_docstring(each)]
    if not isinstance(node, ast.AST):
        return repr(node)
    fields = ((name, _syntax(value)) for name, value in ast.iter_fields(node) if value not in (None, []))
    return [type(node).__name__, *fields]


@cache
def code_hash(root: Path, patterns: Iterable[str]) -> str:
    """Hash what the matching source files do, whatever their comments, docstrings and layout."""
    paths = sorted(path for pattern in patterns for path in root.glob(pattern))
    return short_hash([_syntax(ast.parse(path.read_bytes())) for path in paths])


def _without(content: Any, keys: set[str]) -> Any:
    if isinstance(content, dict):
        return [(key, _without(value, keys)) for key, value in content.items() if key not in keys]
    return [_without(each, keys) for each in content] if isinstance(content, list) else content


@cache
def pack_hash(folder: Path) -> str:
    """Hash the content of a language pack that ratings rest on. Its questions and phrases are not part of that."""
    return short_hash([_without(read_yaml(folder / name), keys) for name, keys in NOT_RATED.items()])


def _declared_version(config: Path) -> str:
    """Return the version in a model's JSON file, or an empty string if it is damaged, which loading it will report."""
    try:
        return str(json.loads(config.read_bytes())["version"])
    except (OSError, ValueError, LookupError):
        return ""


def _final_whisper(settings: Settings) -> str:
    """Return the model that a server on this machine gives a new sitting, without loading or timing any."""
    device = "cpu" if settings.whisper_model else _first_device(settings.device)
    return choose_models(device, settings.whisper_model, measure=False).final


@cache
def _first_device(asked: str | None) -> str:
    return asked or usable_devices(None)[0]


def provenance_of(
    settings: Settings, code: str, dialogue: Path, rater_version: str, whisper: str | None = None
) -> Provenance:
    """Return the provenance of a language's ratings under these settings.

    `dialogue` is the folder of the dialogue models in use. `rater_version` is that of the level model as it was
    loaded, which covers anything that it took from the shipped one. `whisper` is the model of final transcripts, if it
    has been chosen.
    """
    trained = {"rater": f"rater-{code}", "judge": "judge"}
    others = {"detector": f"accuracy-{code}", "paraphrase": "paraphrase"}
    files = {part: model_files(settings.model(name)) for part, name in (trained | others).items()}
    borrowed = model_files(dialogue) if dialogue != settings.model("judge") else []
    own = {part: folder for part, name in trained.items() if (folder := settings.own_model(name)).is_dir()}
    differs = "rater" in own and files["rater"] != model_files(WEIGHTS / trained["rater"])
    parts = {part: short_hash(each) for part, each in files.items()} | {
        "rater": (OWN if differs else "") + short_hash([files["rater"], rater_version]),
        "judge": short_hash([files["judge"], borrowed]),
        "tagger": short_hash(model_files(WEIGHTS / f"tagger-{code}")),
        "whisper": whisper_hash(whisper or _final_whisper(settings)),
        "delivery": short_hash([model_files(folder) for folder in (settings.model("delivery"), *SHIPPED)]),
        "pack": pack_hash(PACKS / code),
        "rules": code_hash(PACKAGE, SCORING_CODE),
        "speech": code_hash(PACKAGE, SPEECH_CODE),
    }
    retrained = tuple(part for part, folder in own.items() if (folder / LEARNED_FROM).exists())
    # An institution's model is fitted on top of the shipped one, so it has learned from that one's interviews too.
    records = (folder / LEARNED_FROM for folder in (*own.values(), *(WEIGHTS / name for name in trained.values())))
    return Provenance(
        parts=parts,
        learned_from=tuple(path.read_bytes() for path in records if path.exists()),
        retrained=retrained,
        unrecorded={
            part: _declared_version(folder / f"{part}.json") for part, folder in own.items() if part not in retrained
        },
    )
