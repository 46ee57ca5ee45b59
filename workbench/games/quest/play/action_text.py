"""This module writes an action as a line of script, with all the luck that it met."""

from engine.common.actions import amount_of, kind_of, target_of
from engine.quest.components import ITEM_IDS
from engine.quest.events import Event, Gained
from engine.quest.state import OPPONENT, Act, Phase
from workbench.files.script_text import quoted
from workbench.games.quest.play.in_progress import QuestInProgress
from workbench.play.position import Happened

TRADE_IDS = (*ITEM_IDS, "tear")
VERBS = {act: act.name.lower() for act in Act} | {Act.DUEL: "challenge"}


def spell(state: QuestInProgress, action: int, amount: str | None = None) -> str:
    """Write the line for an action that is yet to be taken. `amount` stands in for the action's own."""
    act, target = Act(kind_of(action)), target_of(action)
    amount = amount or str(amount_of(action))
    words = [quoted(state.name(state.game.actor)), VERBS[act]]
    if act == Act.MOVE:
        words[1:] = ["ride" if state.game.phase == Phase.RIDE else "move", quoted(state.layout.name(target))]
    elif act in (Act.SHOOT, Act.ROB, Act.ARREST, Act.DUEL):
        words.append(quoted(state.name(target)))
    elif act in (Act.BUY, Act.SELL):
        words += [TRADE_IDS[target]] if amount == "1" else [TRADE_IDS[target], amount]
    elif act == Act.BET:
        words += [amount, "on", quoted(state.name(target))]
    return " ".join(words)


def act_and_spell(state: QuestInProgress, action: int) -> Happened:
    """Take a legal action and write its line. A move joins its roll, and an accepted challenge is a `duel`."""
    game, act, text, saved_as = state.game, kind_of(action), spell(state, action), None
    if act == Act.ACCEPT:
        text = f"{quoted(state.name(game.seat))} duel {quoted(state.name(game.actor))}"
    elif act in (Act.DUEL, Act.REFUSE, Act.PASS):
        saved_as = "" if act == Act.PASS else f"# {text}"
    state.act(action)
    dice = [state.roll] if act == Act.MOVE else game.dice.rolled[: game.dice.rolled_count]
    luck = [f"dice={','.join(map(str, dice))}"] if dice else []
    luck += [f"{key}={quoted(value)}" for key, value in drawn(state).items()]
    return Happened(
        " ".join([text, *luck]),
        tuple(state.sentences),
        joins=act in (Act.MOVE, Act.ACCEPT),
        saved_as=saved_as,
        moment=_moment(state),
        begins_turn=state.find(Event.TURN_BEGAN) is not None,
    )


def drawn(state: QuestInProgress) -> dict[str, str]:
    """Return what the current line drew, by the key that would dictate it."""
    quest, found = state.layout.quest, {}
    for entry in state.events:
        if entry.event in (Event.CARD_DRAWN, Event.PORTAL_CARD):
            found["card"] = (quest.cards if entry.event == Event.CARD_DRAWN else quest.portal_cards)[entry.a].name
        elif entry.event == Event.FIGHT_CALLED and entry.a == OPPONENT:
            found["opponent"] = quest.opponents[entry.b].name
        elif entry.event == Event.BOUGHT_SECRET:
            found["cache"] = state.layout.name(entry.b)
    return found


def _moment(state: QuestInProgress) -> str:
    if entry := state.find(Event.WON):
        return f"{state.name(entry.who)} wins"
    if entry := state.find(Event.GOT_HANDBOOK):
        return f"{state.name(entry.who)} {'finds' if entry.a <= Gained.SECRET else 'steals'} the handbook"
    if entry := state.find(Event.KNOCKED_OUT):
        return f"{state.name(entry.who)} is knocked out"
    if entry := state.find(Event.FIGHT_CALLED):
        return f"{state.name(entry.who)} {'fights' if entry.a == OPPONENT else 'duels'} {state.name(entry.a)}"
    if entry := state.find(Event.ARRESTED):
        return f"{state.name(entry.who)} arrests {state.name(entry.a)}"
    if entry := state.find(Event.BOUGHT_SECRET):
        return f"{state.name(entry.who)} buys the secret"
    return "The game is unfinished" if state.find(Event.UNFINISHED) else ""
