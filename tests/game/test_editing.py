"""The editor, and what an edit does to the round."""

import threading

import pytest
from helpers import BEND, maze_of, room

from mousemaze import load
from mousemaze.game.levels import level_recipe


def test_the_verdict_follows_every_change(play):
    game = play()
    game.edit()
    game.until("Solvable in 6 moves. Routes: 2.")
    game.press("right", "right", "e")
    assert "Routes: 2" not in game.screen
    game.until("Solvable in 6 moves. Routes: 1.")
    game.press("down", "down", " ")
    assert "No route" in game.screen
    game.press("u", "u")
    assert game.game.maze == maze_of(BEND)
    assert not game.game.has_unsaved_edits
    game.press("y")
    assert game.game.maze == maze_of(BEND).with_wall((1, 2))


def test_a_large_maze_never_shows_the_answer_for_the_maze_before(play):
    game = play(room(400))
    game.edit()
    game.until("Solvable in 798 moves")
    game.press("right", "e", "left", "down", "e")
    assert "Solvable" not in game.screen
    game.until("No route")


def test_the_mouse_and_the_ends_cannot_be_walled_over(play):
    game = play()
    game.press("right")
    game.edit()
    for way in ([], ["left"], ["down", "down", "end"]):
        game.press(*way, "e")
        assert "Nothing can go on the mouse" in game.screen
    assert game.game.maze == maze_of(BEND)


def test_the_round_goes_on_in_the_edited_maze(play):
    game = play(time=30)
    game.walk("rr", pace=1)
    game.edit("left", "e", "right", "right", "e")
    assert "No route" in game.screen
    game.press("u", "u", "right", "left", "left", "down", "e", "esc", "down", "down")
    assert (game.mouse, game.game.round.moves, game.time_left) == ((3, 2), 4, 28)


def test_moving_the_ends_and_setting_the_time(play):
    game = play()
    game.edit("up", "i", "x")
    assert "cannot go on" in game.screen
    game.press("right", "x", "end", "pagedown", "up", "x", "pageup", "home", "right", "x")
    assert "needs an exit" in game.screen
    game.press("t", "x", "enter")
    assert "number of seconds" in game.screen
    game.press("backspace", "9", "0", "enter", "esc")
    assert (game.mouse, game.game.maze.exits, game.time_left) == ((0, 0), ((0, 1),), 90)


def test_a_drag_paints_a_line_that_is_one_step_to_undo(play):
    game = play(room(5))
    game.edit()
    game.point("press", (0, 4))
    game.point("drag", (0, 0))
    game.point("release", (0, 0))
    game.point("drag", (3, 3))
    assert game.game.maze == maze_of("S#### ..... ..... ..... ....E")
    game.point("press", (0, 2))
    assert game.game.maze.is_open((0, 2))
    game.press("u", "u")
    assert game.game.maze == room(5)


def test_dropping_unsaved_edits_asks_first(play):
    game = play()
    game.edit("down", "e", "esc")
    edited = game.game.maze
    for keys in (["q"], ["n"], ["l", *"tiny", "enter"]):
        game.press(*keys)
        assert "unsaved edits" in game.screen
        game.press("n")
    assert game.game.maze == edited
    assert not game.app.finished
    game.press("enter", "y")
    assert game.game.maze == load("tiny")


@pytest.mark.slow
def test_the_editor_starts_a_blank_maze(play):
    game = play()
    game.edit("n", "enter")
    assert (game.game.maze.rows, game.game.maze.cols) == (19, 39)
    assert "Editor" in game.screen
    game.until("Routes: over a trillion.")


def test_undo_does_not_take_back_the_mark_of_help(play):
    game = play()
    game.press("right", "e", "y", "t", "9", "enter", "v", "esc", "u", "esc")
    assert game.mouse == (1, 1)
    assert game.game.round.helped


def test_editing_after_a_win_still_leads_to_the_next_level(play):
    game = play(level_recipe(1, 7))
    game.win()
    game.edit("up", "e", "esc", "n", "y")
    assert "Level 2" in game.lines[0]


def test_a_new_edit_forgets_what_could_be_redone(play):
    game = play()
    game.edit("up", "e", "u", "right", "e", "y")
    assert "nothing to redo" in game.screen
    assert game.game.maze == maze_of(BEND).with_wall((0, 1), False)


def test_a_thousand_edits_start_no_threads(play, monkeypatch):
    game = play(room(200))
    monkeypatch.setattr(threading.Thread, "start", lambda thread: pytest.fail("a new thread"))
    game.edit("right", *"e" * 1001)
    game.until("Solvable in 398 moves")
