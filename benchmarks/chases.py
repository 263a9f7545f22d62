"""Does thinking pay in a chase? Every stage fits the window, so the players see all of it.

They use none of the game's searches, and do not know when the cat will next rest.
"""

from dataclasses import dataclass
from functools import partial
from multiprocessing import Pool
from random import Random
from statistics import mean, median, quantiles
from time import perf_counter

from benchmarks.clocks import GLANCE_SECONDS, WRONG_TURN_CHANCE
from benchmarks.seat import Seat, seated
from benchmarks.table import Table, span
from mousemaze.game.chase.rules import BEST_CHASE
from mousemaze.game.chase.stages import first_stage, fitting_chase_seed, make_stage
from mousemaze.game.round import Outcome
from mousemaze.maze import DIRECTIONS, OPPOSITE, Pos, beside, walk

CHASES = 100
STUDY_SECONDS, RETHINK_SECONDS = 3.0, 2.0  # for each new stage; when the cat gets in the way
LOOK_AHEAD = 12  # moves
CAT_PACE = 0.75
CRUMB_DETOUR = 8  # extra moves
_FAR = 10**6


@dataclass(frozen=True)
class Player:
    minds_the_cat: bool
    cake_detour: int  # the most extra moves that it will spend on a cake


PLANNER, HEEDLESS = Player(True, 28), Player(False, 0)
SPARING, GREEDY = Player(True, 0), Player(True, _FAR)


def _steps_to(seat: Seat, goal: Pos) -> str:
    distance, here, steps = seat.distances(goal), seat.round.mouse, ""
    while here != goal:
        steps += min(DIRECTIONS, key=lambda way: distance.get(beside(here, way), _FAR))
        here = beside(here, steps[-1])
    return steps


def _goal(seat: Seat, player: Player, pieces: dict[Pos, str], cat: dict[Pos, int]) -> Pos:
    """The nearest treat that is worth its detour and that the cat is far from, or the exit."""
    from_mouse, to_exit = seat.distances(seat.round.mouse, seat.exit), seat.distances(seat.exit)
    allowed = {"crumb": CRUMB_DETOUR if player.minds_the_cat else 0, "cake": player.cake_detour}
    for tile in sorted(pieces.keys() & from_mouse.keys(), key=from_mouse.__getitem__):
        detour = from_mouse[tile] + to_exit[tile] - to_exit[seat.round.mouse]
        is_clear = cat.get(tile, _FAR) > CAT_PACE * (from_mouse[tile] + detour) + 2
        if detour <= allowed.get(pieces[tile], -1) and (is_clear or player is GREEDY):
            return tile
    return seat.exit


def _without_dead_ends(seat: Seat) -> set[Pos]:
    """The eye passes over these."""
    floor = set(seat.floor)
    while tips := {
        tile
        for tile in floor - {seat.exit, seat.round.mouse}
        if sum(beside(tile, way) in floor for way in DIRECTIONS) < 2
    }:
        floor -= tips
    return floor


def _dodge(seat: Seat, cat_tile: Pos, cat: dict[Pos, int]) -> str:
    """Of the next few moves that stay ahead of the cat, those that end nearest to the exit."""
    floor, to_exit = _without_dead_ends(seat), seat.distances(seat.exit, avoiding=cat_tile)
    ways, queue = {seat.round.mouse: ""}, [seat.round.mouse]
    for here in queue:
        if here == seat.exit:
            return ways[here]
        for way in DIRECTIONS if len(ways[here]) < LOOK_AHEAD else ():
            there = beside(here, way)
            if there in floor and there not in ways and _is_ahead(cat, there, len(ways[here]) + 1):
                ways[there] = ways[here] + way
                queue.append(there)
    return ways[min(ways, key=lambda t: (-len(ways[t]), to_exit.get(t, _FAR), -cat[t]))]


def _is_ahead(cat: dict[Pos, int], tile: Pos, moves: int) -> bool:
    return cat.get(tile, _FAR) > CAT_PACE * moves + 0.75


def _plan(seat: Seat, player: Player) -> tuple[str, bool]:
    """The next steps, and whether they are a dodge."""
    pieces = seat.game.view.pieces(seat.now)
    cat_tile = next((tile for tile, kind in pieces.items() if kind == "cat"), None)
    cat = seat.distances(cat_tile) if cat_tile and player.minds_the_cat else {}
    steps = _steps_to(seat, _goal(seat, player, pieces, cat))
    ahead = list(walk(seat.round.mouse, steps[:LOOK_AHEAD]))
    if all(_is_ahead(cat, tile, moves) for moves, tile in enumerate(ahead)):
        return steps, False
    return _dodge(seat, cat_tile, cat) or steps, True


def _take(seat: Seat, steps: str) -> None:
    """One key: a dash where the plan runs the whole corridor. At a fork it may go wrong."""
    played, ways = seat.round, seat.round.ways_on()
    if len(ways) > 2 and seat.chance.random() < WRONG_TURN_CHANCE:
        wrong = [way for way in ways if way not in (steps[0], OPPOSITE[played.facing])]
        seat.go(seat.chance.choice(wrong), dashing=True)
        seat.spend(GLANCE_SECONDS)
        return
    seat.go(steps[0], dashing=_dash_stops_on(seat, steps))


def _dash_stops_on(seat: Seat, steps: str) -> bool:
    """It stops at a junction, but would run on across open floor."""
    for tile in list(walk(seat.round.mouse, steps))[1:]:
        ways = [way for way in DIRECTIONS if beside(tile, way) in seat.floor]
        if any(
            beside(beside(tile, a), b) in seat.floor
            for a in ways
            if a in "ud"
            for b in ways
            if b in "lr"
        ):
            return False
        if len(ways) != 2:
            return True
    return False


def play(player: Player, number: int) -> tuple[int, int, float, bool]:
    """The stages cleared, the score, the seconds that it lasted, and whether the cat ended it."""
    chance = Random(number)
    seed = fitting_chase_seed(iter(partial(chance.randrange, 10_000, 100_000), None))
    with seated(first_stage(seed), "normal", chance) as seat:
        studied, was_dodging = None, False
        while not seat.round.outcome:
            if studied is not seat.round:
                studied = seat.round
                seat.floor.clear()
                seat.look()
                seat.spend(STUDY_SECONDS)
            steps, is_dodging = _plan(seat, player)
            seat.spend(RETHINK_SECONDS if is_dodging and not was_dodging else 0)
            was_dodging = is_dodging
            _take(seat, steps)
        score = best.score if (best := seat.game.records.get(BEST_CHASE)) else 0
        return seat.round.stage.number - 1, score, seat.now, seat.round.outcome is Outcome.CAUGHT


def report() -> bool:
    table = Table("Player", "Stages cleared", "Mean score", "Minutes", "Ended by the cat", "Target")
    with Pool() as pool:
        planner, sparing, greedy, heedless = (
            pool.map(partial(play, player), range(CHASES))
            for player in (PLANNER, SPARING, GREEDY, HEEDLESS)
        )
    minutes = median(run[2] for run in planner) / 60
    table.row("Planner", *_cells(planner), "3 to 8 minutes", met=3 <= minutes <= 8)
    spared, gorged = (
        mean(run[1] for run in each) / mean(run[1] for run in planner) for each in (sparing, greedy)
    )
    table.row("Planner, with no cakes", *_cells(sparing), "at least 10% lower", met=spared <= 0.9)
    table.row("Planner, with every cake", *_cells(greedy), "at most 5% higher", met=gorged <= 1.05)
    share = median(run[0] for run in heedless) / median(run[0] for run in planner)
    table.row("Heedless", *_cells(heedless), "at most half as far", met=share <= 0.5)
    times = []
    for seed in range(300):
        started = perf_counter()
        make_stage(seed, 3 + seed % 15)
        times.append(perf_counter() - started)
    print(f"\nMaking a stage with a cat: median {span(median(times))}, slowest {span(max(times))}")
    return table.all_met


def _cells(runs: list[tuple[int, int, float, bool]]) -> list[str]:
    stages, scores, seconds, caught = zip(*runs, strict=True)
    cleared = "{1:.0f} ({0:.0f} to {2:.0f})".format(*quantiles(stages, n=4))
    minutes = "{1:.1f} ({0:.1f} to {2:.1f})".format(*(n / 60 for n in quantiles(seconds, n=4)))
    return [cleared, f"{mean(scores):.0f}", minutes, f"{sum(caught) / len(runs):.0%}"]
