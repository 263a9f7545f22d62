"""How the end of a round is shown."""

import re

import pytest
from helpers import text_of

from mousemaze.files.doubts import Overrides
from mousemaze.game.levels import Recipe
from mousemaze.game.opening import load_bytes
from mousemaze.game.puzzles.collection import shipped_puzzle
from mousemaze.text.language import tr, use_language


def test_the_cheese_is_eaten_the_stars_arrive_and_then_the_screen_rests(play):
    game, seen = play(), []
    game.walk("rrrddr")
    while game.app.wake_in() < 1:
        seen.append((game.board.count("*"), "EX" in game.board, "::" in game.board))
        game.wait(0.05)
    seen.append((game.board.count("*"), "EX" in game.board, "::" in game.board))
    eaten = [(stars, False, False) for stars in range(4)]
    assert list(dict.fromkeys(seen)) == [(0, True, False), (0, False, True), *eaten]


@pytest.mark.parametrize("rows", [5, 9, 17, 19, 20, 21])
@pytest.mark.parametrize("language", ["en", "zh"])
def test_a_result_hides_no_wall_of_a_maze_that_fits(play, rows, language):
    use_language(language)
    game = play(Recipe(rows, 15, 1), zoom=5)

    def walls():
        return [
            re.sub("[^#=]", " ", line).rstrip()
            for line in game.lines
            if re.match(r" +(##|==)|.*##", line)
        ]

    before = walls()
    game.win(pace=1e-3)
    game.press("r")
    game.win(pace=0)
    assert walls() == before
    assert tr("You made it!") in game.screen
    assert tr("A new personal best!") in game.screen


@pytest.mark.parametrize("size", [(24, 80), (30, 120)])
def test_every_result_is_in_the_same_place(play, size):
    for number, steps in ((1, "rdlu"), (4, "lulurdr"), (34, "ludrllurur")):
        game = play(shipped_puzzle(number), size=size, zoom=5)
        game.walk(steps, pace=1)
        game.until("Solved!")
        assert game.lines[-3].startswith("  Solved!")
    game.press("l", *"tiny", "enter", "right")
    game.wait(999)
    assert game.lines[-3].startswith("  Time is up!")


@pytest.mark.parametrize(("picture", "shown"), [("ES.D", "xxDD"), ("ES...D", "xxDD")])
def test_the_mouse_is_seen_to_be_caught(play, picture, shown):
    game = play(load_bytes(text_of(picture).encode(), Overrides()))
    game.walk("rr", pace=1)
    assert shown in game.board
    assert ":>" not in game.board


@pytest.mark.parametrize(
    ("keys", "title"),
    [("g", "Levels"), ("?", "Keys"), ("l", "Load"), ("v", "Routes"), ("p", "Menu")],
)
def test_every_screen_has_its_own_heading(play, keys, title):
    game = play()
    game.press(*keys)
    assert game.lines[0].startswith(f" {title}")
    assert "0:15" not in game.lines[0]
