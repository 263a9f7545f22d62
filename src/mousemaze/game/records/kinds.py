"""Kinds of record. Each way to play brings its own."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

V = TypeVar("V")

# Patterns for the fields of a line.
ID, NUMBER, DAY, WHEN = r"(\w{16})", r"(\d{1,9})", r"(\d{4}-\d\d-\d\d)", r"(\d{1,20})"
DIFFICULTY_NAME = "(easy|normal|hard)"


def _plain_lines(key: object, value: object) -> Iterable[Iterable[object]]:
    fields = value if isinstance(value, tuple) else (value,)
    return [fields if key is None else (key, *fields)]


def the_newer(old: V, new: V) -> V:
    return new


@dataclass(frozen=True, eq=False)
class Kind(Generic[V]):
    """One kind of line in the records file. It has a value for each key, or one with no key."""

    name: str
    pattern: str  # of the fields after the name, with a group for each
    read: Callable[..., tuple[Any, V]]  # from those groups to a key and its value
    better: Callable[[V, V], V]  # of an old value and a new one
    lines: Callable[[Any, V], Iterable[Iterable[object]]] = _plain_lines  # of a key and its value
    tidied: Callable[[Mapping[Any, V]], Mapping[Any, V]] = dict  # when the file is written anew
    # For the files of version 1, which lack this kind.
    work_out: Callable[[Iterable["Record"]], Iterable["Record"]] | None = None

    def of(self, value: V, key: Any = None) -> "Record":
        return Record(self, key, value)


class Record(NamedTuple):
    kind: Kind[Any]
    key: Any
    value: Any


class Table(dict[Kind[Any], dict[Any, Any]]):
    """The best value so far, by kind and key."""

    def merge(self, records: Iterable[Record]) -> "Table":
        for kind, key, value in records:
            values = self.setdefault(kind, {})
            values[key] = kind.better(values[key], value) if key in values else value
        return self

    def records(self) -> list[Record]:
        return [Record(kind, *each) for kind, values in self.items() for each in values.items()]
