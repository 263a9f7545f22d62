"""Stars, the level picker, and ghosts in files."""

from pathlib import Path

from mousemaze.game.levels import level_recipe
from mousemaze.game.race.records import STARS, level_reached


def test_the_picker_shows_the_best_stars_and_opens_only_levels_reached(play):
    game = play(level_recipe(1, 5))
    game.walk("rl" * 3)
    game.win()
    game.press("g")
    assert "* 2/60" in game.screen
    game.press("left", "enter")
    game.win()
    assert "most stars yet" in game.screen
    assert "personal best" not in game.screen
    game.press("r", *["right", "left"] * 30)
    game.win()
    game.press("g")
    assert "* 3/60" in game.screen
    assert "1 ***" in game.screen
    game.press("right", "enter")
    assert "Win level 2 to open" in game.screen
    game.press("left", "enter")
    assert "Level 2" in game.lines[0]


def test_a_win_far_ahead_skips_no_levels(play):
    play(level_recipe(20, 1)).win(pace=0)
    bests = play().game.records
    assert (level_reached(bests), bests.all(STARS)) == (1, {20: 3})


def test_a_helped_win_opens_the_next_level_but_earns_no_stars(play):
    game = play(level_recipe(1, 5))
    game.press("h")
    game.win()
    assert (level_reached(game.game.records), game.game.records.all(STARS)) == (2, {})


def test_a_maze_saved_after_a_win_carries_its_ghost(play, monkeypatch, tmp_path):
    game = play()
    game.walk("rrrddr", pace=1)
    game.press("s", "enter")
    assert Path("maze.txt").read_text().startswith("mousemaze 2\n")
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "friend"))
    monkeypatch.setenv("LOCALAPPDATA", str(tmp_path / "friend"))
    friend = play()
    friend.press("l", *"maze.txt", "enter")
    assert "ghost that came with this maze" in friend.screen
    friend.walk("rd")
    friend.wait(1.2)
    assert " . .oo  ##" in friend.screen
    friend.walk("drrr")
    assert "The ghost took 6 moves in 5.0 s" in friend.screen
    friend.edit("up", "e", "s", "enter")
    assert Path("maze.txt").read_text().startswith("mousemaze 1\n")
