"""The route that parses a teacher's own list of words and their difficulty bands. The list is not stored."""

import json
from typing import Annotated

from fastapi import APIRouter, Depends

from mensetsu.admin.dependencies import FILE_BODY, Served, body_reader
from mensetsu.data.errors import TooLargeError
from mensetsu.data.interviews import Language
from mensetsu.data.records import Record
from mensetsu.language.text_level.word_lists import parse_word_list
from mensetsu.web.access import any_staff

MAX_FILE_BYTES = 5_000_000
MAX_LIST_BYTES = 130_000
"""The max size of a parsed list as JSON. The client sends it back with each text, and both must fit in one body."""

router = APIRouter(dependencies=[Depends(any_staff)])


class WordList(Record):
    word_list: dict[str, list[str]]
    """The words in each difficulty band, keyed by the band's name."""


@router.post("/word-lists", openapi_extra=FILE_BODY)
def read(
    language: Language, content: Annotated[bytes, Depends(body_reader(MAX_FILE_BYTES))], server: Served
) -> WordList:
    """Convert a table with the columns `word` and `band` into the word list that `/practice/level` accepts."""
    known = server.service.packs[language].language
    words = parse_word_list(content, "word list", known)
    by_band = {band: [word for word in words if words[word] == band] for band in known.bands}
    if (size := len(json.dumps(by_band, ensure_ascii=False, separators=(",", ":")).encode())) > MAX_LIST_BYTES:
        max_words = len(words) * MAX_LIST_BYTES // size // 100 * 100
        raise TooLargeError(
            f"word list: it has {len(words):,} words, and about {max_words:,} such words fit: "
            "shorten it, or have it put in the server's word_lists folder",
            "word_list_long",
            words=len(words),
            limit=max_words,
        )
    return WordList(word_list=by_band)
