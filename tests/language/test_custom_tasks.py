"""The role plays and pictures that an institution adds, and those that are shipped."""

import re
from base64 import b64decode
from pathlib import Path

import pytest

from mensetsu.data.errors import InputError
from mensetsu.language.packs.picture_files import MAX_PICTURE_BYTES, picture_url
from mensetsu.language.packs.pictures import DRAWINGS
from mensetsu.language.packs.task_checks import picture_mistakes, role_play_mistakes
from tests.fakes import PACKS
from tests.language.test_custom_topics import MANUAL, checked, command, loaded, save

TASKS = re.search(r"```yaml\n(kind: .*?)```", MANUAL, re.DOTALL)[1]


def svg(inside='<circle r="4" fill="url(#shade)"/>', before=""):
    namespaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f'{before}<svg {namespaces} viewBox="0 0 9 9">{inside}</svg>'


def test_the_manuals_role_play_and_picture_join_the_pack(home):
    save(home / "topics" / "en" / "campus.svg", svg())
    file = save(home / "topics" / "en" / "own.yaml", TASKS)
    assert "no mistakes in library_card, picture_campus (added)" in command(file).stdout
    pack = loaded(home)
    assert len(pack.role_plays["library_card"].lines) == 2
    assert pack.pictures["picture_campus (added)"].url.startswith("data:image/svg+xml")
    assert PACKS["en"].pictures.keys() < pack.pictures.keys()


@pytest.mark.parametrize(
    ("old", "new", "mistake"),
    [
        ("kind: scene", "kind: photo", "line 16: `kind`: expected role_play, scene or story"),
        ("campus.svg", "lost.svg", "line 18: `image`: lost.svg: No such file"),
        ("campus.svg", "../campus.svg", "line 18: `image`: ../campus.svg: put the picture in"),
        ("alternative_simpler:", "easier:", "`alternative_simpler`: it is missing"),
        ("student, eat/lunch, tree, ", "", "line 25: `words` needs at least 3"),
        ("Here is your card.", "カードです。", "line 14: `closing` is not written in English"),
        ("  en: You want", "  fr: You want", "`card` needs an `en` text"),
        ("id: library_card", "id: food", "line 1: the id food is also that of a shipped topic"),
    ],
)
def test_a_mistake_is_named_with_its_line(tmp_path, old, new, mistake):
    save(tmp_path / "own" / "campus.svg", svg())
    assert mistake in "\n".join(checked(tmp_path / "own" / "own.yaml", TASKS.replace(old, new)).mistakes)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (svg("<script>1</script>"), "<script> element"),
        (svg('<g><rect onclick="1"/></g>'), "the script `onclick`"),
        (svg("<foreignObject/>"), "<foreignObject> element"),
        (svg('<a href="#x"/>'), "<a> element"),
        (svg('<set attributeName="href"/>'), "<set> element"),
        (svg('<image xlink:href="other.png"/>'), "outside the file"),
        (svg('<use href="other.svg#x"/>'), "outside the file"),
        (svg("<rect style=\"fill: URL( 'other.svg')\"/>"), "outside the file"),
        (svg('<style>@import "other.css";</style>'), "outside the file"),
        (svg(r"<style>a { fill: \75rl(other.svg) }</style>"), "outside the file"),
        (svg("&e;", '<!DOCTYPE svg [<!ENTITY e "x">]>'), "entities"),
        (svg("<g>" * 5000 + "</g>" * 5000), "nested too deeply"),
        (svg()[:-3], "not valid XML"),
        ("<html/>", "must start with <svg"),
        (svg(" " * MAX_PICTURE_BYTES), "at most 500 kB"),
    ],
    ids=lambda value: value[-24:],
)
def test_an_svg_that_does_more_than_draw_is_refused(tmp_path, content, cause):
    save(tmp_path / "own.svg", content)
    with pytest.raises(InputError, match=cause):
        picture_url(tmp_path, "own.svg")


def test_what_an_editor_adds_to_an_svg_is_left_out(tmp_path):
    foreign = '<h:script xmlns:h="http://www.w3.org/1999/xhtml"/><path d="M0 0"/>'
    save(tmp_path / "own.svg", svg(foreign, '<?xml-stylesheet href="other.css"?>'))
    shown = b64decode(picture_url(tmp_path, "own.svg").partition(",")[2]).decode()
    assert 'd="M0 0"' in shown and "script" not in shown and "other.css" not in shown


def test_a_photograph_must_be_what_its_name_says(tmp_path):
    save(tmp_path / "real.png", b"\x89PNG\r\n\x1a\n")
    save(tmp_path / "false.jpg", svg())
    assert picture_url(tmp_path, "real.png").startswith("data:image/png")
    with pytest.raises(InputError, match=r"not a \.jpg file"):
        picture_url(tmp_path, "false.jpg")


@pytest.mark.parametrize("code", PACKS)
def test_the_shipped_tasks_pass_the_same_checks(code):
    pack = PACKS[code]
    assert [each for play in pack.role_plays.values() for each in role_play_mistakes(play, pack.language)] == []
    assert [each for picture in pack.pictures.values() for each in picture_mistakes(picture, pack.language)] == []


def test_the_drawings_are_safe_and_have_no_words():
    drawings = list(Path(DRAWINGS).glob("*.svg"))
    assert len(drawings) == len(PACKS["en"].pictures) == len(PACKS["ja"].pictures)
    assert all(picture_url(DRAWINGS, each.name) and "<text" not in each.read_text() for each in drawings)


@pytest.mark.parametrize(
    ("code", "other"),
    [("en", "I work at a bank, and I can catch the train at eight."), ("ja", "私は銀行で働いています。")],
)
def test_a_description_is_told_from_other_talk(code, other):
    normal = PACKS[code].language.tokeniser.normal
    for picture in PACKS[code].pictures.values():
        assert picture.is_described_in(normal(" ".join(picture.shows))), picture.id
        assert not picture.is_described_in(normal(other)), picture.id
