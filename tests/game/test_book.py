"""The book of daily puzzles, and the days outside it."""

from datetime import date, timedelta
from functools import cache
from hashlib import sha256
from itertools import pairwise

import pytest
from helpers import ROOT, tries

from mousemaze.files.code import read_code
from mousemaze.files.native import read_bare_grid, written_grid
from mousemaze.game.daily.book import book, label_of, puzzle_of_day
from mousemaze.game.puzzles.collection import shipped
from mousemaze.game.puzzles.grades import usual_false_steps
from mousemaze.game.puzzles.idea import (
    few_false_steps,
    has_an_idea,
    key_move,
    legs,
    longest_walk,
    passes_the_sieve,
)
from mousemaze.game.puzzles.rules import puzzle_of
from mousemaze.game.puzzles.solver import solve
from mousemaze.solve.grid import no_poll
from scripts.make_book import Candidate, arranged, shape_of

WEEKS = [date(2027, 1, 4) + timedelta(weeks=n) for n in range(0, 104, 104 // tries(8))]


@cache
def grids():
    return {day: written_grid(read_code(code)) for day, code in book().items()}


def as_puzzle(document):
    return puzzle_of(document.maze, document.pieces)


def test_no_released_day_ever_changes():
    """A later book may add days after these, and must leave this sum alone."""
    released = "\n\n".join(f"{day}\n{grid}" for day, grid in grids().items() if day.year < 2029)
    assert sha256(released.encode()).hexdigest()[:16] == "c90ded899adb713e"


def test_number_60_is_this_grid():
    assert grids()[date(2027, 3, 1)].split() == [
        "###########",
        "######.~~.#",
        "#~.....D#~#",
        "#~#...E~~~#",
        "#~~~##.~..#",
        "##.##.~.###",
        "##S~~.~.###",
        "###########",
    ]


def test_it_has_every_day_of_2027_and_2028():
    assert list(book()) == [date(2027, 1, 1) + timedelta(n) for n in range(731)]


@pytest.mark.parametrize(
    ("day", "label"),
    [
        ("2026-12-31", "2026-12-31"),
        ("2027-01-01", "#1"),
        ("2028-12-31", "#731"),
        ("2029-01-01", "2029-01-01"),
    ],
)
def test_only_a_day_of_the_book_has_a_number(day, label):
    assert label_of(date.fromisoformat(day)) == label


@pytest.mark.slow
@pytest.mark.parametrize("day", ["2026-12-21", "2026-12-23", "2026-12-26", "2029-01-01"])
def test_a_day_outside_the_book_is_the_one_that_2_0_made(day):
    frozen = (ROOT / f"tests/frozen/daily-{day}.txt").read_text()
    assert written_grid(puzzle_of_day(date.fromisoformat(day))) == frozen.strip()


def test_no_two_are_alike_however_they_are_turned():
    assert shape_of("S~.\n##E") == shape_of("E.\n#~\n#S") != shape_of("S.~\n##E")
    assert len(set(map(shape_of, grids().values()))) == len(book())


def test_no_two_days_running_have_the_same_kinds_of_piece():
    kinds = [set(grid) & set("~OD") for grid in grids().values()]
    assert all(one != other for one, other in pairwise(kinds))


def test_each_fits_a_window_of_80_by_24_in_large_tiles():
    assert max(len(grid.split()) for grid in grids().values()) <= 10
    assert max(len(grid.split()[0]) for grid in grids().values()) <= 20


@pytest.mark.slow
@pytest.mark.parametrize("monday", WEEKS, ids=str)
def test_a_week_starts_small_and_ends_hard_and_all_of_it_passes_the_sieve(monday):
    week = [as_puzzle(puzzle_of_day(monday + timedelta(n))) for n in range(7)]
    pars = [len(solve(puzzle)) for puzzle in week]
    counts = [usual_false_steps(*each, no_poll) for each in zip(week, pars, strict=True)]
    assert max(pars[:2]) <= 20
    assert max(counts[:5]) < min(counts[5:])
    assert all(map(passes_the_sieve, week))


@pytest.mark.parametrize(
    ("number", "key", "has_one"),
    [(4, 4, False), (13, 6, False), (18, 17, True), (26, 13, True), (28, 17, True), (30, 25, True)],
)
def test_the_key_move_and_the_idea_are_those_of_an_independent_solver(number, key, has_one):
    puzzle = as_puzzle(shipped()[number - 1])
    solution = solve(puzzle)
    few = few_false_steps(puzzle, len(solution), no_poll)
    assert key_move(puzzle, solution, few, no_poll) == key
    assert has_an_idea(puzzle, solution) == has_one


@pytest.mark.parametrize(
    ("grid", "moves", "walk"),
    [("S...O..\n#####E#", "rrrrrd", 3), ("D#S...E", "rrrr", 4), ("D......S...E", "rrrr", 1)],
)
def test_a_walk_is_moves_in_a_row_that_move_nothing_else(grid, moves, walk):
    assert longest_walk(as_puzzle(read_bare_grid(grid)), moves) == walk


def test_a_long_walk_fails_the_sieve_even_with_an_idea():
    puzzle = as_puzzle(read_code("mmz1bafqaaaaaaaafkqdai3abiqkakufucvk4ufiavaaaaan6r7tvi"))
    assert has_an_idea(puzzle, solve(puzzle))
    assert not passes_the_sieve(puzzle)


def test_a_box_that_turns_only_one_corner_fails_the_sieve():
    puzzle = as_puzzle(read_code("mmz1baeqaaaaaaafiavzqammqaneeafhmae2qaaabosei26a"))
    solution = solve(puzzle)
    assert has_an_idea(puzzle, solution)
    assert longest_walk(puzzle, solution) <= 7
    assert legs(puzzle, solution) == 2
    assert not passes_the_sieve(puzzle)


def test_a_key_position_before_half_way_is_no_idea():
    puzzle = as_puzzle(read_code("mmz1bafqaaaaaaakpknas2sicvc4iblguac72jaaaciaaaabkywd4m"))
    solution = solve(puzzle)
    few = few_false_steps(puzzle, len(solution), no_poll)
    assert 7 <= key_move(puzzle, solution, few, no_poll) < len(solution) / 2
    assert not has_an_idea(puzzle, solution)


def test_the_script_deals_each_candidate_once_and_to_a_day_that_it_fits():
    figures = [(20, 40), (25, 75), (25, 100), (25, 200)] * 500
    candidates = [
        Candidate(str(n), str(n // 2 * 2 if n < 8 else n), ("~O", "D", "~OD")[n % 3], *each)
        for n, each in enumerate(figures)
    ]
    days = dict(sorted(arranged(candidates).items()))
    assert len({each.shape for each in days.values()}) == 731
    assert all(one.kinds != other.kinds for one, other in pairwise(days.values()))
    assert {each.par for day, each in days.items() if day.weekday() < 2} == {20}
    assert {each.false_steps for day, each in days.items() if day.weekday() == 6} == {200}
