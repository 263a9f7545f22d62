"""Hints in steps, and watching a solution."""

import re

import pytest
from helpers import text_of
from scenario import begun, hinted, solved

from mousemaze.game.opening import pasted
from mousemaze.game.puzzles.collection import shipped_puzzle
from mousemaze.game.puzzles.records import BEST_WIN
from mousemaze.game.ways import open_records
from mousemaze.text.language import use_language
from mousemaze.text.width import width
from mousemaze.tui import theme

# In puzzle 28 an independent solver puts the key position 17 moves into a par of 24.
KEY_MOVE, KEY_POSITION = 17, {"mm": (6, 3), "dd": (4, 3)}


def places(game, *signs):
    """Where each sign is drawn, in small tiles."""
    game.app.frame()
    board, lines = game.app.window.board, list(enumerate(game.lines[1:-2]))
    return {
        sign: board.tile_at(y, line.index(sign))
        for sign in signs
        for y, line in lines
        if sign in line
    }


def goal(game):
    return places(game, "mm", "dd")


def known(game):
    """Once the search for its par is over."""
    game.game.round.solution.result()
    return game


def is_helped(game):
    return "helped" in game.lines[0]


def test_the_first_hint_shows_where_to_get_to_and_names_no_move(play):
    game = hinted(play(shipped_puzzle(28)))
    assert goal(game) == KEY_POSITION
    assert (
        game.lines[-2].strip() == "Get everything to its faint figure at once (m mouse, d puppy)."
    )
    assert game.game.view.hint_arrows() == {}
    assert is_helped(game)


def test_it_stays_until_it_is_reached_and_undo_brings_it_back(play):
    game = begun(hinted(play(shipped_puzzle(28))), 4)
    game.press("r")
    game.wait(1)
    assert goal(game) == KEY_POSITION
    begun(game, KEY_MOVE).wait(1)
    assert goal(game) == {}
    assert "This is the key position" in game.screen
    game.press(*"uuuuuuuu")
    assert "faint figure" in game.screen


def test_the_next_hint_gives_the_moves_and_leaves_the_figures(play):
    game = hinted(hinted(play(shipped_puzzle(28))))
    assert "Next: right, up, right." in game.screen
    assert goal(game) == KEY_POSITION


@pytest.mark.parametrize(
    ("moves", "said"),
    [
        (KEY_MOVE - 3, "faint figure"),
        (KEY_MOVE - 2, "Next:"),
        (KEY_MOVE, "Next:"),
        (KEY_MOVE + 2, "Next:"),
    ],
)
def test_near_or_past_the_key_position_it_goes_straight_to_the_moves(play, moves, said):
    assert said in hinted(begun(play(shipped_puzzle(28)), moves)).screen


def test_a_lost_position_is_told_first(play):
    game = play(shipped_puzzle(28))
    game.walk("dl")
    assert "Undo" in hinted(game).screen
    assert goal(game) == {}
    game.press("r")
    assert goal(hinted(game)) == KEY_POSITION


def test_off_the_shortest_way_the_figures_can_still_be_reached(play):
    game = play(shipped_puzzle(18))
    game.walk("lur")
    key = hinted(game).game.round.hints.key
    assert key in [begun(game, 1).game.round.state for _ in range(22)]


@pytest.mark.parametrize(
    ("zoom", "shown"), [(1, ["Ed", "@m", "b~"]), (2, ["/odd", "(omm", "+~~+", ":bb:"])]
)
def test_in_letters_a_figure_shows_on_ice_and_under_another_thing(play, zoom, shown):
    game = hinted(play(shipped_puzzle(37), zoom=zoom))
    assert [sign for sign in shown if sign not in game.board] == []


@pytest.mark.parametrize("look", [theme.ASCII, theme.EMOJI, theme.BLOCKS])
@pytest.mark.parametrize("zoom", range(1, 6))
@pytest.mark.parametrize("number", [28, 37])
def test_the_figures_leave_every_row_as_wide_as_it_was(play, number, zoom, look):
    game = play(shipped_puzzle(number), size=(50, 120), look=look, zoom=zoom)
    before = game.board
    after = hinted(game).board
    assert after != before
    assert list(map(width, after.split("\n"))) == list(map(width, before.split("\n")))


def test_the_moves_of_the_best_win_are_kept(play):
    for steps in ("rlrlrdlu", "rlrdlu", "rlrlrlrdlu"):
        game = play(shipped_puzzle(1))
        game.walk(steps)
        game.press("r")
    solved(hinted(play(shipped_puzzle(1))))
    assert list(open_records().all(BEST_WIN).values()) == [(1, "rlrdlu")]


def test_your_own_best_plays_back_and_is_no_help(play):
    game = play(shipped_puzzle(1))
    game.walk("rlrdl")
    assert "b watch" in solved(game).footer
    game.press("b")
    assert re.match(" Your best +move 0 of 6", game.lines[0])
    for _ in range(12):
        game.wait(1)
    assert re.search(r"move 6 of 6 +\(paused\)", game.lines[0])
    assert "^^" in game.board
    game.press("esc", "r")
    assert not is_helped(game)


@pytest.mark.parametrize("way_back", ["r", "u", None])
def test_a_shortest_is_help_for_the_next_win_only(play, way_back):
    game = solved(play(shipped_puzzle(1)))
    game.press("b", "n")
    assert "A shortest solution" in game.lines[0]
    game.press("esc")
    assert not is_helped(game)
    if way_back:
        game.press(way_back)
    else:
        game = play(shipped_puzzle(1))
    assert "sets no record" in solved(game).screen
    game.press("r")
    assert not is_helped(game)


def test_it_is_help_in_an_unsaved_drawing_too(play):
    game = play(shipped_puzzle(11))
    game.edit("down", "e", "esc")
    solved(game).press("b", "n", "esc", "r")
    assert is_helped(game)


def test_giving_up_asks_first_and_leaves_the_position(play):
    game = known(begun(play(shipped_puzzle(28)), 5))
    state = game.game.round.state
    game.press("b", "n")
    assert not is_helped(game)
    game.press("b", "y", "end", "n")
    assert "A shortest solution" in game.lines[0]
    assert "your best" not in game.footer
    game.press("esc")
    assert game.game.round.state == state
    assert is_helped(play(shipped_puzzle(28)))


def test_in_a_replay_your_own_best_is_free_and_a_shortest_still_asks(play):
    solved(play(shipped_puzzle(1)))
    game = known(play(shipped_puzzle(1)))
    game.press("b", "n")
    assert "Give up" in game.screen
    game.press("n", "esc")
    assert not is_helped(game)


def test_it_steps_both_ways_and_marks_the_key_position(play):
    game = known(play(shipped_puzzle(28)))
    game.press("b", "y", " ")
    game.until("-" * (KEY_MOVE - 1) + "K" + "-" * 7)
    assert goal(game) == KEY_POSITION
    game.press(*["right"] * (KEY_MOVE + 1), "left")
    assert "This is the key position" in game.screen
    assert places(game, "DD") == {"DD": KEY_POSITION["dd"]}
    game.press(" ")
    game.wait(1)
    assert f"move {KEY_MOVE} of" in game.lines[0]
    game.wait(1)
    assert "=" * (KEY_MOVE - 1) + "K=------  left" in game.screen
    game.press("home", "+", " ")
    assert re.search("move 0 of 24 +4 moves/s", game.lines[0])


def test_a_longer_win_of_your_own_has_its_key_position_too(play):
    game = begun(play(shipped_puzzle(28)), KEY_MOVE + 3)
    game.walk("...")
    solved(game).press("b")
    game.until("-" * (KEY_MOVE - 1) + "K" + "-" * 10)


def test_with_no_solution_there_is_nothing_to_give_up_for(play):
    game = known(play(pasted(text_of("S...D.E #######"))))
    game.press("b")
    assert "There is no solution" in game.screen
    assert not is_helped(game)


@pytest.mark.parametrize("language", ["en", "zh"])
def test_a_solution_fits_every_window(play, language):
    use_language(language)
    game = known(play(shipped_puzzle(37), look=theme.BLOCKS, zoom=5))
    game.press("b", "y", "right")
    for height, columns in [(7, 20), (12, 40), (24, 80)]:
        game.app.resize(height, columns)
        assert len(game.lines) == height
        assert max(map(width, game.lines)) <= columns
