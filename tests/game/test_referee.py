"""What counts as help."""

import pytest
from helpers import BEND

from mousemaze.game.race.records import RUNS


@pytest.mark.parametrize("difficulty", ["normal", "hard"])
@pytest.mark.parametrize(("saving", "counts"), [([], False), (["s", "enter"], True)])
def test_a_builders_first_run_counts_once_the_maze_is_saved(play, difficulty, saving, counts):
    game = play(difficulty=difficulty)
    game.edit("right", "right", "e")
    assert "helped" not in game.lines[0]
    game.press(*saving, "esc")
    game.win()
    assert bool(game.game.records.all(RUNS)) == counts


@pytest.mark.parametrize("look", [["v", "esc"], ["b", "esc"], ["e", "up", "esc"]])
def test_a_look_at_the_answer_holds_through_retry_save_and_load(play, look):
    game = play(BEND, difficulty="hard")
    game.press("ctrl+s", "enter", *look, "r")
    assert "helped" in game.lines[0]
    game.press("l", *"tiny", "enter")
    assert "helped" not in game.lines[0]
    game.press("l", *"maze.txt", "enter")
    game.win()
    assert "sets no record" in game.screen


def test_a_look_after_a_win_marks_the_retry_but_not_the_win(play):
    game = play()
    game.win()
    game.press("v", "esc")
    assert "sets no record" not in game.screen
    game.press("r")
    assert "helped" in game.lines[0]
