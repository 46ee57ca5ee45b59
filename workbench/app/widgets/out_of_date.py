"""This module notes what a result, an error or a download was made from, to tell when it is out of date."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Generic, TypeVar

import streamlit as st

from workbench.app.widgets.plain_text import plain
from workbench.app.workspace.workspace import Trial
from workbench.model.design import Design
from workbench.model.wording import listed

T = TypeVar("T")


@dataclass(frozen=True, eq=False)
class Origin:
    """An `Origin` is the design and settings that something was made from. Each redraw builds the present one."""

    design: Design
    #: Each is keyed by the words for it, such as "the seed". The values must not be changed afterwards.
    settings: Mapping[str, object] = field(default_factory=dict)
    #: Whether only what affects play counts, and not the design's names, notes and scripts.
    play_only: bool = False
    #: Rules whose values in the design do not count, because the work chose values of its own.
    varied_rules: tuple[str, ...] = ()

    def changes(self, now: "Origin") -> list[str]:
        """Return the words for each thing that is different `now`. With none, what was made is up to date."""
        settings = [words for words, value in self.settings.items() if now.settings.get(words) != value]
        return settings if self._has_design(now.design) else ["the design", *settings]

    def holds(self, now: "Origin") -> bool:
        """Return whether what was made from this origin is still up to date `now`."""
        return not self.changes(now)

    def _has_design(self, design: Design) -> bool:
        if not self.play_only or design.game_name != self.design.game_name:
            return design == self.design
        if self.varied_rules:
            design = design.with_changes_of(self.design, self.varied_rules)
        return design.fingerprint == self.design.fingerprint


@dataclass(frozen=True)
class Perishable(Generic[T]):
    """A `Perishable` is a value that makes sense only while its origin holds, such as a refusal or a confirmation."""

    value: T
    origin: Origin

    def at(self, now: Origin) -> T | None:
        """Return the value, or None if it is out of date `now`."""
        return self.value if self.origin.holds(now) else None


def seed_and_bots(trial: Trial, design: Design) -> dict[str, object]:
    """Return the sidebar's settings that bear on work that chooses its own number of games."""
    return {"the seed": trial.seed, "the bots": trial.bots(design)}


def whole_trial(trial: Trial, design: Design) -> dict[str, object]:
    """Return all of the sidebar's settings: the seed, the bots, the number of games and the pace."""
    games = {"the number of games": trial.games, "the seconds a turn": trial.seconds_per_turn}
    return seed_and_bots(trial, design) | games


def names_in(*designs: Design) -> dict[str, object]:
    """Return a setting for a `play_only` result that quotes the designs' names, or those of their places."""
    return {"the names": [(design.name, dict(design.names)) for design in designs]}


def show_if_outdated(origin: Origin, now: Origin, remedy: str) -> bool:
    """Say what has changed, if anything has. `remedy` is a sentence in Markdown, such as "Press **Sweep** again."."""
    changes = origin.changes(now)
    if "the design" in changes and origin.design.name != now.design.name:
        cause = f"This was made from “{plain(origin.design.name)}”, and “{plain(now.design.name)}” is open."
    else:
        cause = f"This is from before your change to {listed(changes)}."
    if changes:
        st.warning(f"**Out of date.** {cause} {remedy}", icon=":material/history:")
    return bool(changes)
