"""Generated puzzles of each difficulty."""

import re

import pytest
from helpers import ROOT, tries
from scenario import solved

from mousemaze.files.native import read_bare_grid, read_native
from mousemaze.game.puzzles.collection import new_puzzle
from mousemaze.game.puzzles.grades import GRADES, false_steps, shuttles
from mousemaze.game.puzzles.maker import make_puzzle
from mousemaze.game.puzzles.rules import puzzle_of
from mousemaze.game.puzzles.solver import solve
from mousemaze.solve.grid import no_poll


def measured(document):
    puzzle = puzzle_of(document.maze, document.pieces)
    par = len(solve(puzzle))
    return sorted(false_steps(puzzle, par, no_poll, seed) for seed in range(9))[4]


def test_false_steps_are_the_positions_looked_at_in_vain():
    assert measured(read_bare_grid("S~~....\n######.\nE......\n")) == 0
    # The box stands in the shortest walk, and pushing it leads nowhere.
    assert measured(read_bare_grid(".SO..E\n.####.\n......\n")) > 2


@pytest.mark.parametrize(("grid", "count"), [("S~~..E", 3), ("S....E", 0)])
def test_going_to_and_fro_counts_against_a_board_with_ice(grid, count):
    document = read_bare_grid(grid + "\n")
    assert shuttles(puzzle_of(document.maze, document.pieces), "rl.rr") == count


@pytest.mark.parametrize(
    ("grid", "lacking"),
    [("S~~.E", 2), ("SO...\n###E#", 1), ("##..\nSO..\n###.\n##E.\n###.", 0), ("E.S#D", 0)],
)
def test_with_no_puppy_a_normal_puzzle_must_steer_its_box(grid, lacking):
    document = read_bare_grid(grid + "\n")
    puzzle = puzzle_of(document.maze, document.pieces)
    assert GRADES["normal"].pushes_lacking(puzzle, solve(puzzle)) == lacking


@pytest.mark.slow
@pytest.mark.parametrize(("seed", "grade"), [(16, "hard"), (205, "normal")])
def test_a_chore_is_passed_over(seed, grade):
    """One climb comes upon a board that shuttles ten times, and the other a box in a corridor."""
    document = make_puzzle(seed, grade)
    puzzle = puzzle_of(document.maze, document.pieces)
    assert shuttles(puzzle, solve(puzzle)) <= 6
    assert GRADES[grade].pushes_lacking(puzzle, solve(puzzle)) == 0


@pytest.mark.slow
@pytest.mark.parametrize(
    ("grade", "least", "most"), [("easy", 9, 40), ("normal", 40, 100), ("hard", 105, 600)]
)
def test_a_difficulty_holds_and_a_seed_gives_the_same_in_every_release(
    installed, grade, least, most
):
    frozen = (ROOT / f"tests/frozen/puzzle-seed-7-{grade}.txt").read_text()
    words = "generate", "--puzzle", "--seed", 7, "--difficulty", grade
    assert installed(*words, PYTHONHASHSEED="random").stdout == frozen
    others = [make_puzzle(seed, grade) for seed in range(1, tries(3))]
    assert all(least <= measured(each) <= most for each in [read_native(frozen), *others])


@pytest.mark.slow
def test_the_next_is_made_meanwhile_and_the_picker_counts_those_solved(play, monkeypatch):
    game = solved(play(new_puzzle(3, "easy")))
    following = game.game.round.made.following.result()
    game.press("enter")
    assert game.game.maze == following.document.maze
    assert "easy" in game.lines[0]
    game.press("esc", "z")
    assert re.search(r">easy 1 solved +normal 0 solved +hard 0 solved", game.screen)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--date 2025-03-03", "--date needs --daily"),
        ("--puzzle --date 2025-03-03", "--date needs --daily"),
        ("--daily --date 2999-01-01", "cannot be later"),
        ("--daily --date 3/3/25", "is written as"),
        ("--daily --difficulty easy", "--difficulty"),
        ("--daily --puzzle 3", "--puzzle"),
        ("--daily --puzzle --difficulty easy", "--difficulty"),
        ("--puzzle 3 --difficulty easy", "--difficulty"),
        ("generate --difficulty easy", "needs --puzzle"),
    ],
)
def test_options_that_do_not_go_together_are_refused(cli, words, cause):
    result = cli(*words.split())
    assert result.returncode == 2
    assert cause in result.stderr
