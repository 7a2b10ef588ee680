import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from mensetsu.data.errors import InputError
from mensetsu.data.files.decoding import decode, decoded

NAMES = st.text("abcdefgh ABC-,\néëäüçâøñÅßłễ田中さくらサ", min_size=1, max_size=60)


@given(NAMES)
@example("word,band\nReë Gävü-Soçdévâ,C2\ngive up,B1\ncafé,A1\n")
def test_utf_8_is_never_taken_for_another_encoding(text):
    assert decode(text.encode(), "list") == text


def test_only_a_legacy_encoding_that_nobody_named_is_a_guess():
    text = "名簿,髙橋さくら"
    assert decoded(text.encode("cp932"), "list") == (text, "cp932", True)
    assert decoded(text.encode("cp932"), "list", "Shift_JIS") == (text, "shift_jis", False)
    assert decoded(text.encode("utf-16"), "list") == (text, "utf-16", False)
    assert decoded(text.encode("utf-8-sig"), "list", "utf-8") == (text, "utf-8", False)
    assert decoded(b"plain", "list") == ("plain", "utf-8", False)


@pytest.mark.parametrize("encoding", ["klingon", "base64", "unicode_escape", "undefined", "a\0"])
def test_what_is_no_encoding_is_refused(encoding):
    with pytest.raises(InputError) as caught:
        decode(b"text", "list", encoding)
    assert caught.value.code == "unknown_encoding"


def test_a_wrongly_named_encoding_is_refused_with_the_line():
    with pytest.raises(InputError, match="list, line 2: not text in the encoding utf-8"):
        decode("name\nZoë".encode("cp1252"), "list", "utf-8")
