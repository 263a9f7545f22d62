"""Files that are not text: knowing them by their first bytes or their name, and needing Pillow."""

import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec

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
    """A plain `pip` may belong to another Python, and pipx and uv leave pip out of theirs."""
    python = f'"{sys.executable}"' if " " in sys.executable else sys.executable
    if os.path.exists(os.path.join(sys.prefix, "pipx_metadata.json")):
        return "pipx inject mousemaze pillow"
    if find_spec("pip") is None:
        return f"uv pip install pillow --python {python}"
    return f"{python} -m pip install pillow"
