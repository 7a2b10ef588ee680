"""The form in which the error detector reads an answer: lower-case words with no punctuation."""

from __future__ import annotations

from mensetsu.language.language import Language
from mensetsu.language.tokens import spans


def spoken_words(text: str, language: Language) -> list[str]:
    """Return one word for each of a text's tokens. Unlike a token, it keeps its apostrophe: "we'd" is not "wed".

    Case and punctuation are the recogniser's choice and not the speaker's, so they are left out.
    """
    tokens = language.tokeniser.tokens(text)
    written = (text[start:end].lower().replace("’", "'") for start, end in spans(text, tokens))
    return [
        word
        if "'" in word and word.replace("'", "") == token.surface
        else language.contraction_spellings.get(token.surface, token.surface)
        for token, word in zip(tokens, written, strict=True)
    ]
