"""The route that is marked on a copy of the maze. Every marked tile must lie on it."""

from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise, permutations

from mousemaze.answers.claims import (
    Claim,
    Fault,
    Mistake,
    Unreadable,
    first_fault,
    through_a_wall,
    unsure,
)
from mousemaze.answers.diagonals import diagonal_route_over
from mousemaze.answers.printed.beside import is_one_to_one, steps_along
from mousemaze.answers.printed.grids import Drawn
from mousemaze.answers.printed.words import DIRECTION_OF_WORD
from mousemaze.answers.task import Task
from mousemaze.maze import DIRECTION_OF, DIRECTIONS, OPPOSITE, Maze, Pos, beside
from mousemaze.text.language import tr
from mousemaze.text.phrases import position

_FLOORS = (" ", "0", "1", ".", "..", "□", "⬜", "_", "O", "o", "·", "-")  # likeliest first
_ARROWS = DIRECTION_OF_WORD | dict(zip(">v<^RDLU", DIRECTIONS * 2, strict=True))
_ARROWS |= {"->": "r", "<-": "l"}
_PATIENCE = 200_000  # steps of the search for an order

Marks = dict[str, set[Pos]]  # each symbol with its tiles
Allows = Callable[[Pos, str], bool]  # whether the route may leave a tile in a direction


def claim_on(drawn: Drawn, maze: Maze, task: Task) -> Claim | None:
    """None if it is only an echo of the maze, or the workings of a search."""
    unmarked = _walls_and_floor(drawn, maze)
    if not (kinds := _marks_by_kind(drawn, maze, unmarked)):
        return None
    on_a_wall, claims = _mark_on_a_wall(maze, kinds, task.base or 0), []
    for cells in _choices(kinds):
        claim = _claim(maze, {cell: kinds[cell] for cell in cells}, task)
        if not (on_a_wall or (claim.fault and claim.fault.is_sure)):
            ends = {"entrance-left-out": claim.path[0], "exit-left-out": claim.path[-1]}
            left_out = (name for name, (r, c) in ends.items() if drawn.cells[r][c] in unmarked)
            return replace(claim, allowances=tuple(left_out))
        is_sure = claim.fault and claim.fault.is_sure
        claims.append(claim if is_sure else replace(claim, fault=on_a_wall))
    if _is_table_of_distances(kinds):
        return None
    # Another kind of mark may be the dead ends. The route is the one that gets further.
    return max(claims, key=lambda claim: len(claim.path))


def has_marks(drawn: Drawn, maze: Maze) -> bool:
    return bool(_marks_by_kind(drawn, maze, _walls_and_floor(drawn, maze)))


# Which marks are the route


def _walls_and_floor(drawn: Drawn, maze: Maze) -> set[str]:
    """The cells that are no marks."""
    walls = {drawn.wall}
    present = set().union(*drawn.cells) - walls
    if sum(row.count("1") for row in drawn.cells) == 1:
        present.discard("1")  # It is the first of the numbered steps.
    floor_tiles = sum(row.count(0) for row in maze.grid)
    shown = sum(len(row) - sum(map(row.count, walls)) for row in drawn.cells)
    if shown < floor_tiles and " " not in present and drawn.wall in ("0", "."):
        return walls  # The floor is drawn like the walls, so all that shows is the route.
    return walls.union([cell for cell in _FLOORS if cell in present][:1])


def _marks_by_kind(drawn: Drawn, maze: Maze, unmarked: set[str]) -> Marks:
    """Commonest first. The ends often have symbols of their own, so they are passed over."""
    kinds: Marks = defaultdict(set)
    for r, row in enumerate(drawn.cells):
        for c, cell in enumerate(row):
            if cell not in unmarked and (r, c) != maze.start and not maze.is_exit((r, c)):
                kinds[cell].add((r, c))
    return dict(sorted(kinds.items(), key=lambda kind: -len(kind[1])))


def _mark_on_a_wall(maze: Maze, kinds: Marks, base: int) -> Fault | None:
    """The border may have symbols of its own, but nothing belongs on a wall inside it."""
    for row, col in sorted(set().union(*kinds.values())):
        if maze.grid[row][col] and 0 < row < maze.rows - 1 and 0 < col < maze.cols - 1:
            return through_a_wall((row, col), position((row, col), base))
    return None


def _numbers(kinds: Marks) -> dict[Pos, int]:
    cells = [cell for cell in kinds if cell.isdecimal() and len(cell) < 10]
    return {tile: int(cell) for cell in cells for tile in kinds[cell]}


def _is_table_of_distances(kinds: Marks) -> bool:
    """As breadth-first search leaves it: numbers recur, and those side by side differ by one."""
    numbers = _numbers(kinds)
    sides = ((n, numbers.get(beside(t, step))) for t, n in numbers.items() for step in "rd")
    gaps = {abs(n - other) for n, other in sides if other is not None}
    values = len(set(numbers.values()))
    # Equal neighbours need diagonal steps. Among few values, they are a route's marks instead.
    return values < len(numbers) and (gaps == {1} or (gaps <= {0, 1} and values > 3))


def _choices(kinds: Marks) -> list[set[str]]:
    """Which marks might be the route, likeliest first."""
    each_alone = [{cell} for cell in kinds if cell not in _ARROWS]
    if arrows := set(kinds) & set(_ARROWS):
        return [arrows, *each_alone]
    if len(kinds) <= 3 and max(map(len, kinds.values())) > 1:
        return each_alone
    # A line of box characters; or numbered steps, perhaps beside dead ends.
    steps = {cell for cell in kinds if cell.isdecimal() and len(kinds[cell]) == 1}
    return [set(kinds), *([steps] if steps else []), *each_alone]


# The order in which it passes them


def _claim(maze: Maze, marks: Marks, task: Task) -> Claim:
    tiles = set().union(*marks.values())
    arrows = {tile: _ARROWS[cell] for cell in marks if cell in _ARROWS for tile in marks[cell]}
    shown = " ".join(sorted(marks)[:4]) + (" ..." if len(marks) > 4 else "")
    read_as = tr("a grid with the route marked {marks}", marks=shown)
    numbers = _numbers(marks)
    conventions = _of_arrows(arrows) if arrows else _of_numbers(numbers, task)
    path, fault = _route_through(maze, tiles, conventions, arrows, task.base or 0)
    if fault and not arrows and (slanting := _slanting(maze, tiles, path, task)):
        path, fault = slanting, first_fault(maze, Claim(slanting, read_as), task)
    if task.diagonal and len(set(numbers.values())) == len(tiles) > 1:
        for inner in (sorted(tiles, key=numbers.__getitem__)[::way] for way in (1, -1)):
            if not first_fault(maze, Claim(in_order := [path[0], *inner, path[-1]], ""), task):
                path = in_order
    if not (fault or _are_in_step(numbers, path)):
        fault = unsure(tr("the numbers on its grid are neither directions nor a count"))
    return Claim(
        path, read_as, fault=fault, is_unordered=not arrows and len(set(numbers.values())) < 2
    )


def _are_in_step(numbers: dict[Pos, int], path: list[Pos]) -> bool:
    """One mark, a count that may wrap at 10, or a number for the way out of or into each tile."""
    along = [numbers[tile] for tile in path if tile in numbers]
    if len({(b - a) % 10 for a, b in pairwise(along)}) < 2:
        return True
    steps = steps_along(path)
    return any(is_one_to_one(set(zip(along, meant, strict=False))) for meant in (steps[1:], steps))


def _of_arrows(arrows: dict[Pos, str]) -> list[Allows]:
    """An arrow shows the way on, the way by which it came, or the way back."""
    return [
        lambda tile, step: arrows.get(tile, step) == step,
        lambda tile, step: arrows.get(beside(tile, step), step) == step,
        lambda tile, step: arrows.get(beside(tile, step), OPPOSITE[step]) == OPPOSITE[step],
    ]


def _of_numbers(numbers: dict[Pos, int], task: Task) -> list[Allows]:
    """Numbered steps count up or down. A few kinds of number may stand for directions instead."""

    def in_turn(one: Pos, other: Pos) -> bool:
        first, second = numbers.get(one), numbers.get(other)
        return first is None or second is None or first < second or (first, second) == (9, 0)

    if task.diagonal or len(set(numbers.values())) <= len(DIRECTIONS):
        return [lambda tile, step: True]
    return [
        lambda tile, step: in_turn(tile, beside(tile, step)),
        lambda tile, step: in_turn(beside(tile, step), tile),
    ]


def _slanting(maze: Maze, tiles: set[Pos], way: list[Pos], task: Task) -> list[Pos] | None:
    """Without --diagonal this only names the fault, so it is not worth much of a search."""
    if task.diagonal:
        return diagonal_route_over(maze, tiles)
    if not maze.is_exit(way[-1]) and len(tiles) <= 40:
        with suppress(Unreadable):
            return diagonal_route_over(maze, tiles)
    return None


def _route_through(
    maze: Maze, tiles: set[Pos], conventions: list[Allows], arrows: dict[Pos, str], base: int
) -> tuple[list[Pos], Fault | None]:
    """The route over exactly `tiles`; or as much of one as there is, and its fault."""
    way = _nearest_to_a_route(maze, tiles)
    if walled := [tile for tile in [*way, *sorted(tiles)] if not maze.is_open(tile)]:
        return way, through_a_wall(walled[0], position(walled[0], base))
    if not maze.is_exit(way[-1]):
        text = tr("the marks break off at {tile}", tile=position(way[-1], base))
        return way, Fault(Mistake.ENDS, text, way[-1])
    for allows in conventions:
        if path := _in_order(maze, tiles, allows):
            return path, None
    astray = _astray(tiles, way, arrows)
    text = tr("the marks are not one route; they go astray at {tile}", tile=position(astray, base))
    return way, Fault(Mistake.DEAD_END, text, astray)


def _astray(tiles: set[Pos], way: list[Pos], arrows: dict[Pos, str]) -> Pos:
    off = tiles.difference(way)
    tips = [t for t in sorted(off) if sum(beside(t, step) in tiles for step in DIRECTIONS) < 2]
    wrong = (
        a
        for a, b in pairwise(way)
        if arrows.get(a) not in (None, DIRECTION_OF[b[0] - a[0], b[1] - a[1]])
    )
    return next(iter(tips or sorted(off)), None) or next(wrong, way[-1])


def _nearest_to_a_route(maze: Maze, tiles: set[Pos]) -> list[Pos]:
    """The shortest way over the marks to an exit, or else to the furthest one in reach."""
    came_from, queue = {maze.start: maze.start}, [maze.start]
    for here in queue:
        if maze.is_exit(here):
            break
        for near in (beside(here, step) for step in DIRECTIONS):
            if near not in came_from and (near in tiles or maze.is_exit(near)):
                came_from[near] = here
                queue.append(near)
    way = [here]
    while way[-1] != maze.start:
        way.append(came_from[way[-1]])
    return way[::-1]


def _in_order(maze: Maze, tiles: set[Pos], allows: Allows) -> list[Pos] | None:
    """A grid does not show the order of its marks. Backtracking's own order is tried first."""

    def onward(here: Pos, left: set[Pos], order: str) -> list[Pos]:
        ahead = (beside(here, step) for step in order if allows(here, step))
        return [tile for tile in ahead if (tile in left if left else maze.is_exit(tile))]

    for order in map("".join, permutations(DIRECTIONS)):
        path, left = [maze.start], set(tiles)
        while not maze.is_exit(path[-1]) and (ahead := onward(path[-1], left, order)):
            path.append(ahead[0])
            left.discard(ahead[0])
        if maze.is_exit(path[-1]):
            return path
    if not _could_be_one_route(maze, tiles):
        return None
    path, left = [maze.start], set(tiles)
    untried = [onward(maze.start, left, DIRECTIONS)]
    for _ in range(_PATIENCE + 2 * len(tiles)):
        if not untried:
            return None
        if not untried[-1]:
            untried.pop()
            left.add(path.pop())
            continue
        path.append(untried[-1].pop())
        left.discard(path[-1])
        if maze.is_exit(path[-1]):
            return path
        # The tile with the fewest ways on is taken first, or it would be stranded.
        ahead = onward(path[-1], left, DIRECTIONS)
        untried.append(
            sorted(ahead, key=lambda t: -sum(beside(t, step) in left for step in DIRECTIONS))
        )
    raise Unreadable(tr("the marks are too tangled to follow; print the route as a list"))


def _could_be_one_route(maze: Maze, tiles: set[Pos]) -> bool:
    """Each tile needs a way in and out, and a route alternates like a chessboard's colours."""
    ends = {maze.start, *maze.exits}
    for tile in tiles:
        if sum(near in tiles or near in ends for near in (beside(tile, s) for s in DIRECTIONS)) < 2:
            return False
    unlike_start = sum((sum(tile) + sum(maze.start)) % 2 for tile in tiles)
    has_exit = any((sum(goal) + sum(maze.start) + len(tiles)) % 2 for goal in maze.exits)
    return has_exit and unlike_start == (len(tiles) + 1) // 2
