"""An action as a line of script, with all the luck that it met."""

from engine.common.actions import amount_of, kind_of, target_of
from engine.quest.components import ITEM_IDS
from engine.quest.events import Event, Gained
from engine.quest.state import OPPONENT, Act, Phase
from workbench.files.script_text import quoted
from workbench.games.quest.play.in_progress import QuestInProgress
from workbench.play.position import Happened

TRADE_IDS = (*ITEM_IDS, "tear")
VERBS = {act: act.name.lower() for act in Act} | {Act.DUEL: "challenge"}


def spell(table: QuestInProgress, action: int, amount: str | None = None) -> str:
    """The line for an action that is yet to be taken. `amount` stands in for its own."""
    act, target = Act(kind_of(action)), target_of(action)
    amount = amount or str(amount_of(action))
    words = [quoted(table.name(table.game.actor)), VERBS[act]]
    if act == Act.MOVE:
        words[1:] = ["ride" if table.game.phase == Phase.RIDE else "move", quoted(table.layout.name(target))]
    elif act in (Act.SHOOT, Act.ROB, Act.ARREST, Act.DUEL):
        words.append(quoted(table.name(target)))
    elif act in (Act.BUY, Act.SELL):
        words += [TRADE_IDS[target]] if amount == "1" else [TRADE_IDS[target], amount]
    elif act == Act.BET:
        words += [amount, "on", quoted(table.name(target))]
    return " ".join(words)


def act_and_spell(table: QuestInProgress, action: int) -> Happened:
    """Take a legal action. A move joins its roll, and an accepted challenge becomes a `duel` line."""
    game, act, text, saved_as = table.game, kind_of(action), spell(table, action), None
    if act == Act.ACCEPT:
        text = f"{quoted(table.name(game.seat))} duel {quoted(table.name(game.actor))}"
    elif act in (Act.DUEL, Act.REFUSE, Act.PASS):
        saved_as = "" if act == Act.PASS else f"# {text}"
    table.act(action)
    dice = [table.roll] if act == Act.MOVE else game.dice.rolled[: game.dice.rolled_count]
    luck = ([f"dice={','.join(map(str, dice))}"] if dice else []) + [
        f"{key}={quoted(value)}" for key, value in drawn(table).items()
    ]
    return Happened(
        " ".join([text, *luck]),
        tuple(table.sentences),
        joins=act in (Act.MOVE, Act.ACCEPT),
        saved_as=saved_as,
        moment=_moment(table),
        begins_turn=table.found(Event.TURN_BEGAN) is not None,
    )


def drawn(table: QuestInProgress) -> dict[str, str]:
    """What the current line drew, by the key that would dictate it."""
    quest, found = table.layout.quest, {}
    for entry in table.events:
        if entry.event in (Event.CARD_DRAWN, Event.PORTAL_CARD):
            found["card"] = (quest.cards if entry.event == Event.CARD_DRAWN else quest.portal_cards)[entry.a].name
        elif entry.event == Event.FIGHT_CALLED and entry.a == OPPONENT:
            found["opponent"] = quest.opponents[entry.b].name
        elif entry.event == Event.BOUGHT_SECRET:
            found["cache"] = table.layout.name(entry.b)
    return found


def _moment(table: QuestInProgress) -> str:
    if entry := table.found(Event.WON):
        return f"{table.name(entry.who)} wins"
    if entry := table.found(Event.GOT_HANDBOOK):
        return f"{table.name(entry.who)} {'finds' if entry.a <= Gained.SECRET else 'steals'} the handbook"
    if entry := table.found(Event.KNOCKED_OUT):
        return f"{table.name(entry.who)} is knocked out"
    if entry := table.found(Event.FIGHT_CALLED):
        return f"{table.name(entry.who)} {'fights' if entry.a == OPPONENT else 'duels'} {table.name(entry.a)}"
    if entry := table.found(Event.ARRESTED):
        return f"{table.name(entry.who)} arrests {table.name(entry.a)}"
    if entry := table.found(Event.BOUGHT_SECRET):
        return f"{table.name(entry.who)} buys the secret"
    return "The game is unfinished" if table.found(Event.UNFINISHED) else ""
