"""The values that the API hands out."""

import pickle

import numpy
import pytest
from helpers import BEND, maze_of, room

from mousemaze import Maze, MazeError, Route, count_routes, generate, load, shortest_route


def test_an_edit_leaves_the_old_maze_as_it_was():
    maze = maze_of(BEND)
    edited = maze.with_wall((1, 2))
    assert maze.is_open((1, 2))
    assert not edited.is_open((1, 2))
    assert edited.with_wall((1, 2), False) == maze
    assert hash(edited.with_wall((1, 2), False)) == hash(maze)


def test_outside_the_grid_is_solid():
    maze = maze_of("S.E")
    assert not any(map(maze.is_open, [(0, -1), (-1, 0), (0, 3), (1, 0)]))


@pytest.mark.parametrize(
    ("grid", "start", "exits", "cause"),
    [
        ([[0, 1]], (0, 0), [(0, 1)], "not on a floor tile"),
        ([[0, 0]], (0, 0), [(0, 5)], "not on a floor tile"),
        ([[0, 0]], (0, 0), [], "needs an exit"),
        ([[0, 0]], (0, 0), [(0, 0)], "both the entrance and an exit"),
        ([[0, 0], [0]], (0, 0), [(0, 1)], "equal length"),
        ([[0, 2]], (0, 0), [(0, 1)], "only 0 and 1"),
        (["S.E"], (0, 0), [(0, 2)], "only 0 and 1"),
        ([], (0, 0), [(0, 1)], "equal length"),
        ([[0] * 2050], (0, 0), [(0, 1)], "2049"),
    ],
)
def test_a_bad_maze_cannot_be_made(grid, start, exits, cause):
    with pytest.raises(MazeError, match=cause):
        Maze(grid, start, exits)


def test_an_end_cannot_be_walled_over():
    with pytest.raises(MazeError):
        maze_of(BEND).with_wall((1, 0))


def test_a_route_knows_its_tiles():
    route = Route((1, 0), "rdl")
    assert (route.moves, route.end) == (3, (2, 0))
    assert route.path == ((1, 0), (1, 1), (2, 1), (2, 0))


def test_the_values_are_frozen_and_survive_pickling():
    maze, route = maze_of(BEND).with_wall((1, 2)), Route((1, 0), "rd")
    assert pickle.loads(pickle.dumps((maze, route))) == (maze, route)
    for value in (maze, route):
        with pytest.raises(AttributeError):
            value.start = (0, 0)
    routes, exact = count_routes(maze)
    assert (routes, exact) == (1, True)


def test_numpy_values_mean_what_plain_ones_do():
    grid = numpy.zeros((200, 200), bool)
    maze = Maze(grid, numpy.int16([0, 0]), numpy.int16([[199, 199]]))
    assert maze == room(200)
    assert shortest_route(maze).moves == 398
    assert maze.with_wall(numpy.uint8([199, 1])) == maze.with_wall([199, 1]) != maze
    assert maze.is_exit([199, 199])
    assert maze.is_exit(numpy.int16([199, 199]))
    size, seed = numpy.int16(201), numpy.int64(3)
    assert generate(size, size, seed=seed, loops=numpy.uint8(50)) == generate(
        201, 201, seed=3, loops=50
    )


def test_an_argument_has_its_obvious_meaning():
    assert Maze([[0, 0]] * 2, (0, 0), (1, 1)) == room(2)
    assert load("tiny", exits=(1, 2)).exits == ((1, 2),)
    assert Route([1, 1], "RRD").path == ((1, 1), (1, 2), (1, 3), (2, 3))
    assert count_routes(room(3), timeout=None) == (12, True)
    assert shortest_route(room(2), "DRUL").steps == "dr"


@pytest.mark.parametrize(
    "call",
    [
        lambda: Maze([[0, 0]], (0.0, 0), [(0, 1)]),
        lambda: Maze([[0, 0]], (0, 0), None),
        lambda: Maze([[0, 0]], (0, 0), [(0, 1, 2)]),
        lambda: Route((0, 0), "rxd"),
        lambda: generate(9.5, 9),
    ],
)
def test_an_argument_with_no_meaning_is_our_own_error(call):
    with pytest.raises(MazeError):
        call()
