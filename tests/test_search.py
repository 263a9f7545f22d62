import pytest
from helpers import BEND, every_path, is_route, maze_of, mazes, room
from hypothesis import given
from hypothesis import strategies as st

from mousemaze import MazeError, backtracking_route, shortest_route
from mousemaze.solve.search import BreadthFirst, DepthFirst, Visit

ORDERS = st.permutations("rdlu").map("".join)


@given(mazes(), ORDERS)
def test_the_searches_agree_with_brute_force(maze, order):
    paths = every_path(maze)
    shortest, first = shortest_route(maze, order), backtracking_route(maze, order)
    assert BreadthFirst(maze, order).route == shortest
    if paths:
        assert is_route(maze, shortest.path) and is_route(maze, first.path)
        assert len(shortest.path) == min(map(len, paths))
    else:
        assert shortest is None and first is None


@pytest.mark.parametrize("solver", [shortest_route, backtracking_route])
def test_directions_are_tried_in_the_given_order(solver):
    assert solver(maze_of(BEND)).steps == "rrrddr"
    assert solver(maze_of(BEND), "drul").steps == "rddrrr"
    with pytest.raises(MazeError, match="each once"):
        solver(maze_of(BEND), "rrdd")


def test_a_deep_search_needs_no_recursion():
    assert backtracking_route(room(151)).moves == 300
    assert backtracking_route(room(151), "lrud").moves > 20_000


@given(mazes(), st.sampled_from([DepthFirst, BreadthFirst]))
def test_every_past_step_of_a_search_can_be_told(maze, kind):
    search = kind(maze)
    tiles = [(r, c) for r in range(maze.rows) for c in range(maze.cols)]
    stood_on = set()
    for step in range(search.last_step + 1):
        stood_on.add(search.tile_in_hand(step))
        waiting = search.waiting(step, 99)
        assert sorted(waiting) == [t for t in tiles if search.visit(t, step) is Visit.WAITING]
        assert (search.size(step), search.visited(step)) == (len(waiting), len(stood_on))
