"""English and Chinese, and the width of text."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from messages import english_messages

from mousemaze.files.names import samples
from mousemaze.game.levels import level_recipe
from mousemaze.text.chinese import CHINESE
from mousemaze.text.language import locale_language, use_language
from mousemaze.text.width import clip, width, wrap
from mousemaze.tui import theme

TEXT = st.text("ab 迷宫，🐭é", max_size=30)


def placeholders(message):
    return sorted(re.findall(r"\{\w+\}|%(?:\(\w+\))?[sr]", message))


@pytest.mark.slow
def test_both_languages_have_the_same_messages_and_placeholders():
    assert set(CHINESE) == set(english_messages())
    for english, chinese in CHINESE.items():
        assert placeholders(english) == placeholders(chinese), english
        assert not chinese.isascii(), english


@pytest.mark.parametrize(
    ("variables", "language"),
    [
        ({"LANG": "zh_CN.UTF-8"}, "zh"),
        ({"LANG": "zh_CN.UTF-8", "LC_ALL": "C"}, "en"),
        ({"LANG": "en_US.UTF-8", "LANGUAGE": "fr:zh_CN:en"}, "zh"),
        ({"LANG": "zh_CN.UTF-8", "LANGUAGE": "en_GB:zh"}, "en"),
        ({"LC_ALL": "C", "LANGUAGE": "zh_CN"}, "en"),
        ({"LANG": "de_DE", "LC_MESSAGES": "zh_SG"}, "zh"),
    ],
)
def test_the_locale_chooses_the_language(monkeypatch, variables, language):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert locale_language() == language


@given(TEXT, st.integers(2, 12))
def test_clipping_and_wrapping_keep_characters_whole(text, columns):
    clipped = clip(text, columns)
    assert text.startswith(clipped)
    assert min(width(text), columns - 1) <= width(clipped) <= columns
    lines = wrap(text, columns)
    assert max(map(width, lines)) <= columns
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")


SCREENS = [
    "",
    "p",
    "?",
    "e",
    "et",
    "en",
    "ep",
    "v",
    "b",
    "l",
    "ps迷宫" + "长" * 50,
    "dq",
    "pd",
    "pdn",
    "pd pzu",
    "h",
    "mm",
    "g",
    "c",
    "po",
    "pt",
    "em",
    "tab",
    "win",
    "lose",
]


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("keys", SCREENS, ids=lambda keys: keys[:4])
@pytest.mark.slow
def test_every_screen_fits_every_window(play, language, keys):
    use_language(language)
    game = play(level_recipe(2, 1), look=theme.BLOCKS, zoom=5)
    if keys == "win":
        game.win()
    elif keys == "lose":
        game.press("d")
        game.wait(999)
    elif keys == "tab":
        game.press(keys)
    else:
        game.type(keys)
    for height, columns in [(12, n) for n in range(1, 84)] + [(n, 40) for n in range(1, 27)]:
        game.app.resize(height, columns)
        lines = game.lines
        assert len(lines) == height
        assert max(map(width, lines)) <= columns
    if language == "zh":
        game.app.resize(40, 100)
        words = set(re.findall(r"(?<![-\w])[A-Za-z]{3,}", game.screen))
        keys = {"WASD", "Ctrl", "Esc", "Tab", "Enter", "Home", "End", "PgUp", "PgDn", "Shift"}
        names = {name.split("-")[0] for name in samples()}
        assert words <= keys | names | {"mousemaze", "play", "normal"}


def test_a_position_is_never_cut_in_two():
    for columns in range(8, 30):
        assert any("(4, 13)" in line for line in wrap("No exit; guessed (4, 13).", columns))


def test_a_chinese_sentence_has_no_spaces_round_its_words(play):
    use_language("zh")
    assert "在时限内把老鼠带到奶酪那里。" in play(zoom=5).screen
