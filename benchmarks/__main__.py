"""Print one or more of the tables. The status is 1 if a target is missed."""

import platform
import sys
from importlib import import_module

PARTS = ("puzzles", "solvers", "feel", "marking", "clocks", "chases")


def main() -> int:
    parts = sys.argv[1:] or PARTS
    if not set(parts) <= set(PARTS):
        sys.exit(f"usage: python -m benchmarks [{' | '.join(PARTS)}] ...")
    print(f"Python {platform.python_version()} on {platform.system()} {platform.machine()}")
    met = [import_module(f"benchmarks.{part}").report() for part in parts]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
