"""The textbook searches and their faster versions."""

from dataclasses import replace
from itertools import permutations

import pytest
from helpers import BEND, every_path, is_route, maze_of, mazes, room, textbook_routes
from hypothesis import given
from hypothesis import strategies as st

from mousemaze import (
    MazeError,
    backtracking_route,
    generate,
    iter_routes,
    shortest_route,
)
from mousemaze.solve import textbook
from mousemaze.solve.recording import Recording, Visit
from mousemaze.solve.route_recording import RouteRecording
from mousemaze.solve.searches import BY_NAME, SEARCHES, Store
from mousemaze.solve.tiles import Found, Pop, Push

ORDERS = st.permutations("rdlu").map("".join)


@given(mazes(), ORDERS)
def test_the_searches_agree_with_brute_force(maze, order):
    paths = every_path(maze)
    shortest, first = shortest_route(maze, order), backtracking_route(maze, order)
    assert Recording(maze, BY_NAME["shortest"], order).run().route == shortest
    if paths:
        assert is_route(maze, shortest.path)
        assert is_route(maze, first.path)
        assert len(shortest.path) == min(map(len, paths))
    else:
        assert shortest is None
        assert first is None


@pytest.mark.parametrize("solver", [shortest_route, backtracking_route])
def test_directions_are_tried_in_the_given_order(solver):
    assert solver(maze_of(BEND)).steps == "rrrddr"
    assert solver(maze_of(BEND), "drul").steps == "rddrrr"
    with pytest.raises(MazeError, match="each once"):
        solver(maze_of(BEND), "rrdd")


def test_a_deep_search_needs_no_recursion():
    assert backtracking_route(room(151)).moves == 300
    assert backtracking_route(room(151), "lrud").moves > 20_000


@given(mazes(), st.sampled_from(SEARCHES))
def test_every_past_step_of_a_search_can_be_told(maze, kind):
    search = Recording(maze, kind).run()
    tiles = [(r, c) for r in range(maze.rows) for c in range(maze.cols)]
    stood_on = set()
    for step in range(search.last_step + 1):
        stood_on.add(search.tile_in_hand(step))
        waiting = search.waiting(step, 99)
        assert sorted(waiting) == [t for t in tiles if search.visit(t, step) is Visit.WAITING]
        assert (search.size(step), search.visited(step)) == (len(waiting), len(stood_on))


@given(mazes(largest=9), st.sampled_from(SEARCHES), ORDERS)
def test_each_tuned_search_finds_the_route_of_its_textbook_twin(maze, search, order):
    route = Recording(maze, search, order).run().route
    assert route == search.route(maze, order) == replace(search, tuned=None).route(maze, order)
    assert is_route(maze, route.path) if shortest_route(maze) else route is None


@given(mazes(largest=4), ORDERS)
def test_the_textbook_lists_the_same_routes_as_the_tuned_lister(maze, order):
    paths = textbook_routes(maze, order)
    assert sorted(paths) == sorted(route.path for route in iter_routes(maze))
    assert paths[:1] == [route.path for route in [backtracking_route(maze, order)] if route]


@given(mazes(largest=7), st.sampled_from(SEARCHES), ORDERS)
def test_a_recording_replays_the_steps_and_the_stack_or_queue(maze, search, order):
    recording = Recording(maze, search, order).run()
    steps = [step for step in search.steps(maze, order) if not isinstance(step, Found)]
    assert [recording.step_at(n + 1) for n in range(recording.last_step)] == steps
    waiting = [maze.start]
    for number, step in enumerate(steps, 1):
        if isinstance(step, Push):
            waiting.append(step.tile)
        else:
            waiting.remove(step.tile)
            waiting += [] if isinstance(step, Pop) else step.new
        in_turn = waiting[::-1] if search.store is Store.STACK else waiting
        if search.store is Store.HEAP:
            assert sorted(recording.waiting(number, 99)) == sorted(waiting)
            assert recording.waiting(number, 1)[: len(steps) - number] == [
                s.tile for s in steps[number:][:1]
            ]
        else:
            assert recording.waiting(number, 99) == in_turn


@given(mazes(largest=9), ORDERS)
def test_a_star_finds_a_shortest_route(maze, order):
    clever, plain = (Recording(maze, BY_NAME[name], order).run() for name in ("astar", "bfs"))
    assert (clever.route and clever.route.moves) == (plain.route and plain.route.moves)
    assert clever.last_step <= sum(row.count(0) for row in maze.grid)  # No tile is taken twice.


def test_a_star_goes_straight_across_an_open_room():
    assert Recording(room(20), BY_NAME["astar"]).run().last_step == 39


def test_no_order_of_backtracking_gives_what_push_all_gives():
    maze = generate(9, 9, seed=0, algorithm="scatter")
    route = BY_NAME["push-all"].route(maze, "rdlu")
    assert route not in {backtracking_route(maze, "".join(order)) for order in permutations("rdlu")}


@given(mazes(largest=3), ORDERS)
def test_the_recording_of_all_routes_replays_the_stack_and_the_marks(maze, order):
    recording, stack, routes = RouteRecording(maze, order).run(), [maze.start], []
    tiles = [(r, c) for r in range(maze.rows) for c in range(maze.cols)]
    steps = [step for step in textbook.all_routes(maze, order) if not isinstance(step, Found)]
    for number, step in enumerate(steps, 1):
        stack = stack[:-1] if isinstance(step, Pop) else [*stack, step.tile]
        assert recording.waiting(number, 99) == stack[::-1]
        assert {t for t in tiles if recording.visit(t, number) is Visit.WAITING} == set(stack)
        routes += [route.path for route in [recording.route_at(number)] if route]
        assert recording.routes_by(number) == len(routes)
    assert routes == textbook_routes(maze, order)
