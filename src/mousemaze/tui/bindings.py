"""How keys are tied to the functions that they call. The table itself is in keys.py."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Generic, TypeVar

from mousemaze.tui.chrome import Label
from mousemaze.tui.modes.base import Mode, Next

M = TypeVar("M", bound=Mode, contravariant=True)
V = TypeVar("V")


@dataclass(frozen=True)
class Binding(Generic[M]):
    shown: str
    keys: Mapping[str, Callable[[M], Next]]
    label: str  # for the footer; empty leaves the key to the help screen
    help: str = ""  # for the help screen, where the label is not enough


def bind(
    shown: str, keys: list[str], action: Callable[[M], Next], label: str, help: str = ""
) -> Binding[M]:
    """Keys that all do the same."""
    return Binding(shown, dict.fromkeys(keys, action), label, help)


def bind_each(
    shown: str, values: Mapping[str, V], action: Callable[[M, V], Next], label: str, help: str = ""
) -> Binding[M]:
    """Keys that each give `action` a value of their own, such as a direction."""

    def with_value(value: V) -> Callable[[M], Next]:
        return lambda mode: action(mode, value)

    return Binding(shown, {key: with_value(value) for key, value in values.items()}, label, help)


@dataclass(frozen=True)
class Keymap(Generic[M]):
    mode: type[M]
    title: str  # its heading on the help screen; empty if its footer has room for all its keys
    bindings: list[Binding[M]]

    def press(self, mode: M, key: str) -> Next:
        # Caps Lock changes nothing, and nor does Shift on an arrow unless it has a binding.
        for name in (key.lower(), key.removeprefix("shift+")):
            for binding in self.bindings:
                if action := binding.keys.get(name):
                    return action(mode)
        return mode.other_key(key)

    def labels(self, mode: M) -> list[Label]:
        labels = [(each.shown, mode.relabel(each.label)) for each in self.bindings]
        return [(shown, label) for shown, label in labels if label]
