"""This module says how a game declares a rule parameter. Validation, sliders, `--set` and the docs all read this."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Literal

Value = int | bool | str
Values = Mapping[str, Value]
#: Where a default comes from: the author's text, our ruling, or the design, as a thing's number does.
Origin = Literal["text", "ruling", "design"]


@dataclass(frozen=True)
class Parameter:
    """A `Parameter` is a rule that designers can set.

    It is a switch if the default is a bool, one of `choices` if it is a string, and else a whole number.
    """

    name: str
    default: Value
    label: str
    help: str
    clause: str
    origin: Origin
    topic: str
    low: int = 0
    high: int = 0
    choices: tuple[str, ...] = ()
    common: bool = False

    def as_number(self, value: Value) -> int:
        """Return the value as compiled rules hold it."""
        return self.choices.index(value) if isinstance(value, str) else int(value)


def write_values(rules: object, parameters: Iterable[Parameter], values: Values) -> None:
    """Give each field of a game's `Rules` the value of its parameter: `rail_fare` that of `rail.fare`."""
    for parameter in parameters:
        if hasattr(rules, name := parameter.name.replace(".", "_")):
            setattr(rules, name, parameter.as_number(values[parameter.name]))
