from hypothesis import example, given
from hypothesis import strategies as st

from mensetsu.data.files.decoding import decode

NAMES = st.text("abcdefgh ABC-,\néëäüçâøñÅßłễ田中さくらサ", min_size=1, max_size=60)


@given(NAMES)
@example("word,band\nReë Gävü-Soçdévâ,C2\ngive up,B1\ncafé,A1\n")
def test_utf_8_is_never_taken_for_another_encoding(text):
    assert decode(text.encode(), "list") == text
