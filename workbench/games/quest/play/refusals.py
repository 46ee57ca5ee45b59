"""This module says why the rules refuse an action, in a designer's words."""

from engine.common.actions import amount_of, kind_of, target_of
from engine.quest.board import distance
from engine.quest.components import TEAR
from engine.quest.refusals import Refusal
from engine.quest.rules.effects import longest_weapon
from engine.quest.state import Act, Phase
from workbench.files.script_text import LineError
from workbench.games.quest.play.choices import legal_now
from workbench.games.quest.play.in_progress import QuestInProgress
from workbench.games.quest.play.narration import goods
from workbench.model.wording import counted

_DONE = {
    Act.ROLL: "moved",
    Act.BOARD: "moved",
    Act.SHOOT: "shot",
    Act.ROB: "tried to rob",
    Act.ARREST: "tried to arrest",
}
_ATTACK_CLAUSES = {Act.ROB: "Q9.1", Act.ARREST: "Q10.1", Act.DUEL: "Q11.1"}
_WAITING = {
    Phase.TURN: ("That cannot be done now: it is {who}'s turn on the board.", "Q2.1"),
    Phase.WALK: ("{who} has rolled, and must move now.", "Q3.2"),
    Phase.RIDE: ("{who} is on the train, and must choose a stop.", "Q4.2"),
    Phase.ANSWER: ("{who} must first accept or refuse the duel.", "Q11.1"),
    Phase.BETTING: ("Bets are being placed.", "Q11.2"),
    Phase.FIGHT: ("In the arena a fighter only walks and shoots.", "Q11.3"),
    Phase.FIGHT_WALK: ("{who} has rolled, and must move now.", "Q3.2"),
}
_REASONS = {
    Refusal.ALREADY_DONE: ("{who} has already {done} this turn.", "Q2.2"),
    Refusal.MUST_ACT: ("{who} must move, shoot, rob or arrest before the turn can end.", "Q2.1"),
    Refusal.NO_STATION: ("No train leaves from {here}.", "Q4.2"),
    Refusal.NO_FARE: ("{who} has no ticket, and cannot pay the fare of {fare}.", "Q4.1"),
    Refusal.NOT_IN_SHOP: ("{who} is at {here}, not in the shop.", "Q6.1"),
    Refusal.NOT_FOR_SALE: ("The shop does not trade that: it never sells a crown, nor deals in the handbook.", "Q6.2"),
    Refusal.OUT_OF_STOCK: ("The shop has only {stock} of these.", "Q6.2"),
    Refusal.TOO_FEW_GEMS: ("That takes {cost}, and {who} has {gems}.", "Q6.2"),
    Refusal.TOO_MANY_TEARS: ("A hero holds at most {most_tears}.", "Q6.2"),
    Refusal.NOT_OWNED: ("{who} does not have {goods}.", "Q6.2"),
    Refusal.LAST_TEAR: ("{who} has {tears}, and must keep one.", "Q6.2"),
    Refusal.NO_AMOUNT: ("The amount must be at least 1.", ""),
    Refusal.HANDBOOK_IS_HELD: ("A hero has the handbook, so the Goose has nothing to tell.", "Q6.4"),
    Refusal.KNOWS_SECRET: ("{who} already knows the secret.", "Q6.4"),
    Refusal.NO_SUCH_RIVAL: ("{who} cannot do that to {other}.", "Q8.2"),
    Refusal.ATTACKER_SHELTERED: ("{who} is in {here}, where nobody attacks.", "Q8.3"),
    Refusal.TARGET_SHELTERED: ("{other} is in a home, the shop or jail, and cannot be attacked.", "Q8.3"),
    Refusal.OTHER_MAP: ("{who} and {other} are on different maps.", "Q5.3"),
    Refusal.NO_WEAPON: ("{who} has no weapon.", "Q8.2"),
    Refusal.NOT_IN_LINE: ("{other} at {there} is not along a row or column from {here}.", "Q8.2"),
    Refusal.OUT_OF_RANGE: ("{other} is {cells} away, and {who}'s weapon reaches {reach}.", "Q8.2"),
    Refusal.SHOT_BLOCKED: ("A blocked cell, a home or the shop is between {here} and {there}.", "Q8.3"),
    Refusal.NOT_ADJACENT: ("{other} at {there} is not on a cell next to {here}.", "Q9.1"),
    Refusal.OTHER_WORLD: ("Nobody robs or arrests in another world.", "Q5.3"),
    Refusal.ARRESTER_WANTED: ("{who} is wanted, and so cannot arrest.", "Q10.1"),
    Refusal.NOT_WANTED: ("{other} is not wanted.", "Q10.1"),
    Refusal.NOT_IN_ONE_CITY: ("{who} at {here} and {other} at {there} are not in the same city.", "Q11.1"),
    Refusal.HAS_TURNS_TO_SKIP: ("A hero with turns to skip cannot duel.", "Q2.3"),
    Refusal.ALREADY_CHALLENGED: ("{who} has already called {other} to a duel this turn.", "Q11.1"),
    Refusal.NOT_A_FIGHTER: ("{other} is not in this fight.", "Q11.2"),
    Refusal.BET_AGAINST_SELF: ("A fighter may bet only on themself, so {who} cannot bet on {other}.", "Q11.2"),
    Refusal.OPPONENT_MUST_SHOOT: ("An opponent shoots whenever it can, and then does not walk.", "Q11.1"),
    Refusal.OPPONENT_MUST_WALK: ("An opponent that has no shot walks toward the hero.", "Q11.1"),
}


def refused(state: QuestInProgress, action: int, refusal: Refusal) -> LineError:
    """Make the error for a refused action, with its reason, its clause and what would be legal."""
    game, act = state.game, Act(kind_of(action))
    text, clause = _REASONS.get(refusal) or _WAITING[Phase(game.phase)]
    if refusal in (Refusal.NOT_ADJACENT, Refusal.NO_SUCH_RIVAL):
        clause = _ATTACK_CLAUSES.get(act, "Q11.3" if state.in_arena else clause)
    if refusal == Refusal.TOO_FEW_GEMS:
        clause = {Act.BET: "Q11.2", Act.ASK: "Q6.4"}.get(act, clause)
    return LineError(text.format_map(_facts(state, action)), clause, legal_now(state))


def _facts(state: QuestInProgress, action: int) -> dict[str, str]:
    game, rules, hero = state.game, state.game.rules, state.game.heroes[state.game.actor]
    act, target, amount = Act(kind_of(action)), target_of(action), amount_of(action)
    facts = {
        "who": state.name(game.actor),
        "here": state.place(hero.at),
        "done": _DONE.get(act, ""),
        "gems": f"{hero.gems:,}",
        "tears": counted(hero.tears, "tear"),
        "fare": counted(rules.rail_fare, "gem"),
        "most_tears": counted(rules.shop_max_tears, "tear"),
        "cost": counted(rules.shop_secret_price if act == Act.ASK else amount, "gem"),
    }
    if act in (Act.BUY, Act.SELL):
        facts["goods"], facts["cost"] = goods(target, amount), counted(amount * rules.prices[target], "gem")
        facts["stock"] = str(game.stock[target]) if target < len(game.stock) and target != TEAR else ""
    elif act in (Act.SHOOT, Act.ROB, Act.ARREST, Act.DUEL, Act.BET):
        there = game.heroes[target].at
        facts["other"], facts["there"] = state.name(target), state.place(there)
        facts["cells"] = counted(distance(state.board, hero.at, there), "cell")
        facts["reach"] = str(rules.arena_range if state.in_arena else rules.ranges[longest_weapon(game, hero)])
    return facts
