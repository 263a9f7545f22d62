"""The header and the footer, each cut down by importance until it fits."""

import math

from mousemaze.game.game import Game
from mousemaze.game.timed_round import WARNING_SECONDS
from mousemaze.text.language import tr
from mousemaze.text.phrases import clock_face
from mousemaze.text.width import clip, pad, width
from mousemaze.tui.rows import Row, flow, row_width

Label = tuple[str, str]  # keys as they are shown, and what they do

_GAP = "  "


def round_header(game: Game, now: float, columns: int) -> Row:
    played = game.round
    left = played.time_left(now)
    low = left < WARNING_SECONDS and played.started
    face = "-:--" if played.limit is None else clock_face(left)
    bar_width = max(3, min(24, (columns - 32) // 3))
    filled = (
        bar_width if played.limit is None else math.ceil(bar_width * left / (played.limit or 1))
    )
    tally = played.tally()
    row: Row = [
        (f" {face}{'!' if low else ' '}", "bad" if low else "strong"),
        ("=" * filled, "bad" if low else "good"),
        ("-" * (bar_width - filled), "bar spent"),
        (" " + pad(tally, 8), "plain"),
    ]
    return with_maze_name(row, game, columns, played.helped)


def with_maze_name(row: Row, game: Game, columns: int, helped: bool) -> Row:
    """`row`, with what is being played at its right-hand end."""
    room = columns - row_width(row) - 2
    names = game.round.names()
    texts = [
        _GAP.join(filter(None, parts)) for parts in [(tr("helped") * helped, *names[0]), *names]
    ]
    text = next((text for text in texts if width(text) <= room), texts[-1])
    text = clip(text, room)
    return [*row, (" " * (room + 1 - width(text)), "plain"), (text, "plain")]


def footer(labels: list[Label], pinned: list[Label], columns: int, lines: int) -> list[Row]:
    """As many of `labels` as fit before those that are always shown."""
    shown, last = ([_labelled(*label) for label in each] for each in (labels, pinned))
    while len(rows := flow(shown + last, _GAP, columns)) > lines and shown:
        shown.pop()
    return (rows + [[]] * lines)[:lines]


def _labelled(keys: str, label: str) -> Row:
    return [(tr(keys), "key"), (" " + tr(label), "plain")]
