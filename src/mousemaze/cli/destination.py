"""The file that `-o` names."""

import os
import sys
from argparse import Namespace

from mousemaze.cli.inputs import naming
from mousemaze.files.disk import expand_home, write_file
from mousemaze.maze import MazeError
from mousemaze.text.language import tr
from mousemaze.text.width import printable

_NOT_TEXT = (
    "svg", "png", "gif", "jpg", "jpeg", "bmp", "webp", "tif", "tiff", "ico", "heic", "avif",
    "pbm", "pgm", "ppm", "eps", "ps", "emf", "wmf", "mp4", "pdf", "rtf", "doc", "docx", "odt",
    "ppt", "pptx", "odp", "xls", "xlsx", "ods", "wps",
)  # fmt: skip


def output_path(options: Namespace) -> str | None:
    return None if options.output in (None, "-") else expand_home(options.output)


def kind_of_file(path: str | None, written: tuple[str, ...]) -> str | None:
    """Which of `written` the name asks for. It must not get text under a picture's name."""
    extension = os.path.splitext(path or "")[1].lower().removeprefix(".")
    if extension in _NOT_TEXT and extension not in written:
        kinds = ", ".join(f".{kind}" for kind in written)
        raise MazeError(
            tr(
                "this command cannot write .{kind} files; it writes text, {kinds}",
                kind=extension,
                kinds=kinds,
            )
        )
    return extension if extension in written else None


def write_output(path: str, content: str | bytes) -> None:
    with naming(path):
        write_file(path, content)


def may_write(path: str, options: Namespace) -> bool:
    """A person is asked before a file is replaced. A script is not, as nobody could answer."""
    if not os.path.isfile(path):
        return True
    if sys.stdin and sys.stdin.isatty() and sys.stderr.isatty():
        question = tr("{name} exists. Overwrite it?", name=printable(path))
        print(question, "(y/n) ", end="", file=sys.stderr, flush=True)
        return sys.stdin.readline().strip().lower() in ("y", "yes")
    source = expand_home(getattr(options, "file", ""))
    if os.path.isfile(source) and os.path.samefile(source, path):
        raise MazeError(tr("{name} is the file being read; choose another name", name=path))
    return True
