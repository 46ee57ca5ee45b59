"""An action as a line of script, with all the luck that it met."""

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


def spell(table: BattleInProgress, action: int) -> str:
    """The line for an action that is yet to be taken."""
    game, act, target, other = table.game, Act(kind_of(action)), target_of(action), amount_of(action)
    match act:
        case Act.END:
            words = ["hold" if game.wait == Wait.SHOOT else "end"]
        case Act.ROLL:
            words = [ROLL_VERBS[Phase(game.phase)]]
        case Act.DRAW:
            words = ["draw"]
        case Act.MOVE:
            words = [MOVE_VERBS[Wait(game.wait)], table.cell(target)]
        case Act.CAST:
            words = ["cast", table.skirmish.magic[other].name, "on", table.name(target)]
        case Act.SHOOT | Act.FIGHT:
            words = [act.name.lower(), table.name(other), "at" if act == Act.SHOOT else "with", table.name(target)]
        case _:
            words = [act.name.lower(), table.name(target)]
    return " ".join(map(quoted, [table.army(game.actor), *words]))


def act_and_spell(table: BattleInProgress, action: int) -> Happened:
    """Take a legal action. The stages of a move join into one `move` line."""
    game, act, text = table.game, kind_of(action), spell(table, action)
    army, phase, is_own_move, earlier = table.army(game.actor), game.phase, game.wait == Wait.MOVE, len(table.deeds)
    table.act(action)
    dice, options = tuple(game.dice.rolled[: game.dice.rolled_count]), []
    joins = is_own_move or (act == Act.SELECT and phase == Phase.MANOEUVRE)
    dice = table.move_dice = table.move_dice + dice if joins else dice
    if act == Act.SELECT:
        table.selected, table.left_behind = target_of(action), ()
    elif is_own_move:
        table.left_behind += (target_of(action),) if act == Act.LEAVE else ()
        figure = quoted(table.name(table.selected))
        words = f"select {figure}" if act == Act.LEAVE else f"move {figure} to {table.cell(target_of(action))}"
        text = f"{quoted(army)} {words}"
        options = [f"without={','.join(quoted(table.name(each)) for each in table.left_behind)}"] * bool(
            table.left_behind
        )
    options += [f"dice={','.join(map(str, dice))}"] * bool(dice)
    options += [f"card={quoted(name)}" for name in cards_drawn(table, earlier)]
    return Happened(
        " ".join([text, *options]),
        narrate(table),
        joins,
        moment=_moment(table),
        begins_turn=bool(table.found(Event.TURN_BEGAN)),
        begins_phase=bool(table.found(Event.PHASE_BEGAN)),
    )


def cards_drawn(table: BattleInProgress, since: int) -> list[str]:
    """By the current line's entries from this one on."""
    names = []
    for deed in table.deeds[since:]:
        if deed.entry.event == Event.CARD_DRAWN:
            names.append(table.skirmish.magic[deed.entry.a].name)
        elif deed.entry.event == Event.ARTIFACT_ROLLED and deed.entry.b != NO_CARD:
            names.append(table.skirmish.artifacts[deed.entry.b].name)
    return names


def _moment(table: BattleInProgress) -> str:
    game = table.game
    for entry in table.found(Event.WON):
        return "A draw" if entry.who == NOBODY else f"Victory for {table.army(entry.who)}"
    for entry in table.found(Event.LOST):
        if game.figures[entry.who].kind != Kind.WARRIOR:
            return f"{table.name(entry.who)} is destroyed"
        if sum(side.left for side in game.sides) == len(table.recruits) - 1:
            return f"First blood: {table.name(entry.who)}"
    return next((f"{table.name(entry.who)} gets an artifact" for entry in table.found(Event.ARTIFACT_GIVEN)), "")
