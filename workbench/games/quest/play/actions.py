"""Carries out an action line of a script."""

from dataclasses import replace

from engine.common.actions import action_of, target_of
from engine.common.decks import NO_CARD, Deck
from engine.quest.events import Event
from engine.quest.layout import NOWHERE
from engine.quest.refusals import Refusal
from engine.quest.rules.legality import awaits_destination, why_not
from engine.quest.state import MAX_GEMS, OPPONENT, Act, Phase
from workbench.files.script_text import Line, LineError, pick, read_number
from workbench.games.quest.design.problems import SET_UP_WORDS
from workbench.games.quest.design.spots import find_spot
from workbench.games.quest.play.choices import legal_now
from workbench.games.quest.play.in_progress import QuestInProgress
from workbench.games.quest.play.refusal_words import explain
from workbench.games.quest.play.set_up import read_item
from workbench.games.quest.play.spelling import TRADE_IDS, VERBS, act_and_spell, drawn
from workbench.model.keyed_errors import shown
from workbench.model.text import folded
from workbench.play.position import Happened
from workbench.play.script_lines import dictating, read_verb, wrong_form

_ACTS = {verb: act for act, verb in VERBS.items()} | {"ride": Act.MOVE, "duel": Act.DUEL}
_FORMS = dict.fromkeys(_ACTS, "") | dict.fromkeys(("move", "ride"), "CELL") | {"bet": "GEMS on NAME"}
_FORMS |= dict.fromkeys(("shoot", "rob", "arrest", "duel", "challenge"), "NAME")
_FORMS |= dict.fromkeys(("buy", "sell"), "ITEM [COUNT]")
_LUCK = {"move": ("dice", "card", "opponent"), "ask": ("cache",)}
_END, _PASS = action_of(Act.END, 0, 0), action_of(Act.PASS, 0, 0)


def perform_action(table: QuestInProgress, line: Line) -> Happened:
    if table.game.phase == Phase.OVER:
        raise LineError("The game is over, so nothing more can be done.", "Q1.3" if table.game.winner >= 0 else "Q1.4")
    opponents = [opponent.name for opponent in table.layout.quest.opponents]
    verb = read_verb(line, _ACTS, [*table.heroes, *opponents], SET_UP_WORDS)
    seat = _seat(table, line.words[0])
    line.allow(*_LUCK.get(verb, ("dice",)))
    action = _read_action(table, verb, line.words[2:])
    _give_the_floor(table, seat, verb)
    _dictate_draws(table, line)
    happened = _move(table, verb, action, line.dice()) if _ACTS[verb] == Act.MOVE else _take(table, action, line.dice())
    if verb == "duel":
        happened = replace(_take(table, action_of(Act.ACCEPT, 0, 0), []), joins=False)
    _require_drawn(table, line)
    return happened


def _seat(table: QuestInProgress, word: str) -> int:
    opponents = [opponent.name for opponent in table.layout.quest.opponents]
    if folded(word) in map(folded, opponents) and folded(word) != folded(table.opponent):
        raise LineError(f"{pick(word, opponents, 'opponent')} is not in the arena now.", "Q11.1", legal_now(table))
    name = pick(word, [*table.heroes, *filter(None, [table.opponent])], "hero")
    return table.heroes.index(name) if name in table.heroes else OPPONENT


def _read_action(table: QuestInProgress, verb: str, words: tuple[str, ...]) -> int:
    act = _ACTS[verb]
    match _FORMS[verb], words:
        case "", ():
            return action_of(act, 0, 0)
        case "CELL", (cell,):
            return action_of(act, find_spot(table.design, cell, arena=True), 0)
        case "NAME", (name,):
            return action_of(act, _seat(table, name), 0)
        case "GEMS on NAME", (gems, on, name) if folded(on) == "on":
            return action_of(act, _seat(table, name), read_number(gems, "A stake", 1, MAX_GEMS))
        case "ITEM [COUNT]", (item, *count) if len(count) <= 1:
            amount = read_number(count[0], "The count", 1, MAX_GEMS) if count else 1
            return action_of(act, TRADE_IDS.index(read_item(item, TRADE_IDS)), amount)
    raise wrong_form(f"NAME {verb} {_FORMS[verb]}")


def _give_the_floor(table: QuestInProgress, seat: int, verb: str) -> None:
    """Pass over the heroes who place no bet, and end the turn before this one, where the script leaves that out."""
    game, name = table.game, table.name(seat)
    if verb in ("bet", "pass"):
        _pass_until(table, seat)
        return
    while game.phase == Phase.BETTING:
        table.act(_PASS)
    if seat == game.actor:
        return
    acting = table.name(game.actor)
    error = LineError(f"It is {acting}'s turn, not {name}'s.", "Q11.3" if table.in_arena else "Q1.2", legal_now(table))
    refusal = why_not(game, table.board, _END)
    if refusal != Refusal.NONE:
        reason, clause = explain(table, _END, refusal)
        raise LineError(f"{error.reason} {reason}", clause, error.legal)
    table.act(_END)
    if game.phase == Phase.OVER or game.actor != seat:
        after = "the game is over" if game.phase == Phase.OVER else f"comes {table.name(game.actor)}'s"
        raise LineError(f"{error.reason} After it {after}.", error.clause, error.legal)


def _pass_until(table: QuestInProgress, bettor: int) -> None:
    game, players = table.game, len(table.heroes)
    if bettor == OPPONENT:
        raise LineError("An opponent never bets.", "Q11.1", legal_now(table))
    if game.phase != Phase.BETTING:
        why = "Betting is closed: each hero bets once, before the fight." if table.in_arena else "No fight is called."
        raise LineError(why, "Q11.2", legal_now(table))
    if (bettor - game.seat) % players < (game.actor - game.seat) % players:
        order = ", ".join(table.name((game.seat + offset) % players) for offset in range(players))
        reason = f"{table.name(bettor)}'s time to bet has passed. Each hero bets once, in this order: {order}."
        raise LineError(reason, "Q11.2", legal_now(table))
    while game.actor != bettor:
        table.act(_PASS)


def _take(table: QuestInProgress, action: int, faces: list[int]) -> Happened:
    refusal = why_not(table.game, table.board, action)
    if refusal != Refusal.NONE:
        raise LineError(*explain(table, action, refusal), legal_now(table))
    with dictating(table.game.dice, faces):
        return act_and_spell(table, action)


def _move(table: QuestInProgress, verb: str, move: int, faces: list[int]) -> Happened:
    game, rolled_before = table.game, awaits_destination(table.game)
    if not rolled_before:
        roll = action_of(Act.BOARD if verb == "ride" else Act.ROLL, 0, 0)
        _take(table, roll, faces or _lowest_roll(table, roll, move))
    elif (verb == "ride") != (game.phase == Phase.RIDE):
        raise LineError(*explain(table, move, Refusal.NOT_NOW), legal_now(table))
    elif faces not in ([], [table.roll]):
        raise LineError(f"{table.name(game.actor)} has already rolled {table.roll}. Remove dice=.", "Q3.2")
    if why_not(game, table.board, move) != Refusal.NONE:
        raise _out_of_reach(table, move, f"With a roll of {table.roll},", legal_now(table))
    return replace(_take(table, move, []), joins=rolled_before)


def _lowest_roll(table: QuestInProgress, roll: int, move: int) -> list[int]:
    if why_not(table.game, table.board, roll) != Refusal.NONE:
        return []
    for face in range(1, table.board.die + 1):
        trial = table.copy()
        _take(trial, roll, [face])
        if why_not(trial.game, trial.board, move) == Refusal.NONE:
            return [face]
    raise _out_of_reach(trial, move, "With any roll,", f"For example: {legal_now(trial)}")


def _out_of_reach(table: QuestInProgress, move: int, opening: str, legal: str) -> LineError:
    game = table.game
    start, end = table.place(game.heroes[game.actor].at), table.place(target_of(move))
    verb, clause = ("ride", "Q4.2") if game.phase == Phase.RIDE else ("walk", "Q3.1")
    if game.actor == OPPONENT:
        clause, end = "Q11.1", f"{end}. An opponent walks to a cell with a shot, or else as near the hero as it can"
    return LineError(f"{opening} {table.name(game.actor)} cannot {verb} from {start} to {end}.", clause, legal)


def _topmost(deck: Deck, names: list[str], name: str) -> int:
    return next((card for card in deck.cards[: deck.size] if names[card] == name), NO_CARD)


def _dictate_draws(table: QuestInProgress, line: Line) -> None:
    game, quest, options = table.game, table.layout.quest, line.options
    if "card" in options:
        cards = [card.name for card in quest.cards]
        name = pick(options["card"], cards + [card.name for card in quest.portal_cards], "card")
        game.cards.dictated = _topmost(game.cards, cards, name)
        portal_cards = (kind for kind, card in enumerate(quest.portal_cards) if card.name == name and card.copies)
        game.dictated_portal_card = next(portal_cards, NOWHERE)
    if "opponent" in options:
        names = [opponent.name for opponent in quest.opponents]
        game.opponents.dictated = _topmost(game.opponents, names, pick(options["opponent"], names, "opponent"))
    if "cache" in options:
        game.dictated_cache = table.board.cache[find_spot(table.design, options["cache"])]


def _require_drawn(table: QuestInProgress, line: Line) -> None:
    """A wish that did not come true is an error, since the game would go on differently from what was written."""
    game, came_up = table.game, drawn(table)
    game.cards.dictated = game.opponents.dictated = NO_CARD
    game.dictated_portal_card = game.dictated_cache = NOWHERE
    for key, clause in (("card", "Q7.1"), ("opponent", "Q11.1")):
        wish = line.options.get(key)
        if wish is not None and key not in came_up:
            raise LineError(f"This move draws no {key}. Remove {key}=, or check where the move ends.", clause)
        if wish is not None and folded(wish) != folded(came_up[key]):
            raise LineError(f"{shown(wish)} is not in the deck that this move draws from. Name another.", "Q7.4")
    if (
        "cache" in line.options
        and table.layout.name(find_spot(table.design, line.options["cache"])) != came_up["cache"]
    ):
        hiding = table.found(Event.BOUGHT_SECRET)
        why = "it is not a full cache" if hiding and hiding.c else f"it is already hidden at {came_up['cache']}"
        raise LineError(f"The handbook cannot be hidden at {line.options['cache']}: {why}.", "Q6.4")
