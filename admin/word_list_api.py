"""A teacher's own list of words and bands, which is read for them and not kept."""

import json
from typing import Annotated

from fastapi import APIRouter, Depends

from mensetsu.admin.dependencies import FILE, Served, file_of
from mensetsu.data.errors import TooLargeError
from mensetsu.data.interviews import Language
from mensetsu.data.records import Record
from mensetsu.language.text_level.word_lists import parse_word_list
from mensetsu.web.access import staff

MAX_FILE_BYTES = 5_000_000
MAX_LIST_BYTES = 130_000
"""It comes back with each text, and the two must fit in one JSON body."""

router = APIRouter(dependencies=[Depends(staff)])


class WordList(Record):
    word_list: dict[str, list[str]]
    """By band."""


@router.post("/word-lists", openapi_extra=FILE)
def read(language: Language, content: Annotated[bytes, Depends(file_of(MAX_FILE_BYTES))], server: Served) -> WordList:
    """A table of `word` and `band`, as `/practice/level` takes it."""
    known = server.service.packs[language].language
    words = parse_word_list(content, "word list", known)
    by_band = {band: [word for word in words if words[word] == band] for band in known.bands}
    if (size := len(json.dumps(by_band, ensure_ascii=False, separators=(",", ":")).encode())) > MAX_LIST_BYTES:
        most = len(words) * MAX_LIST_BYTES // size // 100 * 100
        raise TooLargeError(
            f"word list: it has {len(words):,} words, and about {most:,} such words fit: "
            "shorten it, or have it put in the server's word_lists folder"
        )
    return WordList(word_list=by_band)
