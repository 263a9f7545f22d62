"""The header and the footer, each cut down by importance until it fits."""

import math

from mousemaze.game.game import Game
from mousemaze.text.language import tr
from mousemaze.text.phrases import clock_face
from mousemaze.text.width import clip, pad, width
from mousemaze.tui.rows import Row, flow, row_width
from mousemaze.tui.theme import Look

Label = tuple[str, str]  # keys as they are shown, and what they do

_GAP = "  "


def round_header(game: Game, look: Look, now: float, columns: int) -> Row:
    played = game.round
    left = played.time_left(now)
    is_low = played.is_nearly_up(now)
    face = "-:--" if played.limit is None else clock_face(left)
    bar_width = max(3, min(24, (columns - 32) // 3))
    filled = math.ceil(bar_width * min(1, left / (played.limit or 1)))
    is_beating = is_low and left % 1 >= 0.5
    row: Row = [
        (
            f" {face}{'!' if is_low else ' '}",
            "bad badge" if is_beating else "bad" if is_low else "strong",
        ),
        (look.sign("time") * filled, "bad" if is_low else "good"),
        (look.sign("no time") * (bar_width - filled), "faint"),
    ]
    if lives := played.lives:
        hearts = "♥" * lives[0] + "♡" * lives[1]
        row.append((" " + (hearts if look.blocks else tr("Lives {n}", n=lives[0]) + " "), "bad"))
    row.append((" " + pad(played.tally(), 8), "plain"))
    return with_maze_name(row, game, columns, played.helped)


def with_maze_name(row: Row, game: Game, columns: int, helped: bool) -> Row:
    """`row`, with as much about what is being played as fits at its right-hand end."""
    room = columns - row_width(row) - 2
    name, *details = game.round.names()
    wordings = (tr("helped") * helped, name, *details), (name, *details), (name,)
    texts = [_GAP.join(filter(None, parts)) for parts in wordings]
    text = clip(next((text for text in texts if width(text) <= room), name), room)
    return [*row, (" " * (room + 1 - width(text)), "plain"), (text, "plain")]


def footer(labels: list[Label], pinned: list[Label], columns: int, lines: int) -> list[Row]:
    """As many of `labels` as fit before those that are always shown."""
    shown, last = ([_labelled(*label) for label in each] for each in (labels, pinned))
    while len(rows := flow(shown + last, _GAP, columns)) > lines and shown:
        shown.pop()
    return (rows + [[]] * lines)[:lines]


def _labelled(keys: str, label: str) -> Row:
    return [(tr(keys), "key"), (" " + tr(label), "plain")]
