"""An unfinished puzzle keeps its moves, and a plain start goes back to it."""

import os
import shutil
import signal
from pathlib import Path

import pytest
from helpers import ROOT, text_of
from scenario import begun, easy_seven, folder, left_by

from mousemaze.game.levels import level_recipe
from mousemaze.game.opening import carried_on, load_file
from mousemaze.game.player import Player
from mousemaze.game.puzzles.collection import shipped_puzzle
from mousemaze.game.puzzles.records import KEPT
from mousemaze.game.records.settings import BOOKMARK
from mousemaze.game.recovery import Recovery
from mousemaze.game.ways import open_records

pytestmark = pytest.mark.filterwarnings("ignore::ResourceWarning")


def plain_start(play):
    return play(carried_on(Player(open_records())))


def moved(game, steps):
    game.walk(steps, pace=1)
    game.wait(1)
    game.wait(1)
    return game


def test_switching_asks_nothing_and_keeps_the_moves_with_their_undo_and_redo(play):
    game = play(shipped_puzzle(11))
    game.press("right", "right", "right", "u", "n")
    assert "Puzzle 21" in game.lines[0]
    game.press("esc", "z")
    assert ">21" in game.board
    game.press("up", "up")
    assert "Under way: 2 moves." in game.screen
    assert ">11 ...+" in game.board
    assert game.board.count("...+") == 1
    game.press("enter")
    assert (game.mouse, game.game.round.moves) == ((1, 3), 2)
    game.press("y")
    assert game.game.round.moves == 3
    game.press(*"uuu")
    assert game.mouse == (1, 1)


def test_quitting_asks_nothing_and_needs_no_recovery_file(play):
    game = moved(play(shipped_puzzle(31)), "rld")
    assert left_by(game) is None
    game.press("q")
    assert game.app.finished
    assert plain_start(play).game.round.state == game.game.round.state


@pytest.mark.parametrize("ending", ["q", "SIGTERM", "SIGKILL"])
def test_however_the_game_ends_a_plain_start_goes_back_to_the_position(start, ending):
    game = start("--puzzle", 31)
    game.see("Puzzle 31")
    game.press("dash")
    game.see("3 moves", "helped")
    if ending == "q":
        game.press("q")
    else:
        if ending == "SIGKILL":  # The records follow a key by a millisecond or so.
            game.until(lambda: "\tyes\trld" in open_records().path.read_text())
        os.kill(game.child.pid, getattr(signal, ending))
    game.exit_status()
    start().see("Puzzle 31", "3 moves", "helped")


def test_after_a_win_it_is_the_next_puzzle_and_after_a_level_it_is_the_level(play):
    moved(play(shipped_puzzle(11)), "rrrrd").until("Solved!")
    assert "Puzzle 12" in plain_start(play).lines[0]
    assert "0 moves" in play(shipped_puzzle(11)).lines[0]
    play(level_recipe(1, 1)).win()
    assert "Level 2" in plain_start(play).lines[0]


def test_a_new_puzzle_comes_back_without_being_made_again(play, monkeypatch):
    game = begun(play(easy_seven()))
    monkeypatch.setattr("mousemaze.game.puzzles.way.make_puzzle", None)
    again = plain_start(play)
    assert again.game.round.state == game.game.round.state
    assert "Endless  easy" in again.lines[0]


@pytest.mark.parametrize(
    "words",
    [
        "puzzle",
        "puzzle number 41",
        "puzzle after x",
        'puzzle {"code": "mmz1aaaa"}',
        "puzzle {",
        "kart 3",
    ],
)
def test_a_place_that_makes_no_sense_gives_the_level(play, words):
    open_records().add(BOOKMARK.of(words))
    assert "Level 1" in plain_start(play).lines[0]


def test_a_saved_puzzle_opens_as_it_was_saved_and_costs_no_later_move(play):
    game = moved(play(shipped_puzzle(31)), "rl")
    game.press("ctrl+s", "enter")
    as_saved = game.game.round.state
    moved(game, "d")
    again = moved(play(load_file("puzzle-31.txt")), "")
    assert again.game.round.state == as_saved
    assert "Puzzle 31" in again.lines[0]
    assert plain_start(play).game.round.state == game.game.round.state
    again.press("y")
    assert again.game.round.state == game.game.round.state


def test_a_puzzle_of_ones_own_is_kept_once_it_is_saved(play):
    Path("own.txt").write_text(text_of("S..O.. ...... .....E"))
    game = play(load_file("own.txt"))
    game.edit("down", "e", "esc")
    moved(game, "rr")
    assert not open_records().all(KEPT)
    assert left_by(game).to_play.is_unsaved
    game.press("ctrl+s", "enter")
    moved(game, "")
    assert plain_start(play).mouse == (0, 2)


def test_a_puzzle_under_way_in_a_recovery_file_of_1_1_opens_whole(play):
    folder().mkdir(parents=True)
    shutil.copy(ROOT / "tests/frozen/recovery-v1-puzzle.txt", folder())
    game = moved(play(Recovery(folder()).find(None).to_play), "")
    assert "3 moves" in game.lines[0]
    assert "Puzzle 31" in game.lines[0]
    again = plain_start(play)
    assert again.game.round.state == game.game.round.state
    again.press(*"uuu")
    assert again.mouse == again.game.maze.start


@pytest.mark.parametrize("option", ["--time 99", "--difficulty easy"])
def test_an_option_for_a_race_opens_the_level_and_not_the_puzzle(play, start, option):
    moved(play(shipped_puzzle(31)), "r")
    start(*option.split()).see("Level 1")
