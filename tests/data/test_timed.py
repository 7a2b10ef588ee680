"""Timed transcripts, as meeting tools and annotators write them."""

import pytest

from mensetsu.data.corpora.timed.marks import spoken
from mensetsu.data.corpora.timed.reader import read, read_dialogue, stem_of
from mensetsu.data.corpora.timed.speakers import Names
from mensetsu.data.errors import InputError
from tests.data.timed_files import TALK, TURNS, WRITERS, chat, elan, renamed, subtitles, table, textgrid


def lines(text, recording="", encoding="utf-8", **names):
    found = read_dialogue(text.encode(encoding), "a", Names(**names), recording).lines
    return [(role, line.start_s, line.end_s, line.text) for role, line in found]


def turns(text, name="a"):
    return [(each.question, each.response) for each in read(text.encode(), name, Names(), "en", "1").turns]


@pytest.mark.parametrize("name", WRITERS)
def test_each_format_gives_the_speakers_times_and_words(name):
    text = WRITERS[name]()
    assert turns(text, name) == TURNS
    for encoding, line_end in (("utf-8-sig", "\r\n"), ("utf-16", "\r"), ("utf-16-be", "\n")):
        mark = "\ufeff" if encoding == "utf-16-be" else ""
        assert lines(mark + text.replace("\n", line_end), encoding=encoding) == TALK


@pytest.mark.parametrize("name", WRITERS)
@pytest.mark.parametrize(
    ("question", "first", "murmur", "second", "joint"),
    [
        ("What did you do?", "I went home.", "Oh, I see.", "Then I slept.", " "),
        ("What did you do?", "I went home.", "Mm-hmm, really?", "Then I slept.", " "),
        ("何をしましたか。", "家に帰りました。", "ええ、そうですかー。", "それから寝ました。", ""),
    ],
)
def test_a_backchannel_in_a_pause_starts_no_turn(name, question, first, murmur, second, joint):
    talk = [("interviewer", 0, 2, question), ("candidate", 3, 9, first), ("interviewer", 10, 12, murmur)]
    talk += [("candidate", 13, 20, second), ("interviewer", 21, 22, murmur), ("interviewer", 23, 23.3, "Why?")]
    found = turns(WRITERS[name]([*talk, ("candidate", 23.5, 25, "Yes.")]))
    assert found == [(question, first + joint + second), ("Why?", "Yes.")]


def test_the_candidates_yes_is_an_answer_only_after_a_question():
    said = ["I keep bees.", "Yeah.", "Do you like honey?", "Yes.", "Tell me more.", "(4.0)", "Thank you."]
    talk = [("candidate" if n % 2 else "interviewer", 5 * n, 5 * n + 3, text) for n, text in enumerate(said)]
    assert turns(table(talk)) == [("I keep bees. Do you like honey?", "Yes."), ("Tell me more.", "")]


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("I (0.3) we::nt (.) ho↑me ((coughs)) .hhh (1,5).", "I went home."),
        ("[so we] >ran fast< and (fell) [laughs] over=", "so we ran fast and fell over"),
        ("°yes° (inaudible), xxx <un>xx</un> {breath} fu(h)nny [inaudible 00:01:02]", "yes, funny"),
        ("At 10:30 (in 2019) I paid 2.5 dollars: too much.", "At 10:30 in 2019 I paid 2.5 dollars: too much."),
        (
            "(F えーと)、（０．５）そう：：です（笑）〈はい〉【人名1】さんが｛咳｝来ました",
            "えーと、そうです ○○さんが来ました",
        ),
        ("(2.0) [Music]", ""),
        ("\x1b[32mR&D&nbsp;&amp; sales\x1b[0m", "R&D & sales"),
        ("[音楽が好きです] [like music]", "音楽が好きです like music"),
    ],
)
def test_transcription_marks_are_not_words(written, said):
    assert spoken(written, "a") == said


def test_chat_keeps_what_was_said_and_not_its_correction():
    said = (
        "&-uh <we go> [/] we goed [: went] [* m] (..) to 0the ice+cream\n\tshop@s &=laughs &*AMY:mhm xxx (be)cause +..."
    )
    talk = [TALK[0], ("candidate", 2, 4, said)]
    assert turns(chat(talk, timed=False)) == [(TALK[0][3], "We goed to ice cream shop because.")]


def test_chat_places_a_line_without_a_bullet_and_names_its_language():
    text = chat().replace(" \x155500_6500\x15", "")
    assert lines(text) == TALK
    assert read(text.replace("eng", "jpn").encode(), "a", Names(), "en", "1").language == "ja"


def test_subtitles_as_tools_vary_them():
    teams = (
        "WEBVTT\nKind: captions\n\nNOTE made by a tool\nfor a meeting\n\n"
        "9f-1/7-1\n0:0:3.5 --> 0:0:5.0 align:start\n<v Sato, Ken>Salt &amp;\n\n<i>vinegar</i>.</v>\n\n"
        "9f-1/6-0\n00:00.000 --> 00:02.000\n<v.loud Ms Lee>Which flavour?</v>\n"
    )
    assert lines(teams, interviewer="Lee") == [
        ("interviewer", 0, 2, "Which flavour?"),
        ("candidate", 3.5, 5, "Salt & vinegar."),
    ]
    srt = (
        "1\n00:00:00,000 --> 00:00:02,000\nTeacher: How old are you?\n2\n00:00:03,000 --> 00:00:04,000\nKen:\n20\n\n"
        "3\n00:00:04,000 --> 00:00:06,000\nThe truth is: I forget.\n\n"
        "4\n00:00:07,000 --> 00:00:09,000\n- Teacher: When?\n- Ken: At 9:30.\n"
    )
    assert turns(srt) == [("How old are you?", "20 The truth is: I forget."), ("When?", "At 9:30.")]
    assert lines(subtitles(cue="({who})\n{text}")) == TALK


@pytest.mark.parametrize(
    ("interviewer", "candidate", "names"),
    [
        ("面接官", "山田", {}),
        ("Ms Lee", "Ken (student)", {}),
        ("Ms Lee", "Ken Sato", {"on_roster": "SATO, Ken"}),
        ("先生の端末", "山田 太郎", {"on_roster": "山田太郎"}),
        ("Speaker 1", "Speaker 2", {"interviewer": "speaker 1"}),
        ("student", "teacher", {"candidate": "teacher"}),
    ],
)
@pytest.mark.parametrize("write", [subtitles, elan])
def test_one_known_speaker_gives_the_other(write, interviewer, candidate, names):
    assert lines(write(renamed(interviewer, candidate)), **names) == TALK


def test_a_candidate_who_rejoins_under_another_name_is_never_dropped():
    text = subtitles([*TALK[:3], ("Ken's iPad", *TALK[3][1:])])
    with pytest.raises(InputError, match=r"line 16: \"Ken's iPad\" is neither"):
        lines(text)
    assert lines(text, candidate="candidate; Ken's iPad") == TALK


def test_elan_times_start_at_the_recordings_own_origin():
    media = '<MEDIA_DESCRIPTOR MEDIA_URL="file:///C:/v%201.mp4" MIME_TYPE="video/mp4" TIME_ORIGIN="2000"/>'
    media += '<MEDIA_DESCRIPTOR MEDIA_URL="file:///a.wav" MIME_TYPE="audio/x-wav" TIME_ORIGIN="7000"/>'
    starts = [lines(elan(media=media), recording)[0][1] for recording in ("v 1.MP4", "a.wav", "")]
    assert starts == [2.5, 7.5, 7.5]


def test_elan_words_come_from_the_dependent_tier_and_never_from_ids_or_translations():
    numbered = [(f"u@{who}", start, end, f"u{index:03}") for index, (who, start, end, _) in enumerate(TALK)]
    translation = ("ft@candidate", "u@candidate", [["パン屋で"], ["好きです"]])
    words = [(f"tx@{who}", f"u@{who}", [each[3].split() for each in TALK if each[0] == who]) for who, *_ in TALK[:2]]
    assert lines(elan(numbered, dependents=[translation, *words])) == TALK
    assert lines(elan(numbered, dependents=[translation])) == [(*each[:3], None) for each in TALK]
    half = ("B", "u@candidate", [["At a bakery."]])
    assert [each[3] for each in lines(elan(numbered, dependents=[half]), candidate="B")] == [
        None,
        TALK[1][3],
        None,
        None,
    ]


def test_an_aligners_words_are_joined_and_its_phones_left_out():
    talk = [("Amy - words", 0, 1, "why"), ("Ken - phones", 2, 2.1, "AY1"), ("Ken - words", 2, 2.5, '"a" big')]
    talk += [("Ken - words", 2.5, 3, "dog"), ("Ken - words", 3, 4, "sil")]
    assert lines(textgrid(talk), candidate="Ken") == [("interviewer", 0, 1, "why"), ("candidate", 2, 3, '"a" big dog')]


def test_one_tier_may_name_the_speakers_of_another():
    talk = [row for who, start, end, text in TALK for row in (("Speaker", start, end, who), ("text", start, end, text))]
    assert lines(textgrid(talk)) == TALK


def test_a_tables_times_in_other_spellings():
    text = "Begin Time - ss.msec;End (s);話者\n0:00:01,5;２秒;面接官\n1分3秒;1:03;受験者\n"
    text += "1.2E+02;120;受験者\n1.067,5;1,068.5;面接官"
    assert lines(text) == [
        ("interviewer", 1.5, 2, None),
        ("candidate", 63, 63.1, None),
        ("candidate", 120, 120.1, None),
        ("interviewer", 1067.5, 1068.5, None),
    ]


@pytest.mark.parametrize(
    ("text", "code", "message"),
    [
        (subtitles(renamed("A", "B")), "candidate_unknown", "it has 'A', 'B'"),
        (subtitles(cue="{text}"), "no_speakers", "no cue names"),
        (subtitles().replace("02.500 -->", "02.5o0 -->"), "transcript_line", "line 8"),
        (table() + "9,8,candidate,Hi.", "time_backwards", "row 6: it must end after"),
        (table() + "soon,9,candidate,Hi.", "time_unreadable", "row 6: 'soon'"),
        (table() + "9,10,candidat,Hi.", "speaker_third", "row 6"),
        (table() + "9,10,candidate,", "words_missing", "0:09.0"),
        (table([(*each[:3], "") for each in TALK]), "needs_recording", "not their words"),
        (chat() + "and so on", "transcript_line", "line 14"),
        (textgrid(long=False)[:-80], "transcript_damaged", "cut off"),
        ("ooBinaryFile\x08TextGrid", "textgrid_binary", "as a text file"),
        (elan()[:-30], "transcript_damaged", "not a readable ELAN"),
        (elan([*TALK, ("x@candidate", 1, 2, "Hm.")]).replace('"candidate"', '"y@candidate"'), "tier_unclear", "'x@"),
    ],
    ids=lambda value: value[-20:],
)
def test_a_bad_transcript_is_named(text, code, message):
    with pytest.raises(InputError, match=message) as refused:
        turns(text)
    assert refused.value.code == code


def test_a_transcripts_name_leads_to_its_recordings():
    names = ("12.transcript.vtt", "12.m4a.ja-JP.srt", "12.TextGrid", "ann.li.vtt")
    assert [stem_of(name) for name in names] == ["12", "12", "12", "ann.li"]
