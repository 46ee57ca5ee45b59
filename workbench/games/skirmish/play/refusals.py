"""This module says why the rules refuse an action, in a designer's words."""

from math import sqrt

from engine.common.actions import amount_of, kind_of, target_of
from engine.skirmish.abilities import Trait
from engine.skirmish.board import gap_squared, may_stand
from engine.skirmish.refusals import Refusal
from engine.skirmish.rules.melee import why_cannot_attack
from engine.skirmish.rules.shooting import why_cannot_fire
from engine.skirmish.state import Act, Kind, Wait
from workbench.files.script_text import LineError
from workbench.games.skirmish.design.wording import PHASE_NAMES
from workbench.games.skirmish.play.bonuses import terrain_on
from workbench.games.skirmish.play.choices import legal_now
from workbench.games.skirmish.play.in_progress import BattleInProgress
from workbench.games.skirmish.play.wording import distance
from workbench.model.language.voice import ENGLISH

_REASONS = {
    Refusal.NOT_OWN: ("{figure} is not of {army}.", "S2"),
    Refusal.NOT_AN_ENEMY: ("{figure} is not an enemy of {army}.", "S7.2"),
    Refusal.NOT_STANDING: ("{figure} is wounded, gone or yet to arrive, and can neither act nor be attacked.", "S3.2"),
    Refusal.NOT_WOUNDED: ("{figure} is not lying wounded.", "S3.1"),
    Refusal.WRONG_KIND: ("{figure} is a {kind}, and does not act in the {phase} phase.", "S8.2"),
    Refusal.ALREADY_ACTED: ("{figure} has already done that in this phase.", "S5.2"),
    Refusal.NOT_IN_UNIT: ("{figure} is not in the unit that has just been chosen or moved.", "S5.3"),
    Refusal.LAST_IN_UNIT: ("{figure} is the last of the unit, and cannot be left behind.", "S5.3"),
    Refusal.NOT_A_DESTINATION: ("The move cannot end at {cell}: it is too far, closed or taken.", "S5.2"),
    Refusal.NOT_IN_HAND: ("That card is not in the hand of {army}.", "S4.2"),
    Refusal.NO_DICE_LEFT: ("After the armour of {target} no dice are left, so there is no shot.", "S7.2"),
    Refusal.OUT_OF_RANGE: ("{target} is {gap} away, and {other} shoots {reach}.", "S7.2"),
    Refusal.OUT_OF_SIGHT: ("Cover or terrain hides {target} from {other}.", "S7.2"),
    Refusal.ENEMY_ADJACENT: ("{other} cannot shoot with an enemy on the next cell.", "S5.3"),
    Refusal.NOT_ADJACENT: ("{target} is not next to {other}.", "S6.1"),
    Refusal.PLANE_IN_MELEE: ("{target} is a plane, and is never in melee.", "S8.2"),
}
_DUE = {
    Wait.SELECT: ("A unit must be chosen for the roll", "S5.2"),
    Wait.MOVE: ("The chosen unit must first move or stay", "S5.2"),
    Wait.FLEE: ("The loser of the melee must first flee", "S6.1"),
    Wait.PLACE: ("A figure must first take the nearest free cell", "S1.2"),
    Wait.FALL: ("The warrior who falls must first be named", "S5.4"),
    Wait.FIGHT: ("Every unit next to an enemy must first fight", "S6.2"),
    Wait.PICK: ("The card's second unit must first be picked", "S4.2"),
    Wait.GIVE: ("The artifact must first be given to a figure", "S9.2"),
}


def not_now(state: BattleInProgress) -> LineError:
    """Make the error for an action out of its time, which says what has to be done first."""
    game = state.game
    reason, clause = _DUE.get(Wait(game.wait), ("That cannot be done now", "S2"))
    return LineError(
        f"{reason}, in the {PHASE_NAMES[game.phase]} phase of {state.army(game.side)}.", clause, legal_now(state)
    )


def refused(state: BattleInProgress, action: int, refusal: Refusal) -> LineError:
    """Make the error for a refused action, with its reason, its clause and what would be legal."""
    if refusal == Refusal.NOT_NOW:
        return not_now(state)
    game, act, target, other = state.game, kind_of(action), target_of(action), amount_of(action)
    facts = {"army": state.army(game.actor), "phase": PHASE_NAMES[game.phase]}
    if act == Act.MOVE:
        facts["cell"], kind = state.cell(target), game.figures[game.party.members[0]].kind
        if (terrain := terrain_on(state.skirmish, target)) and not may_stand(state.board, target, kind):
            reason = f"The move cannot end at {facts['cell']}: {terrain.name} is closed to a {Kind(kind).name.lower()}."
            return LineError(reason, "S11.1", legal_now(state))
    else:
        at_fault = target
        if act in (Act.SHOOT, Act.FIGHT):
            own = why_cannot_fire(game, state.board, other) if act == Act.SHOOT else why_cannot_attack(game, other)
            at_fault = other if own else target
            gap = sqrt(gap_squared(state.board, game.figures[other].cell, game.figures[target].cell))
            reach = game.figures[other].traits[Trait.RANGE]
            facts["gap"], facts["reach"] = (distance(state.skirmish, steps, ENGLISH) for steps in (gap, reach))
            facts["other"] = state.name(other)
        facts["figure"], facts["target"] = state.name(at_fault), state.name(target)
        facts["kind"] = Kind(game.figures[at_fault].kind).name.lower()
    text, clause = _REASONS[refusal]
    return LineError(text.format_map(facts), clause, legal_now(state))
