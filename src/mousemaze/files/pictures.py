"""Pillow is an extra, so the modules that need it are imported late, under this guard."""

from collections.abc import Iterator
from contextlib import contextmanager

from mousemaze.maze import MazeError
from mousemaze.text.language import tr


@contextmanager
def needing_pillow() -> Iterator[None]:
    try:
        yield
    except ImportError as error:
        if not (error.name or "").startswith("PIL"):
            raise
        cause = tr('pictures need Pillow; run: pip install pillow (or install ".[pictures]")')
        raise MazeError(cause) from None
