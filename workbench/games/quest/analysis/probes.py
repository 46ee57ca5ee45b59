"""This module declares the tricks that the rules of Handbook Quest invite.

Their bots are in `engine/quest/bots/tricks.py`. The functions at the end spot each trick in a replay, from the position
after a step and the seats that play the trick.
"""

from dataclasses import replace
from typing import cast

import numpy as np

from engine.quest.board import distance
from engine.quest.events import Event, Gained
from engine.quest.numbering import TEAR
from engine.quest.state import OPPONENT
from workbench.analysis.figures.estimates import Numbers
from workbench.analysis.figures.sample import Sample
from workbench.analysis.probes.declarations import PerTrick, Probe, ProbeFigure, Seating, rotations
from workbench.games.quest.design.in_play import InPlay
from workbench.games.quest.play.in_progress import QuestInProgress
from workbench.games.quest.play.position import QuestPosition
from workbench.model.design import Design
from workbench.play.position import Position

_HONEST = "all-rounder"


def probes(design: Design) -> tuple[Probe, ...]:
    """Return the probes that the design has the parts for. Two friends need a third player to beat."""
    in_play, players = InPlay(design), int(design.rules["game.players"])
    carried_home = any((goal.kind, goal.subject) == ("bring", "handbook") for goal in in_play.quest.goals)
    offered = (
        (_fixed_duel, players > 2 and in_play.duels),
        (_war_king, players > 1 and in_play.opponents),
        (_tear_bank, in_play.shop and in_play.robbery and in_play.resale("tear") > 0),
        (_doorstep, carried_home and (in_play.robbery or in_play.shots)),
        (_staged_arrests, players > 2 and in_play.robbery and in_play.arrests),
    )
    found = (make(players) for make, applies in offered if applies)
    idle = design.game.idle_rules(design)
    return tuple(replace(one, parameters=tuple(name for name in one.parameters if name not in idle)) for one in found)


def _alone(bot: str, players: int, others: str = _HONEST) -> tuple[Seating, ...]:
    return rotations([bot] + [others] * (players - 1), [_HONEST] + [others] * (players - 1))


def _as_neighbours(bot: str, players: int) -> tuple[Seating, ...]:
    """Seat two friends side by side. The control keeps their truce, so that only the trick is measured."""
    return rotations([bot] * 2 + [_HONEST] * (players - 2), ["ally"] * 2 + [_HONEST] * (players - 2))


def _theirs(column: str) -> PerTrick:
    """Sum a column over the seats that play the trick."""
    return lambda sample, seats: np.array([sample[f"{column}_{seat + 1}"] for seat in seats], np.int64).sum(axis=0)


def _anyones(column: str) -> PerTrick:
    return lambda sample, _: sample[column]


def _came_out_ahead(column: str) -> PerTrick:
    return lambda sample, seats: _theirs(column)(sample, seats) > 0


def _arrested_each_other(sample: Sample, seats: tuple[int, ...]) -> Numbers:
    """Mark the games in which the friends made more arrests than the others suffered.

    That misses a few games, and never counts a wrong one.
    """
    return _theirs("arrests")(sample, seats) > sample["jailings"] - _theirs("jailings")(sample, seats)


def _fixed_duel(players: int) -> Probe:
    return Probe(
        key="fixed_duel",
        title="Fixing duels",
        trick="Two friends meet in a city. One stakes every gem and the other loses on purpose, again and again, "
        "until the winner can buy the Goose's secret.",
        who="the two friends",
        seatings=_as_neighbours("duel-fixer", players),
        came_off=_came_out_ahead("duel_winnings"),
        just_used=_stakes_against_a_friend,
        figures=(
            ProbeFigure("bank_loss", "Gems that the bank loses on duels", _anyones("duel_winnings")),
            ProbeFigure("duels", "Duels", _anyones("duels")),
            ProbeFigure("secrets", "Secrets that they buy", _theirs("secrets_bought")),
        ),
        parameters=("arena.duel_pot", "arena.payout_percent", "shop.secret_price"),
    )


def _war_king(players: int) -> Probe:
    return Probe(
        key="war_king",
        title="Staking everything against the War King",
        trick="The opponent is known before the bets, and the odds never change. So a hero stakes every gem on the "
        "likelier side, and in their own fights shoots and runs.",
        who="the gambler",
        seatings=_alone("gambler", players),
        came_off=_came_out_ahead("war_king_winnings"),
        just_used=_stakes_on_the_war_king,
        figures=(ProbeFigure("winnings", "Gems that they win on these fights", _theirs("war_king_winnings")),),
        parameters=("arena.payout_percent",),
    )


def _tear_bank(players: int) -> Probe:
    return Probe(
        key="tear_bank",
        title="Banking gems as tears",
        trick="Robbers take gems but not tears, and the shop buys tears back. So a hero among bandits turns every "
        "spare gem into tears, which also stop a knockout.",
        who="the one hero among bandits",
        seatings=_alone("tear-banker", players, others="bandit"),
        came_off=_theirs("tears_bought"),
        just_used=_buys_tears,
        figures=(
            ProbeFigure("stolen", "Gems stolen from them", _theirs("gems_stolen")),
            ProbeFigure("tears", "Tears that they buy", _theirs("tears_bought")),
        ),
        parameters=("shop.max_tears", "shop.tear_price", "shop.sell_percent", "robbery.percent"),
    )


def _doorstep(players: int) -> Probe:
    return Probe(
        key="doorstep",
        title="Waiting at the carrier's door",
        trick="Everyone knows where the carrier has to go. So a hero gives up the chase, goes to the carrier's home "
        "and waits there to take the handbook.",
        who="the hero who waits",
        seatings=_alone("doorkeeper", players),
        came_off=_theirs("doorstep_thefts"),
        just_used=_steals_at_the_door,
        figures=(ProbeFigure("thefts", "Handbooks that they take at the door", _theirs("doorstep_thefts")),),
        parameters=("move.handbook_penalty", "contest.ties"),
    )


def _staged_arrests(players: int) -> Probe:
    return Probe(
        key="staged_arrests",
        title="Taking turns to be arrested",
        trick="One of two friends robs the other to become wanted, and is then arrested by them. The loot stays "
        "between them, and the shop pays the reward.",
        who="the two friends",
        seatings=_as_neighbours("reward-farmer", players),
        came_off=_arrested_each_other,
        just_used=_arrests_a_friend,
        figures=(ProbeFigure("arrests", "Rewards that they collect", _theirs("arrests")),),
        parameters=("arrest.reward", "arrest.skip"),
    )


def _stakes_against_a_friend(position: Position, seats: tuple[int, ...]) -> bool:
    state = _state_of(position)
    bet = state.find(Event.BET)
    return bet is not None and bet.who in seats and set(state.game.fight.fighters) == set(seats)


def _stakes_on_the_war_king(position: Position, seats: tuple[int, ...]) -> bool:
    state = _state_of(position)
    bet = state.find(Event.BET)
    return bet is not None and bet.who in seats and state.game.fight.fighters[1] == OPPONENT


def _buys_tears(position: Position, seats: tuple[int, ...]) -> bool:
    bought = _state_of(position).find(Event.BOUGHT)
    return bought is not None and bought.who in seats and bought.a == TEAR


def _steals_at_the_door(position: Position, seats: tuple[int, ...]) -> bool:
    state = _state_of(position)
    got, board = state.find(Event.GOT_HANDBOOK), state.board
    if got is None or got.who not in seats or got.a not in (Gained.ROBBED, Gained.SHOT):
        return False
    return distance(board, state.game.heroes[got.who].at, board.homes[got.b]) <= board.die + 1


def _arrests_a_friend(position: Position, seats: tuple[int, ...]) -> bool:
    arrest = _state_of(position).find(Event.ARRESTED)
    return arrest is not None and arrest.who in seats and arrest.a in seats


def _state_of(position: Position) -> QuestInProgress:
    return cast(QuestPosition, position).state
