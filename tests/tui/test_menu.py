"""The menu, the help and the footer."""

import re

import pytest
from scenario import MONDAY, solved

from mousemaze.game.levels import level_recipe
from mousemaze.text.language import use_language


def test_the_menu_shows_how_the_player_stands_and_leads_everywhere(play):
    solved(play(MONDAY))
    game = play(level_recipe(1, 5))
    game.win()
    game.press("esc")
    assert "Level 2   * 3" in game.screen
    assert "Streak 1, won today" in game.screen
    assert "seed" not in game.screen
    for name, shown in [("Chase", "Stage 1"), ("Daily", "Mo    Tu"), ("Learn", "Learn")]:
        while not re.search(rf"> \w  {name}", game.screen):
            game.press("down")
        game.press("enter")
        assert shown in game.screen
        game.press("esc")
    game.press("esc", "esc", "up", "enter")
    assert game.app.finished


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize(
    ("keys", "shown"), [("", "Ctrl+S"), ("e", "k"), ("v", "Esc"), ("b", "+/-"), ("p", "m")]
)
def test_help_is_one_page_for_the_mode_in_hand(play, keys, shown, language):
    use_language(language)
    game = play()
    game.press(*keys, "?")
    assert f" {shown} " in game.board
    assert not game.app.mode.can_scroll()
    assert ("+/-" in game.screen) == (keys == "b")


def test_in_a_low_window_help_scrolls(play):
    game = play(size=(10, 80))
    game.press("?")
    assert "scroll" in game.footer
    assert "pause" not in game.board
    game.press(*["down"] * 20)
    assert "pause" in game.board


@pytest.mark.parametrize("keys", ["?", "g", "dq", "po", "pt"])
def test_a_footer_offers_no_save_or_load_where_they_do_not_belong(play, keys):
    game = play()
    game.press(*keys)
    assert "save" not in game.footer
    assert "load" not in game.footer


@pytest.mark.parametrize(
    ("keys", "shown"), [(["enter"], "Route 1 of"), (["down", "enter"], "Stack")]
)
def test_learn_leads_to_the_routes_and_the_search(play, keys, shown):
    game = play()
    game.press("esc", "t", *keys)
    game.until(shown)


def test_the_footer_is_one_line(play):
    game = play()
    for _ in ("before the first move", "after it"):
        keys = " Arrows move  Space dash  Ctrl+S save  e edit  l load  Esc menu  ? help"
        assert game.lines[-1] == keys
        assert "Arrows" not in game.lines[-2]
        game.press("right")


def test_in_a_low_window_the_menu_scrolls_to_the_choice(play):
    game = play(size=(8, 60))
    game.press("esc", "up")
    assert "Quit" in game.board
    assert "Resume" not in game.board
