"""Is the clock fair? Simulated players go through the game's own rules at a human pace."""

from collections.abc import Callable, Iterator
from random import Random

from benchmarks.table import Table
from mousemaze import Maze, shortest_route
from mousemaze.game.clock import fair_time
from mousemaze.game.recipe import level_recipe
from mousemaze.game.round import Outcome, Round
from mousemaze.maze import OPPOSITE, Pos, beside

Player = Callable[[Maze, Random], Iterator[str]]

KEY_SECONDS, TURN_SECONDS, FORK_SECONDS = 0.2, 0.1, 0.3
SEEDS = 200


def ways(maze: Maze, tile: Pos) -> list[str]:
    return [direction for direction in "rdlu" if maze.is_open(beside(tile, direction))]


def reader(maze: Maze, chance: Random) -> Iterator[str]:
    """Sees the maze, but takes three wrong turns, and one more for each 100 moves of the route."""
    route = shortest_route(maze)
    on_route = set(route.path)
    wrong = [
        (tile, way)
        for tile in route.path[:-1]
        for way in ways(maze, tile)
        if beside(tile, way) not in on_route
    ]
    mistakes = dict(chance.sample(wrong, min(len(wrong), 3 + route.moves // 100)))
    for tile, step in zip(route.path, route.steps, strict=False):
        if tile in mistakes:
            detour, here = [mistakes[tile]], beside(tile, mistakes[tile])
            for _ in range(chance.randint(2, 9)):
                if onward := [way for way in ways(maze, here) if way != OPPOSITE[detour[-1]]]:
                    detour.append(chance.choice(onward))
                    here = beside(here, detour[-1])
            yield from detour
            yield from (OPPOSITE[way] for way in reversed(detour))
        yield step


def explorer(maze: Maze, chance: Random) -> Iterator[str]:
    """Knows only where the cheese is: tries the untried way that points nearest, and backs up."""
    (goal,), here = maze.exits, maze.start
    visited, came = {here}, []

    def appeal(way: str) -> float:
        row, col = beside(here, way)
        return (row - goal[0]) ** 2 + (col - goal[1]) ** 2 + chance.random()

    while True:
        if untried := [way for way in ways(maze, here) if beside(here, way) not in visited]:
            came.append(step := min(untried, key=appeal))
        else:
            step = OPPOSITE[came.pop()]
        visited.add(here := beside(here, step))
        yield step


def random_walker(maze: Maze, chance: Random) -> Iterator[str]:
    here = maze.start
    while True:
        yield (step := chance.choice(ways(maze, here)))
        here = beside(here, step)


def wins(player: Player, level: int, difficulty: str, seed: int) -> bool:
    maze, chance = level_recipe(level, seed).build(), Random(seed)
    limit = fair_time(maze, shortest_route(maze).moves, difficulty, level)
    played, now = Round(maze, "normal", limit), 0.0  # No player looks at the fog itself.
    for step in player(maze, chance):
        now += KEY_SECONDS * chance.uniform(0.7, 1.3)
        if player is not random_walker:  # It does not stop to think.
            now += TURN_SECONDS * (step != played.facing)
            now += FORK_SECONDS * (len(ways(maze, played.mouse)) > 2)
        played.move(step, now)
        if played.outcome:
            break
    return played.outcome is Outcome.WON


def win_rate(player: Player, level: int, difficulty: str, seeds: int = SEEDS) -> float:
    return sum(wins(player, level, difficulty, seed) for seed in range(seeds)) / seeds


def report() -> bool:
    table = Table(
        "Level",
        "Size",
        "Reader, normal",
        "Explorer, hard",
        "Random, easy",
        "Random, normal",
        "Random, hard",
    )
    for level in (1, 2, 3, 5, 10, 20):
        recipe = level_recipe(level)
        rates = [win_rate(reader, level, "normal"), win_rate(explorer, level, "hard")]
        rates += [win_rate(random_walker, level, name) for name in ("easy", "normal", "hard")]
        met = rates[0] >= 0.98 and rates[1] >= 0.75 and max(rates[2:]) <= 0.1
        cells = (f"{rate:.1%}" for rate in rates)
        table.row(str(level), f"{recipe.rows}x{recipe.cols}", *cells, met=met)
    return table.all_met
