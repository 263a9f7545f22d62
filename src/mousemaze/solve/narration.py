"""A search, told in words."""

from collections.abc import Iterator

from mousemaze.maze import DIRECTION_OF, DIRECTIONS, Maze, Pos
from mousemaze.solve.grid import checked_directions
from mousemaze.solve.recording import Recording
from mousemaze.solve.searches import Search, Store, search_named
from mousemaze.solve.tiles import Pop, Push, Take
from mousemaze.text.language import tr
from mousemaze.text.phrases import direction_name, move_count, position


def narrate(recording: Recording, step: int, base: int = 0) -> str:
    """What that step did."""
    tile = position(recording.tile_in_hand(step), base)
    if step == 0:
        return tr("Start at {tile}.", tile=tile)
    if recording.is_complete and step == recording.last_step:
        return tr("Found the exit!") if recording.route else tr("Nothing left to try: no route.")
    match recording.step_at(step):
        case Push():
            way = direction_name(facing(recording, step))
            return tr("Go {way}: push {tile}.", way=way, tile=tile)
        case Pop():
            return tr("Dead end: pop, back to {tile}.", tile=tile)
        case Take(_, new) if recording.search.store is Store.STACK:
            return tr("Pop {tile}; push {n} new.", tile=tile, n=len(new))
        case Take(_, new):
            return tr("Take {tile}; queue {n} new.", tile=tile, n=len(new))


def facing(recording: Recording, step: int) -> str:
    """The direction in which that step went, or right if it was a jump."""
    before, after = recording.tile_in_hand(max(0, step - 1)), recording.tile_in_hand(step)
    return DIRECTION_OF.get((after[0] - before[0], after[1] - before[1]), "r")


def totals_of(recording: Recording) -> str:
    visited = tr("{n} visited", n=f"{recording.visited(recording.last_step):,}")
    return f"{visited}, {move_count(recording.route.moves) if recording.route else tr('no route')}"


def search_steps(
    maze: Maze, method: str = "dfs", directions: str = DIRECTIONS
) -> Iterator[tuple[str, Pos]]:
    """Each ("push", tile) and ("pop", tile) of a search, lazily. A queue has them too."""
    return pushes_and_pops(maze, search_named(method), checked_directions(directions))


def pushes_and_pops(maze: Maze, search: Search, directions: str) -> Iterator[tuple[str, Pos]]:
    yield "push", maze.start
    for step in search.steps(maze, directions):
        match step:
            case Push(tile):
                yield "push", tile
            case Pop(tile):
                yield "pop", tile
            case Take(tile, new):
                yield "pop", tile
                yield from (("push", neighbour) for neighbour in new)


def step_line(search: Search, action: str, tile: Pos, base: int) -> str:
    """Chinese has other words for a queue than for a stack, so the two have their own messages."""
    place = position(tile, base)
    if search.store is Store.STACK:
        return tr("push {tile}", tile=place) if action == "push" else tr("pop {tile}", tile=place)
    return (
        tr("push {queued}", queued=place) if action == "push" else tr("pop {queued}", queued=place)
    )
