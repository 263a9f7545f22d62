"""The one place that decides what the symbols mean.

A grid of 0 and 1 follows one fixed rule. For any other it proposes a few choices of wall, reads
the maze under each, and keeps the one that the evidence favours. The notes say what was inferred,
and name any other reading that came close.
"""

import shlex
from dataclasses import dataclass

from mousemaze.files.document import EndsUnknown, Overrides
from mousemaze.files.lines import half_width
from mousemaze.maze import Maze, MazeError
from mousemaze.reader import evidence
from mousemaze.reader.ends import Ends, find_ends
from mousemaze.reader.markers import Markers, choose_markers
from mousemaze.reader.symbols import Symbols
from mousemaze.solve.tuned import shortest_route
from mousemaze.text.language import tr
from mousemaze.text.phrases import first_few

# The wall and floor of our own format and of the classroom's, which need no note.
_USUAL = (("#", " ."), ("1$", "08"))
_RARE = 2  # A symbol that occurs no oftener may be a slip.
_MOST_PROPOSED = 4
_OUT_OF_THE_RUNNING = 9.0  # points behind, before the ends and the route are looked at
_PLAUSIBLE = 2.0  # points behind
_MOST_TILES_FLOODED = 300_000  # In a larger grid the border is evidence enough.
_LEAST_FLOOR = 0.4  # of the inside. Fewer 1s are obstacles on open ground, not passages.
_NO_ENDS, _END_ON_A_WALL = -3.0, -5.0


@dataclass(frozen=True)
class _Reading:
    walls: str
    markers: Markers
    ends: Ends | MazeError


def read_maze(symbols: Symbols, given: Overrides, notes: list[str]) -> Maze:
    known = _named_walls(symbols, given.walls) if given.walls else symbols.walls
    if known or given.walls:
        reading, rival = _read_as(symbols, known, given), None
    elif _is_binary(symbols):
        reading, rival = _read_binary(symbols, given)
    else:
        reading, rival = _weigh(symbols, given)
    advice = rival and tr(
        "It could also be read with {walls} as wall: use --walls={option}",
        walls=_listed(symbols, rival),
        option=_as_option(symbols, rival),
    )
    ends = (None if given.walls else _stray_symbol(symbols, reading)) or reading.ends
    if isinstance(ends, MazeError):
        ends.cause += f". {advice}" if advice else ""
        raise ends
    is_inferred = not (known or given.walls)
    if note := _legend_note(symbols, reading, is_inferred, in_doubt=bool(rival)):
        notes.append(note)
    notes += [*ends.notes, *([advice] if advice else [])]
    return ends.maze


def _named_walls(symbols: Symbols, option: str) -> str:
    """The option's characters; or, in a grid with cells such as -1, its words between commas."""
    words = half_width(option).split(",")
    if set(words) & set(symbols.spellings.values()):
        return "".join(symbol for symbol in symbols.counts if symbols.spelt(symbol) in words)
    return half_width(option)


def _read_as(symbols: Symbols, walls: str, given: Overrides) -> _Reading:
    grid, markers = symbols.tiles(walls), choose_markers(symbols, walls)
    try:
        return _Reading(walls, markers, find_ends(grid, symbols, walls, markers, given))
    except MazeError as error:
        return _Reading(walls, markers, error)


def _is_binary(symbols: Symbols) -> bool:
    """A grid of 0 and 1, bare or with the usual markers: the assignment's own format."""
    markers, others = choose_markers(symbols, "1"), set(symbols.counts) - set("01")
    is_marked = others <= set(markers.start + markers.exits)
    return is_marked and (markers.is_usual or others <= set("23")) and others != set(symbols.counts)


def _read_binary(symbols: Symbols, given: Overrides) -> tuple[_Reading, str | None]:
    """1 is wall unless the file rules that out. Having no route never does."""
    usual = _read_as(symbols, "1", given)
    said = evidence.by_remarks(symbols, "1")
    if said > 0 or (not said and _has_border(symbols, "1") and isinstance(usual.ends, Ends)):
        return usual, None
    swapped = _read_as(symbols, "0", given)
    if said < 0 or (
        isinstance(swapped.ends, Ends)
        and (_ends_stand_on_1(symbols, given, usual, swapped.ends.maze) or _is_maze_of_1s(symbols))
    ):
        return swapped, "1"
    is_plausible = isinstance(swapped.ends, Ends) and _weigh(symbols, given)[1] is not None
    return usual, "0" if is_plausible else None


def _has_border(symbols: Symbols, walls: str) -> bool:
    return evidence.by_border(symbols, walls) >= 1


def _ends_stand_on_1(symbols: Symbols, given: Overrides, usual: _Reading, swapped: Maze) -> bool:
    """Those that are stated, or else the two corners, unless these are part of a border."""
    rows, facts = symbols.rows, symbols.facts
    stated = bool(given.start or facts.start), bool(given.exits or facts.exits)
    if any(stated):
        misfit = not isinstance(usual.ends, Ends | EndsUnknown)
        return misfit and (all(stated) or not _has_border(symbols, "1"))
    if usual.markers.start or usual.markers.exits or rows[0][0] + rows[-1][-1] != "11":
        return False
    # Four corners of 1 may be all that is left of a border, unless a way of 1s joins the ends.
    is_cornered = rows[0][-1] + rows[-1][0] == "11" and not shortest_route(swapped)
    return not (is_cornered or _has_border(symbols, "1"))


def _is_maze_of_1s(symbols: Symbols) -> bool:
    """From 7x7 up: a border of 0, closed but for its gates, round 1s that all connect."""
    height, width, border = len(symbols.rows), len(symbols.rows[0]), evidence.border_of(symbols)
    passages = height * width - symbols.counts.get("0", 0)
    return (
        min(height, width) >= 7
        and len(border) - border.count("0") <= max(2, len(border) / 20)
        and passages >= _LEAST_FLOOR * (height - 2) * (width - 2)
        and evidence.is_one_piece(symbols, "0")
    )


def _proposals(symbols: Symbols) -> list[str]:
    """Each likely symbol as wall, alone or with others. The most customary comes first."""
    counts, border = symbols.counts, evidence.border_of(symbols)
    for walls, floor in _USUAL:
        markers = choose_markers(symbols, walls)
        is_usual = set(counts) <= set(walls + floor + markers.start + markers.exits)
        if is_usual and markers.is_usual and ("#" in walls or "$" in counts):
            return [walls]
    looks = {symbol: evidence.looks(symbols, symbol) for symbol in counts}
    exits = choose_markers(symbols, "").exits
    common = [s for s in counts if counts[s] > _RARE and looks[s] > -4 and s not in exits]
    common += [s for s in "01" if s not in common and set("01") <= set(counts)]
    # A rare symbol is wall only if it looks it, and no common one does. Box corners are few.
    has_wall = any(looks[s] > 0 for s in common)
    likely = common + [
        s for s in counts if s not in common and looks[s] >= 1 and (not has_wall or "─" <= s <= "▟")
    ]
    # A symbol that only draws the border is wall, whatever else is.
    frame = "".join(s for s in likely if counts[s] <= border.count(s) > len(border) / 2)
    frame = frame if len(likely) > 2 else ""
    mains = [s for s in likely if s not in frame][:_MOST_PROPOSED]
    wall_like = "".join(s for s in likely if looks[s] >= 3)
    choices = [main + frame for main in mains] + [main + frame + wall_like for main in mains]
    choices += [one + more + frame for one in mains[:2] for more in mains[2:] if looks[more] >= 0]
    if not mains or (len(mains) == 1 and looks[mains[0]] <= 0):
        choices.append(frame)
    could_be_floor = {s for s in counts if counts[s] > _RARE or looks[s] < 0 or s in common}
    choices = [walls for walls in choices if could_be_floor - set(walls)] or choices
    unique = {frozenset(walls): "".join(dict.fromkeys(walls)) for walls in reversed(choices)}
    return sorted(unique.values(), key=lambda walls: -evidence.by_custom(symbols, walls))


def _weigh(symbols: Symbols, given: Overrides) -> tuple[_Reading, str | None]:
    """The best reading, and the walls of another if that is plausible too."""
    sources = evidence.by_custom, evidence.by_remarks, evidence.by_border
    points = {walls: sum(by(symbols, walls) for by in sources) for walls in _proposals(symbols)}
    customary, lead = next(iter(points)), max(points.values())
    running = [walls for walls in points if points[walls] > lead - _OUT_OF_THE_RUNNING]
    readings = {walls: _read_as(symbols, walls, given) for walls in running}
    for walls in running if len(running) > 1 else ():
        points[walls] += _by_ends(symbols, readings[walls])
    best, *others = sorted(running, key=lambda walls: -points[walls])
    rivals = [walls for walls in others if points[walls] > points[best] - _PLAUSIBLE]
    rivals += [customary] * (customary != best)
    if others and _is_shaky(symbols, readings[best], readings[others[0]]):
        rivals.append(others[0])
    return readings[best], next(filter(None, rivals), None)


def _is_shaky(symbols: Symbols, best: _Reading, second: _Reading) -> bool:
    """With no border to vouch for it, a reading is in doubt if it has no route, or if its ends
    are picked from many gaps."""
    if evidence.by_border(symbols, best.walls) >= 3 or isinstance(second.ends, MazeError):
        return False
    if isinstance(best.ends, MazeError) or not _is_small(best.ends.maze):
        return isinstance(best.ends, MazeError)
    gaps = sum(symbol not in best.walls for symbol in evidence.border_of(symbols))
    if best.ends.doubt > 1 and gaps > 4:
        return True
    return not shortest_route(best.ends.maze)


def _by_ends(symbols: Symbols, reading: _Reading) -> float:
    ends = reading.ends
    if isinstance(ends, MazeError):
        return _NO_ENDS if isinstance(ends, EndsUnknown) else _END_ON_A_WALL
    # Many gaps are no surprise in a border that is plainly a wall, as in the classroom's mazes.
    doubt = ends.doubt if evidence.by_border(symbols, reading.walls) < 2 else min(ends.doubt, 1)
    return (evidence.by_connection(ends.maze) if _is_small(ends.maze) else 0) - doubt


def _is_small(maze: Maze) -> bool:
    return maze.rows * maze.cols <= _MOST_TILES_FLOODED


def _floor_of(symbols: Symbols, reading: _Reading) -> list[str]:
    taken = reading.walls + reading.markers.start + reading.markers.exits
    return [symbol for symbol in symbols.counts if symbol not in taken]


def _could_lie_on_the_floor(symbol: str, symbols: Symbols) -> bool:
    """A capital (or a key to its door), a digit or an emoji."""
    is_capital_or_key = symbol.isalpha() and symbol.upper() in symbols.counts
    return is_capital_or_key or symbol.isdigit() or symbol > "\xff"


def _stray_symbol(symbols: Symbols, reading: _Reading) -> MazeError | None:
    """A rare symbol could be wall or floor, unless the file plainly draws things on its floor,
    as it does when it marks the start or a route."""
    floor, counts = _floor_of(symbols, reading), symbols.counts
    strays = [symbol for symbol in floor[1:] if counts[symbol] <= _RARE and symbol not in " .01"]
    if reading.markers.start or sum(counts[symbol] > _RARE for symbol in floor) > 1:
        strays = [symbol for symbol in strays if not _could_lie_on_the_floor(symbol, symbols)]
    if strays:
        row, col = symbols.find("".join(strays), most=1)[0]
        stray = symbols.rows[row][col]
        cause = tr(
            "unknown symbol {symbol}; name the walls with --walls={floor} if it is floor, "
            "or --walls={wall} if it is wall",
            symbol=_listed(symbols, stray),
            floor=_as_option(symbols, reading.walls or "#"),
            wall=_as_option(symbols, reading.walls + stray),
        )
        return symbols.error(cause, (row, col))
    common = sum(counts.get(symbol, 0) for symbol in {*reading.walls, *floor[:3]})
    if len(floor) > 5 and common < 0.75 * sum(counts.values()):
        cause = tr("no symbols stand out as wall and floor; name the walls with --walls")
        return symbols.error(cause, (0, 0))
    return None


def _legend_note(symbols: Symbols, reading: _Reading, is_inferred: bool, in_doubt: bool) -> str:
    markers, floor = reading.markers, "".join(_floor_of(symbols, reading))
    walls = "".join(symbol for symbol in reading.walls if symbol in symbols.counts)
    is_usual = any(set(walls) <= set(w) and set(floor) <= set(f) for w, f in _USUAL)
    is_usual &= "8" not in floor or markers.start == "*"
    parts = []
    if is_inferred and (in_doubt or not is_usual):
        parts += [(tr("wall"), walls), (tr("floor"), floor)]
    if not markers.is_usual:
        parts += [(tr("entrance"), markers.start), (tr("exit"), markers.exits)]
    legend = "; ".join(f"{meaning} {_listed(symbols, found)}" for meaning, found in parts if found)
    return legend and tr("The symbols were read as: {legend}.", legend=legend)


def _listed(symbols: Symbols, found: str) -> str:
    shown = [
        f"'{symbols.spelt(s)}'" if symbols.spelt(s).isprintable() else f"U+{ord(s):04X}"
        for s in found
    ]
    return first_few(shown, 6)


def _as_option(symbols: Symbols, walls: str) -> str:
    words = [word for word in map(symbols.spelt, walls) if word.isprintable()]
    return shlex.quote(("," if any(len(word) > 1 for word in words) else "").join(words))
