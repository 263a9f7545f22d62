"""Stage 4: what each symbol means. One that is no wall, floor or marker is refused."""

from typing import NamedTuple

from mousemaze.files.symbols import Symbols
from mousemaze.maze import FLOOR, WALL, MazeError, Pos
from mousemaze.text.language import tr

MAX_EXITS = 100_000
_PAIRS = [("Ss", goal) for goal in ("Ee", "Gg", "Ff", "Tt")] + [("Aa", "Bb"), ("2", "3")]


class Markers(NamedTuple):
    starts: list[Pos]  # at most two: a second is already an error
    exits: list[Pos]


def wall_grid(symbols: Symbols) -> list[bytes]:
    table = {ord(s): WALL if s in symbols.walls else FLOOR for s in _present(symbols)}
    return [row.translate(table).encode("ascii") for row in symbols.rows]


def find_markers(symbols: Symbols, anything_is_floor: bool) -> Markers:
    present = _present(symbols) - set(symbols.walls)
    floor = "0" if "1" in symbols.walls else " ."
    if "1" in symbols.walls and ("$" in symbols.walls or "*" in present):
        start, goal = "*", "8"
    elif present & set("Pp"):
        start, goal = "Pp", "." if len(symbols.find(".", most=2)) == 1 else ""
    else:
        start, goal = max(_PAIRS, key=lambda pair: sum(bool(present & set(s)) for s in pair))
    unknown = present - set(floor + start + goal)
    if unknown and not anything_is_floor:
        raise _unknown_symbol(symbols, "".join(unknown))
    exits = symbols.find(goal, most=MAX_EXITS + 1) if goal else []
    if len(exits) > MAX_EXITS and goal != "8":
        raise symbols.error(tr("a file can have at most {n} exits", n=f"{MAX_EXITS:,}"), exits[-1])
    if goal == "8":  # Inside the border, an 8 is the trail that the classroom program printed.
        bottom, right = len(symbols.rows) - 1, len(symbols.rows[0]) - 1
        exits = [
            (row, col) for row, col in symbols.find(goal) if row in (0, bottom) or col in (0, right)
        ]
    return Markers(symbols.find(start, most=2), exits)


def _present(symbols: Symbols) -> set[str]:
    seen: dict[int, None] = {}
    for row in symbols.rows:
        # Deleting the known symbols is far quicker than hashing each tile.
        seen |= dict.fromkeys(map(ord, set(row.translate(seen))))
    return set(map(chr, seen))


def _unknown_symbol(symbols: Symbols, unknown: str) -> MazeError:
    row, col = symbols.find(unknown[:1000], most=1)[0]
    symbol = symbols.rows[row][col]
    cause = tr(
        "unknown symbol {symbol}; name the walls with --walls, and all else is floor",
        symbol=f"'{symbol}'" if symbol.isprintable() else f"U+{ord(symbol):04X}",
    )
    return symbols.error(cause, (row, col))
