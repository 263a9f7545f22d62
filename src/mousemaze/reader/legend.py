"""What the symbols mean, and how sure that is.

The walls are those that the user or the family names. Failing that, zeros_and_ones.py or
weighing.py finds them. The doubts say what was inferred, and name any other plausible reading.
"""

import shlex
from collections.abc import Iterator
from dataclasses import replace

from mousemaze.files.document import Document
from mousemaze.files.doubts import Doubt, Overrides
from mousemaze.files.lines import half_width
from mousemaze.files.native import PIECES
from mousemaze.maze import MazeError
from mousemaze.reader.ends import Ends, doubt_about
from mousemaze.reader.markers import drawn_route
from mousemaze.reader.reading import Reading
from mousemaze.reader.symbols import Symbols
from mousemaze.reader.unclear import NoMaze, Unclear
from mousemaze.reader.weighing import RARE, USUAL, weigh
from mousemaze.reader.zeros_and_ones import (
    is_binary,
    is_the_assignments,
    read_binary,
    through_the_1s,
)
from mousemaze.text.language import tr
from mousemaze.text.phrases import first_few, quoted


def read_maze(symbols: Symbols, given: Overrides, doubts: list[Doubt]) -> Document:
    """`doubts` gains those about the legend and the ends, also if the maze is refused."""
    is_inferred = not (given.walls or symbols.walls)
    if is_inferred:
        reading, rival = (read_binary if is_binary(symbols) else weigh)(symbols, given)
        rival = rival or _with_another_wall(reading)
    else:
        walls = _named_walls(symbols, given.walls) if given.walls else symbols.walls
        reading, rival = Reading(symbols, walls, given), None
    ends = (None if given.walls else _stray_symbol(reading)) or reading.ends
    guesses = [*_about_the_legend(reading, rival)] if is_inferred else []
    guesses += _about_the_markers(reading)
    if isinstance(ends, Ends) and not _needs_no_note(reading, rival):
        guesses += ends.doubts
    if rival:  # The walls come first. Other ends are offered once they are settled.
        guesses = [doubt._replace(others=()) for doubt in guesses]
        guesses.append(_about_a_rival(reading, rival))
    if isinstance(ends, Ends):
        guesses = _held_to_a_route(guesses, reading)
    is_asking = isinstance(ends, MazeError) or any(doubt.is_real for doubt in guesses)
    # This reading is not worth a question of its own, but is worth offering in one.
    if is_inferred and is_asking and not rival and (rival := through_the_1s(reading)):
        guesses.insert(0, _about_a_rival(reading, rival))
    doubts += guesses
    if isinstance(ends, MazeError):
        if isinstance(ends, Unclear) and ends.draft:
            ends.draft = replace(ends.draft, walls=_walls_in_words(reading))
        elif rival:
            ends.cause += f". {_about_a_rival(reading, rival).note}"
        raise ends
    return Document(ends.maze, native=False, walls=_walls_in_words(reading))


def _walls_in_words(reading: Reading) -> str:
    symbols = reading.symbols
    if symbols.walls_in_words and not reading.given.walls:
        return symbols.walls_in_words
    present = "".join(symbol for symbol in reading.walls if symbol in symbols.counts)
    return _listed(symbols, present) or tr("nothing")


def _held_to_a_route(guesses: list[Doubt], reading: Reading) -> list[Doubt]:
    """A guess that leaves no route is more likely wrong than the maze is unsolvable."""

    def is_at_stake(doubt: Doubt) -> bool:
        return not doubt.is_real and bool(doubt.is_about_ends or doubt.confirmed_by.walls)

    if not any(map(is_at_stake, guesses)) or is_the_assignments(reading) or reading.has_route:
        return guesses
    real = [doubt._replace(is_real=True) if is_at_stake(doubt) else doubt for doubt in guesses]
    first = next(filter(is_at_stake, guesses))
    return [*real, first._replace(text=tr("Read so, it has no route."), advice="", is_real=True)]


def _needs_no_note(reading: Reading, rival: Reading | None) -> bool:
    """The assignment's grid, with nothing else in its file, goes from corner to corner."""
    maze, given, symbols = reading.maze, reading.given, reading.symbols
    if rival or symbols.remarks or symbols.facts.start or given.start or given.exits or not maze:
        return False
    inset = maze.start[0]
    corners = (inset, inset), ((maze.rows - 1 - inset, maze.cols - 1 - inset),)
    is_sure = isinstance(reading.ends, Ends) and not any(d.is_real for d in reading.ends.doubts)
    is_plain = is_sure and (maze.start, maze.exits) == corners and is_the_assignments(reading)
    return is_plain and (inset > 0 or reading.has_route)  # A border shows that 1 is wall.


def _with_another_wall(reading: Reading) -> Reading | None:
    """A third kind of tile may be a door or a trap, unless every route needs it."""
    symbols, floor = reading.symbols, reading.floor
    if len(floor) < 2 or drawn_route(symbols, list(floor)) or set(floor) <= set("08"):
        return None
    others = (replace(reading, walls=reading.walls + more) for more in floor[1:3])
    return next((other for other in others if other.has_route), None)


def _named_walls(symbols: Symbols, option: str) -> str:
    """The option's characters; or, in a grid with cells such as -1, its words between commas."""
    words = half_width(option).split(",")
    if set(words) & set(symbols.spellings.values()):
        return "".join(symbol for symbol in symbols.counts if symbols.spelt(symbol) in words)
    return half_width(option)


def _could_lie_on_the_floor(symbol: str, symbols: Symbols) -> bool:
    """A capital (or a key to its door), a digit or an emoji."""
    is_capital_or_key = symbol.isalpha() and symbol.upper() in symbols.counts
    return is_capital_or_key or symbol.isdigit() or symbol > "\xff"


def _stray_symbol(reading: Reading) -> Unclear | None:
    """A rare symbol could be wall or floor, unless the file plainly draws things on its floor,
    as it does when it marks the start or a route."""
    symbols, given, floor = reading.symbols, reading.given, reading.floor
    counts = symbols.counts
    strays = [symbol for symbol in floor[1:] if counts[symbol] <= RARE and symbol not in " .01"]
    if reading.markers.start or sum(counts[symbol] > RARE for symbol in floor) > 1:
        strays = [symbol for symbol in strays if not _could_lie_on_the_floor(symbol, symbols)]
    ends = given.start, *given.exits
    tiles = symbols.find("".join(strays)) if strays else []
    if tile := next((each for each in tiles if each not in ends), None):
        stray = symbols.rows[tile[0]][tile[1]]
        choices = reading.walls or "#", reading.walls + stray
        every = reading.walls + "".join(strays)
        problem = symbols.error(tr("unknown symbol {symbol}", symbol=_listed(symbols, stray)), tile)
        others = tuple(_with_walls(reading, walls) for walls in dict.fromkeys([*choices, every]))
        return Unclear(problem, tr("name the walls with --walls"), others)
    common = sum(counts.get(symbol, 0) for symbol in {*reading.walls, *floor[:3]})
    if len(floor) > 5 and common < 0.75 * sum(counts.values()):
        problem = symbols.error(tr("no symbols stand out as wall and floor"), (0, 0))
        others = tuple(_with_walls(reading, walls) for walls in list(counts)[:2])
        return NoMaze(problem, tr("name the walls with --walls"), others)
    return None


def _about_the_legend(reading: Reading, rival: Reading | None) -> Iterator[Doubt]:
    symbols, floor = reading.symbols, reading.floor
    walls = "".join(symbol for symbol in reading.walls if symbol in symbols.counts)
    is_usual = any(set(walls) <= set(w) and set(floor) <= set(f) for w, f in USUAL)
    is_usual &= "8" not in floor or reading.markers.start == "*"
    is_usual |= (walls, floor) == ("墙", "路") and reading.has_route  # They say what they are.
    if rival or not is_usual:
        text = _worded(symbols, (tr("wall"), walls), (tr("floor"), floor))
        yield Doubt(text, is_real=bool(rival), confirmed_by=_confirming(reading))
    if reading.markers.start == "S" and set(floor[1:]) & set(PIECES):
        text = tr("~, O and D are a puzzle's pieces only with # for wall and . for floor.")
        yield Doubt(text, is_real=True, confirmed_by=_confirming(reading))


def _about_the_markers(reading: Reading) -> Iterator[Doubt]:
    """Which of two marked ends is the entrance does not change the routes between them."""
    markers, given = reading.markers, reading.given
    if not (markers.is_usual or (given.start and given.exits)):
        parts = (tr("entrance"), markers.start), (tr("exit"), markers.exits)
        yield doubt_about(_worded(reading.symbols, *parts), "--start", "--exit", is_real=False)


def _about_a_rival(reading: Reading, rival: Reading) -> Doubt:
    symbols = reading.symbols
    other = _with_walls(reading, rival.walls)
    text = tr("It could also be read with {walls} as wall.", walls=_listed(symbols, rival.walls))
    advice = tr("For that, use --walls={option}", option=shlex.quote(other.walls))
    # 2 and 3 are the assignment's own markers, and its mazes may well have no route.
    is_likeliest = (reading.walls, reading.markers.start, reading.markers.exits) == ("1", "2", "3")
    return Doubt(text, advice, (other,), True, _confirming(reading), is_likeliest=is_likeliest)


def _worded(symbols: Symbols, *parts: tuple[str, str]) -> str:
    legend = "; ".join(f"{word} {_listed(symbols, found)}" for word, found in parts if found)
    return tr("The symbols were read as: {legend}.", legend=legend)


def _confirming(reading: Reading) -> Overrides:
    return Overrides(walls=_as_option(reading.symbols, reading.walls) or "#")


def _with_walls(reading: Reading, walls: str) -> Overrides:
    return replace(reading.given, walls=_as_option(reading.symbols, walls))


def _listed(symbols: Symbols, found: str) -> str:
    return first_few([quoted(symbols.spelt(symbol)) for symbol in found], 6)


def _as_option(symbols: Symbols, walls: str) -> str:
    words = [word for word in map(symbols.spelt, walls) if word.isprintable()]
    return ("," if any(len(word) > 1 for word in words) else "").join(words)
