"""The recipe for the shipped error detectors."""

from __future__ import annotations

from pathlib import Path

import torch

from mensetsu.lab.datasets.errors.english import EnglishPassages
from mensetsu.lab.datasets.errors.japanese import JapanesePassages
from mensetsu.lab.train.accuracy import Passages, Round, fit_tagger, scores, use_bfloat16
from mensetsu.lab.train.install import install
from mensetsu.language.language import Language
from mensetsu.scoring.accuracy.detector import ACCURACY_BASE, DEPTH, ErrorTagger
from mensetsu.scoring.encoder import Encoder

FIRST_ROUND = Round(epochs=3, batch_words=320, learning_rate=6e-4)
ROUNDS = {"en": [FIRST_ROUND], "ja": [FIRST_ROUND, Round(epochs=5, batch_words=640, learning_rate=9e-4)]}
"""Japanese trains for longer, because its chats give new text in every epoch."""
DATA = {
    "en": [
        "NICT JLE Corpus 4.1 (Izumi, Uchimoto and Isahara, 2004): the error-tagged interviews and the native speakers",
        "Universal Dependencies English EWT, with errors put in by rule",
        "model-written native speech",
    ],
    "ja": [
        "RealPersonaChat (Yamashita et al., 2023) and JGLUE (Kurihara et al., 2022), with errors put in by rule",
        "model-written native speech, and model-written learners' answers with model-labelled errors",
    ],
}


def train_detector(root: Path, language: Language, work: Path, output: Path, seed: int) -> dict[str, float]:
    """Train one language's error detector, install it in `output` with its card, and return its test scores."""
    torch.manual_seed(seed)
    code, encoder = language.code, Encoder(ACCURACY_BASE, depth=DEPTH)
    passages: Passages = EnglishPassages(root, language) if code == "en" else JapanesePassages(root, language)
    tagger = ErrorTagger(encoder, code, language.tokeniser.gap)
    use_bfloat16(encoder)
    for number, schedule in enumerate(ROUNDS[code]):
        fit_tagger(tagger, passages, schedule, seed + number, work / f"accuracy-{code}-{seed}-round-{number}")
    figures = scores(tagger, passages)
    card = {
        "base": f"{ACCURACY_BASE} at {encoder.revision}, its lowest {DEPTH} layers",
        "data": DATA[code],
        "command": f"mensetsu train accuracy DATA --language {code}",
        "seed": seed,
        "scores": figures,
    }
    install(tagger.save, output / f"accuracy-{code}", card)
    return figures
