"""The header and the footer, each cut down by importance until it fits."""

import math

from mousemaze.game.chase.rules import score
from mousemaze.game.game import Game
from mousemaze.game.round import WARNING_SECONDS
from mousemaze.text.language import tr
from mousemaze.text.phrases import clock_face, difficulty_name, move_count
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
    tally = tr("Score {n}", n=score(game.stage)) if game.stage else move_count(played.moves)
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
    texts = [_GAP.join(filter(None, parts)) for parts in _names(game, tr("helped") * helped)]
    text = next((text for text in texts if width(text) <= room), texts[-1])
    text = clip(text, room)
    return [*row, (" " * (room + 1 - width(text)), "plain"), (text, "plain")]


def _names(game: Game, helped: str) -> list[tuple[str, ...]]:
    """What is being played, in ever fewer words."""
    opened = game.working_copy
    recipe = opened.recipe
    if game.stage:
        name = tr("Stage {n}", n=game.stage.number)
        return [(helped, name, tr("seed {n}", n=game.stage.seed)), (helped, name), (name,)]
    seed = tr("seed {n}", n=recipe.seed) if recipe else ""
    if recipe and recipe.day:
        name = tr("Daily {date}", date=recipe.day)
    elif opened.level:
        name = tr("Level {n}", n=opened.level)
    else:
        name = opened.title or opened.name or f"{game.maze.rows}x{game.maze.cols}"
    name += "*" if game.has_unsaved_edits else ""
    difficulty = difficulty_name(game.difficulty)
    return [
        (helped, name, difficulty, seed),
        (name, difficulty, seed),
        (name, seed),
        (name if recipe and recipe.day else seed or name,),
    ]


def footer(labels: list[Label], columns: int, lines: int) -> list[Row]:
    """As many keys as fit. The way to see them all is always among them."""
    shown = [_labelled(keys, label) for keys, label in labels if label != "help"]
    pinned = [_labelled(keys, label) for keys, label in labels if label == "help"]
    while len(rows := flow(shown + pinned, _GAP, columns)) > lines and shown:
        shown.pop()
    return (rows + [[]] * lines)[:lines]


def _labelled(keys: str, label: str) -> Row:
    return [(tr(keys), "key"), (" " + tr(label), "plain")]
