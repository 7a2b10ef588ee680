"""Japanese morphology: word analysis from UniDic, and conjugation from the tables in the pack's `forms.yaml`."""

from __future__ import annotations

import re
from typing import Any

from mensetsu.language.ja.tokeniser import TO_HIRAGANA, UnidicTokeniser
from mensetsu.language.morphology import ParsedWord, WordForms, with_punctuation
from mensetsu.language.tokens import Token, spans

MAX_RUN_CHARS = 400
"""The approximate maximum length of unpunctuated text that is analysed in one call."""


class UnidicMorphology:
    """The morphological analyzer for Japanese."""

    _RUN = re.compile(rf"[^\W_](?:[^\W_]|[\u3099\u309a \u3000]){{0,{MAX_RUN_CHARS}}}")

    def __init__(self, tokeniser: UnidicTokeniser, forms: WordForms) -> None:
        self._tokeniser, self._forms = tokeniser, forms

    def words(self, text: str) -> list[ParsedWord]:
        words = []
        for run in self._RUN.finditer(text):
            # Remove the spaces that beginners put between words, and add a full stop, which improves the analysis.
            found = self._tokeniser.morphemes(self._tokeniser.normal(run[0]) + "。")[:-1]
            places = spans(run[0], (Token(surface, "", False, "") for surface, _ in found))
            for (surface, fields), (start, end) in zip(found, places, strict=True):
                words.append(self._word(run.start() + start, run.start() + end, surface, fields))
        return with_punctuation(text, words)

    def _word(self, start: int, end: int, surface: str, fields: Any) -> ParsedWord:
        parts = [part for part in (fields.pos1, fields.pos2, fields.pos3) if part != "*"]
        forms = [form for form in (fields.cType, fields.cForm) if form != "*"]
        features = {surface, f"={(fields.lemma or surface).split('-')[0]}", *(f"<{part}>" for part in parts)}
        features |= {f"+{each}" for form in forms for each in (form, form.split("-")[0])}
        reading = (fields.kanaBase or "").translate(TO_HIRAGANA)
        return ParsedWord(
            start, end, surface, frozenset(features), parts[0], fields.orthBase or surface, reading, fields.cType
        )

    def inflect(self, word: ParsedWord, form: str) -> str | None:
        if form == "base":
            return word.base
        for paradigm, endings in self._forms.paradigms.items():
            if found := paradigm.fullmatch(f"{word.paradigm} {word.base}"):
                ending = dict(zip(self._forms.form_names.split(), endings.split(), strict=True))[form]
                return word.base.removesuffix(found["end"]) + ending.strip("-")
        return None
