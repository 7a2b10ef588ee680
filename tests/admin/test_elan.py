from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pympi.Elan import Eaf

from mensetsu.admin.exports.elan import Segment, Span, eaf_of


@pytest.fixture(scope="module")
def read_back(tmp_path_factory):
    path = tmp_path_factory.mktemp("elan") / "interview.eaf"

    def read(segments, media="a.wav"):
        path.write_bytes(eaf_of(segments, media))
        return Eaf(str(path))

    return read


def said(text, start_s, end_s, *words, speaker="candidate", **labels):
    spans = [Span(text=word, start_s=start, end_s=end) for word, start, end in words]
    return Segment(speaker=speaker, text=text, start_s=start_s, end_s=end_s, words=spans, labels=labels)


def test_an_interview_reads_back(read_back):
    eaf = read_back(
        [
            said("どこですか。", 0, 1.5, speaker="interviewer", function="fact"),
            said("", 3, 4, appropriate="no"),
            said("大阪です", 2, 3, ("大阪", 2, 2.5), ("です", 2.6, 3), appropriate="yes"),
        ],
        "音声/007 & co.wav",
    )
    assert {tier: [each[:3] for each in eaf.get_annotation_data_for_tier(tier)] for tier in eaf.tiers} == {
        "speech@interviewer": [(0, 1500, "どこですか。")],
        "label-function@interviewer": [(0, 1500, "fact")],
        "speech@candidate": [(2000, 3000, "大阪です"), (3000, 4000, "")],
        "label-appropriate@candidate": [(2000, 3000, "yes"), (3000, 4000, "no")],
        "words@candidate": [(2000, 2500, "大阪"), (2600, 3000, "です")],
    }
    assert eaf.media_descriptors[0]["RELATIVE_MEDIA_URL"] == "./音声/007 & co.wav"


def test_markup_stays_text_and_control_characters_become_spaces(read_back):
    text = '</TIER>&amp;]]>"😀\n=1'
    eaf = read_back([said(f"{text}\x00\x1b\uffff.", 0, 1, speaker='<"\x07>', note=f"{text}\x0b.")], None)
    assert eaf.get_annotation_data_for_tier('speech@<" >') == [(0, 1000, f"{text}   .")]
    assert eaf.get_annotation_data_for_tier('label-note@<" >')[0][2] == f"{text} ."
    assert eaf.media_descriptors == []


def test_words_with_impossible_times_are_kept_in_order(read_back):
    words = [("a", -1, 0.6), (" b", 0.5, 0.5), (" ", 0.5, 0.7), ("c", 0.5, 0.9), ("d", 1, 0.2)]
    found = read_back([said("a b c d", 0, 1, *words)]).get_annotation_data_for_tier("words@candidate")
    assert found == [(0, 500, "a"), (500, 501, "b"), (501, 900, "c"), (1000, 1001, "d")]


@settings(max_examples=40, deadline=None, derandomize=True)
@given(st.lists(st.tuples(st.text(), st.floats(-1, 2), st.floats(-1, 2)), min_size=1, max_size=6))
def test_any_segments_keep_their_own_labels_and_never_overlap(read_back, spans):
    eaf = read_back([said(f"{n}:{text}", start, end, n=str(n)) for n, (text, start, end) in enumerate(spans)])
    found = eaf.get_annotation_data_for_tier("label-n@candidate")
    assert sorted(int(label) for _, _, label, text in found if text.startswith(f"{label}:")) == list(range(len(spans)))
    assert all(start < end for start, end, *_ in found)
    assert all(one[1] <= other[0] for one, other in pairwise(found))
