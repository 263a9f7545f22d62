"""Timing one piece of work in a process of its own, under a time and a memory cap."""

import multiprocessing
import os
import resource
import time
from collections.abc import Callable
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any, NamedTuple

MEMORY_CAP = 8 * 10**9
_REPEAT_FOR, _MOST_REPEATS = 10.0, 100

# Does the imports and prepares the input, untimed, and returns the work to time.
Setup = Callable[..., Callable[[], Any]]


class Timing(NamedTuple):
    seconds: float  # the best of the repeats; for unfinished work, how long it was given or lasted
    megabytes: float  # the process's peak
    answer: Any  # None if the work did not finish


def measure(setup: Setup, *args: Any, cap: float = 200) -> Timing:
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    child = context.Process(target=_run, args=(theirs, setup, args))
    child.start()
    theirs.close()
    ours.recv()
    started = time.perf_counter()
    try:
        if ours.poll(cap + _REPEAT_FOR):
            return Timing(*ours.recv())
    except EOFError:  # It ran out of memory.
        pass
    finally:
        lasted = time.perf_counter() - started
        child.kill()
        child.join()
    return Timing(lasted, 0, None)


def _run(parent: Connection, setup: Setup, args: tuple[Any, ...]) -> None:
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY_CAP, MEMORY_CAP))
    work = setup(*args)
    parent.send("ready")
    times: list[float] = []
    while sum(times) < _REPEAT_FOR and len(times) < _MOST_REPEATS:
        started = time.perf_counter()
        answer = work()
        times.append(time.perf_counter() - started)
    parent.send((min(times), peak_megabytes(os.getpid()), answer))


def peak_megabytes(process: int) -> float:
    # Not getrusage, whose peak includes that of the process that started this one.
    lines = Path(f"/proc/{process}/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith("VmHWM")) / 1000
