"""This module holds what the designer has picked on the Sweep page."""

from dataclasses import dataclass

from engine.common.parameters import Parameter, Value
from workbench.analysis.sweep.ranges import Given, is_number, usual_span
from workbench.app.widgets.tab_state import kept
from workbench.model.design import Design
from workbench.model.run_settings import RANK_GAMES, USUAL_PERCENT

SWEEP_VIEW, RANKING_VIEW = "Sweep a parameter", "Rank all parameters"
PERCENTS = (10, 25, 50, 100)
STEPS = (0, 1, 2, 3, 4, 5, 10, 20, 25, 50, 100)
GAMES_A_POINT = (200, 500, 1_000, 2_000, 5_000, 10_000, 20_000, 50_000)


@dataclass
class Axis:
    """An `Axis` says which values of one parameter to sweep: a span for a number, and otherwise all of them."""

    name: str
    span: tuple[int, int] | None = None
    #: With a step of 0, the sweep chooses one.
    step: int = 0

    @classmethod
    def around(cls, parameter: Parameter, present: Value) -> "Axis":
        """Return the usual values to sweep for a parameter that has this value at present."""
        return cls(parameter.name, usual_span(parameter, int(present)) if is_number(parameter) else None)

    @property
    def given(self) -> Given:
        """These are the values in the command line's words, such as "5..20:5", or None for all of them."""
        if self.span is None:
            return None
        return f"{self.span[0]}..{self.span[1]}" + (f":{self.step}" if self.step else "")

    def fits(self, parameter: Parameter | None) -> bool:
        """Return whether the page's controls can show this axis for this parameter."""
        if parameter is None or self.span is None:
            return parameter is not None and not is_number(parameter)
        within = is_number(parameter) and parameter.low <= self.span[0] <= self.span[1] <= parameter.high
        return within and self.step in STEPS and self.step <= parameter.high - parameter.low


@dataclass
class SweepChoices:
    """These are the designer's choices on the Sweep page for one game. They are kept in the tab's draft."""

    first: Axis
    second: Axis | None = None
    view: str = SWEEP_VIEW
    figure: str | None = None
    games: int = RANK_GAMES
    percent: int = USUAL_PERCENT
    rulings_only: bool = False
    #: The topic whose parameters are ranked, such as "Cache cards". With none, the usual ones are.
    topic: str = ""
    #: Set when a click in the ranking has asked for a sweep.
    sweep_wanted: bool = False


def choices_for(design: Design) -> SweepChoices:
    """Return the choices for this design's game, with the usual ones in place of any that are not on offer."""

    def at_first() -> SweepChoices:
        parameters = design.parameters
        first = next((one for one in parameters if one.common and is_number(one)), parameters[0])
        return SweepChoices(Axis.around(first, design.rules[first.name]))

    choices = kept(f"sweep-{design.game_name}", SweepChoices, at_first)
    # A draft from another release may hold choices that are not on offer in this one.
    named = {one.name: one for one in design.parameters}
    if not all(axis.fits(named.get(axis.name)) for axis in (choices.first, choices.second) if axis):
        choices.first, choices.second = at_first().first, None
    choices.view = RANKING_VIEW if choices.view == RANKING_VIEW else SWEEP_VIEW
    choices.topic = choices.topic if any(one.topic == choices.topic for one in design.parameters) else ""
    choices.games = choices.games if choices.games in GAMES_A_POINT else RANK_GAMES
    choices.percent = choices.percent if choices.percent in PERCENTS else USUAL_PERCENT
    return choices
