from mensetsu.data.levels import Level
from mensetsu.web.levels import load_descriptions
from mensetsu.web.translations import load_translations


def test_each_page_language_describes_each_level_under_the_name_that_the_page_uses(tmp_path):
    descriptions, pages = load_descriptions(), load_translations(tmp_path)
    assert set(descriptions) == set(pages)
    for code, levels in descriptions.items():
        assert list(levels) == list(Level)
        for level, text in levels.items():
            assert text.name == pages[code][f"level.{level}"]
            assert len(text.can_do) in (3, 4)
            assert len(text.practise) == 3
            assert "《" not in "".join(text.can_do + text.practise)


def test_the_staffs_languages_describe_each_level_for_examiners():
    for code in ("en", "ja"):
        for level, text in load_descriptions()[code].items():
            assert (text.examiner.from_below is None) == (level is Level.NL)
            assert (text.examiner.from_above is None) == (level is Level.S)
