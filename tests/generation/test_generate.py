"""Generated mazes: solvable, and the same for a seed."""

import pytest
from helpers import is_route, neighbours, tries
from hypothesis import given, settings
from hypothesis import strategies as st

from mousemaze import (
    MazeError,
    count_routes,
    generate,
    loads,
    shortest_route,
)
from mousemaze.files.document import Document, maze_id
from mousemaze.game.levels import level_recipe
from mousemaze.generation.generate import ALGORITHMS as GENERATORS
from mousemaze.generation.generate import closed, generate_borderless
from mousemaze.generation.loops import cut_off
from mousemaze.storage import write_as

ALGORITHMS = list(GENERATORS)
CARVED = [name for name in ALGORITHMS if name != "scatter"]  # those that make a tree
SIDES = st.integers(5, 30)


def dead_ends(maze):
    tiles = [(r, c) for r in range(1, maze.rows - 1) for c in range(1, maze.cols - 1)]
    return sum(maze.is_open(t) and sum(map(maze.is_open, neighbours(t))) == 1 for t in tiles)


@given(SIDES, SIDES, st.integers(0, 10**6), st.sampled_from(ALGORITHMS), st.integers(0, 100))
def test_a_maze_has_its_size_its_ends_a_closed_border_and_a_route(rows, cols, seed, how, loops):
    maze = generate(rows, cols, seed=seed, algorithm=how, loops=loops)
    assert (maze.rows, maze.cols) == (rows, cols)
    assert (maze.start, maze.exits) == ((1, 0), ((rows - 2, cols - 1),))
    border = [
        (r, c) for r in range(rows) for c in range(cols) if r in (0, rows - 1) or c in (0, cols - 1)
    ]
    assert [tile for tile in border if maze.is_open(tile)] == [maze.start, *maze.exits]
    assert is_route(maze, shortest_route(maze).path)


@pytest.mark.parametrize("algorithm", ALGORITHMS)
@pytest.mark.parametrize("size", [(5, 5), (5, 6), (6, 5), (6, 6), (5, 2049), (2049, 6)])
def test_the_smallest_and_thinnest_mazes_are_solvable(algorithm, size):
    for seed in range(100 if max(size) < 10 else 2):
        assert shortest_route(generate(*size, seed=seed, algorithm=algorithm))


@given(SIDES, SIDES, st.integers(0, 10**6), st.sampled_from(CARVED))
def test_with_no_loops_there_is_one_route(rows, cols, seed, algorithm):
    assert count_routes(generate(rows, cols, seed=seed, algorithm=algorithm, loops=0)) == (1, True)


@pytest.mark.parametrize("algorithm", ALGORITHMS)
@pytest.mark.slow
def test_the_default_gives_several_routes(algorithm):
    counts = [count_routes(generate(seed=s, algorithm=algorithm)).routes for s in range(15)]
    assert min(counts) >= 3


@pytest.mark.parametrize("algorithm", CARVED)
def test_loops_is_the_share_of_dead_ends_opened(algorithm):
    left = [
        dead_ends(generate(101, 101, seed=1, algorithm=algorithm, loops=n)) for n in (0, 50, 100)
    ]
    assert left[1] / left[0] == pytest.approx(0.5, abs=0.03)
    assert left[2] == 0


def test_a_seed_gives_the_same_maze_in_every_release():
    """Replay commands and records all rest on this."""
    mazes = [
        generate(20, 31, seed=7, algorithm=name) for name in ("backtracker", "prim", "scatter")
    ]
    mazes += [generate(19, 39, seed=20310517), level_recipe(3, 12345).build()]
    assert [maze_id(maze) for maze in mazes] == [
        "7b63a407b0a8062f",
        "ca0b6d56b40a062b",
        "5a7f68766cce05f3",
        "b10a7b31e2d6067f",
        "0fcd6303074c05d9",
    ]


@pytest.mark.parametrize(
    "options", [{"rows": 4}, {"cols": 2050}, {"algorithm": "kruskal"}, {"loops": 101}]
)
def test_bad_options_are_refused(options):
    with pytest.raises(MazeError):
        generate(**options)


@given(
    st.integers(5, 20), st.integers(5, 20), st.integers(0, 999), st.sampled_from(list(ALGORITHMS))
)
def test_mazes_for_testing(rows, cols, seed, algorithm):
    bare = generate_borderless(rows, cols, seed, algorithm, 25)
    assert (bare.rows, bare.cols, bare.start, bare.exits) == (
        rows,
        cols,
        (0, 0),
        ((rows - 1, cols - 1),),
    )
    for maze in (bare, generate(rows, cols, seed=seed, algorithm=algorithm)):
        assert shortest_route(maze)
        assert not shortest_route(cut_off(maze))


@settings(max_examples=tries(150))
@given(
    st.integers(5, 14),
    st.integers(5, 14),
    st.integers(0, 999),
    st.sampled_from(list(ALGORITHMS)),
    st.booleans(),
    st.booleans(),
)
def test_a_closed_maze_reads_back_the_same(rows, cols, seed, algorithm, size_line, is_shut):
    maze = closed(generate(rows, cols, seed=seed, algorithm=algorithm))
    assert (maze.start, maze.exits) == ((1, 1), ((rows - 2, cols - 2),))
    assert shortest_route(maze)
    maze = cut_off(maze) if is_shut else maze
    assert all([*maze.grid[0], *maze.grid[-1], *(row[0] and row[-1] for row in maze.grid)])
    warnings = []
    text = write_as("digits", Document(maze), warnings.append, size_line=size_line)
    assert loads(text) == maze
    assert not warnings
    assert bool(shortest_route(maze)) != is_shut
    assert text.startswith(f"{rows} {cols}\n") == size_line


def test_the_size_line_and_the_closed_border_are_options_of_generate(cli):
    words = "generate --closed --size-line --rows 5 --cols 7 --seed 1"
    lines = cli(*words.split(), "--to", "digits").stdout.splitlines()
    assert lines[:2] == ["5 7", "1 1 1 1 1 1 1"]
    assert lines[2].startswith("1 0")
    assert "--size-line needs --to digits" in cli(*words.split()).stderr
