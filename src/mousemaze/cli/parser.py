"""argparse, taught to speak Chinese and to fail in one line, and the types of our options."""

import argparse
from collections.abc import Callable
from contextlib import suppress
from typing import NoReturn, TypeVar

from mousemaze.maze import MazeError, Pos
from mousemaze.text.language import later, tr
from mousemaze.text.width import wrap

T = TypeVar("T")

# argparse passes its own words through `_`, which is pointed at our messages instead of gettext's.
vars(argparse)["_"] = lambda message: message and tr(message)
_ARGPARSE_MESSAGES = (
    later("usage: "),
    later("options"),
    later("positional arguments"),
    later("show this help message and exit"),
    later("argument %(argument_name)s: %(message)s"),
    later("expected one argument"),
    later("invalid %(type)s value: %(value)r"),
    later("ignored explicit argument %r"),
    later("invalid choice: %(value)r (choose from %(choices)s)"),
    later("not allowed with argument %s"),
    later("the following arguments are required: %s"),
    later("unrecognized arguments: %s"),
)


class _Formatter(argparse.RawDescriptionHelpFormatter):
    """Wraps by columns on screen, which for Chinese is not by characters."""

    def _split_lines(self, text: str, width: int) -> list[str]:
        return wrap(text, width)


class Parser(argparse.ArgumentParser):
    def __init__(self, prog: str, description: str, usage: str | None = None) -> None:
        super().__init__(prog, usage, description, formatter_class=_Formatter, allow_abbrev=False)

    def error(self, message: str) -> NoReturn:
        raise MazeError(tr("{problem} (see {command} --help)", problem=message, command=self.prog))


def checked(read: Callable[[str], T]) -> Callable[[str], T]:
    """An option's type, from a function that raises MazeError."""

    def convert(text: str) -> T:
        try:
            return read(text)
        except MazeError as error:
            raise argparse.ArgumentTypeError(str(error)) from None

    return convert


def whole_number(low: int, high: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        with suppress(ValueError):
            if low <= int(text) <= high:
                return int(text)
        raise MazeError(tr("expected a whole number from {low} to {high}", low=low, high=high))

    return checked(read)


@checked
def percentage(text: str) -> float:
    with suppress(ValueError):
        if 0 <= (share := float(text.removesuffix("%"))) <= 100:
            return share
    raise MazeError(tr("loops is a percentage, from 0 to 100"))


@checked
def tile(text: str) -> Pos:
    with suppress(ValueError):
        row, col = text.strip("() ").replace("，", ",").split(",")
        return int(row), int(col)
    raise MazeError(tr("expected ROW,COLUMN, such as 1,0"))


@checked
def symbols(text: str) -> str:
    if not text:
        raise MazeError(tr("expected at least one symbol"))
    return text
