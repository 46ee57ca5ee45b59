"""This module asks a designer's own bot for its decision, and shows it only what its player could see."""

import reprlib
from collections.abc import Mapping
from dataclasses import dataclass, replace
from random import Random
from typing import Any

from workbench.files.script_text import read_line
from workbench.model.errors import InputError
from workbench.model.made_bots import OwnBot
from workbench.play.position import Choice, Happened, Position

_MOST_LISTED = 8


@dataclass(frozen=True)
class View:
    """A `View` is what one player sees at a decision: no deck's order, no other hand, and no other's secret."""

    #: From 0, and the name that `state` and the actions use.
    seat: int
    name: str
    round: int
    #: The position as `workbench replay --json` gives it, less what is hidden.
    state: Mapping[str, Any]
    #: Each map's rows of symbols, by its name.
    maps: Mapping[str, tuple[str, ...]]
    #: What is marked on cells, such as an empty cache, by the cell's name.
    marks: Mapping[str, str]
    #: The rows of each sheet that the Replay page shows this player, by its title.
    sheets: Mapping[str, tuple[tuple[str, ...], ...]]
    #: A bot that takes its chances from here plays the same game again on the same seed.
    random: Random


@dataclass(frozen=True)
class Action:
    """An `Action` is one thing that a player may do now."""

    #: Its word in scripts, such as "move" or "buy", and the words after that.
    verb: str
    words: tuple[str, ...]
    #: What its button says.
    label: str
    #: The names of the cells that it goes to or aims at.
    cells: tuple[str, ...]
    #: The numbers that it may take, if it is a bet or a trade of several, and the one that it does.
    amounts: range | None = None
    amount: int | None = None

    def with_amount(self, amount: int) -> "Action":
        """Return this action for another of its `amounts`."""
        return replace(self, amount=amount)


class OwnBotError(InputError):
    """This says what a designer's own bot did wrong. Whoever plays the game adds where."""


def let_decide(bot: OwnBot, position: Position, seat: int, luck: Random) -> Happened:
    """Carry out what the bot decides. It is not asked while it has no choice."""
    choices = position.choices()
    actions = [_action(choice) for choice in choices]
    chosen = actions[0]
    if len(actions) > 1 or chosen.amounts:
        view = _view(position, seat, luck)
        try:
            chosen = bot.decide(view, actions.copy())
        except Exception as failure:
            raise OwnBotError(f"raised {failure!r}") from failure
    return position.perform(read_line(_line_of(chosen, actions, choices)))


def _line_of(chosen: object, actions: list[Action], choices: list[Choice]) -> str:
    for action, choice in zip(actions, choices, strict=True):
        if isinstance(chosen, Action) and chosen.with_amount(0) == action.with_amount(0):
            allowed = choice.amounts
            if allowed is None and chosen.amount is None:
                return choice.line
            if allowed is not None and chosen.amount in allowed:
                return str(int(chosen.amount or 0)).join(choice.line.rsplit("{n}", 1))
            takes = f"{allowed[0]} to {allowed[-1]}" if allowed else "none"
            raise OwnBotError(f'gave "{action.label}" the amount {reprlib.repr(chosen.amount)}, but it takes {takes}')
    given = f'"{chosen.label}"' if isinstance(chosen, Action) else reprlib.repr(chosen)
    legal = "; ".join(action.label for action in actions[:_MOST_LISTED]) + "; …" * (len(actions) > _MOST_LISTED)
    raise OwnBotError(f"returned {given}, which is not one of the actions that it was given ({legal})")


def _action(choice: Choice) -> Action:
    _, verb, *words = read_line(choice.line).words
    amount = choice.amounts[0] if choice.amounts else None
    label = f"{choice.group}: {choice.label}" if choice.group else choice.label
    named = tuple(word for word in words if not (choice.amounts and word == "{n}"))
    return Action(verb, named, label, tuple(map(str, choice.cells)), choice.amounts, amount)


def _view(position: Position, seat: int, luck: Random) -> View:
    scene = position.scene()
    sheets = [sheet for sheet in scene.sheets if sheet.is_open_to([seat])]
    marks = {str(cell): shade.tip for cell, shade in scene.overlay.shades.items()}
    return View(
        seat=seat,
        name=position.players[seat],
        round=position.round,
        state=position.summary_for(seat),
        maps={grid.name: tuple(grid.rows) for grid in scene.maps},
        marks=marks | {str(token.cell): token.tip for sheet in sheets for token in sheet.tokens},
        sheets={sheet.title: sheet.rows for sheet in sheets},
        random=luck,
    )
