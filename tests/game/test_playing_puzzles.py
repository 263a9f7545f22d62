"""Puzzles as a player meets them, and builds them."""

import re
from pathlib import Path

import pytest
from helpers import text_of
from scenario import MONDAY

from mousemaze import generate
from mousemaze.files.doubts import Overrides
from mousemaze.game.daily.book import book
from mousemaze.game.levels import level_recipe
from mousemaze.game.opening import load_bytes
from mousemaze.game.puzzles.collection import numbers, open_puzzles, shipped_puzzle
from mousemaze.game.puzzles.records import SOLVED, Solved
from mousemaze.game.puzzles.stock import READY, Ready
from mousemaze.game.puzzles.wins import puzzle_stars
from mousemaze.game.ways import open_records

pytestmark = pytest.mark.filterwarnings("ignore::ResourceWarning")


def board(picture):
    return load_bytes(text_of(picture).encode(), Overrides())


def solve_by(game, steps):
    game.walk(steps, pace=1)
    game.until("Solved!")
    game.wait(2)


def test_there_is_no_clock_and_the_header_shows_moves_and_par(play):
    game = play(shipped_puzzle(1), time=1)
    game.until("0 moves   par 4")
    assert "Puzzle 1  First Slide" in game.lines[0]
    assert "On ice you slide" in game.screen
    assert "Space wait  u undo  r restart" in game.footer
    game.press("d")
    game.wait(999)
    assert "~~" in game.board
    assert "1 move   par 4" in game.lines[0]


@pytest.mark.parametrize(("moves", "count"), [(20, 3), (21, 2), (25, 2), (26, 1)])
def test_stars(moves, count):
    assert puzzle_stars(moves, 20) == count


def test_the_best_is_kept_and_three_unsolved_puzzles_are_open(play):
    for steps, news in (("rlrdlu", "* . ."), ("rdlu", "personal best"), ("rlrdlu", "best is 4")):
        solve_by(game := play(shipped_puzzle(1)), steps)
        assert news in game.screen
    game.press("esc")
    assert "1/40   * 3" in game.screen
    game.press("z", "right", "right", "right", "enter")
    assert "Each win opens more" in game.screen
    game.press("left", "enter")
    assert "Puzzle 4" in game.lines[0]
    game.press(*"nnn")
    assert "Puzzle 2" in game.lines[0]


def test_a_win_counts_even_if_its_last_slide_is_cut_short(play):
    game = play(board("S~~~~~E"))
    game.press("right", "r")
    assert list(game.game.records.all(SOLVED).values()) == [(3, 1)]


def test_after_the_last_comes_a_new_one(play):
    game = play(shipped_puzzle(39))
    game.press("n")
    assert "Puzzle 40" in game.lines[0]
    open_records().add(*(SOLVED.of(Solved(1, 99), name) for name in numbers()))
    open_records().add(READY.of(Ready(7, book()[MONDAY]), "normal"))
    game = play(shipped_puzzle(40))
    game.press("n")
    assert "Endless  normal" in game.lines[0]
    game.press("i")
    assert re.search(r"mousemaze --puzzle --seed \d+ --difficulty normal", game.screen)


def test_being_caught_is_one_undo_from_going_on(play):
    game = play(board("E.S....D"))
    game.walk("rr", pace=1)
    game.press("left", " ")
    assert "The puppy got you" in game.screen
    assert game.game.round.moves == 2
    game.press("u")
    assert game.mouse == (0, 3)
    assert "got you" not in game.screen


def test_no_key_throws_a_position_away(play):
    game = play(board("S.....O..~E"))
    game.walk("r" * 6, pace=0.03)
    game.press(*"r" * 9)
    assert game.mouse == (0, 0)
    assert "(y/n)" not in game.screen
    game.press("u")
    assert game.game.round.state[:2] == ((0, 6), {(0, 7)})
    game.press(*"u" * 20, *"y" * 20)
    assert game.game.round.state[:2] == ((0, 6), {(0, 7)})


@pytest.mark.parametrize(
    ("picture", "sign", "columns"),
    [("S~~~.#E", ":>", [1, 2, 3, 4]), ("SO~~.#E", "[]", [2, 3, 4]), ("ES.....D", "DD", [7, 6, 5])],
)
def test_what_a_move_does_is_seen_to_happen_but_holds_up_no_key(play, picture, sign, columns):
    game, seen = play(board(picture)), []
    game.press("right")
    for _ in range(40):
        line = next(line for line in game.lines[1:] if sign in line)
        seen.append((line.index(sign) - 40 + len(picture)) // 2)
        game.wait(0.01)
    assert list(dict.fromkeys(seen)) == columns
    game.press("u", "right", "left")
    assert game.game.round.moves == 2


def test_a_hint_gives_the_next_moves_or_how_far_to_undo(play):
    game = play(shipped_puzzle(31))
    game.walk("ddr", pace=1)
    game.press("r", "h")
    game.until("Next: right, left, down.")
    assert "helped" in game.lines[0]
    solve_by(game, "rlddrrrr")
    assert "sets no record" in game.screen
    assert "No stars." in game.screen
    game = play(board("..... .SO.. ###.# ###E#"))
    game.walk("rurdul", pace=1)
    game.press("h")
    game.until("Undo 3 moves")


def test_the_editor_places_pieces_and_proves_each_change(play):
    game = play("S.....E .#####.")
    game.edit("right", "c", "right", "c")
    game.until("Solvable in 4 moves.")
    game.press("right", "k")
    game.until("There is no solution.")
    game.press("e", "g", "right", "g", "s", "enter")
    assert Path("maze.txt").read_text() == "mousemaze 3\nsize: 2x7\n\nS~~.D.E\n.#####.\n"
    game.press("g", "left", "left", "c", "left", "c", "s", "enter", "esc")
    assert Path("maze.txt").read_text().startswith("mousemaze 1\n")
    assert "0:" in game.lines[0]


def test_a_look_in_the_editor_leaves_the_puzzle_where_it_was(play):
    game = play(shipped_puzzle(11))
    game.walk("rr", pace=1)
    game.edit()
    assert ":>  []" in game.board
    game.press("esc")
    assert game.mouse == (1, 3)
    assert "helped" not in game.lines[0]
    game.edit("down", "e", "u", "esc")
    game.until("2 moves   par 5")


def test_a_large_maze_takes_no_pieces(play):
    game = play(generate(5, 101, seed=1))
    game.edit("right", "c")
    assert "at most 100 tiles a side" in game.screen
    assert not game.game.has_unsaved_edits


@pytest.mark.parametrize(("key", "refusal"), [("v", "plain maze"), ("m", "one diff")])
def test_what_ignores_the_pieces_is_not_offered(play, key, refusal):
    game = play(shipped_puzzle(1))
    game.press(key)
    assert refusal in game.screen
    assert "helped" not in game.lines[0]


@pytest.mark.parametrize(("key", "shown"), [("z", "Puzzles"), ("c", "Stage 1")])
def test_the_first_win_offers_the_puzzles_and_the_chase(play, key, shown):
    (game := play(level_recipe(1, 1))).win()
    assert "Enter next level  z Puzzles  c Chase" in game.footer
    assert "more to try" in game.screen
    game.press(key)
    assert shown in game.lines[0]
    (game := play(level_recipe(2, 1))).win()
    assert "Puzzles" not in game.screen


@pytest.mark.parametrize(
    ("won", "waiting"),
    [
        ([], [1, 11, 21]),
        ([11], [1, 12, 13, 14, 21]),
        ([21, 23], [1, 11, 22, 24, 25]),
        ([1, 11, 21], [2, 3, 4, 12, 13, 14, 22, 23, 24, 31]),
    ],
)
def test_each_group_opens_up_by_itself(won, waiting):
    records = open_records()
    records.add(*(SOLVED.of(Solved(1, 99), name) for name, n in numbers().items() if n in won))
    assert open_puzzles(records) == waiting


def test_after_a_win_undo_steps_back_into_the_solution(play):
    solve_by(game := play(shipped_puzzle(1)), "rlrdlu")
    assert "Press u to step back" in game.screen
    game.press(*"uuuuu")
    assert "1 move   par 4" in game.lines[0]
    assert "Solved" not in game.screen
    solve_by(game, "dlu")
    assert "personal best" in game.screen
    assert "Press u" not in game.screen


def test_the_command_line_opens_the_next_puzzle_or_any(start):
    game = start("--puzzle")
    game.see("Puzzle 1", "par 4")
    game.press("dsaw")
    game.see("Solved!")
    start("--puzzle").see("Puzzle 2")
    start("--puzzle", 33).see("Puzzle 33")


def test_undoing_an_edit_brings_back_the_moves_that_it_ended_even_later(play):
    game = play(shipped_puzzle(11))
    game.walk("rr", pace=1)
    game.edit("down", "e")
    assert "Undo the edit to get your moves back" in game.screen
    game.press("esc", "down", "e", "u", "esc")
    assert (game.mouse, game.game.round.moves) == ((1, 3), 2)
    game.edit("y", "esc")
    assert (game.mouse, game.game.round.moves) == ((2, 1), 1)


@pytest.mark.parametrize("then", [["ctrl+s", "enter"], ["esc", "z", "enter"], None])
def test_a_hint_counts_until_that_puzzle_is_won(play, then):
    game = play(shipped_puzzle(1))
    game.press("h")
    game.until("Next:")
    if then:
        game.press(*then)
    else:
        game = play(shipped_puzzle(1))
    assert "helped" in game.lines[0]
    solve_by(game, "rdlu")
    assert "sets no record" in game.screen
    assert "helped" not in play(shipped_puzzle(1)).lines[0]


def test_the_hint_that_says_how_far_to_undo_is_help(play):
    game = play(load_bytes(text_of("...## S.O.E ##.## ##.##").encode(), Overrides()))
    game.walk("rr", pace=1)
    game.press("h")
    game.until("Undo 1 move")
    assert "helped" in game.lines[0]


def test_a_different_move_forgets_what_could_be_redone(play):
    game = play(load_bytes(text_of("S...O ..... ....E").encode(), Overrides()))
    game.walk("rr", pace=1)
    game.press("u", "u", "down", "y")
    assert (game.mouse, game.game.round.moves) == ((1, 0), 1)


def test_being_caught_is_told_even_where_there_is_no_solution(play):
    game = play(board("S...D.E"))
    game.until("There is no solution")
    game.walk("rr", pace=1)
    assert "The puppy got you" in game.screen


@pytest.mark.parametrize(
    ("number", "tip"), [(20, ""), (26, "across if it can"), (12, "slides too")]
)
def test_a_puzzle_has_a_tip_that_fits_it_or_none(play, number, tip):
    status = play(shipped_puzzle(number)).lines[-2]
    assert tip in status if tip else not status.strip()
