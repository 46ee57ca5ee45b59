"""A whole design, validated and immutable: maps, rule changes, the game's own tables and scripts."""

import copy
import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from types import MappingProxyType
from typing import Any

from engine.grid import Map
from engine.parameters import Value, Values
from workbench.errors import InputError, Problem
from workbench.files.rules import read_rules
from workbench.games import game_named
from workbench.games.interface import Game

FORMAT = 1


@dataclass(frozen=True, repr=False)
class Design:
    """Made by `workbench.files.design_file`. Designs with the same content are equal, whatever their source."""

    game_name: str
    name: str
    #: The main map comes first.
    maps: tuple[Map, ...]
    #: What `Game.read_parts` made of the game's own tables.
    parts: Any
    _changes: tuple[tuple[str, Value], ...]
    _scripts: tuple[tuple[str, str], ...]
    #: The file's keys as they were read, so that `data` also gives back those that we do not know.
    _data: dict[str, Any] = field(compare=False)
    #: What messages call this design: a path, or a built-in design's name.
    source: str = field(compare=False)
    #: The TOML that the design came from, with its comments. Later changes are not in it.
    text: str = field(default="", compare=False)
    #: A warning for each key of the file that has no effect.
    ignored: tuple[Problem, ...] = field(default=(), compare=False)

    def __repr__(self) -> str:
        return f"<Design {self.name!r} of {self.game_name}, changes {dict(self._changes)}>"

    @property
    def game(self) -> Game:
        return game_named(self.game_name)

    @property
    def changes(self) -> Values:
        """The rules that differ from the game's defaults, by dotted name."""
        return MappingProxyType(dict(self._changes))

    @property
    def rules(self) -> Values:
        """The value of every rule parameter."""
        defaults = {parameter.name: parameter.default for parameter in self.game.parameters}
        return MappingProxyType(defaults | dict(self._changes))

    @property
    def scripts(self) -> Mapping[str, str]:
        return MappingProxyType(dict(self._scripts))

    @cached_property
    def fingerprint(self) -> str:
        """A hash of all that affects play, the same in every process."""
        content = (self.game_name, self.maps, sorted(self.rules.items()), self.parts)
        return hashlib.sha256(ascii(content).encode()).hexdigest()[:16]

    def with_rules(self, rules: Mapping[str, Any]) -> "Design":
        """This design with these rules changed too. A rule set to its default is no longer a change."""
        parameters = self.game.parameters
        values = {**self.rules, **read_rules(rules, parameters)}
        changes = tuple((each.name, values[each.name]) for each in parameters if values[each.name] != each.default)
        return replace(self, _changes=changes)

    def problems(self) -> list[Problem]:
        """What is wrong or doubtful in the design, errors first."""
        return sorted([*self.game.check(self), *self.ignored], key=lambda problem: problem.severity != "error")

    def require_playable(self) -> None:
        errors = "".join(f"\n- {problem.message}" for problem in self.problems() if problem.severity == "error")
        if errors:
            raise InputError(f"{self.source} cannot be played yet:{errors}")

    def data(self) -> dict[str, Any]:
        """A fresh copy of the design as plain data, in the file's shape. `design_from_data` reads it back."""
        data = copy.deepcopy(self._data)
        for grid in self.maps:
            data["maps"][grid.name]["grid"] = "".join(f"{row}\n" for row in grid.rows)
        for name, value in self._changes:
            *topics, key = name.split(".")
            table = data.setdefault("rules", {})
            for topic in topics:
                table = table.setdefault(topic, {})
            table[key] = value
        return data
