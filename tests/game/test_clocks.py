"""A small run of the simulated players, whose full tables are in docs/fairness.md."""

from itertools import count, pairwise
from random import Random

import pytest

from benchmarks import chases
from benchmarks.clocks import dasher, explorer, random_walker, tally, walker
from benchmarks.seat import seated
from mousemaze import generate, shortest_route
from mousemaze.game.clock import fair_time
from mousemaze.game.levels import fitting_seed, level_recipe
from mousemaze.game.race.rules import generated


@pytest.mark.slow
def test_an_early_level_can_be_walked_but_not_at_random():
    assert tally(walker, 3, "normal", rounds=20).won >= 0.95
    assert tally(random_walker, 3, "normal", rounds=10).won == 0


@pytest.mark.slow
def test_a_later_level_is_tense_for_a_dasher_and_fair_on_easy_and_in_fog():
    dashing = tally(dasher, 9, "normal", rounds=20)
    assert dashing.won >= 0.85
    assert 0.15 <= dashing.clock_left <= 0.45
    assert tally(walker, 9, "easy", rounds=10).won == 1
    assert tally(explorer, 9, "hard", rounds=10).won >= 0.7


@pytest.mark.slow
def test_the_race_tightens_to_the_last_level():
    dashing = tally(dasher, 20, "normal", rounds=12)
    assert dashing.won >= 0.8
    assert 0.1 <= dashing.clock_left <= 0.22


def test_a_simulated_player_knows_only_what_the_window_has_shown():
    with seated(generated(level_recipe(12, 1)), "normal", Random(1)) as seat:
        seat.look()
        assert seat.exit is None
        assert max(seat.floor) < (20, 40)
        seat.study()
        assert seat.exit
        assert len(seat.floor) == sum(row.count(0) for row in seat.game.maze.grid)
    with seated(generated(level_recipe(12, 1)), "hard", Random(1)) as seat:
        seat.study()
        assert seat.exit
        assert len(seat.floor) < 30


@pytest.mark.slow
def test_planning_takes_a_chase_further():
    careful, careless = (chases.play(plan, 0)[0] for plan in (chases.PLANNER, chases.HEEDLESS))
    assert 2 <= careless < 0.75 * careful


@pytest.mark.slow
def test_routes_lengthen_with_every_level():
    def moves(level, first_seed):
        seed = fitting_seed(level, count(first_seed))
        return shortest_route(level_recipe(level, seed).build()).moves

    lengths = [[moves(level, seed) for seed in (100, 200, 300)] for level in range(1, 13)]
    assert all(max(lower) < min(higher) for lower, higher in pairwise(lengths))


@pytest.mark.parametrize(
    ("difficulty", "level", "seconds"),
    [
        ("normal", None, 62),
        ("easy", None, 87),
        ("hard", None, 65),
        ("normal", 1, 58),
        ("normal", 6, 47),
        ("normal", 14, 31),
        ("normal", 99, 28),
        ("easy", 9, 64),
        ("hard", 1, 59),
    ],
)
def test_the_documented_formula(difficulty, level, seconds):
    nine_floor_tiles = generate(5, 5, loops=0, seed=1)
    assert fair_time(nine_floor_tiles, 100, difficulty, level) == seconds
