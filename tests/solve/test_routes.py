"""Counting and listing."""

import tracemalloc
from itertools import islice

import pytest
from helpers import ROOT, every_path, is_route, maze_of, mazes, room, textbook_routes, tries
from hypothesis import example, given, settings
from hypothesis import strategies as st

from mousemaze import (
    Maze,
    count_routes,
    generate,
    iter_routes,
    load,
    save,
    shortest_route,
)
from mousemaze.solve import listing
from mousemaze.solve.counting.bands import paths_in_bands
from mousemaze.solve.counting.blocks import blocks_on_the_way
from mousemaze.solve.counting.bounds import forward_paths, shortest_ways
from mousemaze.solve.counting.budget import Budget, OverBudget
from mousemaze.solve.counting.count import count_within
from mousemaze.solve.counting.frontier import count_paths
from mousemaze.solve.counting.graph import junction_graph
from mousemaze.solve.counting.order import _beam_search
from mousemaze.solve.grid import no_poll
from mousemaze.solve.junctions import Junctions
from mousemaze.solve.listing import Lister
from mousemaze.text.phrases import all_digits, short_count

# OEIS A007764.
ROOMS = {2: 2, 3: 12, 4: 184, 5: 8512, 6: 1262816, 9: 3266598486981642}


def with_hard_cases(test):
    for picture in ("SE", "ES.E", "S#E", "SE ..", "S.E ... E.E", "..# .S# ##E"):
        test = example(maze_of(picture))(test)
    return given(mazes())(test)


@with_hard_cases
def test_counts_equal_brute_force(maze):
    lengths = [len(path) for path in every_path(maze)]
    assert count_routes(maze) == (len(lengths), True)
    ties = lengths.count(min(lengths, default=0))
    assert shortest_ways(Junctions(maze, no_poll), Budget(60)) == (ties, True)


@settings(max_examples=tries(80))
@with_hard_cases
def test_the_listings_equal_brute_force(maze):
    paths = every_path(maze)
    by_length = [route.path for route in iter_routes(maze)]
    assert sorted(by_length) == sorted(paths)
    assert list(map(len, by_length)) == sorted(map(len, paths))
    assert sorted(route.path for route in iter_routes(maze, shortest_first=False)) == sorted(paths)
    ties = listing.Lister(Junctions(maze, no_poll)).in_search_order(only_shortest=True)
    assert sorted(r.path for r in ties) == sorted(p for p in paths if len(p) == len(by_length[0]))


@given(mazes(largest=4))
def test_listing_is_right_when_every_search_falls_back_to_a_flood(maze):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(listing, "_DETOUR_PATIENCE", -1000)
        listed = [route.path for route in iter_routes(maze)]
    assert sorted(listed) == sorted(every_path(maze))
    assert list(map(len, listed)) == sorted(map(len, listed))


@given(mazes(smallest=3, largest=4), st.randoms(use_true_random=True))
def test_every_order_of_the_vertices_gives_the_same_count(maze, chance):
    junctions, budget = Junctions(maze, no_poll), Budget(60)
    if junctions.has_route:
        total = 1
        for block in blocks_on_the_way(junction_graph(junctions, budget), budget):
            count = count_paths(block, chance.sample(list(block.edges), len(block.edges)), budget)
            searched = _beam_search(block, [block.goal, block.source], 4, budget).vertices
            assert count_paths(block, searched, budget) == count
            assert 1 <= forward_paths(block, budget) <= count
            total *= count
        assert total == len(every_path(maze))


@pytest.mark.parametrize("side", ROOMS)
def test_open_rooms(side):
    assert count_routes(room(side)) == (ROOMS[side], True)


def test_a_braided_maze_counts_the_same_from_either_end_and_on_its_side():
    maze = generate(61, 71, seed=3, loops=100)
    (goal,), count = maze.exits, count_routes(maze)
    assert count.exact
    assert count.routes > 10**15
    assert count_routes(maze.with_ends(goal, [maze.start])) == count
    assert count_routes(Maze(zip(*maze.grid, strict=True), maze.start[::-1], [goal[::-1]])) == count


@pytest.mark.slow
def test_a_hopeless_count_gives_a_bound_no_lower_than_the_ties():
    count = count_routes(room(60), timeout=1)
    assert not count.exact
    assert count.routes >= shortest_ways(Junctions(room(60), no_poll), Budget(60))[0] > 10**33


def test_bands_give_a_bound_worth_reading():
    """The memory cap ends the widening, so the result does not depend on the machine's speed."""
    count = count_within(Junctions(room(16), no_poll), Budget(10**4, megabytes=6))
    assert not count.exact
    assert 10**35 < count.routes < 2 * 10**54


@given(mazes(smallest=4, largest=7))
def test_a_band_never_has_more_paths_than_its_block(maze):
    junctions, budget = Junctions(maze, no_poll), Budget(60)
    if junctions.has_route:
        for block in blocks_on_the_way(junction_graph(junctions, budget), budget):
            whole = count_paths(block, sorted(block.edges), budget)
            assert 1 <= paths_in_bands(block, junctions.grid.width, budget) <= whole


@pytest.mark.parametrize("polls", [0, 30, 200, 400, 600, 800])
def test_the_bound_is_true_wherever_the_time_runs_out(polls):
    class Impatient(Budget):
        def poll(self):
            nonlocal polls
            if (polls := polls - 1) < 0:
                raise OverBudget

    count = count_within(Junctions(room(9), no_poll), Impatient(60))
    assert not count.exact
    assert 12870 <= count.routes < ROOMS[9]


@pytest.mark.parametrize("side", [10, 30])
def test_the_memory_cap_ends_a_count(side):
    assert not count_within(Junctions(room(side), no_poll), Budget(10**9, megabytes=1)).exact


def beside_a_corridor(side):
    """One route, past the door of a large room that leads nowhere."""
    return maze_of(
        " ".join(["." * side] * side + ["#." + "#" * (side - 2), "S" + "." * (side - 2) + "E"])
    )


def test_a_dead_end_room_stalls_nothing():
    maze = beside_a_corridor(80)
    assert count_routes(maze) == (1, True)
    assert [route.moves for route in iter_routes(maze)] == [79]
    assert [route.moves for route in iter_routes(maze, shortest_first=False)] == [79]


def test_the_first_routes_of_a_huge_room_come_at_once():
    maze = room(300)
    routes = list(islice(iter_routes(maze), 5))
    assert len(set(routes)) == 5
    assert routes[0] == shortest_route(maze)
    assert all(route.moves == 598 and is_route(maze, route.path) for route in routes)


def test_search_order_keeps_memory_flat():
    routes = iter_routes(room(7), shortest_first=False)
    peaks = []
    tracemalloc.start()
    for _ in range(3):
        assert sum(1 for _ in islice(routes, 700)) == 700
        peaks.append(tracemalloc.get_traced_memory()[1])
    tracemalloc.stop()
    assert peaks[2] < 1.2 * peaks[0]


def test_a_count_may_have_more_digits_than_str_allows():
    count = count_routes(room(2))._replace(routes=7 * 10**5000)
    assert all_digits(count.routes) == "7" + "0" * 5000
    assert "0" * 5000 in repr(count)


@pytest.mark.parametrize(
    ("count", "exact", "text"),
    [
        (37944, True, "37,944"),
        (12, False, "at least 12"),
        (10**15, True, "about 1.00 x 10^15"),
        (10**50 - 1, False, "at least 9.99 x 10^49"),
        pytest.param(1239 * 10**9000, True, "about 1.23 x 10^9003", id="huge"),
    ],
)
def test_counts_read_well_on_one_line(count, exact, text):
    assert short_count(count, exact) == text


@pytest.mark.parametrize(
    ("name", "routes"),
    [
        ("digits-2", 8044),
        ("braided-79x23", 6749429760),
        ("braided-101x101", 2399063185590135087692101215878283265424830098066507904),
    ],
)
def test_counts_that_graphillion_confirmed(name, routes):
    assert count_routes(load(ROOT / f"tests/samples/mazes/{name}.txt"), timeout=60) == (
        routes,
        True,
    )


ORDERS = st.permutations("rdlu").map("".join)


@settings(max_examples=tries(100))
@given(mazes(largest=4), ORDERS, st.booleans())
def test_routes_can_be_listed_in_backtrackings_own_order(maze, order, only_shortest):
    wanted = textbook_routes(maze, order)
    wanted = [p for p in wanted if not only_shortest or len(p) == min(map(len, wanted))]
    listed = Lister(Junctions(maze, no_poll)).in_backtracking_order(order, only_shortest)
    assert [route.path for route in listed] == wanted


def test_that_order_is_not_stalled_by_a_room(cli):
    save(room(40).with_ends((0, 0), [(1, 0)]), "room")
    lines = cli("paths", "room", "--directions", "ESWN", "--limit", 3, "--json").stdout.splitlines()
    assert len(set(lines)) == 3
