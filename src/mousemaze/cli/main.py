"""The `mousemaze` command: run one command, and turn whatever goes wrong into one line."""

import codecs
import contextlib
import errno
import gc
import io
import locale
import os
import sys
from argparse import Namespace
from importlib import import_module
from itertools import pairwise

from mousemaze import __version__
from mousemaze.cli.output import BAD_INPUT, tell
from mousemaze.cli.parser import Parser
from mousemaze.files.disk import describe
from mousemaze.files.doubts import Question
from mousemaze.maze import MazeError
from mousemaze.text.language import LANGUAGES, later, locale_language, tr, use_language

# Each command's module and summary. Only the one in hand is imported, so that a text command
# never loads curses or the modes, nor the game the reports. A module has `add_options` and `run`.
COMMANDS = {
    "play": ("play", later("race the mouse through a maze (the default)")),
    "edit": ("play", later("edit a maze, or draw a new one")),
    "generate": ("write", later("print a random maze")),
    "solve": ("solve", later("print one route, step by step")),
    "paths": ("paths", later("count and list every route")),
    "check": ("check.command", later("mark what students' programs printed")),
    "convert": ("write", later("write a maze in another format")),
    "scores": ("scores", later("print your level and best runs")),
}
_INTERRUPTED, _PIPE_CLOSED = 130, 141  # as a shell reports those two signals
_OBJECTS_BETWEEN_COLLECTIONS = 20_000


def main() -> int:
    _follow_the_locale()
    # Most objects live until the command ends, so frequent garbage collection only costs time.
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    _prepare_streams()
    use_language(_language_asked(sys.argv[1:]) or locale_language())
    try:
        try:
            options = _parse(sys.argv[1:])
            status: int = options.run(options)
        finally:
            sys.stdout.flush()
    except Question as question:
        tell(*str(question).split("\n"))
        return BAD_INPUT
    except MazeError as error:
        tell(str(error))
        return BAD_INPUT
    except MemoryError:
        tell(tr("out of memory"))
        return BAD_INPUT
    except KeyboardInterrupt:
        return _INTERRUPTED
    except OSError as error:
        # Python would try to flush again on its way out, and complain.
        with contextlib.suppress(OSError):
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if error.errno in (errno.EPIPE, errno.EINVAL):  # The second is how Windows says it.
            return _PIPE_CLOSED
        tell(tr("cannot write the output: {cause}", cause=describe(error)))
        return BAD_INPUT
    return status


def _follow_the_locale() -> None:
    """From 3.15 Python takes all text for UTF-8, even where the terminal and file names are GBK."""
    is_other = codecs.lookup(locale.getencoding()).name not in ("utf-8", "ascii")
    if sys.flags.utf8_mode and is_other and os.name == "posix":
        os.execv(sys.executable, [sys.executable, "-Xutf8=0", "-Pm", "mousemaze", *sys.argv[1:]])


def _language_asked(words: list[str]) -> str | None:
    """Looked for ahead of parsing, so that the parser's own messages are in that language."""
    for word, following in pairwise([*words, ""]):
        for language in LANGUAGES:
            if word == f"--lang={language}" or (word, following) == ("--lang", language):
                return language
    return None


def _parse(words: list[str]) -> Namespace:
    # --lang may stand before the command.
    at = 2 if words[:1] == ["--lang"] else 1 if words and words[0].startswith("--lang=") else 0
    named = words[at] if words[at:] and words[at] in COMMANDS else None
    command = named or "play"
    module_name, summary = COMMANDS[command]
    gc.disable()  # Importing leaves no garbage, and looking for any would slow the start.
    module = import_module(f"mousemaze.cli.{module_name}")
    gc.freeze()
    gc.enable()
    if named:
        parser = Parser(f"mousemaze {named}", tr(summary))
        words = words[:at] + words[at + 1 :]
    else:
        parser = Parser("mousemaze", _overview(), "mousemaze [COMMAND] [FILE] [OPTIONS]")
    module.add_options(parser, command)
    parser.add_argument(
        "--lang", choices=LANGUAGES, help=tr("English or Chinese (default: by locale)")
    )
    parser.add_argument(
        "--version",
        action="version",
        version=f"mousemaze {__version__}",
        help=tr("print the version"),
    )
    options, unknown = parser.parse_known_args(words, Namespace(command=command, run=module.run))
    if unknown and not named and options.file and not unknown[0].startswith("-"):
        parser.error(tr("there is no command '{name}'", name=options.file))
    if unknown:
        parser.error(tr("unrecognized arguments: %s") % " ".join(unknown))
    return options


def _overview() -> str:
    return "\n".join(
        [
            tr("Steer a mouse out of a maze before the time is up."),
            "",
            *(f"  {name:10}{tr(summary)}" for name, (_, summary) in COMMANDS.items()),
            "",
            tr("Each command has its own --help. The options below are those of play."),
        ]
    )


def _prepare_streams() -> None:
    """A pipe or a file always gets UTF-8, whatever the system's code page."""
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:  # It was closed before we started.
            setattr(sys, name, io.StringIO())
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
