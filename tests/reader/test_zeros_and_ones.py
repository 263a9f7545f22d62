"""The assignment's own format: 1 is wall, unless the file rules that out or leaves it open."""

import re
from itertools import product
from random import Random

import pytest
from helpers import maze_of, tries
from hypothesis import given, settings
from hypothesis import strategies as st

from mousemaze import Maze, MazeError, generate, loads, shortest_route
from mousemaze.files.document import Document
from mousemaze.generation.generate import ALGORITHMS, closed, generate_borderless
from mousemaze.generation.loops import cut_off
from mousemaze.storage import write_as


def written(grid, between=""):
    return "".join(between.join(map(str, row)) + "\n" for row in grid)


def scattered(chance, sides, shares):
    rows, cols, share = chance.choice(sides), chance.choice(sides), chance.choice(shares)
    return [[int(chance.random() < share) for _ in range(cols)] for _ in range(rows)]


def far_corner(grid, inset=0):
    return len(grid) - 1 - inset, len(grid[0]) - 1 - inset


def carved(grid, tiles, value=0):
    for row, col in tiles:
        grid[row][col] = value
    return grid


def outcome(text):
    try:
        return loads(text)
    except MazeError as error:
        return error.cause


@pytest.mark.slow
def test_a_bare_grid_with_open_corners_never_asks_whether_or_not_it_has_a_route():
    chance = Random(1)
    for _ in range(tries(1500)):
        grid = scattered(chance, range(2, 13), [0.1, 0.3, 0.5, 0.7])
        maze = Maze(carved(grid, [(0, 0), far_corner(grid)]), (0, 0), far_corner(grid))
        assert outcome(written(grid, chance.choice(["", " ", ","]))) == maze


@pytest.mark.parametrize("gates", ["none", "left and right", "left and bottom"])
@pytest.mark.slow
def test_a_grid_with_a_true_border_never_asks(gates):
    chance = Random(gates)
    for _ in range(tries(500)):
        grid = scattered(chance, range(6, 13), [0.2, 0.3, 0.4])
        bottom, right = far_corner(grid)
        tiles = product(range(bottom + 1), range(right + 1))
        carved(grid, [(r, c) for r, c in tiles if r in (0, bottom) or c in (0, right)], 1)
        carved(grid, inner := [(1, 1), (bottom - 1, right - 1)])
        last = (bottom - 1, right) if gates == "left and right" else (bottom, right - 1)
        start, goal = inner if gates == "none" else ((1, 0), last)
        assert outcome(written(carved(grid, [start, goal]), " ")) == Maze(grid, start, goal)


@pytest.mark.slow
def test_corners_of_1_never_choose_0_as_wall_but_raise_the_question():
    chance, asked = Random(2), 0
    for _ in range(tries(600)):
        grid = scattered(chance, range(4, 11), [0.3, 0.4])
        found = outcome(written(carved(grid, [(0, 0), far_corner(grid)], 1), " "))
        asked += "walls='0'" in str(found)
        assert isinstance(found, str) or found.grid == tuple(map(bytes, grid))
    assert asked > 0.98 * tries(600)


@pytest.mark.slow
def test_a_small_array_in_which_1_is_floor_raises_it_even_if_it_looks_bordered():
    """About one in a hundred cannot be told from a maze with a true border, which never asks."""
    chance, outcomes = Random(3), []
    while len(outcomes) < 600:
        grid = scattered(chance, range(4, 7), [0.6, 0.7, 0.8])
        carved(grid, [(0, 0), far_corner(grid)], 1)
        if shortest_route(Maze([[1 - n for n in row] for row in grid], (0, 0), far_corner(grid))):
            outcomes.append(outcome(written(grid, " ")))
    assert sum(isinstance(each, Maze) for each in outcomes) <= 8


@pytest.mark.slow
def test_a_marked_grid_asks_only_if_its_1s_make_a_better_maze():
    chance = Random(4)
    for _ in range(tries(800)):
        grid = scattered(chance, range(3, 10), [0.1, 0.3, 0.5])
        ends = chance.sample(list(product(range(len(grid)), range(len(grid[0])))), 2)
        maze = Maze(carved(grid, ends), ends[0], ends[1:])
        markers = chance.choice(["23", "SE"])
        for tile, marker in zip(ends, markers, strict=True):
            carved(grid, [tile], marker)
        guessed = loads(written(grid, " "), guess=True)
        assert guessed == maze or (markers == "SE" and shortest_route(guessed))
        assert not shortest_route(maze) or outcome(written(grid, " ")) == maze


@settings(max_examples=tries(600))
@given(
    st.tuples(st.integers(5, 11), st.integers(5, 11), st.integers(0, 999)),
    st.sampled_from(list(ALGORITHMS)),
    st.sampled_from([0, 25, 100]),
    st.tuples(st.booleans(), st.booleans()),
    st.sampled_from(["digits", "csv", "dollar", "native"]),
)
def test_all_that_generate_writes_reads_back(size_and_seed, algorithm, loops, options, name):
    (rows, cols, seed), (no_border, unsolvable) = size_and_seed, options
    maze = generate(rows, cols, seed=seed, algorithm=algorithm, loops=loops)
    if no_border:
        maze = generate_borderless(rows, cols, seed, algorithm, loops)
    maze = cut_off(maze) if unsolvable else maze
    assert loads(write_as(name, Document(maze), pytest.fail)) == maze


def inverted(maze):
    return written([[1 - tile for tile in row] for row in maze.grid])


@pytest.mark.parametrize(
    ("text", "maze"),
    [
        ("0100\n0110\n0010\nstart: 0,1\nend: 2,2\n", maze_of("#S## #..# ##E#")),
        (inverted(generate(7, 7, seed=1)), generate(7, 7, seed=1)),
        ("// 1 = path\n100\n110\n011\n", maze_of("S## ..# #.E")),
    ],
    ids=["stated ends", "a border of 0", "half a legend"],
)
def test_a_file_that_speaks_for_0_as_wall_asks_and_guesses_that(text, maze):
    assert re.findall(r"^  walls='(.)'", outcome(text), re.M)[:2] == ["0", "1"]
    assert loads(text, guess=True) == maze


def test_a_burrow_of_1s_between_open_corners_raises_the_question():
    assert "walls='0'" in outcome("000000\n000000\n001110\n001010\n001111\n001000\n")
    assert "walls='0'" in outcome("000000\n111000\n001110\n001010\n001011\n000000\n")


GRID = "S 1 0\n0 1 0\n0 1 1\n0 0 E\n"


@pytest.mark.parametrize(
    "remark",
    ["0 is wall", "1表示通路，0表示墙", "wall: 0, open path: 1, visited: 2", "'0' wall '1' floor"],
)
def test_a_comment_that_is_understood_decides(remark):
    assert loads(f"// {remark}\n{GRID}") == maze_of("S.# #.# #.. ##E")


@pytest.mark.parametrize(
    "remark",
    [
        "grass 0, wall 1",
        "grass 0 wall 1",
        "草地0，墙1，来过2",
        "0 is not a wall",
        "0表示无墙",
        "0 grass 1 wall",
    ],
)
def test_any_other_comment_decides_nothing(remark):
    assert loads(f"// {remark}\n{GRID}") == maze_of("S#. .#. .## ..E")


@pytest.mark.parametrize(
    "remark", ["0 is wall, 1 is grass", "0 is wall\n// 0 is floor, 1 is floor"]
)
def test_one_that_half_says_that_0_is_wall_raises_the_question(remark):
    assert re.findall(r"^  walls='(.)'", outcome(f"// {remark}\n{GRID}"), re.M) == ["0", "1"]


@pytest.mark.parametrize(
    "text",
    [
        "00000\n01110\n01010\n01110\n00000\n",
        "0000000\n0110110\n0110110\n0110110\n0110110\n0110110\n0000000\n",
        "0000000\n0000000\n0011100\n0000100\n0000000\n0000000\n0000000\n",
        inverted(generate(7, 7, seed=1)) + "# 1 is wall\n",
        "0 0 1 0 0 1\n0 1 0 1 0 0\n1 0 0 0 1 0\n1 1 0 0 0 0\n",
    ],
    ids=["under 7x7", "two pieces", "open ground", "a comment", "six columns"],
)
def test_nothing_less_rules_it_out(text):
    assert loads(text).is_open((0, 0))


@pytest.mark.parametrize("options", [["--closed"], ["--closed", "--unsolvable"], ["--no-border"]])
def test_the_labs_maze_needs_no_note(cli, options):
    text = cli("generate", "--seed", 344, "--to", "digits", "--size-line", *options).stdout
    solved = cli("solve", "-", stdin=text)
    assert solved.stdout
    assert not solved.stderr


def test_two_closed_mazes_with_nothing_between_them_are_not_one_with_no_route():
    assert "guess=True" in outcome(written(closed(generate(7, 7, seed=1)).grid) * 2)


def test_a_wall_symbol_may_be_rare():
    assert loads("S*.\n.*.\n..T\n") == maze_of("S#. .#. ..E")
