"""The disk cache of the packs' own sentences."""

import pytest

from mensetsu.interview.speaker import Speaker
from mensetsu.runtime import hub
from mensetsu.runtime.engines import Line
from mensetsu.runtime.priority import LivePriority
from mensetsu.speech.tts.cache import CachedVoice, FixedLine
from tests.fakes import PACKS, Beeper

SAMPLE, FIXED, PERSONAL = Line("English", "en"), FixedLine("Thank you.", "en"), Line("Why Kyoto?", "en")


class Parrot:
    def __init__(self, accent=""):
        self.accent, self.said = accent, []

    def speak(self, lines):
        self.said += lines
        return [f"{self.accent}{line.text}{line.pace}".encode() for line in lines]


def test_a_fixed_sentence_is_made_once_for_each_voice_and_pace(tmp_path, monkeypatch):
    monkeypatch.setattr(hub, "cache_root", lambda: tmp_path)
    slow, first, again, retrained = FIXED._replace(pace=0.8), Parrot(), Parrot(), Parrot("new")
    for voice, lines in ((first, [FIXED, PERSONAL]), (again, [FIXED, PERSONAL, slow]), (retrained, [FIXED])):
        cached = CachedVoice(voice, "parrot", SAMPLE)
        assert [cached.speak(line) for line in lines] == Parrot(voice.accent).speak(lines)
        assert not any(b"Kyoto" in path.read_bytes() for path in tmp_path.rglob("*") if path.is_file())
    assert (again.said, retrained.said) == ([SAMPLE, PERSONAL, slow], [SAMPLE, FIXED])
    assert sum(path.is_file() for path in tmp_path.rglob("*")) == 1


def test_a_cache_that_cannot_be_written_is_done_without(tmp_path, monkeypatch):
    (file := tmp_path / "file").touch()
    monkeypatch.setattr(hub, "cache_root", lambda: file)
    assert CachedVoice(Parrot(), "parrot", SAMPLE).speak(FIXED) == b"Thank you.1.0"


@pytest.mark.parametrize("code", PACKS)
def test_a_sentence_with_a_candidates_word_is_not_fixed(code):
    pack, speaker = PACKS[code], Speaker(Beeper(), PACKS, LivePriority())
    for topic in pack.topics.values():
        for question in topic.questions:
            lines = speaker.lines(question.text.replace(f"{{{question.slot}}}", "Kyoto"), code)
            assert [isinstance(line, FixedLine) for line in lines] == ["Kyoto" not in line.text for line in lines]
