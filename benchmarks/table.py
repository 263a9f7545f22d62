"""A Markdown table, printed row by row, that remembers whether every target was met."""


class Table:
    def __init__(self, *headings: str) -> None:
        self.all_met = True
        print()
        self._print(*headings, "Met")
        self._print(*["---"] * (len(headings) + 1))

    def row(self, *cells: str, met: bool | None) -> None:
        """`met` is None for a figure that has no target."""
        self.all_met &= met is not False
        self._print(*cells, {True: "yes", False: "NO", None: ""}[met])

    @staticmethod
    def _print(*cells: str) -> None:
        print("| " + " | ".join(cells) + " |", flush=True)


def span(seconds: float) -> str:
    return f"{seconds:.3g} s" if seconds >= 1 else f"{1000 * seconds:.3g} ms"
