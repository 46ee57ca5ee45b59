"""This module works out what a unit can do from where the design puts it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from fractions import Fraction
from math import prod

from engine.common.dice import D6
from engine.skirmish.abilities import Trait
from engine.skirmish.board import NOWHERE, gap_squared
from engine.skirmish.components import Skirmish
from engine.skirmish.refusals import Refusal
from engine.skirmish.rules.bonuses import take_in
from engine.skirmish.rules.destinations import list_moves
from engine.skirmish.rules.effects import takes_wounds
from engine.skirmish.rules.moving import steps_allowed
from engine.skirmish.rules.odds import MeleeOdds, ShotOdds, chance_of_at_least, melee_odds, shot_odds
from engine.skirmish.rules.reach import Way, ways_of
from engine.skirmish.rules.setup import new_game
from engine.skirmish.rules.shooting import dice_against, is_pinned, why_no_line_of_fire
from engine.skirmish.state import PHASE_OF, Figure, GroupTotal, Kind, Wait
from workbench.games.skirmish.board.distances import Land
from workbench.games.skirmish.design.armies import Unit, units_of

NO_ROLL = 0


@dataclass(frozen=True)
class Threat:
    """A `Threat` is one way for a unit to attack in its next turn, making the best move for each roll."""

    #: The chance of a hit or a melee won without moving; None if it must move.
    now: Fraction | None
    #: The least roll that gets it to where it can attack; NO_ROLL for a gun.
    least_roll: int
    #: The chance of getting to where it can attack, without a fall on the way.
    chance: Fraction
    #: The chance of that, and then of a hit or a melee won.
    success: Fraction
    #: The shortest way, with the least roll.
    way: Way


class Prospects:
    """`Prospects` knows each unit's moves, and its exact chances to shoot or charge another.

    It needs a design whose figures all stand where they may.
    """

    def __init__(self, skirmish: Skirmish) -> None:
        self.skirmish, self.land, self.units = skirmish, Land(skirmish), units_of(skirmish)
        self._game, self._board = new_game(skirmish), self.land.board
        self._ways: dict[Unit, dict[int, dict[int, Way]]] = {}
        self.fall = 1 - chance_of_at_least(self._game.rules.ledge_fall + 1)

    def enemies(self, unit: Unit) -> list[Unit]:
        """List the units of the other army."""
        return [each for each in self.units if each.side != unit.side]

    def ways(self, unit: Unit) -> dict[int, dict[int, Way]]:
        """Return a unit's moves by roll and then by destination, with the whole group moving.

        A gun has only the roll `NO_ROLL`.
        """
        if unit not in self._ways:
            game, kind = self._game, unit.profiles[0].kind
            game.phase, game.wait, game.party.size = PHASE_OF[Kind[kind.upper()]], Wait.MOVE, len(unit.members)
            game.party.members[: len(unit.members)] = unit.members
            found = self._ways[unit] = {}
            for roll in (NO_ROLL,) if kind == "gun" else range(1, D6 + 1):
                game.roll = roll
                list_moves(game, self._board, steps_allowed(game), False)
                found[roll] = ways_of(game, self._board)
        return self._ways[unit]

    def steps(self, unit: Unit, roll: int) -> int:
        """Return how far a unit may move on a roll, with its extra steps."""
        extra = min(self._game.figures[member].traits[Trait.STEPS] for member in unit.members)
        return max(extra + roll, 0)

    def guns_of(self, unit: Unit) -> list[tuple[int, int, bool]]:
        """List the dice and the range of each member that shoots, and whether it lobs, as the unit stands."""
        members = (self._game.figures[member] for member in unit.members)
        return [
            (one.traits[Trait.DICE], one.traits[Trait.RANGE], one.lobs) for one in members if one.traits[Trait.DICE]
        ]

    def takes_wounds(self, unit: Unit) -> bool:
        """Tell whether wounds do anything to the member of a unit that a volley aims at."""
        return takes_wounds(self._weakest(unit))

    def _weakest(self, unit: Unit) -> Figure:
        members = (self._game.figures[member] for member in unit.members)
        return min(members, key=lambda figure: (figure.traits[Trait.ARMOUR], figure.hull))

    @contextmanager
    def _moved(self, unit: Unit, cell: int, target: Unit) -> Iterator[None]:
        """Give a unit and its target the bonuses that they have while the unit stands on this cell."""

        def put(where: int) -> None:
            for member in unit.members:
                game.figures[member].cell = where
            for member in (*unit.members, *target.members) if game.rules.has_surroundings else ():
                take_in(game, self._board, member, game.figures[member].cell)

        game = self._game
        put(cell)
        try:
            yield
        finally:
            put(self.skirmish.cell_number(unit.cell))

    def is_pinned(self, unit: Unit, cell: int) -> bool:
        """Tell whether an enemy next to this cell would keep the unit from shooting from it."""
        return is_pinned(self._game, self._board, self._game.figures[unit.members[0]], cell)

    def volley(self, unit: Unit, cell: int, target: Unit) -> ShotOdds | None:
        """Return the odds of all a unit's shots from a cell at the target's least armoured member, if it has any.

        `hit` is the chance of a hit or more, and `wound` that of a wound and no hit. Figures with hull ignore wounds.
        """
        rules = self._game.rules
        with self._moved(unit, cell, target):
            victim = self._weakest(target)
            shots = [
                shot_odds(left, rules.shot_hit, rules.shot_wound)
                for dice, reach, lobs in self.guns_of(unit)
                if (left := dice_against(dice, victim))
                and why_no_line_of_fire(self._board, cell, victim.cell, reach, lobs) == Refusal.NONE
            ]
        if not shots or self.is_pinned(unit, cell):
            return None
        hit = 1 - prod((1 - shot.hit for shot in shots), start=Fraction(1))
        harm = 1 - prod((1 - shot.hit - shot.wound for shot in shots), start=Fraction(1))
        return ShotOdds(hit, harm - hit if takes_wounds(victim) else Fraction(0))

    def melee(self, unit: Unit, cell: int, target: Unit) -> MeleeOdds:
        """Return the odds of a melee that a unit fights from a cell, from its side."""
        with self._moved(unit, cell, target):
            figures = self._game.figures
            first, second = ([figures[one].traits[Trait.MELEE] for one in each.members] for each in (unit, target))
        return melee_odds(first, second, self._game.rules.melee_group == GroupTotal.SUM)

    def shooting_threat(self, unit: Unit, target: Unit) -> Threat | None:
        """Return a unit's chance to move and hit the target in one turn, or None if it cannot shoot it."""

        def hit(cell: int) -> Fraction | None:
            volley = self.volley(unit, cell, target)
            return volley.hit if volley else None

        return self._threat(unit, hit)

    def charging_threat(self, unit: Unit, target: Unit) -> Threat | None:
        """Return a unit's chance to reach the target and win a melee, or None if it cannot attack it.

        Guns do not attack, and planes are never in melee (S8.2).
        """
        if unit.profiles[0].kind == "gun" or target.profiles[0].is_plane:
            return None
        goal = self.skirmish.cell_number(target.cell)

        def win(cell: int) -> Fraction | None:
            return self.melee(unit, cell, target).win if gap_squared(self._board, cell, goal) <= 2 else None

        return self._threat(unit, win)

    def _threat(self, unit: Unit, success_from: Callable[[int], Fraction | None]) -> Threat | None:
        by_roll = self.ways(unit)
        posts = {cell: success for cell in by_roll[max(by_roll)] if (success := success_from(cell)) is not None}
        chance = success = Fraction(0)
        first: tuple[int, Way] | None = None
        for roll, ways in by_roll.items():
            safe = {cell: 1 - self.fall * (ways[cell].ledge != NOWHERE) for cell in posts if cell in ways}
            if any(safe.values()):
                chance += max(safe.values()) / len(by_roll)
                success += max(safe[cell] * posts[cell] for cell in safe) / len(by_roll)
                first = first or (roll, ways[min(safe, key=lambda cell: (-safe[cell], ways[cell].steps))])
        if first is None:
            return None
        return Threat(posts.get(self.skirmish.cell_number(unit.cell)), first[0], chance, success, first[1])
