"""Does planning pay in a chase? Every stage fits the window, so both players see all of it."""

from collections.abc import Callable
from functools import partial
from multiprocessing import Pool
from random import Random
from statistics import median, quantiles
from time import perf_counter

from benchmarks.clocks import GLANCE_SECONDS, WRONG_TURN_CHANCE
from benchmarks.seat import Seat, seated
from benchmarks.table import Table, span
from mousemaze.game.chase.cat import Ground
from mousemaze.game.chase.stages import first_stage, make_stage
from mousemaze.game.round import Outcome
from mousemaze.maze import OPPOSITE, Pos, beside, walk

CHASES = 100
STUDY_SECONDS, RETHINK_SECONDS = 3.0, 3.0  # for each new stage; whenever the cat is in the way
WORTHWHILE_DETOUR = 4  # moves each way
_PATIENCE = 5000


def _steps_to(seat: Seat, start: Pos, goal: Pos) -> str:
    distance, steps = seat.distances(goal), ""
    while start != goal:
        steps += min("rdlu", key=lambda way: distance.get(beside(start, way), 10**6))
        start = beside(start, steps[-1])
    return steps


def heedless(seat: Seat) -> str:
    """Ignores the cat and the crumbs."""
    return _steps_to(seat, seat.round.mouse, seat.exit)


def planner(seat: Seat) -> str:
    """Has learnt the cat's rule, and fetches a crumb that is near and safe."""
    played, stage, ground = seat.round, seat.game.round.stage, Ground(seat.game.maze)

    def is_safe(steps: str) -> bool:
        return (
            not stage.cat or ground.closest_call(played.mouse, stage.cat, played.moves, steps) > 0
        )

    direct = heedless(seat)
    for crumb in stage.crumbs:
        there, on = _steps_to(seat, played.mouse, crumb), _steps_to(seat, crumb, seat.exit)
        if len(there + on) <= len(direct) + 2 * WORTHWHILE_DETOUR and is_safe(there + on):
            return there
    if is_safe(direct):
        return direct
    seat.spend(RETHINK_SECONDS)
    return ground.escape(played.mouse, stage.cat, played.moves, _PATIENCE) or direct


def _follow(seat: Seat, steps: str) -> None:
    """Dash where the plan runs the whole corridor, and stop at the first wrong turn."""
    played, first = seat.round, seat.round.moves
    while seat.round is played and not played.outcome and played.moves - first < len(steps):
        ahead, ways = steps[played.moves - first :], played.ways_on()
        if len(ways) > 2 and seat.chance.random() < WRONG_TURN_CHANCE:
            wrong = [way for way in ways if way not in (ahead[0], OPPOSITE[played.facing])]
            seat.go(seat.chance.choice(wrong), dashing=True)
            seat.spend(GLANCE_SECONDS)
            return
        seat.go(ahead[0], played.is_safe_step(ahead[0]) and _runs_the_corridor(seat, ahead))


def _runs_the_corridor(seat: Seat, steps: str) -> bool:
    for moves, tile in enumerate(walk(seat.round.mouse, steps)):
        if moves and sum(beside(tile, way) in seat.floor for way in "rdlu") != 2:
            return True
        if moves and steps[moves : moves + 1] == OPPOSITE[steps[moves - 1]]:
            break
    return False


def play(plan: Callable[[Seat], str], seed: int) -> tuple[int, float, bool]:
    """The stages cleared, the seconds that the chase lasted, and whether the cat ended it."""
    with seated(first_stage(seed), "normal", Random(seed)) as seat:
        studied = None
        while not seat.round.outcome:
            if studied is not seat.round:
                studied = seat.round
                seat.floor.clear()
                seat.look()
                seat.spend(STUDY_SECONDS)
            _follow(seat, plan(seat))
        return seat.game.round.stage.number - 1, seat.now, seat.round.outcome is Outcome.CAUGHT


def report() -> bool:
    table = Table("Player", "Stages cleared", "Minutes", "Ended by the cat", "Target")
    with Pool() as pool:
        careful, careless = (pool.map(partial(play, p), range(CHASES)) for p in (planner, heedless))
    share = median(run[0] for run in careless) / median(run[0] for run in careful)
    minutes = median(run[1] for run in careful) / 60
    table.row("Planner", *_cells(careful), "3 to 8 minutes", met=3 <= minutes <= 8)
    table.row("Heedless", *_cells(careless), "about half as far", met=0.4 <= share <= 0.6)
    times = []
    for seed in range(300):
        started = perf_counter()
        make_stage(seed, 3 + seed % 15)
        times.append(perf_counter() - started)
    print(f"\nMaking a stage with a cat: median {span(median(times))}, slowest {span(max(times))}")
    return table.all_met


def _cells(runs: list[tuple[int, float, bool]]) -> list[str]:
    stages, seconds, caught = zip(*runs, strict=True)
    cleared = "{1:.0f} ({0:.0f} to {2:.0f})".format(*quantiles(stages, n=4))
    minutes = "{1:.1f} ({0:.1f} to {2:.1f})".format(*(n / 60 for n in quantiles(seconds, n=4)))
    return [cleared, minutes, f"{sum(caught) / len(runs):.0%}"]
