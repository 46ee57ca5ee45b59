"""This module writes an action as a line of script, with all the luck that it met."""

from dataclasses import replace

from engine.common.actions import action_of, amount_of, kind_of, target_of
from engine.quest.events import Event, Gained
from engine.quest.numbering import FIRST_HERO, TEAR
from engine.quest.state import OPPONENT, Act, Phase
from workbench.files.script_text import quoted
from workbench.games.quest.play.in_progress import QuestInProgress
from workbench.play.position import Happened

VERBS = {act: act.name.lower() for act in Act} | {Act.DUEL: "challenge"}
#: The actions that involve no decision, so that a script may leave their lines out.
UNASKED = {Phase.STARTING: Act.START, Phase.PAUSED: Act.CONTINUE}


def word_for(state: QuestInProgress, thing: int) -> str:
    """Return what a script calls something to trade or use: an item's id, `tear` or `power`."""
    return "tear" if thing == TEAR else "power" if thing >= FIRST_HERO else state.layout.quest.items[thing].id


def spell(state: QuestInProgress, action: int, amount: str | None = None) -> str:
    """Write the line for an action that is yet to be taken. `amount` stands in for the action's own."""
    act, target = Act(kind_of(action)), target_of(action)
    amount = amount or str(amount_of(action))
    words = [quoted(state.name(state.game.actor)), VERBS[act]]
    if act == Act.MOVE:
        words[1:] = ["ride" if state.game.phase == Phase.RIDE else "move", quoted(state.layout.name(target))]
    elif act in (Act.SHOOT, Act.ROB, Act.ARREST, Act.DUEL, Act.PICK):
        words.append(quoted(state.name(target)))
    elif act in (Act.BUY, Act.SELL, Act.USE):
        words += [quoted(word_for(state, target)), *([] if amount == "1" or act == Act.USE else [amount])]
    elif act == Act.BET:
        words += [amount, "on", quoted(state.name(target))]
    elif act == Act.CHOOSE:
        words.append(str(target))
    return " ".join(words)


def act_and_spell(state: QuestInProgress, action: int) -> Happened:
    """Take a legal action and write its line. A move joins its roll, and an accepted challenge is a `duel`."""
    game, act, text, saved_as = state.game, kind_of(action), spell(state, action), None
    if act == Act.ACCEPT:
        text = f"{quoted(state.name(game.seat))} duel {quoted(state.name(game.actor))}"
    elif act in (Act.DUEL, Act.REFUSE, Act.PASS):
        saved_as = "" if act == Act.PASS else f"# {text}"
    state.act(action)
    dice = [*(state.faces if act == Act.MOVE else ()), *game.dice.rolled[: game.dice.rolled_count]]
    luck = [f"dice={','.join(map(str, dice))}"] if dice else []
    luck += [f"{key}={quoted(value)}" for key, values in drawn(state).items() for value in values]
    return Happened(
        " ".join([text, *luck]),
        tuple(state.sentences),
        joins=act in (Act.MOVE, Act.ACCEPT),
        saved_as=saved_as,
        moment=_moment(state),
        begins_turn=state.find(Event.TURN_BEGAN) is not None,
    )


def take_unwritten(state: QuestInProgress, but: tuple[int, int] | None = None) -> list[str]:
    """Take the actions that need no line, with luck from the seed, and spell them. `but` is a seat and an `Act`."""
    game, lines = state.game, []
    while (act := UNASKED.get(Phase(game.phase))) and (game.actor, act) != but:
        lines.append(act_and_spell(state, action_of(act, 0, 0)).text)
    return lines


def after_unwritten(lines: list[str], happened: Happened) -> Happened:
    """Put the lines that a script left out before the one that it has."""
    return replace(happened, text="\n".join([*lines, happened.text]))


def drawn(state: QuestInProgress) -> dict[str, list[str]]:
    """Return what the last action drew, by the key that would dictate it."""
    quest, log = state.layout.quest, state.game.log
    found: dict[str, list[str]] = {"card": [], "opponent": [], "cache": []}
    for entry in log.entries[: log.count]:
        if entry.event in (Event.CARD_DRAWN, Event.PORTAL_CARD):
            found["card"].append((quest.cards if entry.event == Event.CARD_DRAWN else quest.portal_cards)[entry.a].name)
        elif entry.event == Event.FIGHT_CALLED and entry.a == OPPONENT:
            found["opponent"].append(quest.opponents[entry.b].name)
        elif entry.event == Event.BOUGHT_SECRET:
            found["cache"].append(state.layout.name(entry.b))
    return found


def _moment(state: QuestInProgress) -> str:
    say, title = state.naming.say, state.title
    if entry := state.find(Event.WON):
        return say("{who} wins", who=title(entry.who))
    if entry := state.find(Event.GOT_HANDBOOK):
        if entry.a <= Gained.SECRET:
            return say("{who} finds the {handbook}", who=title(entry.who))
        return say("{who} steals the {handbook}", who=title(entry.who))
    if entry := state.find(Event.LOOTED):
        return say("{who} steals {item}", who=title(entry.who), item=state.naming.title(entry.b))
    if entry := state.find(Event.KNOCKED_OUT):
        return say("{who} is knocked out", who=title(entry.who))
    if entry := state.find(Event.FIGHT_CALLED):
        if entry.a == OPPONENT:
            return say("{who} fights {other}", who=title(entry.who), other=title(entry.a))
        return say("{who} duels {other}", who=title(entry.who), other=title(entry.a))
    if entry := state.find(Event.ARRESTED):
        return say("{who} arrests {other}", who=title(entry.who), other=title(entry.a))
    if entry := state.find(Event.BOUGHT_SECRET):
        return say("{who} buys the secret", who=title(entry.who))
    return say("The game is unfinished") if state.find(Event.UNFINISHED) else ""
