"""This module finds what differs between two designs of one game: rules, maps, and the game's own tables."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import product
from typing import Any, NamedTuple, Protocol, cast

from engine.common.grid import MAIN, Cell, Map
from engine.common.parameters import Origin, Parameter, Value
from workbench.model.design import Design
from workbench.model.errors import InputError
from workbench.model.thing_numbers import ThingNumber
from workbench.model.wording import counted, value_words

ORIGIN_WORDS: dict[Origin, str] = {"text": "the author's text", "ruling": "our ruling", "design": "the design's own"}
_MOST_CELLS_NAMED = 6


@dataclass(frozen=True)
class RuleChange:
    """A `RuleChange` is a rule parameter that has another value in each design."""

    parameter: Parameter
    before: Value
    after: Value

    @property
    def words(self) -> str:
        """This gives both values, as in "10 → 15"."""
        return f"{value_words(self.before)} → {value_words(self.after)}"


@dataclass(frozen=True)
class MapChange:
    """A `MapChange` describes a map that was added, removed, resized or repainted."""

    name: str
    #: The cells to mark on each side: repainted ones, and those that the other side lacks.
    cells_before: tuple[Cell, ...]
    cells_after: tuple[Cell, ...]
    sentences: tuple[str, ...]


@dataclass(frozen=True)
class Differences:
    """`Differences` lists what differs between two designs, and is false if nothing does that bears on play.

    Scripts, comments and the names of places do not bear on play.
    """

    rules: tuple[RuleChange, ...]
    maps: tuple[MapChange, ...]
    #: Sentences on the game's own tables, such as its cards.
    tables: tuple[str, ...]

    def __bool__(self) -> bool:
        return bool(self.rules or self.maps or self.tables)

    @property
    def board(self) -> list[str]:
        """These are the sentences on all the maps that differ."""
        return [sentence for change in self.maps for sentence in change.sentences]

    def as_json(self) -> dict[str, Any]:
        """Return the differences as plain JSON values."""
        return {
            "rules": {
                one.parameter.name: {"before": one.before, "after": one.after, "origin": one.parameter.origin}
                for one in self.rules
            },
            "board": self.board,
            "tables": list(self.tables),
        }


def require_same_game(before: Design, after: Design) -> None:
    """Raise InputError unless both designs are for the same game."""
    if before.game.name != after.game.name:
        raise InputError(
            f"{before.source} is a design for {before.game.title}, and {after.source} is for {after.game.title}. "
            "They have no rules or figures in common. Compare two designs of one game."
        )


def differences(before: Design, after: Design) -> Differences:
    """Find what differs between two designs. Neither design needs to be playable."""
    require_same_game(before, after)
    rules = _rule_changes(before, after)
    # A number that is told as a rule is not told again with its thing.
    for change in rules:
        if isinstance(change.parameter, ThingNumber):
            with suppress(InputError):
                before = before.with_rules({change.parameter.name: change.after})
    old_maps, new_maps = ({grid.name: grid for grid in design.maps} for design in (before, after))
    symbols = {symbol.char: symbol.name for symbol in (*before.legend, *after.legend)}
    maps = [
        _map_change(name, old_maps.get(name), new_maps.get(name), symbols)
        for name in old_maps | new_maps
        if old_maps.get(name) != new_maps.get(name)
    ]
    if not maps and before.maps != after.maps:
        maps.append(MapChange(MAIN, (), (), ("The worlds are the same, in another order.",)))
    return Differences(tuple(rules), tuple(maps), tuple(cast(HasDifferences, after.game).differences(before, after)))


def _rule_changes(before: Design, after: Design) -> list[RuleChange]:
    """List the game's rules that differ, and those numbers of things that a slider or `--set` has changed."""
    told = {one.name for one in after.game.standard_parameters} | {*before.changes, *after.changes}
    old = {one.name: one for one in before.settable}
    return [
        RuleChange(one, before.rules[one.name], after.rules[one.name])
        for one in after.settable
        if one.name in told
        # In a sentence that was rewritten, the same place may hold a number of something else.
        and one.name in old
        and (old[one.name].label == one.label or ".does." not in one.name)
        and before.rules[one.name] != after.rules[one.name]
    ]


def _map_change(name: str, old: Map | None, new: Map | None, symbols: Mapping[str, str]) -> MapChange:
    title = "The main map" if name == MAIN else f"The world “{name}”"
    if old is None or new is None:
        only = old or new
        assert only is not None
        sentence = f"{title} ({_size(only)}) was {'added' if new else 'removed'}."
        return MapChange(name, tuple(old.cells() if old else ()), tuple(new.cells() if new else ()), (sentence,))

    sentences = [f"{title} was resized from {_size(old)} to {_size(new)}."] if _size(old) != _size(new) else []
    repainted: dict[tuple[str, str], list[Cell]] = {}
    kept = {}
    for was, now in _lined_up(old, new):
        old_symbol, new_symbol = old.rows[was.row][was.column], new.rows[now.row][now.column]
        if old_symbol == new_symbol:
            kept[was] = now
        else:
            repainted.setdefault((symbols[old_symbol], symbols[new_symbol]), []).append(now)
    sentences += [f"{_cell_names(cells)}: {was} → {now}." for (was, now), cells in repainted.items()]
    still_there = set(kept.values())
    return MapChange(
        name,
        tuple(cell for cell in old.cells() if cell not in kept),
        tuple(cell for cell in new.cells() if cell not in still_there),
        tuple(sentences),
    )


def _lined_up(old: Map, new: Map) -> list[tuple[Cell, Cell]]:
    """Pair the cells of both maps where they match best, so that a new first column does not make all differ."""
    width, height = min(old.width, new.width), min(old.height, new.height)

    def window(grid: Map, right: int, down: int) -> tuple[range, range]:
        left, top = right if grid.width > width else 0, down if grid.height > height else 0
        return range(left, left + width), range(top, top + height)

    def matches(shift: tuple[int, int]) -> int:
        def symbols(grid: Map) -> str:
            columns, rows = window(grid, *shift)
            return "".join(grid.rows[row][columns.start : columns.stop] for row in rows)

        return sum(map(str.__eq__, symbols(old), symbols(new)))

    best = max(product(range(abs(old.width - new.width) + 1), range(abs(old.height - new.height) + 1)), key=matches)

    def cells(grid: Map) -> list[Cell]:
        columns, rows = window(grid, *best)
        return [Cell(grid.name, column, row) for row in rows for column in columns]

    return list(zip(cells(old), cells(new), strict=True))


def _size(grid: Map) -> str:
    return f"{grid.width} × {grid.height}"


def _cell_names(cells: Sequence[Cell]) -> str:
    names = ", ".join(map(str, cells[:_MOST_CELLS_NAMED]))
    more = len(cells) - _MOST_CELLS_NAMED
    return f"{names} and {counted(more, 'more cell')}" if more > 0 else names


class Entry(NamedTuple):
    """An `Entry` is a line of one of a game's tables, such as a card. A trait that it lacks is left out."""

    name: str
    traits: Mapping[str, object]
    #: What stays when it is renamed, if anything does.
    id: str = ""


def table_changes(noun: str, before: Sequence[Entry], after: Sequence[Entry], plural: str = "") -> list[str]:
    """Write a sentence for each entry that was changed, renamed, removed or added. Names may repeat."""
    gone, come = [], list(after)
    for entry in before:
        if entry in come:
            come.remove(entry)
        else:
            gone.append(entry)
    if not gone and not come:
        return [] if list(before) == list(after) else [f"The {plural or noun + 's'} are the same, in another order."]

    sentences, title = [], noun.capitalize()
    for old in list(gone):
        if new := next((entry for entry in come if entry.name == old.name or entry.id == old.id != ""), None):
            sentences.append(f"{title} “{old.name}”{_entry_change(old, new)}.")
            gone.remove(old)
            come.remove(new)
    for old in gone:
        if new := next((entry for entry in come if entry.traits == old.traits), None):
            sentences.append(f"{title} “{old.name}” is now called “{new.name}”.")
            come.remove(new)
        else:
            sentences.append(f"{title} “{old.name}” was removed{_traits(old)}.")
    return sentences + [f"{title} “{new.name}” was added{_traits(new)}." for new in come]


def _traits(entry: Entry) -> str:
    """List what a new or removed entry has, and leave out what it has none of."""
    had = [f"{key} {value}" for key, value in entry.traits.items() if value not in (0, "no", "none", "nobody")]
    return f" ({'; '.join(had)})" if had else ""


def _entry_change(old: Entry, new: Entry) -> str:
    pairs = {key: (old.traits.get(key, "none"), new.traits.get(key, "none")) for key in {**old.traits, **new.traits}}
    traits = "; ".join(f"{key} {was} → {now}" for key, (was, now) in pairs.items() if was != now)
    renamed = f" is now called “{new.name}”" if new.name != old.name else ""
    return renamed + (f": {traits}" if traits else "" if renamed else f" now has the id {new.id}")


class HasDifferences(Protocol):
    """A game implements this to say in sentences how its own tables differ between two designs."""

    def differences(self, before: Design, after: Design) -> list[str]:
        """Return a sentence for each difference in the game's own tables, such as its cards."""
