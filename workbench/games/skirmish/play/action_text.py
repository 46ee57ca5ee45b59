"""This module writes an action as a line of script, with all the luck that it met."""

from engine.common.actions import amount_of, kind_of, target_of
from engine.common.decks import NO_CARD
from engine.skirmish.events import Event
from engine.skirmish.state import NOBODY, Act, Kind, Phase, Wait
from workbench.files.script_text import quoted
from workbench.games.skirmish.play.in_progress import BattleInProgress
from workbench.games.skirmish.play.narration import narrate
from workbench.play.position import Happened

ROLL_VERBS = {Phase.MAGIC: "magic", Phase.MANOEUVRE: "roll", Phase.ARTIFACT: "dig"}
MOVE_VERBS = {Wait.MOVE: "go", Wait.FLEE: "flee", Wait.PLACE: "stand"}


def spell(state: BattleInProgress, action: int) -> str:
    """Write the line for an action that is yet to be taken."""
    game, act, target, other = state.game, Act(kind_of(action)), target_of(action), amount_of(action)
    match act:
        case Act.END:
            words = ["hold" if game.wait == Wait.SHOOT else "end"]
        case Act.ROLL:
            words = [ROLL_VERBS[Phase(game.phase)]]
        case Act.DRAW | Act.CONTINUE:
            words = [act.name.lower()]
        case Act.MOVE:
            words = [MOVE_VERBS[Wait(game.wait)], state.cell(target)]
        case Act.CAST:
            words = ["cast", state.skirmish.magic[other].name, "on", state.name(target)]
        case Act.SHOOT | Act.FIGHT:
            words = [act.name.lower(), state.name(other), "at" if act == Act.SHOOT else "with", state.name(target)]
        case _:
            words = [act.name.lower(), state.name(target)]
    return " ".join(map(quoted, [state.army(game.actor), *words]))


def act_and_spell(state: BattleInProgress, action: int) -> Happened:
    """Take a legal action and write its line. A move's roll, unit and destination join into one `move` line."""
    game, act, text = state.game, kind_of(action), spell(state, action)
    army, phase, is_own_move, earlier = state.army(game.actor), game.phase, game.wait == Wait.MOVE, len(state.events)
    state.act(action)
    dice, options = tuple(game.dice.rolled[: game.dice.rolled_count]), []
    joins = is_own_move or (act == Act.SELECT and phase == Phase.MANOEUVRE)
    dice = state.move_dice = state.move_dice + dice if joins else dice
    if act == Act.SELECT:
        state.selected, state.left_behind = target_of(action), ()
    elif is_own_move:
        state.left_behind += (target_of(action),) if act == Act.LEAVE else ()
        figure = quoted(state.name(state.selected))
        words = f"select {figure}" if act == Act.LEAVE else f"move {figure} to {state.cell(target_of(action))}"
        text = f"{quoted(army)} {words}"
        if state.left_behind:
            options = [f"without={','.join(quoted(state.name(each)) for each in state.left_behind)}"]
    options += [f"dice={','.join(map(str, dice))}"] * bool(dice)
    options += [f"card={quoted(name)}" for name in cards_drawn(state, earlier)]
    return Happened(
        " ".join([text, *options]),
        narrate(state),
        joins,
        moment=_moment(state),
        begins_turn=bool(state.find_all(Event.TURN_BEGAN)),
        begins_phase=bool(state.find_all(Event.PHASE_BEGAN)),
    )


def cards_drawn(state: BattleInProgress, since: int) -> list[str]:
    """Name the cards that the current line drew, from its event number `since` on."""
    names = []
    for logged in state.events[since:]:
        if logged.entry.event == Event.CARD_DRAWN:
            names.append(state.skirmish.magic[logged.entry.a].name)
        elif logged.entry.event == Event.ARTIFACT_ROLLED and logged.entry.b != NO_CARD:
            names.append(state.skirmish.artifacts[logged.entry.b].name)
    return names


def _moment(state: BattleInProgress) -> str:
    game, say = state.game, state.say
    for entry in state.find_all(Event.WON):
        return say("A draw") if entry.who == NOBODY else say("Victory for {army}", army=state.army(entry.who))
    for entry in state.find_all(Event.LOST):
        if game.figures[entry.who].kind != Kind.WARRIOR or game.figures[entry.who].full_hull > 1:
            return say("{who} is destroyed", who=state.name(entry.who))
        if sum(side.left for side in game.sides) == len(state.recruits) - 1:
            return say("First blood: {who}", who=state.name(entry.who))
    for entry in state.find_all(Event.HELD):
        if entry.b == 1:
            return say(
                "{cell} is held by {army}", cell=state.place(game.goals[entry.a].subject), army=state.army(entry.who)
            )
    for entry in state.find_all(Event.ARRIVED):
        return say("{who} arrives", who=state.name(entry.who))
    for entry in state.find_all(Event.ARTIFACT_GIVEN):
        return say("{who} gets an artifact", who=state.name(entry.who))
    return ""
