"""Whatever a timed transcript holds, reading it gives a result or a coded InputError, in bounded time and memory.

Set FUZZ_EXAMPLES for a longer run.
"""

import os
import re
import time
import tracemalloc

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mensetsu.admin.imports.exchanges import exchanges_of
from mensetsu.admin.imports.speaker_marks import read_speakers
from mensetsu.data.corpora.timed.reader import read
from mensetsu.data.corpora.timed.speakers import Names
from mensetsu.data.errors import InputError
from tests.admin.page_text import texts
from tests.data.timed_files import TALK, WRITERS, chat, elan, subtitles, textgrid

EXAMPLES = int(os.environ.get("FUZZ_EXAMPLES", 30))
MAX_CPU_S, MAX_BYTES = 10, 200_000_000
TEXTS = texts("en")
WITH_DEPENDENTS = elan(dependents=[("tx@candidate", "candidate", [["At", "home."], ["Yes."]])])
FILES = {name: write() for name, write in WRITERS.items()} | {"tiers.eaf": WITH_DEPENDENTS}
PIECES = [
    *"\n\r\t\0\x15\ufeff\"'<>[](){}&:;,.@*%-+=0 笑〈【",
    *("9" * 30, "9" * 5000, "1e999", "nan", "-5", "٣", "²", "-->", "<v ", "&#0;", "&#xD800;", "&#" + "9" * 5000),
    *("candidate", "interviewer", "[/]", "NOTE", ' PARENT_REF="candidate"', ' PARTICIPANT="a"', "</TIER>"),
]
piece = st.sampled_from(PIECES)
times = st.floats(-5, 400) | st.floats()
words = st.lists(piece | st.sampled_from(["I see", "Why?", "はい", "(0.3)", "bread"]), max_size=6).map("".join)
talks = st.lists(st.tuples(st.sampled_from(["candidate", "interviewer"]), times, times, words), max_size=6)


def outcomes(content, name="a"):
    """Read a file beside a recording and alone. Give each outcome's error code, or None for a result."""
    found = []
    began = time.process_time()
    tracemalloc.start()
    try:
        for reader in (
            lambda: exchanges_of(read_speakers(content, name, Names()), {}),
            lambda: read(content, name, Names(), "en", "1").model_dump_json(),
        ):
            try:
                reader()
                found.append(None)
            except InputError as error:
                assert set(re.findall(r"{(\w+)}", TEXTS[f"refusal.{error.code}"])) <= set(error.values)
                found.append(error.code)
        assert tracemalloc.get_traced_memory()[1] < MAX_BYTES
    finally:
        tracemalloc.stop()
    assert time.process_time() - began < MAX_CPU_S
    return found


@pytest.mark.parametrize("name", FILES)
@settings(max_examples=EXAMPLES)
@given(data=st.data())
def test_a_damaged_file(name, data):
    tokens = re.findall(r"\w+|\W", FILES[name])
    for _ in range(data.draw(st.integers(1, 4))):
        at, removed = data.draw(st.integers(0, len(tokens))), data.draw(st.sampled_from([0, 1, 1, 9, 10**6]))
        tokens[at : at + removed] = data.draw(st.lists(piece | st.sampled_from(tokens or [""]), max_size=2))
    content = "".join(tokens).encode(data.draw(st.sampled_from(["utf-8", "utf-8", "utf-16"])))
    assert len(outcomes(content + data.draw(st.sampled_from([b"", b"", b"\xff"])), name)) == 2


@pytest.mark.parametrize("name", WRITERS)
@settings(max_examples=EXAMPLES)
@given(talk=talks)
def test_a_generated_file(name, talk):
    assert len(outcomes(WRITERS[name]([*TALK[:2], *talk]).encode(), name)) == 2


LAUGHS = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))
HOSTILE = {
    "entities": (
        elan().replace("?>", f'?><!DOCTYPE a [<!ENTITY e0 "ha">{LAUGHS}]>').replace("bread", "&e9;"),
        "transcript_damaged",
    ),
    "nesting": (elan().replace("<HEADER>", "<HEADER>" + "<a>" * 5_000 + "</a>" * 5_000), None),
    "endless nesting": (elan().replace("<HEADER>", "<a>" * 600_000), "transcript_too_large"),
    "tier cycle": (
        WITH_DEPENDENTS.replace('ID="candidate"', 'ID="candidate" PARENT_REF="tx@candidate"'),
        "transcript_damaged",
    ),
    "annotation cycle": (WITH_DEPENDENTS.replace('REF="candidate1"', 'REF="tx@candidate1-0"'), "transcript_damaged"),
    "long chain": (elan(dependents=[("tx@candidate", "candidate", [["a"] * 1_200])]), None),
    "huge time": (elan().replace('"8500"', '"1e400"'), "time_impossible"),
    "huge count": (textgrid().replace("size = 3", "size = 1e300"), "transcript_damaged"),
    "open quote": (textgrid() + '"' + 'a""' * 20_000, "transcript_damaged"),
    "open brackets": (subtitles(cue="{who}: " + "([<" * 1_500 + "{text}"), None),
    "open codes": (chat([*TALK, ("candidate", 9, 10, "a [ <" * 1_000)]), None),
    "long line": (subtitles(cue="{who}: " + "a " * 20_000), "interview_too_long"),
    "blank lines": (subtitles() + "\n" * 500_000, "transcript_too_large"),
}


@pytest.mark.parametrize("kind", HOSTILE)
def test_a_hostile_file(kind):
    text, code = HOSTILE[kind]
    assert outcomes(text.encode()) == [code, code]
