"""Every unfinished puzzle can be reached again, and two windows lose nothing of each other's."""

import re
from pathlib import Path

import pytest
from helpers import text_of
from scenario import begun, easy_seven, solved

from mousemaze.files.code import read_code, write_code
from mousemaze.files.disk import claim
from mousemaze.game.opening import carried_on, load_file, pasted, under_way
from mousemaze.game.player import Player
from mousemaze.game.puzzles.collection import shipped_puzzle
from mousemaze.game.ways import open_records

OWN = "; by Li\nmousemaze 3\ntitle: Mine\nsize: 3x6\n\nS..O..\n......\n.....E\n"


def listed(game):
    game.press("esc", "z", "u")
    return re.findall(r"^[ >]+(\S.*?) +(\d+) moves? ", game.board, re.M)


def moves_kept():
    return [each.moves for each in under_way(Player(open_records()))]


def test_a_puzzle_from_anywhere_is_listed_newest_first_and_opens_with_its_moves(play):
    Path("own.txt").write_text(OWN)
    code = write_code(pasted(text_of("S~..... ......E")).document)
    sources = easy_seven(), shipped_puzzle(15), load_file("own.txt"), pasted(code)
    states = [begun(play(each), n).game.round.state for n, each in enumerate(sources, 1)]
    names = [("Puzzle", "4"), ("Mine", "3"), ("15. Twins", "2"), ("easy, seed 7", "1")]
    assert listed(play()) == names
    for state in states:
        game = play()
        listed(game)
        game.press("up", "enter")  # Opening the oldest makes it the newest.
        assert game.game.round.state == state


def test_the_picker_leads_to_the_list_only_if_there_is_one(play):
    game = play(shipped_puzzle(1))
    game.press("esc", "z")
    assert "nder way" not in game.screen
    game.press("u")
    assert "No puzzle is under way" in game.screen
    game.press("esc", "esc", "right", "esc", "z", *["down"] * 9, "enter")
    assert "1. First Slide" in game.board


def test_scores_lists_each_with_a_code_that_opens_it(play, cli):
    game = begun(play(easy_seven()))
    (code,) = re.findall(r"^easy, seed 7 +2 +(mmz\w+)$", cli("scores").stdout, re.M)
    assert play(pasted(code)).game.round.state == game.game.round.state


def test_a_restarted_puzzle_is_still_under_way_and_a_won_one_is_not(play):
    (game := begun(play(shipped_puzzle(15)))).press("r")
    assert moves_kept() == [0]
    solved(game)
    assert moves_kept() == []


def test_discarding_asks_and_starts_the_one_in_hand_again_but_leaves_its_help(play):
    begun(play(easy_seven()))
    game = begun(play(shipped_puzzle(15)), 3)
    game.press("h")
    game.until("helped")
    listed(game)
    game.press("x", "n")
    assert moves_kept() == [3, 2]
    game.press("x", "y")
    assert moves_kept() == [2]
    assert game.game.round.moves == 0
    assert "helped" in play(shipped_puzzle(15)).lines[0]
    game.press("x", "y")
    assert "Resume" in game.screen


def test_a_hint_in_one_window_marks_a_win_in_the_other(play):
    hinted, winner = play(shipped_puzzle(15)), play(shipped_puzzle(15))
    begun(winner, -1)
    hinted.press("h")
    hinted.until("helped")
    assert "sets no record" in solved(winner).screen
    assert "helped" not in play(shipped_puzzle(15)).lines[0]


def test_a_win_waits_to_hear_from_the_other_window_but_its_keys_do_not(play):
    hinted, winner = play(shipped_puzzle(15)), play(shipped_puzzle(15))
    hinted.press("h")
    hinted.until("helped")
    records = winner.game.records
    with claim(records.path.with_suffix(".txt.lock")) as lock, records.stored_in_the_background():
        begun(winner, None).game.round.solution.result()
        winner.wait(9)
        assert "Solved!" not in winner.screen
        lock.close()
        winner.until("sets no record")


def test_two_windows_each_keep_their_own_moves(play):
    begun(play(shipped_puzzle(15)), 1)
    first, second = play(shipped_puzzle(15)), play(shipped_puzzle(15))
    begun(first, 3)
    second.press("u", "left")
    assert moves_kept() == [1, 4]
    for window in (first, second):
        listed(third := play())
        third.press("down", "enter")
        assert third.game.round.state == window.game.round.state


def test_a_window_that_goes_on_from_another_replaces_only_what_it_saw(play):
    first = begun(play(shipped_puzzle(15)), 1)
    second = begun(play(shipped_puzzle(15)), 1)
    assert moves_kept() == [2]
    begun(first, 3)
    assert moves_kept() == [4, 2]
    solved(second)
    assert moves_kept() == [4]


def test_a_saved_file_that_went_another_way_costs_no_kept_move(play):
    game = play(shipped_puzzle(15))
    game.press("left", "ctrl+s", "enter", "u")
    begun(game, 3)
    play(load_file("puzzle-15.txt")).press("down")
    assert moves_kept() == [2, 3]


def test_a_plain_start_goes_back_to_the_file_and_saves_it_whole(play):
    Path("own.txt").write_text(OWN)
    play(load_file("own.txt")).press("right")
    game = play(carried_on(Player(open_records())))
    assert re.search("1 move .* Mine", game.lines[0])
    game.press("u", "ctrl+s", "enter")
    assert "Saved" in game.screen
    assert Path("own.txt").read_text() == OWN


@pytest.mark.parametrize("change", [Path.unlink, lambda path: path.write_text("S..E")])
def test_once_the_file_has_changed_it_is_a_copy(play, change):
    Path("own.txt").write_text(OWN)
    play(load_file("own.txt")).press("right")
    change(Path("own.txt"))
    game = play(carried_on(Player(open_records())))
    assert re.search("1 move .* Mine", game.lines[0])
    assert game.game.working_copy.source is None


def test_a_code_keeps_its_moves_to_beat(play):
    play(pasted("mmz1aqeqabyaaaghtkaabuaaaacpymrf4")).press("right")
    (unfinished,) = under_way(Player(open_records()))
    assert read_code(unfinished.bookmark().code).to_beat == 7
