"""A small run of the simulated players, whose full table is in docs/playing.md."""

import pytest

from benchmarks.clocks import explorer, random_walker, reader, win_rate
from mousemaze import generate
from mousemaze.game.clock import fair_time


@pytest.mark.parametrize("level", [2, 8])
def test_the_clock_is_fair(level):
    assert win_rate(reader, level, "normal", seeds=20) == 1
    assert win_rate(explorer, level, "hard", seeds=100) >= 0.75
    assert win_rate(random_walker, level, "normal", seeds=20) == 0


@pytest.mark.parametrize(
    ("difficulty", "level", "seconds"),
    [
        ("normal", None, 62),
        ("normal", 11, 52),
        ("normal", 99, 48),
        ("easy", 1, 87),
        ("hard", 1, 65),
    ],
)
def test_the_documented_formula(difficulty, level, seconds):
    nine_floor_tiles = generate(5, 5, loops=0, seed=1)
    assert fair_time(nine_floor_tiles, 100, difficulty, level) == seconds
