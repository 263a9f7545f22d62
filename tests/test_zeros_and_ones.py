"""The assignment's own format: 1 is wall, unless the file rules that out."""

from itertools import product

import pytest
from helpers import maze_of
from hypothesis import given, settings
from hypothesis import strategies as st

from mousemaze import Maze, generate, loads
from mousemaze.files.document import Document
from mousemaze.generation.generate import ALGORITHMS, generate_borderless
from mousemaze.generation.loops import cut_off
from mousemaze.storage import write_as


def written(grid, between=""):
    return "".join(between.join(map(str, row)) + "\n" for row in grid)


@settings(max_examples=1500)
@given(
    st.integers(2, 9),
    st.integers(2, 9),
    st.sampled_from([0.1, 0.3, 0.5, 0.7]),
    st.sampled_from(["", " ", ","]),
    st.sampled_from(["", "23", "SE"]),
    st.randoms(use_true_random=True),
)
def test_1_is_wall_whether_or_not_there_is_a_route(rows, cols, share, between, markers, chance):
    grid = [[int(chance.random() < share) for _ in range(cols)] for _ in range(rows)]
    tiles = list(product(range(rows), range(cols)))
    ends = chance.sample(tiles, 2) if markers else [tiles[0], tiles[-1]]
    for row, col in ends:
        grid[row][col] = 0
    maze = Maze(grid, ends[0], ends[1:])
    for (row, col), marker in zip(ends, markers, strict=False):
        grid[row][col] = marker
    assert loads(written(grid, between)) == maze


@settings(max_examples=600)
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
        ("// 0 is wall\n100\n110\n011\n", maze_of("S## ..# #.E")),
        ("1000\n1101\n0100\n1111\n", maze_of("S### ..#. #.## ...E")),
        ("0100\n0110\n0010\nstart: 0,1\nend: 2,2\n", maze_of("#S## #..# ##E#")),
        (inverted(generate(7, 7, seed=1)), generate(7, 7, seed=1)),
    ],
    ids=["a comment", "the corners", "stated ends", "a border of 0"],
)
def test_a_file_can_rule_it_out_and_a_note_names_the_other_reading(text, maze):
    notes = []
    assert loads(text, on_note=notes.append) == maze
    assert "--walls=1" in notes[-1]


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


def test_a_note_names_the_other_reading_only_where_it_is_plausible():
    notes = []
    loads("00000\n11110\n01010\n01111\n00000\n", on_note=notes.append)
    assert "--walls=0" in notes[-1]
    loads(written(generate(9, 9, seed=1).grid), on_note=notes.append)
    assert "--walls" not in notes[-1]


def test_a_wall_symbol_may_be_rare():
    assert loads("S*.\n.*.\n..T\n") == maze_of("S#. .#. ..E")
