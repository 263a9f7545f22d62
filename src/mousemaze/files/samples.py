"""The mazes that ship with the game."""

import os
from pathlib import Path

from mousemaze.files.disk import expand_home

_PACKAGE = Path(__file__).resolve().parent.parent


def samples() -> dict[str, str]:
    """Each sample's path by its name, smallest first."""
    folder = _PACKAGE / "samples"
    if not folder.is_dir():  # In a checkout they have not been copied into the package.
        folder = _PACKAGE.parent.parent / "mazes"
    paths = sorted(folder.glob("*.txt"), key=lambda path: path.stat().st_size)
    return {path.stem: str(path) for path in paths}


def find_file(name: str) -> str:
    """The path that a typed name means: a file of that name, or else the sample."""
    path = expand_home(name)
    return path if os.path.isfile(path) else samples().get(name.removesuffix(".txt"), path)
