"""Files that are not text: knowing them by their first bytes or their name, and needing Pillow."""

import json
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path

from mousemaze.maze import MazeError
from mousemaze.text.language import tr

_SIGNATURE = re.compile(
    rb"\x89PNG|GIF8[79]a|BM.{4}\0{4}|\xff\xd8\xff|RIFF.{4}WEBP|II\*\0|MM\0\*|P[1-6]\s+(?:#[^\n]*\n\s*)*\d+\s+\d+\s",
    re.S,
)
NOT_TEXT = (
    "svg", "png", "gif", "jpg", "jpeg", "bmp", "webp", "tif", "tiff", "ico", "heic", "avif",
    "pbm", "pgm", "ppm", "eps", "ps", "emf", "wmf", "mp4", "pdf", "rtf", "doc", "docx", "odt",
    "ppt", "pptx", "odp", "xls", "xlsx", "ods", "wps",
)  # fmt: skip


def is_picture(data: bytes) -> bool:
    return bool(_SIGNATURE.match(data[:500]))


def kind_of_file(path: str | None, written: tuple[str, ...]) -> str | None:
    """Which of `written` the name asks for. It must not get text under a picture's name."""
    extension = os.path.splitext(path or "")[1].lower().removeprefix(".")
    if extension in NOT_TEXT and extension not in written:
        kinds = ", ".join([tr("text"), *(f".{kind}" for kind in written)])
        cause = tr(
            "this cannot write .{kind} files; it writes {kinds}", kind=extension, kinds=kinds
        )
        raise MazeError(cause)
    return extension if extension in written else None


@contextmanager
def needing_pillow() -> Iterator[None]:
    """Pillow is an extra, so the modules that need it are imported late, under this guard."""
    try:
        yield
    except ImportError as error:
        if not (error.name or "").startswith("PIL"):
            raise
        raise MazeError(tr("pictures need Pillow; run: {command}", command=_installer())) from None


def _installer() -> str:
    """A plain `pip` may belong to another Python, and pipx and uv look after their own."""
    python = f'"{sys.executable}"' if " " in sys.executable else sys.executable
    home = Path(sys.prefix)
    if (home / "uv-receipt.toml").exists():
        return f"uv tool install {_with_pictures()}"
    if (home / "pipx_metadata.json").exists():
        is_for_one_run = (home.parent / "CACHEDIR.TAG").exists()
        again = f"pipx run --spec {_with_pictures()} mousemaze"
        return again if is_for_one_run else "pipx inject mousemaze pillow"
    if home.parent.name.startswith("archive-v"):  # in uv's cache
        return f"uvx --from {_with_pictures()} mousemaze"
    if find_spec("pip") is None:
        return f"uv pip install pillow --python {python}"
    return f"{python} -m pip install pillow"


def _with_pictures() -> str:
    """This package with its extra, from wherever it was installed."""
    from importlib.metadata import distribution  # It would slow the game's start.

    origin = json.loads(distribution("mousemaze").read_text("direct_url.json") or "{}")
    if "url" not in origin:
        return '"mousemaze[pictures]"'
    return f'"mousemaze[pictures] @ {"git+" if "vcs_info" in origin else ""}{origin["url"]}"'
