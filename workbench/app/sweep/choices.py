"""What the designer has picked on the Sweep page, and the controls that both of its views have."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import Literal

import streamlit as st

from engine.parameters import Parameter, Value
from workbench.analysis.metrics import KeyFigure
from workbench.analysis.ranges import Given, is_number, usual_span
from workbench.analysis.settings import RANK_GAMES, USUAL_PERCENT
from workbench.analysis.variants import Study
from workbench.app.state import for_this_tab, mirror_list
from workbench.app.workspace import Workspace
from workbench.design import Design

SWEEP_VIEW, RANKING_VIEW = "Sweep a parameter", "Rank all parameters"
_GAME_COUNTS = (200, 500, 1_000, 2_000, 5_000, 10_000, 20_000, 50_000)


@dataclass
class Axis:
    """The values wanted for one parameter: a span for a number, and otherwise all of them."""

    parameter: Parameter
    span: tuple[int, int] = (0, 0)
    #: 0 leaves it to the sweep.
    step: int = 0

    @classmethod
    def around(cls, parameter: Parameter, present: Value) -> "Axis":
        return cls(parameter, usual_span(parameter, int(present))) if is_number(parameter) else cls(parameter)

    @property
    def given(self) -> Given:
        if not is_number(self.parameter):
            return None
        return f"{self.span[0]}..{self.span[1]}" + (f":{self.step}" if self.step else "")


@dataclass
class SweepChoices:
    first: Axis
    second: Axis | None = None
    view: str = SWEEP_VIEW
    figure: str | None = None
    games: int = RANK_GAMES
    percent: int = USUAL_PERCENT
    rulings_only: bool = False
    #: Set when a click in the ranking has asked for a sweep.
    sweep_wanted: bool = False
    #: The design that the last click on a point made, while that can be undone here.
    adopted: Design | None = field(default=None, repr=False)


def choices_for(design: Design) -> SweepChoices:
    def at_first() -> SweepChoices:
        parameters = design.game.parameters
        first = next((one for one in parameters if one.common and is_number(one)), parameters[0])
        return SweepChoices(Axis.around(first, design.rules[first.name]))

    return for_this_tab(f"sweep-choices-{design.game_name}", at_first)


def pick_games(choices: SweepChoices, label: str, width: int | Literal["stretch"]) -> None:
    st.selectbox(
        label,
        format_func="{:,}".format,
        width=width,
        help="Four times the games halve the intervals. The seed and the bots are those in the sidebar.",
        **mirror_list("sweep-games", _GAME_COUNTS, choices.games, partial(setattr, choices, "games")),
    )


def pick_figure(choices: SweepChoices, figures: Mapping[str, KeyFigure], usual: str) -> KeyFigure:
    key = choices.figure if choices.figure in figures else usual
    st.selectbox(
        "Figure",
        format_func=lambda key: figures[key].label,
        width=320,
        help="Every figure is kept, so another needs no new games.",
        **mirror_list("sweep-figure", figures, key, partial(setattr, choices, "figure")),
    )
    return figures[str(key)]


def is_current(study: Study, workspace: Workspace, apart_from: Mapping[str, Value]) -> bool:
    """Whether it was played with the open design, seed and bots. `apart_from` gives the rules that it varied."""
    design = workspace.design.with_rules(apart_from)
    played = study.design.fingerprint, study.seed, study.bots
    return played == (design.fingerprint, workspace.trial.seed, workspace.trial.bots(design))
