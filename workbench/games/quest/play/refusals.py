"""This module says why the rules refuse an action, in a designer's words."""

from engine.common.actions import amount_of, kind_of, target_of
from engine.quest.board import distance
from engine.quest.numbering import FIRST_HERO, TEAR
from engine.quest.refusals import Refusal
from engine.quest.state import Act, Phase
from workbench.files.script_text import LineError
from workbench.games.quest.design.spots import spot_title
from workbench.games.quest.play.choices import legal_now
from workbench.games.quest.play.in_progress import QuestInProgress
from workbench.model.wording import counted

_DONE = {
    Act.ROLL: "moved",
    Act.BOARD: "moved",
    Act.SHOOT: "shot",
    Act.ROB: "tried to rob",
    Act.ARREST: "tried to arrest",
}
_ATTACK_CLAUSES = {Act.ROB: "Q9.1", Act.ARREST: "Q10.1", Act.DUEL: "Q11.1", Act.PICK: "Q12.5"}
_SWITCHES = {Act.SHOOT: "shots", Act.ROB: "robbery", Act.ARREST: "arrest"}
_WAITING = {
    Phase.TURN: ("That cannot be done now: it is {who}'s turn on the board.", "Q2.1"),
    Phase.WALK: ("{who} has rolled, and must move now.", "Q3.2"),
    Phase.RIDE: ("{who} is on the train, and must choose a stop.", "Q4.2"),
    Phase.ANSWER: ("{who} must first accept or refuse the duel.", "Q11.1"),
    Phase.BETTING: ("Bets are being placed.", "Q11.2"),
    Phase.FIGHT: ("In the arena a fighter only walks and shoots.", "Q11.3"),
    Phase.FIGHT_WALK: ("{who} has rolled, and must move now.", "Q3.2"),
    Phase.STARTING: ("{who}'s turn has yet to start.", "Q12.2"),
    Phase.CHOICE: ("{who} must first choose an option of {at_work}.", "Q12.6"),
    Phase.PICK: ("{who} must first pick a rival for {at_work}.", "Q12.5"),
    Phase.PAUSED: ("The sentences of {at_work} are still under way.", "Q12.8"),
}
_REASONS = {
    Refusal.ALREADY_DONE: ("{who} has already {done} this turn.", "Q2.2"),
    Refusal.MUST_ACT: ("{who} must move, shoot, rob or arrest before the turn can end.", "Q2.1"),
    Refusal.NO_STATION: ("No train leaves from {here}.", "Q4.2"),
    Refusal.NO_FARE: ("{who} has no ticket, and cannot pay the fare of {fare}.", "Q4.1"),
    Refusal.NOT_IN_SHOP: ("{who} is at {here}, not in the shop.", "Q6.1"),
    Refusal.NOT_FOR_SALE: ("The shop does not {trade} {goods}.", "Q6.2"),
    Refusal.OUT_OF_STOCK: ("The shop has only {stock} of these.", "Q6.2"),
    Refusal.TOO_FEW_GEMS: ("That takes {cost}, and {who} has {gems}.", "Q6.2"),
    Refusal.TOO_MANY_TEARS: ("A hero holds at most {most_tears}.", "Q6.2"),
    Refusal.NOT_OWNED: ("{who} does not have {goods}.", "Q6.2"),
    Refusal.LAST_TEAR: ("{who} has {tears}, and must keep one.", "Q6.2"),
    Refusal.NO_AMOUNT: ("The amount must be at least 1.", ""),
    Refusal.HANDBOOK_IS_HELD: ("A hero has the handbook, so the Goose has nothing to tell.", "Q6.4"),
    Refusal.KNOWS_SECRET: ("{who} already knows the secret.", "Q6.4"),
    Refusal.NO_SECRET: ("No card gives the handbook, so the Goose has no secret to sell.", "Q13.7"),
    Refusal.SWITCHED_OFF: ("The rule {switch}.enabled is off.", "Q13.7"),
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
    Refusal.HAS_NO_USE: ('{thing} has no "when used" sentence.', "Q12.3"),
    Refusal.USED_THIS_TURN: ("{thing} has been used in this turn already.", "Q12.3"),
    Refusal.USED_THIS_GAME: ("{thing} works once a game, and {who} has used it.", "Q12.1"),
    Refusal.CONDITION_UNMET: ("{thing} does not apply to {who} now. It says: {rule}", "Q12.1"),
    Refusal.CANNOT_PAY: ("{who} cannot pay for that, with {purse} and {tears}. The last tear cannot be paid.", "Q12.6"),
    Refusal.NO_SUCH_OPTION: ("{at_work} has no option of that number.", "Q12.6"),
    Refusal.LEFT_OUT: ("This sentence has knocked {other} out, and now leaves them out.", "Q12.4"),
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
        "here": spot_title(state.design, hero.at),
        "done": _DONE.get(act, ""),
        "switch": _SWITCHES.get(act, ""),
        "at_work": state.naming.title(game.queue.now.thing) if game.queue.depth else "",
        "gems": f"{hero.gems:,}",
        "purse": counted(hero.gems, "gem"),
        "tears": counted(hero.tears, "tear"),
        "fare": counted(rules.rail_fare, "gem"),
        "most_tears": counted(rules.shop_max_tears, "tear"),
        "cost": counted(rules.shop_secret_price if act == Act.ASK else amount, "gem"),
    }
    if act in (Act.BUY, Act.SELL):
        facts["goods"] = counted(amount, "tear") if target == TEAR else state.naming.goods(target, amount)
        facts["cost"], facts["stock"] = counted(amount * rules.prices[target], "gem"), str(game.stock[target])
        facts["trade"] = "sell" if act == Act.BUY else "buy"
    elif act == Act.USE:
        facts["thing"] = facts["goods"] = (
            f"{facts['who']}'s card" if target >= FIRST_HERO else state.naming.title(target)
        )
        uses = (each for each in state.naming.things[target].does if each.when == "used")
        facts["rule"] = " ".join(map(state.naming.rule, uses))
    elif act in (Act.SHOOT, Act.ROB, Act.ARREST, Act.DUEL, Act.BET, Act.PICK):
        there = game.heroes[target].at
        facts["other"], facts["there"] = state.name(target), spot_title(state.design, there)
        facts["cells"] = counted(distance(state.board, hero.at, there), "cell")
        facts["reach"] = str(hero.reach)
    return facts
