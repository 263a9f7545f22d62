"""A search, told in words."""

from collections.abc import Iterator

from mousemaze.maze import DIRECTION_OF, DIRECTIONS, Maze, Pos
from mousemaze.solve.grid import checked_directions
from mousemaze.solve.recording import Recording
from mousemaze.solve.route_recording import MOST_STEPS, RouteRecording
from mousemaze.solve.searches import Search, Store, search_named
from mousemaze.solve.tiles import Pop, Push, Take
from mousemaze.text.language import tr
from mousemaze.text.phrases import direction_name, move_count, position, short_count


def narrate(recording: Recording | RouteRecording, step: int, base: int = 0) -> str:
    """What that step did."""
    tile = position(recording.tile_in_hand(step), base)
    if step == 0:
        return tr("Start at {tile}.", tile=tile)
    if isinstance(recording, RouteRecording):
        return _narrate_all_routes(recording, step, base)
    if recording.is_complete and step == recording.last_step:
        return tr("Found the exit!") if recording.route else tr("Nothing left to try: no route.")
    match recording.step_at(step):
        case Push():
            return _narrate_push(recording, step, tile)
        case Pop():
            return tr("Dead end: pop, back to {tile}.", tile=tile)
        case Take(_, new) if recording.search.store is Store.STACK:
            return tr("Pop {tile}; push {n} new.", tile=tile, n=len(new))
        case Take(_, new):
            return tr("Take {tile}; queue {n} new.", tile=tile, n=len(new))


def _narrate_all_routes(recording: RouteRecording, step: int, base: int) -> str:
    done = recording.step_at(step)
    tile = position(done.tile, base)
    if recording.is_cut_short and step == recording.last_step:
        return tr("Stopped at the limit of {n} steps.", n=f"{MOST_STEPS:,}")
    if route := recording.route_at(step):
        number, moves = recording.routes_by(step), move_count(route.moves)
        return tr("That is route {n}, of {moves}. Now back, for more.", n=number, moves=moves)
    if not recording.size(step):
        return tr("The stack is empty: every way has been tried.")
    if isinstance(done, Pop):
        return tr("Pop {tile}, and take its mark back.", tile=tile)
    return _narrate_push(recording, step, tile)


def _narrate_push(recording: Recording | RouteRecording, step: int, tile: str) -> str:
    return tr("Go {way}: push {tile}.", way=direction_name(facing(recording, step)), tile=tile)


def progress_of(recording: Recording | RouteRecording, step: int) -> str:
    if isinstance(recording, RouteRecording):
        return tr("routes: {n}", n=f"{recording.routes_by(step):,}")
    return tr("{n} visited", n=f"{recording.visited(step):,}")


def facing(recording: Recording | RouteRecording, step: int) -> str:
    """The direction in which that step went, or right if it was a jump."""
    before, after = recording.tile_in_hand(max(0, step - 1)), recording.tile_in_hand(step)
    return DIRECTION_OF.get((after[0] - before[0], after[1] - before[1]), "r")


def totals_of(recording: Recording | RouteRecording) -> str:
    if isinstance(recording, RouteRecording):
        return short_count(recording.routes_by(recording.last_step), not recording.is_cut_short)
    visited = progress_of(recording, recording.last_step)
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
