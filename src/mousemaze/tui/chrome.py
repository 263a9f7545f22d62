"""The header and the footer, each cut down by importance until it fits."""

import math

from mousemaze.game.game import Game
from mousemaze.game.round import WARNING_SECONDS
from mousemaze.text.language import tr
from mousemaze.text.phrases import clock_face, difficulty_name, move_count
from mousemaze.text.width import clip, pad, width
from mousemaze.tui.keys import Binding
from mousemaze.tui.rows import Row, row_width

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
    row: Row = [
        (f" {face}{'!' if low else ' '}", "bad" if low else "strong"),
        ("=" * filled, "bad" if low else "good"),
        ("-" * (bar_width - filled), "bar spent"),
        (" " + pad(move_count(played.moves), 8), "plain"),
    ]
    return with_maze_name(row, game, columns)


def with_maze_name(row: Row, game: Game, columns: int) -> Row:
    """`row`, with what is being played at its right-hand end."""
    recipe = game.recipe
    seed = tr("seed {n}", n=recipe.seed) if recipe else ""
    if recipe and recipe.day:
        name = tr("Daily {date}", date=recipe.day)
    elif game.level:
        name = tr("Level {n}", n=game.level)
    else:
        name = game.title or game.name or f"{game.maze.rows}x{game.maze.cols}"
    name += "*" if game.has_unsaved_edits else ""
    helped = tr("helped") if game.round.helped else ""
    difficulty = difficulty_name(game.difficulty)
    room = columns - row_width(row) - 2
    for parts in (
        (helped, name, difficulty, seed),
        (name, difficulty, seed),
        (name, seed),
        (seed or name,),
    ):
        text = _GAP.join(filter(None, parts))
        if width(text) <= room:
            break
    text = clip(text, room)
    return [*row, (" " * (room + 1 - width(text)), "plain"), (text, "plain")]


def footer(bindings: list[Binding], columns: int, lines: int) -> list[Row]:
    """As many keys as fit. The way to see them all is always among them."""
    shown = [binding for binding in bindings if binding.label and binding.action != "help"]
    pinned = [binding for binding in bindings if binding.action == "help"]
    while len(rows := _flow(shown + pinned, columns)) > lines and shown:
        shown.pop()
    return (rows + [[]] * lines)[:lines]


def _flow(bindings: list[Binding], columns: int) -> list[Row]:
    rows: list[Row] = []
    used = columns
    for binding in bindings:
        keys, label = tr(binding.shown), " " + tr(binding.label)
        size = width(keys + label)
        if used + len(_GAP) + size > columns:
            rows.append([(" ", "plain")])
            used = 1 + size
        else:
            rows[-1].append((_GAP, "plain"))
            used += len(_GAP) + size
        rows[-1] += [(keys, "key"), (label, "plain")]
    return rows
