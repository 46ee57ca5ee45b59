"""This module reads the values to try for a parameter: `10..50`, `10..50:5`, `a,b,c`, or a spread round its own."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import count, islice

from engine.common.parameters import Parameter, Value
from workbench.model.design import FORMAT, Design
from workbench.model.errors import InputError
from workbench.model.keyed_errors import shown
from workbench.model.rule_values import allowed_values, read_rules, rule_spellings, whole_number
from workbench.model.spellings import keyword
from workbench.model.thing_numbers import ThingNumber, id_key, usual_range

#: Text as on the command line, the values themselves, or None for a spread.
Given = str | int | Iterable[Value] | None
#: Values by parameter, or texts such as "shop.secret_price=10..50".
Ranges = Mapping[str, Given] | Iterable[str] | str

_MOST_LISTED = 10_000


@dataclass(frozen=True)
class Range:
    """A `Range` holds valid values of a parameter: at least one, each once, and in the parameter's own order."""

    parameter: Parameter
    values: tuple[Value, ...]

    @property
    def name(self) -> str:
        """This is the parameter's name, as commands take it."""
        return self.parameter.name


def is_number(parameter: Parameter) -> bool:
    """Say whether a parameter is a number, and not a switch or a choice."""
    return not isinstance(parameter.default, bool | str)


def choices_of(parameter: Parameter) -> tuple[Value, ...]:
    """Return every value of a switch or a choice."""
    return parameter.choices or (False, True)


def parameter_named(design: Design, name: str) -> Parameter:
    """Return the parameter with this name, in any case, or raise an InputError that suggests the nearest."""
    parameters = design.settable
    known = {parameter.name: parameter for parameter in parameters}
    if name in known:
        return known[name]
    if (meant := rule_spellings(parameters).get(keyword(str(name)))) is None:
        read_rules({str(name).strip().lower(): 0}, parameters)  # raises, and suggests the nearest name
    return known[str(meant)]


def usual_parameters(design: Design) -> list[Parameter]:
    """List what is ranked unless others are named: the rules in play, and the numbers of the designer's own things."""
    idle, changes = design.game.idle_rules(design), design.changes
    own = {one.name for one in own_numbers(design)}
    in_play = (one for one in design.parameters if one.name not in idle)
    return [one for one in in_play if one.origin != "design" or one.name in changes or one.name in own]


def own_numbers(design: Design) -> list[ThingNumber]:
    """List the numbers of the things that the designer has invented, which a design in the first format has none of."""
    idle = design.game.idle_rules(design)
    numbers = (one for one in design.parameters if isinstance(one, ThingNumber) and design.format > FORMAT)
    return [one for one in numbers if one.origin == "design" and not one.is_standard and one.name not in idle]


def parameters_under(design: Design, name: str) -> list[Parameter]:
    """Return the parameters whose names begin with this one, such as `cards` or `items.boots`, or else itself."""
    if name in design.rules:
        return [parameter_named(design, name)]
    start = f"{id_key(str(name))}."
    return [one for one in design.parameters if id_key(one.name).startswith(start)] or [parameter_named(design, name)]


def named_ranges(given: Ranges) -> list[tuple[str, Given]]:
    """Pair each name with what was given for it, still unchecked."""
    if isinstance(given, Mapping):
        return list(given.items())
    texts = (str(text).partition("=") for text in ([given] if isinstance(given, str) else given))
    return [(name, values if equals else None) for name, equals, values in texts]


def read_ranges(design: Design, given: Ranges, points: int | None = None) -> tuple[Range, ...]:
    """Read the values of several parameters, and refuse one that is named twice."""
    ranges = tuple(read_range(design, name, values, points) for name, values in named_ranges(given))
    names = [one.name for one in ranges]
    if twice := next((name for name in names if names.count(name) > 1), None):
        raise InputError(f"{twice} is named twice. Name it once, with all its values.")
    return ranges


def read_range(design: Design, name: str, given: Given = None, points: int | None = None) -> Range:
    """Read and check the values of one parameter.

    A spread, or a span without a step, is thinned to about `points` values. With None it keeps every one.
    """
    parameter = parameter_named(design, name)
    present = design.rules[parameter.name]
    if given is None:
        listed = _spread(parameter, present, points)
    elif isinstance(given, str):
        parts = [part.strip().strip("\"'") for part in given.split(",")]
        listed = [value for part in parts if part for value in _read_part(parameter, part, present, points)]
    else:
        listed = [
            _valid(parameter, one) for one in (islice(given, _MOST_LISTED) if isinstance(given, Iterable) else [given])
        ]
    if not listed:
        raise InputError(f"No values were given for {parameter.name}. {_how_to_write(parameter)}")
    return Range(parameter, tuple(sorted(set(listed), key=parameter.as_number)))


def usual_span(parameter: Parameter, present: int) -> tuple[int, int]:
    """Return the ends of the values worth trying: all of a short scale, or a long one up to twice `present`."""
    if parameter.low < 0:  # A bonus is tried on both sides of its value.
        return max(parameter.low, min(present, 0) - 2), min(parameter.high, max(2 * present, 0) + 3)
    return parameter.low, min(parameter.high, max(2 * present, parameter.low + 12))


def _spread(parameter: Parameter, present: Value, points: int | None) -> list[Value]:
    if not is_number(parameter):
        return list(choices_of(parameter))
    return _thinned(*usual_span(parameter, int(present)), int(present), points)


def _thinned(low: int, high: int, present: int, points: int | None) -> list[Value]:
    """Return both ends, the present value if it lies between them, and the multiples of a round step."""
    steps = (base * 10**power for power in count() for base in (1, 2, 5))
    step = 1 if points is None else next(step for step in steps if high - low <= step * max(points - 1, 1))
    return [value for value in range(low, high + 1) if value % step == 0 or value in (low, high, present)]


def _read_part(parameter: Parameter, text: str, present: Value, points: int | None) -> list[Value]:
    if ".." not in text:
        return [_valid(parameter, text)]
    if not is_number(parameter):
        raise InputError(
            f"{parameter.name} is {allowed_values(parameter)}, so it has no range such as {shown(text)}. "
            + _how_to_write(parameter)
        )
    span, colon, step_text = text.partition(":")
    ends = [whole_number(end) for end in span.split("..")]
    if len(ends) != 2 or ends[0] is None or ends[1] is None:
        raise InputError(f"{shown(text)} is not a range of {parameter.name}. {_how_to_write(parameter)}")
    low, high = (int(_valid(parameter, end)) for end in ends)
    if low > high:
        raise InputError(
            f"The range {low}..{high} of {parameter.name} is empty. Put the lower end first: {high}..{low}."
        )
    if not colon:
        return _thinned(low, high, int(present), points)
    step = whole_number(step_text)
    if step is None or step < 1:
        raise InputError(f"The step of {parameter.name} must be a whole number from 1, not {shown(step_text)}.")
    return list(range(low, high + 1, step))


def _valid(parameter: Parameter, given: object) -> Value:
    if isinstance(given, Mapping):
        raise InputError(f"{parameter.name} must be {allowed_values(parameter)}, not a table.")
    return read_rules({parameter.name: given}, [parameter])[parameter.name]


def _how_to_write(parameter: Parameter) -> str:
    if not is_number(parameter):
        return f"Write a list such as {','.join(parameter.choices or ('off', 'on'))}, or the name alone."
    low, high = usual_range(parameter)
    return (
        f"Write a range such as {low}..{high}, one with a step such as {low}..{high}:2, or a list such as {low},{high}."
    )
