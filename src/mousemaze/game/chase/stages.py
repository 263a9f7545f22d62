"""Making the stages of a chase. A seed and a stage's number always give the same stage."""

from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import NamedTuple, TypeVar

from mousemaze.files.document import Document
from mousemaze.game.chase.cat import Ground
from mousemaze.game.clock import DASH_SPEED
from mousemaze.game.levels import fresh_seed
from mousemaze.game.maze_to_play import MazeToPlay
from mousemaze.generation.carve import Chance
from mousemaze.generation.generate import generate
from mousemaze.maze import DELTAS, OPPOSITE, Maze, Pos, Route, walk
from mousemaze.solve.tuned import shortest_route

T = TypeVar("T")

FIRST_CAT_STAGE, LIVES = 3, 3
_LAST_GROWING_STAGE = 5  # Its 19x39 tiles fill a window of 80x24.
# Generators with their shares of opened dead ends. Loops are how the cat is outwitted.
_STYLES = (("backtracker", 60), ("prim", 55), ("backtracker", 80), ("scatter", 30))
_NEAR_CRUMBS, FAR_CRUMBS = range(2, 5), range(9, 30)  # moves from the route
_CAT_DISTANCE = 12  # the fewest moves from the entrance
_POINTS_FOR_A_STAGE, _POINTS_FOR_A_CRUMB = 100, 10
_CAT_PLACES_TRIED = 8
_PROOF_PATIENCE = 1500  # states; an escape that is harder to find is too hard for a person


class Carried(NamedTuple):
    """What one round hands on to the next, and no file holds."""

    seconds: float = 0.0
    is_helped: bool = False
    to_beat: int | None = None  # the best score before this chase began
    catch: Mapping[Pos, str] = {}  # how the last life was lost, for the screen to show a moment
    spent: float = 0.0  # in this stage, before it started again


class Stage(NamedTuple):
    """Where a chase stands."""

    seed: int
    number: int
    eaten: int = 0  # the worth in crumbs of all that was eaten in the whole chase
    cat: Pos | None = None
    crumbs: tuple[Pos, ...] = ()
    lives: int = LIVES

    @property
    def score(self) -> int:
        return _POINTS_FOR_A_STAGE * (self.number - 1) + _POINTS_FOR_A_CRUMB * self.eaten


class Entry(NamedTuple):
    """The setup of a maze that is a stage."""

    stage: Stage
    carried: Carried


def as_a_stage(document: Document, stage: Stage, carried: Carried) -> MazeToPlay:
    return MazeToPlay(document, way=f"chase {stage.seed}", setup=Entry(stage, carried))


def seconds_added(number: int) -> float:
    """Less for each stage, but never so little that it could not be won."""
    return 8 + 26 * 0.8 ** (number - 1)


def fresh_chase() -> MazeToPlay:
    return first_stage(fitting_chase_seed(iter(fresh_seed, None)))


def fitting_chase_seed(seeds: Iterable[int]) -> int:
    """The first whose cat stands in the way by stage 4: getting round it is the point."""
    return next(seed for seed in seeds if _cuts_off(Random(f"{seed} 4").random, 4))


def first_stage(seed: int) -> MazeToPlay:
    return enter_stage(Stage(seed, 1), Carried())


def enter_stage(stage: Stage, carried: Carried) -> MazeToPlay:
    maze, cat, crumbs = make_stage(stage.seed, stage.number)
    carried = carried._replace(seconds=carried.seconds + seconds_added(stage.number))
    return as_a_stage(Document(maze), stage._replace(cat=cat, crumbs=crumbs), carried)


def _cuts_off(chance: Chance, number: int) -> bool:
    """The later the stage, the likelier that the cat cuts off the shortest route."""
    return chance() < min(0.8, 0.09 * (number - FIRST_CAT_STAGE))


def make_stage(seed: int, number: int) -> tuple[Maze, Pos | None, tuple[Pos, ...]]:
    """The maze, the cat and the crumbs. Mazes are drawn until one is proven winnable."""
    chance = Random(f"{seed} {number}").random
    cuts_off = _cuts_off(chance, number)
    algorithm, loops = _STYLES[(seed + number) % len(_STYLES)]
    growth = min(number, _LAST_GROWING_STAGE)
    while True:
        walls = generate(
            9 + 2 * growth,
            19 + 4 * growth,
            seed=int(chance() * 10**9),
            algorithm=algorithm,
            loops=loops,
        )
        # The heading differs from the last stage's, so that a key still held runs into a wall.
        maze = _with_gates(walls, _pick("rl" if number % 2 else "du", chance), chance)
        route = shortest_route(maze)
        if route is None:
            continue
        ground = Ground(maze)
        cat, escape = None, route.steps
        if number >= FIRST_CAT_STAGE:
            cat, escape = _place_cat(ground, route, cuts_off, chance)
        if escape and len(escape) < DASH_SPEED * seconds_added(number):
            on_the_way = {*route.path, *walk(maze.start, escape), cat or maze.start}
            return maze, cat, _place_crumbs(ground, on_the_way, chance)


def _pick(choices: Sequence[T], chance: Chance) -> T:
    return choices[int(chance() * len(choices))]


def _with_gates(walls: Maze, heading: str, chance: Chance) -> Maze:
    """Move the ends to opposite sides, near opposite corners, to be crossed along `heading`."""
    flipped = chance() < 0.5
    start = _gate(walls, OPPOSITE[heading], flipped, chance)
    goal = _gate(walls, heading, not flipped, chance)
    maze = walls.with_wall(start, False).with_wall(goal, False).with_ends(start, [goal])
    for old_end in {walls.start, *walls.exits} - {start, goal}:
        maze = maze.with_wall(old_end)
    return maze


def _gate(maze: Maze, side: str, far_end: bool, chance: Chance) -> Pos:
    down, right = DELTAS[side]
    length = maze.cols if down else maze.rows
    along = _pick(range(1, length // 3 + 1, 2), chance)
    along = length - 1 - along if far_end else along
    if down:
        return (maze.rows - 1 if down > 0 else 0), along
    return along, (maze.cols - 1 if right > 0 else 0)


def _place_cat(
    ground: Ground, route: Route, cuts_off: bool, chance: Chance
) -> tuple[Pos | None, str]:
    """A place for the cat with the steps that escape it, or no steps if this maze has none."""
    start = route.start
    far = [tile for tile, moves in ground.distances_to(start).items() if moves >= _CAT_DISTANCE]
    far = [tile for tile in far if not ground.maze.is_exit(tile)]
    places = [_pick(far, chance) for _ in range(_CAT_PLACES_TRIED)]
    calls = {cat: ground.closest_call(start, cat, 0, route.steps) for cat in places}
    if not cuts_off:
        # The nearest miss is the most exciting, but a dash must be able to get past.
        misses = sorted((cat for cat in calls if calls[cat] >= 3), key=calls.__getitem__)
        return (misses[0], route.steps) if misses else (None, "")
    for cat in (cat for cat in calls if calls[cat] == 0):
        if steps := ground.escape(start, cat, 0, _PROOF_PATIENCE):
            return cat, steps
    return None, ""


def _place_crumbs(ground: Ground, on_the_way: set[Pos], chance: Chance) -> tuple[Pos, ...]:
    """Two near the route and two far from it, if the maze has room. The far ones are cakes."""
    detours = ground.distances(sorted(on_the_way))
    crumbs: list[Pos] = []
    for reach in (_NEAR_CRUMBS, FAR_CRUMBS) * 2:
        places = [tile for tile, moves in detours.items() if moves in reach]
        apart = [a for a in places if all(abs(a[0] - b[0]) + abs(a[1] - b[1]) > 6 for b in crumbs)]
        if apart:
            crumbs.append(_pick(apart, chance))
    return tuple(crumbs)
