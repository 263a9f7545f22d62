"""Stars, the level picker, the daily streak, ghosts in files, and what counts as help."""

import re
from datetime import date, timedelta
from pathlib import Path

import pytest
from helpers import BEND

from mousemaze.game.levels import Recipe, daily_recipe, level_recipe
from mousemaze.text.language import tr, use_language


def test_the_picker_shows_the_best_stars_and_opens_only_levels_reached(play):
    game = play(level_recipe(1, 5))
    game.walk("rl" * 3)
    game.win()
    game.press("g")
    assert "* 2/60" in game.screen
    game.press("left", "enter")
    game.win()
    assert "most stars yet" in game.screen and "personal best" not in game.screen
    game.press("r", *["right", "left"] * 30)
    game.win()
    game.press("g")
    assert "* 3/60" in game.screen and "1 ***" in game.screen
    game.press("right", "enter")
    assert "Win level 2 to open" in game.screen
    game.press("left", "enter")
    assert "Level 2" in game.lines[0]


def test_a_win_far_ahead_skips_no_levels(play):
    play(level_recipe(20, 1)).win(pace=0)
    bests = play().game.records.bests
    assert (bests.level, bests.stars) == (1, {20: 3})


def test_a_helped_win_opens_the_next_level_but_earns_no_stars(play):
    game = play(level_recipe(1, 5))
    game.press("h")
    game.win()
    assert (game.game.records.bests.level, game.game.records.bests.stars) == (2, {})


def test_the_daily_maze_keeps_a_streak_and_gives_a_line_to_paste(play, cli):
    today = date.today()
    play(daily_recipe(str(today - timedelta(1)))).win()
    game = play(daily_recipe())
    game.press("right", "ctrl+s", "enter", "l", *"maze.txt", "enter", "p", "left")
    game.win(pace=0)
    moves = game.game.round.moves
    game.wait(1)
    assert f" mousemaze {today} *** 0.0 s, {moves} moves, try 1, streak 2\n" in game.screen
    again = play(daily_recipe())
    again.press("right", "r", "y")
    again.win(pace=0)
    assert "try 3, streak 2" in again.screen
    assert "Daily streak: 2" in cli("scores").stdout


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
    friend.press("e", "up", "e", "s", "enter")
    assert Path("maze.txt").read_text().startswith("mousemaze 1\n")


@pytest.mark.parametrize("difficulty", ["normal", "hard"])
@pytest.mark.parametrize(("saving", "counts"), [([], False), (["s", "enter"], True)])
def test_a_builders_first_run_counts_once_the_maze_is_saved(play, difficulty, saving, counts):
    game = play(difficulty=difficulty)
    game.press("e", "right", "right", "e")
    assert "helped" not in game.lines[0]
    game.press(*saving, "esc")
    game.win()
    assert bool(game.game.records.bests.runs) == counts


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
            for line in game.lines[1:]
            if re.search("##|==", line)
        ]

    before = walls()
    game.win(pace=1e-3)
    game.press("r")
    game.win(pace=0)
    assert walls() == before and tr("You made it!") in game.screen
    assert tr("A new personal best!") in game.screen


def test_the_menu_shows_how_the_player_stands_and_leads_everywhere(play):
    play(daily_recipe()).win()
    game = play(level_recipe(1, 5))
    game.win()
    game.press("esc")
    assert "Level 2   * 3" in game.screen and "Streak 1, won today" in game.screen
    assert "--seed 5" in game.screen and "seed" not in game.lines[0]
    for name, shown in [("Chase", "Stage 1"), ("Daily", "Daily 2"), ("Build", "Editor")]:
        while not re.search(rf"> \w  {name}", game.screen):
            game.press("down")
        game.press("enter")
        assert shown in game.lines[0]
        game.press("esc")
    game.press("esc", "up", "enter")
    assert game.app.finished


def test_the_first_page_of_help_is_a_new_players_and_the_rest_follows(play):
    game = play()
    game.press("?")
    assert "Get to the cheese" in game.board and "Take a break" in game.board
    assert "backtracking" not in game.board
    game.press(" ")
    assert "Playing" in game.board and "backtracking" in game.board


def test_the_footer_is_one_line(play):
    game = play()
    for _ in ("before the first move", "after it"):
        keys = " Arrows move  Space dash  Ctrl+S save  e edit  l load  Esc menu  ? help"
        assert game.lines[-1] == keys and "Arrows" not in game.lines[-2]
        game.press("right")
