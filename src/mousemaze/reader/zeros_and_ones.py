"""Grids of 0 and 1. In the assignment's own, 1 is wall; elsewhere it is as often the floor."""

from math import comb

from mousemaze.files.doubts import Overrides
from mousemaze.maze import DIRECTIONS, Maze
from mousemaze.reader import evidence
from mousemaze.reader.ends import Ends, EndsUnknown
from mousemaze.reader.markers import choose_markers
from mousemaze.reader.reading import Reading
from mousemaze.reader.remarks import said_about
from mousemaze.reader.symbols import Symbols
from mousemaze.solve.tiles import neighbours

# A border that is less likely than this was drawn on purpose.
_BY_CHANCE, _BY_CHANCE_WITH_GOOD_ENDS = 0.001, 0.05
_LEAST_SIDE = 7  # of a maze with 0 as wall; a smaller one is too often only a sparse grid
_LEAST_FLOOR = 0.4  # of the inside. Fewer 1s are obstacles on open ground, not passages.


def is_binary(symbols: Symbols) -> bool:
    """Bare, or with the usual markers."""
    markers, others = choose_markers(symbols, "1"), set(symbols.counts) - set("01")
    is_marked = others <= set(markers.start + markers.exits)
    return is_marked and (markers.is_usual or others <= set("23")) and others != set(symbols.counts)


def read_binary(symbols: Symbols, given: Overrides) -> tuple[Reading, Reading | None]:
    """The best reading, and the other one too if that is plausible."""
    usual, swapped = Reading(symbols, "1", given), Reading(symbols, "0", given)
    said = said_about(symbols)
    if said.is_whole and "1" in said.walls:
        return usual, None
    if said.is_whole and said.agreement("0") > 0:
        is_sure = "0" in said.walls and not _has_true_border(usual)
        return swapped, None if is_sure else usual
    if not swapped.maze:
        return usual, swapped if _is_a_burrow(symbols) else None
    if _stated_ends_stand_on_1(usual, swapped) or _is_maze_of_1s(swapped):
        return swapped, usual
    is_plausible = said.agreement("0") > 0 or _could_be_swapped(usual, swapped)
    return usual, swapped if is_plausible else None


def through_the_1s(usual: Reading) -> Reading | None:
    """With 0 as wall, if the 1s then lead from corner to corner, and are not just a border."""
    symbols = usual.symbols
    corners = symbols.rows[0][0] + symbols.rows[-1][-1]
    if usual.walls != "1" or set(symbols.counts) != set("01") or corners != "11":
        return None
    is_large = min(len(symbols.rows), len(symbols.rows[0])) >= _LEAST_SIDE
    if "0" not in evidence.border_of(symbols) or (is_large and _has_true_border(usual)):
        return None
    swapped = Reading(symbols, "0", usual.given)
    return swapped if swapped.has_route else None


def is_the_assignments(reading: Reading) -> bool:
    """0 and 1 alone, inside a border of 1 or from corner to corner. It may well have no route."""
    symbols = reading.symbols
    if reading.walls != "1" or not set(symbols.counts) <= set("01"):
        return False
    return symbols.rows[0][0] + symbols.rows[-1][-1] == "00" or _has_true_border(reading)


def _could_be_swapped(usual: Reading, swapped: Reading) -> bool:
    if _is_a_burrow(swapped.symbols):
        return True
    if is_the_assignments(usual) or _has_true_border(usual):
        return False
    if not isinstance(usual.ends, Ends) or any(doubt.is_real for doubt in usual.ends.doubts):
        return True
    has_ends = all(_stated_ends(usual)) or (usual.markers.start and usual.markers.exits)
    return not has_ends or (swapped.has_route and not usual.has_route)


def _stated_ends(reading: Reading) -> tuple[bool, bool]:
    given, facts = reading.given, reading.symbols.facts
    return bool(given.start or facts.start), bool(given.exits or facts.exits)


def _stated_ends_stand_on_1(usual: Reading, swapped: Reading) -> bool:
    stated = _stated_ends(usual)
    if not any(stated) or isinstance(usual.ends, EndsUnknown):
        return False
    if isinstance(usual.ends, Ends) and isinstance(swapped.ends, Ends):
        return usual.ends.has_misfit and not swapped.ends.has_misfit and not _has_true_border(usual)
    return all(stated) or not _has_true_border(usual)


def _has_true_border(usual: Reading) -> bool:
    """Where 1 is floor, the outer tiles of a small array may all be 1 too, but only by chance."""
    symbols, rows = usual.symbols, usual.symbols.rows
    height, width, border = len(rows), len(rows[0]), evidence.border_of(symbols)
    corners = rows[0][0] + rows[0][-1] + rows[-1][0] + rows[-1][-1]
    if min(height, width) < 3 or "0" in corners or evidence.by_border(symbols, "1") <= 0:
        return False
    inside = (height - 2) * (width - 2)
    share = (symbols.counts.get("1", 0) - border.count("1") + 1) / (inside + 2)
    chance = _chance_of_so_few(len(border) - border.count("1"), len(border), share)
    if min(height, width) < 5 and chance >= _BY_CHANCE:  # So small that the routes must decide.
        return usual.has_route and not Reading(symbols, "0", usual.given).has_route
    if usual.maze and _ends_are_well_placed(usual.maze):
        return chance < _BY_CHANCE_WITH_GOOD_ENDS or usual.has_route
    return chance < _BY_CHANCE


def _chance_of_so_few(gaps: int, tiles: int, share: float) -> float:
    """That at most `gaps` of so many tiles are not 1, if each is 1 with the chance `share`."""
    tiles, gaps = min(tiles, 200), gaps * min(tiles, 200) // tiles  # More would overflow.
    return sum(comb(tiles, n) * (1 - share) ** n * share ** (tiles - n) for n in range(gaps + 1))


def _ends_are_well_placed(maze: Maze) -> bool:
    """Far apart and open to the inside, as a maze's are and two chance gaps seldom are."""
    (row, col), (exit_row, exit_col) = ends = maze.start, maze.exits[-1]
    is_far = 2 * (abs(row - exit_row) + abs(col - exit_col)) >= maze.rows + maze.cols - 2
    return is_far and all(neighbours(maze, end, DIRECTIONS) for end in ends)


def _is_maze_of_1s(swapped: Reading) -> bool:
    """A border of 0, closed but for its gates, round 1s that all connect or join the ends."""
    symbols = swapped.symbols
    height, width, border = len(symbols.rows), len(symbols.rows[0]), evidence.border_of(symbols)
    passages = height * width - symbols.counts.get("0", 0)
    return (
        min(height, width) >= _LEAST_SIDE
        and len(border) - border.count("0") <= max(2, len(border) / 20)
        and passages >= _LEAST_FLOOR * (height - 2) * (width - 2)
        and (swapped.has_route or evidence.is_one_piece(symbols, "0"))
    )


def _is_a_burrow(symbols: Symbols) -> bool:
    """1s that wind through the 0s in one piece, and reach the border at only a few places."""
    side, border = min(len(symbols.rows), len(symbols.rows[0])), evidence.border_of(symbols)
    gates = len(border) - border.count("0")
    is_long = symbols.counts.get("1", 0) >= gates + side + 1
    has_ends = gates >= 2 or len(symbols.counts) > 2  # or markers
    return side >= 6 and gates <= 4 and has_ends and is_long and evidence.is_one_piece(symbols, "0")
