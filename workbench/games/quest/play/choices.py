"""This module offers what the hero to act may do: as buttons and cells, and as a hint under an error."""

from bisect import bisect_left

from engine.common.actions import action_of, kind_of, target_of
from engine.quest.components import ITEM_NAMES, TEAR
from engine.quest.refusals import Refusal
from engine.quest.rules.legality import awaits_destination, legal_actions, why_not
from engine.quest.rules.reach import Walker
from engine.quest.rules.shop import resale_price
from engine.quest.state import MAX_GEMS, Act, Phase
from workbench.games.quest.design.spots import cells_of
from workbench.games.quest.play.action_text import TRADE_IDS, spell
from workbench.games.quest.play.in_progress import QuestInProgress
from workbench.model.wording import counted
from workbench.play.position import Choice

_MOST_HINTED = 40
_CONTEST = "the attacker's die, then the defender's"
_DICE = {Act.ROLL: "the roll", Act.BOARD: "the roll", Act.ROB: _CONTEST, Act.ARREST: _CONTEST}
_DICE[Act.SHOOT] = f"{_CONTEST}, then the damage"


def choices(state: QuestInProgress) -> list[Choice]:
    """List the legal actions as buttons, or after a roll, as cells to click."""
    if awaits_destination(state.game):
        return _destinations(state)
    actions = legal_actions(state.game, state.board)
    # The likeliest action comes first, and ending the turn last.
    return [_button(state, action) for action in sorted(actions, key=lambda each: kind_of(each) in (Act.END, Act.PASS))]


def _destinations(state: QuestInProgress) -> list[Choice]:
    game, layout = state.game, state.layout
    here, found = game.heroes[game.actor].at, []
    walks = (
        []
        if game.phase == Phase.RIDE
        else Walker(state.board, here, state.movement).walks(game.destinations, state.roll)
    )
    paths = {walk.end: tuple(layout.cells[cell] for cell in walk.path) for walk in walks}
    for action in legal_actions(game, state.board):
        spot = target_of(action)
        verb = "Ride to" if game.phase == Phase.RIDE else "Stay at" if len(paths[spot]) == 1 else "Walk to"
        cells = tuple(cells_of(layout, spot))
        found.append(Choice(f"{verb} {state.place(spot)}", spell(state, action), cells=cells, path=paths.get(spot, ())))
    return found


def _most(state: QuestInProgress, action: int) -> int:
    """Find the largest legal amount of a trade or a bet, by asking the rules."""

    def is_refused(amount: int) -> bool:
        return why_not(state.game, state.board, action_of(kind_of(action), target_of(action), amount)) != Refusal.NONE

    return 1 + bisect_left(range(2, MAX_GEMS + 1), True, key=is_refused)


def _button(state: QuestInProgress, action: int) -> Choice:
    game, act, target = state.game, Act(kind_of(action)), target_of(action)
    if act in (Act.BUY, Act.SELL):
        price = game.rules.prices[target] if act == Act.BUY else resale_price(game, target)
        label = f"{'tears' if target == TEAR else ITEM_NAMES[target]} ({counted(price, 'gem')})"
        if target != TEAR:
            return Choice(label, spell(state, action), act.name.title())
        return Choice(label, spell(state, action, "{n}"), act.name.title(), amounts=range(1, _most(state, action) + 1))
    if act == Act.BET:
        stakes = range(1, _most(state, action) + 1)
        return Choice(f"Bet on {state.name(target)}", spell(state, action, "{n}"), amounts=stakes)
    labels = {
        Act.END: "End the turn",
        Act.ROLL: "Roll and walk",
        Act.BOARD: "Take the train",
        Act.ASK: f"Buy the Goose's secret ({counted(game.rules.shop_secret_price, 'gem')})",
        Act.ACCEPT: "Accept the duel",
        Act.REFUSE: "Refuse",
        Act.PASS: "No bet",
    }
    label = labels.get(act) or f"{'Challenge' if act == Act.DUEL else act.name.title()} {state.name(target)}"
    return Choice(label, spell(state, action), dice=_DICE.get(act, ""))


def legal_now(state: QuestInProgress) -> str:
    """Say in one sentence what would be legal."""
    game, actions = state.game, legal_actions(state.game, state.board)
    who = state.name(game.actor)
    if awaits_destination(game):
        spots = sorted(map(target_of, actions), key=state.layout.cells.__getitem__)
        names = [state.layout.name(spot) for spot in spots]
        more = " and more" if len(names) > _MOST_HINTED else ""
        return f"With a roll of {state.roll}, {who} may go to: {' '.join(names[:_MOST_HINTED])}{more}."
    by_verb: dict[str, list[str]] = {}
    for action in actions:
        act, target = Act(kind_of(action)), target_of(action)
        verb = {Act.ROLL: "move", Act.BOARD: "ride", Act.BET: "bet on"}.get(act, act.name.lower())
        objects = by_verb.setdefault(verb, [])
        if act in (Act.BUY, Act.SELL):
            objects.append(TRADE_IDS[target])
        elif act in (Act.SHOOT, Act.ROB, Act.ARREST, Act.DUEL, Act.BET):
            objects.append(state.name(target))
    legal = "; ".join(f"{verb} {' or '.join(objects)}".strip() for verb, objects in by_verb.items())
    return f"{who} may: {legal}."
