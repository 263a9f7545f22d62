"""What a stranger stumbled on in the menu, the picker, the editor and the help."""

import pytest
from helpers import text_of
from scenario import solved

from mousemaze.game.opening import pasted
from mousemaze.game.puzzles.collection import shipped_puzzle
from mousemaze.tui import theme
from mousemaze.tui.paint import Tile, paint


def test_the_picker_shows_the_chosen_board_with_its_par_and_your_best(play):
    game = solved(play(shipped_puzzle(11)))
    game.wait(1)
    game.press("esc", "z", "down", "down")
    assert "11. Doorstop   par 5   Your best is 5 moves." in game.screen
    assert any(":>" in line and "~~~~~~" in line for line in game.lines)
    game.press("down")
    assert ":>" not in game.screen  # That one is not open yet.


def test_a_small_window_has_only_the_list(play):
    game = play(shipped_puzzle(1), size=(12, 40))
    game.press("esc", "z")
    assert ":>" not in game.screen


@pytest.mark.parametrize("kind", "mp")
def test_your_own_drawing_has_no_fog(play, kind):
    game = play()
    game.press("m")
    assert game.game.view.fog()
    game.press("esc", "o", kind)
    assert not game.app.mode.scene().fog
    game.press("esc")
    assert not game.game.view.fog()


def test_learn_during_a_puzzle_opens_on_a_maze_and_the_puzzle_is_kept(play):
    game = play(shipped_puzzle(1))
    game.walk("rd")
    game.press("esc", "t", "esc", "esc")
    assert "2 moves" in game.lines[0]
    game.press("esc", "t", "b")
    assert "Backtracking" in game.lines[0]
    assert "2 moves" in play(shipped_puzzle(1)).lines[0]


@pytest.mark.parametrize("size", range(1, 6))
@pytest.mark.parametrize("look", [theme.ASCII, theme.EMOJI, theme.BLOCKS])
def test_ice_shows_under_a_box(size, look):
    assert paint(Tile("ice", "box"), size, look) != paint(Tile("floor", "box"), size, look)


def test_the_help_says_what_space_does_here(play):
    puzzle, maze = play(shipped_puzzle(1)), play()
    for game in (puzzle, maze):
        game.press("?")
    assert "wait for one move" in puzzle.screen
    assert "junction" not in puzzle.screen
    assert "run to the next junction" in maze.screen


def test_a_puzzles_builder_is_told_how_to_begin(play):
    game = play()
    game.press("esc", "o", "p", "e")
    assert "to make it a puzzle" in game.screen
    assert "= share" in game.screen
    game.press("down", "c")
    game.until("Solvable in")


@pytest.mark.parametrize(("grid", "is_warned"), [("S.O#E", True), ("S.~.E", False)])
def test_sharing_a_puzzle_with_no_solution_warns(play, grid, is_warned):
    game = play(pasted(text_of(f"{grid} #####")))
    game.game.round.solution.result()
    game.press("i")
    assert ("has no solution" in game.screen) == is_warned


def test_a_window_that_is_too_small_is_told_the_size(play):
    assert "needs 20x7" in play(size=(5, 30)).screen


def test_scores_after_only_a_puzzle_makes_sense(play, cli):
    solved(play(shipped_puzzle(1)))
    assert "No records yet" not in cli("scores").stdout
