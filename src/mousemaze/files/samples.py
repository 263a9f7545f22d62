"""The mazes that ship with the game."""

import os


def samples() -> dict[str, str]:
    """Each sample's path by its name, smallest first."""
    package = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
    folder = os.path.join(package, "samples")
    if not os.path.isdir(folder):  # In a checkout they have not been copied into the package.
        folder = os.path.join(os.path.dirname(os.path.dirname(package)), "mazes")
    paths = [os.path.join(folder, name) for name in os.listdir(folder) if name.endswith(".txt")]
    paths.sort(key=os.path.getsize)
    return {os.path.basename(path).removesuffix(".txt"): path for path in paths}


def find_file(name: str) -> str:
    """The path that a typed name means: a file of that name, or else the sample."""
    path = os.path.expanduser(name)
    return path if os.path.isfile(path) else samples().get(name.removesuffix(".txt"), path)
