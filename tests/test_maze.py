import pickle

import pytest
from helpers import BEND, maze_of

from mousemaze import Maze, MazeError, Route, count_routes


def test_an_edit_leaves_the_old_maze_as_it_was():
    maze = maze_of(BEND)
    edited = maze.with_wall((1, 2))
    assert maze.is_open((1, 2)) and not edited.is_open((1, 2))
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
