"""The one place that decides what the symbols mean.

A grid of 0 and 1 follows one fixed rule. For any other it proposes a few choices of wall, reads
the maze under each, and keeps the one that the evidence favours. Its doubts say what was
inferred, and name any other reading that came close.
"""

import shlex
from collections.abc import Iterator
from dataclasses import dataclass, replace

from mousemaze.files.doubts import Doubt, Overrides, Unclear
from mousemaze.files.lines import half_width
from mousemaze.maze import Maze, MazeError
from mousemaze.reader import evidence
from mousemaze.reader.ends import Ends, EndsUnknown, doubt_about, find_ends
from mousemaze.reader.markers import Markers, choose_markers
from mousemaze.reader.symbols import Symbols
from mousemaze.solve.tuned import shortest_route
from mousemaze.text.language import tr
from mousemaze.text.phrases import first_few

# The wall and floor of our own format and of the classroom's, which need no note.
_USUAL = (("#", " ."), ("1$", "08"))
_RARE = 2  # A symbol that occurs no oftener may be a slip.
_MOST_PROPOSED = 4
_MOST_TILES_FLOODED = 300_000  # In a larger grid the border is evidence enough.
_LEAST_FLOOR = 0.4  # of the inside. Fewer 1s are obstacles on open ground, not passages.


@dataclass(frozen=True)
class _Reading:
    walls: str
    markers: Markers
    ends: Ends | MazeError


def read_maze(symbols: Symbols, given: Overrides, doubts: list[Doubt]) -> Maze:
    """`doubts` gains those about the legend and the ends, also if the maze is refused."""
    known = _named_walls(symbols, given.walls) if given.walls else symbols.walls
    if known or given.walls:
        reading, rival = _read_as(symbols, known, given), None
    else:
        reading, rival = (_read_binary if _is_binary(symbols) else _weigh)(symbols, given)
    ends = (None if given.walls else _stray_symbol(symbols, reading, given)) or reading.ends
    doubts += _legend_doubts(symbols, reading, not (known or given.walls), bool(rival), given)
    doubts += ends.doubts if isinstance(ends, Ends) else []
    if rival:
        is_real = not _is_settled_by_rule(symbols, reading) or any(d.is_real for d in doubts)
        text = tr("It could also be read with {walls} as wall.", walls=_listed(symbols, rival))
        advice = tr(
            "For that, use --walls={option}", option=shlex.quote(_as_option(symbols, rival))
        )
        doubts.append(Doubt(text, advice, (_with_walls(given, symbols, rival),), is_real))
    if isinstance(ends, MazeError):
        ends.cause += f". {doubts[-1].note}" if rival else ""
        raise ends
    return ends.maze


def _with_walls(given: Overrides, symbols: Symbols, walls: str) -> Overrides:
    return replace(given, walls=_as_option(symbols, walls))


def _named_walls(symbols: Symbols, option: str) -> str:
    """The option's characters; or, in a grid with cells such as -1, its words between commas."""
    words = half_width(option).split(",")
    if set(words) & set(symbols.spellings.values()):
        return "".join(symbol for symbol in symbols.counts if symbols.spelt(symbol) in words)
    return half_width(option)


def _read_as(symbols: Symbols, walls: str, given: Overrides) -> _Reading:
    markers = choose_markers(symbols, walls)
    try:
        return _Reading(walls, markers, find_ends(symbols, walls, markers, given))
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


def _is_settled_by_rule(symbols: Symbols, reading: _Reading) -> bool:
    """So that nobody need be asked. But 1s that join both markers in one piece look like a maze."""
    is_marked = reading.markers.start and reading.markers.exits
    if not _is_binary(symbols) or reading.walls != "1":
        return False
    return not (is_marked and evidence.is_one_piece(symbols, "0"))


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
    """Choices of wall, the most customary first."""
    if walls := _usual_walls(symbols):
        return [walls]
    looks = {symbol: evidence.looks(symbols, symbol) for symbol in symbols.counts}
    likely = _likely_walls(symbols, looks)
    frame = _frame(symbols, likely, looks)
    mains = [s for s in likely if s not in frame][:_MOST_PROPOSED]
    wall_like = "".join(s for s in likely if looks[s] >= 3)
    alone = [main + frame for main in mains]
    with_all_that_look_it = [walls + wall_like for walls in alone]
    in_pairs = [one + more + frame for one in mains[:2] for more in mains[2:] if looks[more] >= 0]
    is_bare = not mains or (len(mains) == 1 and looks[mains[0]] <= 0)
    choices = alone + with_all_that_look_it + in_pairs + [frame] * is_bare
    floors = {s for s in looks if symbols.counts[s] > _RARE or looks[s] < 0 or s in "01"}
    choices = [walls for walls in choices if floors - set(walls)] or choices
    unique = {frozenset(walls): "".join(dict.fromkeys(walls)) for walls in reversed(choices)}
    return sorted(unique.values(), key=lambda walls: -evidence.by_custom(symbols, walls))


def _usual_walls(symbols: Symbols) -> str:
    """Those of our own format or the classroom's, if the grid has nothing else in it."""
    for walls, floor in _USUAL:
        markers = choose_markers(symbols, walls)
        is_usual = set(symbols.counts) <= set(walls + floor + markers.start + markers.exits)
        if is_usual and markers.is_usual and ("#" in walls or "$" in symbols.counts):
            return walls
    return ""


def _likely_walls(symbols: Symbols, looks: dict[str, float]) -> list[str]:
    """The common symbols. A rare one only if it looks it and no common one does."""
    counts, exits = symbols.counts, choose_markers(symbols, "").exits
    common = [s for s in counts if counts[s] > _RARE and looks[s] > -4 and s not in exits]
    common += [s for s in "01" if s not in common and set("01") <= set(counts)]
    has_wall = any(looks[s] > 0 for s in common)
    rare = [s for s in counts if s not in common and looks[s] >= 1]
    return common + [s for s in rare if not has_wall or "─" <= s <= "▟"]  # Box corners are few.


def _frame(symbols: Symbols, likely: list[str], looks: dict[str, float]) -> str:
    """What only draws the border is wall, whatever else is."""
    border = evidence.border_of(symbols)
    outer = [s for s in likely if symbols.counts[s] <= border.count(s)]
    frame = [s for s in outer if looks[s] >= 3 or 2 * border.count(s) > len(border)]
    return "".join(frame) if len(likely) > 2 else ""


def _weigh(symbols: Symbols, given: Overrides) -> tuple[_Reading, str | None]:
    """The best reading, and the walls of another if that is plausible too."""
    sources = evidence.by_custom, evidence.by_remarks, evidence.by_border
    points = {walls: sum(by(symbols, walls) for by in sources) for walls in _proposals(symbols)}
    customary, lead = next(iter(points)), max(points.values())
    running = [walls for walls in points if points[walls] > lead - evidence.IN_THE_RUNNING]
    readings = {walls: _read_as(symbols, walls, given) for walls in running}
    for walls in running if len(running) > 1 else ():
        points[walls] += _by_ends(symbols, readings[walls])
    best, *others = sorted(running, key=lambda walls: -points[walls])
    rivals = [walls for walls in others if points[walls] > points[best] - evidence.PLAUSIBLE]
    rivals += [customary] * (customary != best)
    if readings[best].markers.start and not _has_border(symbols, best):
        rivals += [walls for walls in others if _has_route(readings[walls])]
    return readings[best], next(filter(None, rivals), None)


def _has_route(reading: _Reading) -> bool:
    ends = reading.ends
    return isinstance(ends, Ends) and _is_small(ends.maze) and bool(shortest_route(ends.maze))


def _is_small(maze: Maze) -> bool:
    return maze.rows * maze.cols <= _MOST_TILES_FLOODED


def _by_ends(symbols: Symbols, reading: _Reading) -> float:
    ends = reading.ends
    if isinstance(ends, MazeError):
        return evidence.NO_ENDS if isinstance(ends, EndsUnknown) else evidence.END_ON_A_WALL
    # Many gaps are no surprise in a border that is plainly a wall, as in the classroom's mazes.
    penalty = max(ends.penalty, -1) if _has_border(symbols, reading.walls) else ends.penalty
    return penalty + (evidence.by_connection(ends.maze) if _is_small(ends.maze) else 0)


def _floor_of(symbols: Symbols, reading: _Reading) -> list[str]:
    taken = reading.walls + reading.markers.start + reading.markers.exits
    return [symbol for symbol in symbols.counts if symbol not in taken]


def _could_lie_on_the_floor(symbol: str, symbols: Symbols) -> bool:
    """A capital (or a key to its door), a digit or an emoji."""
    is_capital_or_key = symbol.isalpha() and symbol.upper() in symbols.counts
    return is_capital_or_key or symbol.isdigit() or symbol > "\xff"


def _stray_symbol(symbols: Symbols, reading: _Reading, given: Overrides) -> Unclear | None:
    """A rare symbol could be wall or floor, unless the file plainly draws things on its floor,
    as it does when it marks the start or a route."""
    floor, counts = _floor_of(symbols, reading), symbols.counts
    strays = [symbol for symbol in floor[1:] if counts[symbol] <= _RARE and symbol not in " .01"]
    if reading.markers.start or sum(counts[symbol] > _RARE for symbol in floor) > 1:
        strays = [symbol for symbol in strays if not _could_lie_on_the_floor(symbol, symbols)]
    ends = given.start, *given.exits
    tiles = symbols.find("".join(strays)) if strays else []
    if tile := next((each for each in tiles if each not in ends), None):
        stray = symbols.rows[tile[0]][tile[1]]
        choices = reading.walls or "#", reading.walls + stray
        as_floor, as_wall = (shlex.quote(_as_option(symbols, walls)) for walls in choices)
        return Unclear(
            symbols.error(tr("unknown symbol {symbol}", symbol=_listed(symbols, stray)), tile),
            tr(
                "name the walls with --walls={floor} if it is floor, "
                "or --walls={wall} if it is wall",
                floor=as_floor,
                wall=as_wall,
            ),
            tuple(_with_walls(given, symbols, walls) for walls in choices),
        )
    common = sum(counts.get(symbol, 0) for symbol in {*reading.walls, *floor[:3]})
    if len(floor) > 5 and common < 0.75 * sum(counts.values()):
        problem = symbols.error(tr("no symbols stand out as wall and floor"), (0, 0))
        others = tuple(_with_walls(given, symbols, walls) for walls in list(counts)[:2])
        return Unclear(problem, tr("name the walls with --walls"), others)
    return None


def _legend_doubts(
    symbols: Symbols, reading: _Reading, is_inferred: bool, has_rival: bool, given: Overrides
) -> Iterator[Doubt]:
    markers, floor = reading.markers, "".join(_floor_of(symbols, reading))
    walls = "".join(symbol for symbol in reading.walls if symbol in symbols.counts)
    is_usual = any(set(walls) <= set(w) and set(floor) <= set(f) for w, f in _USUAL)
    is_usual &= "8" not in floor or markers.start == "*"

    def worded(*parts: tuple[str, str]) -> str:
        legend = "; ".join(f"{word} {_listed(symbols, found)}" for word, found in parts if found)
        return tr("The symbols were read as: {legend}.", legend=legend)

    if is_inferred and (has_rival or not is_usual):
        text = worded((tr("wall"), walls), (tr("floor"), floor))
        # A third kind of tile may be a door, a trap or a route, which only a person can tell.
        is_real = len(floor) > 1 and not has_rival
        others = tuple(_with_walls(given, symbols, walls + more) for more in floor[1:3] if is_real)
        yield Doubt(
            text, tr("If that is wrong, use {option}.", option="--walls") * is_real, others, is_real
        )
    if not (markers.is_usual or (given.start and given.exits)):
        text = worded((tr("entrance"), markers.start), (tr("exit"), markers.exits))
        yield doubt_about(text, "--start", "--exit")


def _listed(symbols: Symbols, found: str) -> str:
    shown = [
        f"'{symbols.spelt(s)}'" if symbols.spelt(s).isprintable() else f"U+{ord(s):04X}"
        for s in found
    ]
    return first_few(shown, 6)


def _as_option(symbols: Symbols, walls: str) -> str:
    words = [word for word in map(symbols.spelt, walls) if word.isprintable()]
    return ("," if any(len(word) > 1 for word in words) else "").join(words)
