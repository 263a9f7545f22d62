"""Saving and loading in the game."""

import os
import threading
from pathlib import Path

import pytest
from helpers import BEND, maze_of

from mousemaze import load
from mousemaze.game import opening
from mousemaze.game.levels import level_recipe


def test_s_is_down_only_while_steering_and_the_footer_says_which(play):
    game = play()
    game.press("d", "s")
    assert game.mouse == (2, 1)
    assert "Ctrl+S save" in game.footer
    assert " s save" not in game.footer
    for keys in ("ey", "p"):
        game.press(*keys)
        assert " s save" in game.footer
        game.press("s")
        assert "Save as" in game.screen
        game.press("esc", "esc")
    game.edit("w")
    assert "arrows move the cursor" in game.screen


def test_a_saved_round_loads_paused_exactly_there(play):
    game = play(level_recipe(2, 5), time=50, difficulty="hard")
    game.press(" ")
    game.wait(7.25)
    before = game.lines[:-3]
    game.press("ctrl+s", *"~/我的 game", "enter")
    assert "Saved ~/我的 game" in game.screen
    other = play()
    other.press("l", "我", "tab", "enter")
    other.wait(100)
    assert "Paused" in other.screen
    assert "Press Enter to go on" in other.screen
    other.press("enter")
    assert other.lines[1:-3] == before[1:]
    assert "Level 2  hard" in other.lines[0]
    assert (other.time_left, other.game.round.moves) == (42.75, game.game.round.moves)


def test_overwriting_asks_unless_the_file_is_our_own_and_unchanged(play):
    Path("notes").write_text("precious")
    game = play()
    game.press("ctrl+s", *"notes", "enter", "n")
    assert Path("notes").read_text() == "precious"
    game.press("enter", "y", "e", "down", "e", "s", "enter")
    assert load("notes") == game.game.maze != maze_of(BEND)
    Path("notes").write_text("changed elsewhere")
    game.press("s", "enter")
    assert "Overwrite it?" in game.screen


def test_a_foreign_file_is_not_silently_rewritten(play):
    Path("lab.txt").write_text("0 0 0\n1 1 0\n")
    game = play()
    game.press("l", *"lab.txt", "enter")
    game.press("ctrl+s", *"lab.txt", "enter")
    assert "would be kept as it is" in game.screen
    game.press("n", "esc", "ctrl+s", "enter")
    assert Path("lab.txt").read_text() == "0 0 0\n1 1 0\n"
    assert load("lab-maze.txt") == load("lab.txt")


def test_a_failed_load_or_save_shows_its_cause_and_changes_nothing(play):
    Path("bad").write_text("0 0 0 0\n0 1 1\n0 0 0 0\n")
    game = play(time=30)
    game.press("right", "l", *"bad", "enter")
    assert "line 2, column 6: this row has 3 tiles" in game.screen
    game.press("ctrl+u", *"missing", "enter")
    assert "no such file" in game.screen
    game.press("ctrl+s", *"no/where", "enter")
    assert "Cannot save no/where: no such file" in game.screen
    game.press("esc")
    assert (game.game.maze, game.mouse, game.time_left) == (maze_of(BEND), (1, 1), 30)


def test_the_load_prompt_lists_samples_and_nearby_mazes(play):
    os.mkdir("more")
    Path("more/deep.maze").write_text("S..E")
    Path("near").write_text("S.E")
    Path("essay.txt").write_text("Nothing to do with mazes.")
    game = play()
    game.press("l")
    assert "tiny" in game.screen
    assert "near" in game.screen
    assert "essay" not in game.screen
    game.press("up", "enter")
    assert game.game.maze == maze_of("S.E")
    game.press("l", "m", "tab", "tab", "enter")
    assert game.game.maze == maze_of("S..E")


def test_a_saved_seed_that_no_longer_gives_the_maze_is_dropped(play):
    game = play(level_recipe(1, 7))
    game.press("right", "ctrl+s", "enter")
    Path("maze.txt").write_text(
        Path("maze.txt").read_text().replace("generated: 7", "generated: 8")
    )
    game.press("l", *"maze.txt", "enter")
    assert "Paused" in game.screen
    assert "seed" not in game.screen


@pytest.mark.parametrize(("keys", "helped"), [("d", False), ("dh", True)])
def test_a_loaded_round_is_helped_if_the_saved_one_was(play, keys, helped):
    play().press(*keys, "ctrl+s", "enter")
    game = play()
    game.press("l", *"maze.txt", "enter", "enter")
    assert ("helped" in game.lines[0]) == helped
    game.walk("rrddr")
    assert ("sets no record" in game.screen) == helped


def test_a_loaded_round_with_no_trail_sets_no_record(play):
    Path("cheat").write_text("mousemaze 1\nmouse: 0,2\nmoves: 0\ntime-left: 9\nS..E")
    game = play()
    game.press("l", *"cheat", "enter", "enter", "d")
    assert "sets no record" in game.screen


@pytest.mark.parametrize(("key", "maze"), [("esc", BEND), ("d", "S..E")])
def test_a_slow_load_says_so_keeps_keys_and_can_be_cancelled(play, monkeypatch, key, maze):
    Path("slow").write_text("S..E")
    may_finish, game = threading.Event(), play()
    monkeypatch.setattr(opening, "read_file", lambda path: may_finish.wait(20) and b"S..E")
    game.is_patient = False
    game.press("l", *"slow", "enter")
    assert "Reading the maze..." in game.screen
    assert "Esc cancel" in game.footer
    game.press(key)
    may_finish.set()
    game.until("Load: slow" if key == "esc" else "1 move")
    assert game.game.maze == maze_of(maze)
