"""The file that `-o` names."""

import os
import sys
from argparse import Namespace

from mousemaze.cli.inputs import naming
from mousemaze.files.disk import expand_home, write_file
from mousemaze.maze import MazeError
from mousemaze.text.language import tr
from mousemaze.text.width import printable


def output_path(options: Namespace) -> str | None:
    return None if options.output in (None, "-") else expand_home(options.output)


def write_output(path: str, content: str) -> None:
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
