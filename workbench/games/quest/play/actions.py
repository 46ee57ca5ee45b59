"""This module reads and carries out the action lines of a quest's script."""

from dataclasses import replace

from engine.common.actions import action_of, target_of
from engine.common.decks import NO_CARD, Deck
from engine.quest.events import Event
from engine.quest.layout import NOWHERE
from engine.quest.refusals import Refusal
from engine.quest.rules.legality import awaits_destination, why_not
from engine.quest.state import MAX_GEMS, OPPONENT, Act, Phase
from workbench.files.script_text import Line, LineError, pick, read_number
from workbench.games.quest.design.spots import find_spot
from workbench.games.quest.design.thing_problems import SET_UP_WORDS
from workbench.games.quest.play.action_text import TRADE_IDS, VERBS, act_and_spell, drawn
from workbench.games.quest.play.choices import legal_now
from workbench.games.quest.play.in_progress import QuestInProgress
from workbench.games.quest.play.refusals import refused
from workbench.games.quest.play.set_up import read_item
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


def perform_action(state: QuestInProgress, line: Line) -> Happened:
    """Carry out one action line with the luck that it dictates, or raise a LineError that says why not."""
    if state.game.phase == Phase.OVER:
        raise LineError("The game is over, so nothing more can be done.", "Q1.3" if state.game.winner >= 0 else "Q1.4")
    opponents = [opponent.name for opponent in state.layout.quest.opponents]
    verb = read_verb(line, _ACTS, [*state.heroes, *opponents], SET_UP_WORDS)
    seat = _seat(state, line.words[0])
    line.allow(*_LUCK.get(verb, ("dice",)))
    action = _read_action(state, verb, line.words[2:])
    _give_the_floor(state, seat, verb)
    _dictate_draws(state, line)
    happened = _move(state, verb, action, line.dice()) if _ACTS[verb] == Act.MOVE else _take(state, action, line.dice())
    if verb == "duel":
        happened = replace(_take(state, action_of(Act.ACCEPT, 0, 0), []), joins=False)
    _require_drawn(state, line)
    return happened


def _seat(state: QuestInProgress, word: str) -> int:
    opponents = [opponent.name for opponent in state.layout.quest.opponents]
    if folded(word) in map(folded, opponents) and folded(word) != folded(state.opponent):
        raise LineError(f"{pick(word, opponents, 'opponent')} is not in the arena now.", "Q11.1", legal_now(state))
    name = pick(word, [*state.heroes, *filter(None, [state.opponent])], "hero")
    return state.heroes.index(name) if name in state.heroes else OPPONENT


def _read_action(state: QuestInProgress, verb: str, words: tuple[str, ...]) -> int:
    act = _ACTS[verb]
    match _FORMS[verb], words:
        case "", ():
            return action_of(act, 0, 0)
        case "CELL", (cell,):
            return action_of(act, find_spot(state.design, cell, arena=True), 0)
        case "NAME", (name,):
            return action_of(act, _seat(state, name), 0)
        case "GEMS on NAME", (gems, on, name) if folded(on) == "on":
            return action_of(act, _seat(state, name), read_number(gems, "A stake", 1, MAX_GEMS))
        case "ITEM [COUNT]", (item, *count) if len(count) <= 1:
            amount = read_number(count[0], "The count", 1, MAX_GEMS) if count else 1
            return action_of(act, TRADE_IDS.index(read_item(item, TRADE_IDS)), amount)
    raise wrong_form(f"NAME {verb} {_FORMS[verb]}")


def _give_the_floor(state: QuestInProgress, seat: int, verb: str) -> None:
    """Pass over the heroes who place no bet, and end the turn before this one, where the script leaves that out."""
    game, name = state.game, state.name(seat)
    if verb in ("bet", "pass"):
        _pass_until(state, seat)
        return
    while game.phase == Phase.BETTING:
        state.act(_PASS)
    if seat == game.actor:
        return
    acting = state.name(game.actor)
    error = LineError(f"It is {acting}'s turn, not {name}'s.", "Q11.3" if state.in_arena else "Q1.2", legal_now(state))
    refusal = why_not(game, state.board, _END)
    if refusal != Refusal.NONE:
        why = refused(state, _END, refusal)
        raise LineError(f"{error.reason} {why.reason}", why.clause, error.legal)
    state.act(_END)
    if game.phase == Phase.OVER or game.actor != seat:
        after = "the game is over" if game.phase == Phase.OVER else f"comes {state.name(game.actor)}'s"
        raise LineError(f"{error.reason} After it {after}.", error.clause, error.legal)


def _pass_until(state: QuestInProgress, bettor: int) -> None:
    game, players = state.game, len(state.heroes)
    if bettor == OPPONENT:
        raise LineError("An opponent never bets.", "Q11.1", legal_now(state))
    if game.phase != Phase.BETTING:
        why = "Betting is closed: each hero bets once, before the fight." if state.in_arena else "No fight is called."
        raise LineError(why, "Q11.2", legal_now(state))
    if (bettor - game.seat) % players < (game.actor - game.seat) % players:
        order = ", ".join(state.name((game.seat + offset) % players) for offset in range(players))
        reason = f"{state.name(bettor)}'s time to bet has passed. Each hero bets once, in this order: {order}."
        raise LineError(reason, "Q11.2", legal_now(state))
    while game.actor != bettor:
        state.act(_PASS)


def _take(state: QuestInProgress, action: int, faces: list[int]) -> Happened:
    refusal = why_not(state.game, state.board, action)
    if refusal != Refusal.NONE:
        raise refused(state, action, refusal)
    with dictating(state.game.dice, faces):
        return act_and_spell(state, action)


def _move(state: QuestInProgress, verb: str, move: int, faces: list[int]) -> Happened:
    game, rolled_before = state.game, awaits_destination(state.game)
    if not rolled_before:
        roll = action_of(Act.BOARD if verb == "ride" else Act.ROLL, 0, 0)
        _take(state, roll, faces or _lowest_roll(state, roll, move))
    elif (verb == "ride") != (game.phase == Phase.RIDE):
        raise refused(state, move, Refusal.NOT_NOW)
    elif faces not in ([], [state.roll]):
        raise LineError(f"{state.name(game.actor)} has already rolled {state.roll}. Remove dice=.", "Q3.2")
    if why_not(game, state.board, move) != Refusal.NONE:
        raise _out_of_reach(state, move, f"With a roll of {state.roll},", legal_now(state))
    return replace(_take(state, move, []), joins=rolled_before)


def _lowest_roll(state: QuestInProgress, roll: int, move: int) -> list[int]:
    if why_not(state.game, state.board, roll) != Refusal.NONE:
        return []
    for face in range(1, state.board.die + 1):
        trial = state.copy()
        _take(trial, roll, [face])
        if why_not(trial.game, trial.board, move) == Refusal.NONE:
            return [face]
    raise _out_of_reach(trial, move, "With any roll,", f"For example: {legal_now(trial)}")


def _out_of_reach(state: QuestInProgress, move: int, opening: str, legal: str) -> LineError:
    game = state.game
    start, end = state.place(game.heroes[game.actor].at), state.place(target_of(move))
    verb, clause = ("ride", "Q4.2") if game.phase == Phase.RIDE else ("walk", "Q3.1")
    if game.actor == OPPONENT:
        clause, end = "Q11.1", f"{end}. An opponent walks to a cell with a shot, or else as near the hero as it can"
    return LineError(f"{opening} {state.name(game.actor)} cannot {verb} from {start} to {end}.", clause, legal)


def _topmost(deck: Deck, names: list[str], name: str) -> int:
    return next((card for card in deck.cards[: deck.size] if names[card] == name), NO_CARD)


def _dictate_draws(state: QuestInProgress, line: Line) -> None:
    game, quest, options = state.game, state.layout.quest, line.options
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
        game.dictated_cache = state.board.cache[find_spot(state.design, options["cache"])]


def _require_drawn(state: QuestInProgress, line: Line) -> None:
    """Refuse a dictated draw that did not come true, since the game would differ from what was written."""
    game, came_up = state.game, drawn(state)
    game.cards.dictated = game.opponents.dictated = NO_CARD
    game.dictated_portal_card = game.dictated_cache = NOWHERE
    for key, clause in (("card", "Q7.1"), ("opponent", "Q11.1")):
        wish = line.options.get(key)
        if wish is not None and key not in came_up:
            raise LineError(f"This move draws no {key}. Remove {key}=, or check where the move ends.", clause)
        if wish is not None and folded(wish) != folded(came_up[key]):
            raise LineError(f"{shown(wish)} is not in the deck that this move draws from. Name another.", "Q7.4")
    cache = line.options.get("cache")
    if cache is not None and state.layout.name(find_spot(state.design, cache)) != came_up["cache"]:
        hiding = state.find(Event.BOUGHT_SECRET)
        why = "it is not a full cache" if hiding and hiding.c else f"it is already hidden at {came_up['cache']}"
        raise LineError(f"The handbook cannot be hidden at {cache}: {why}.", "Q6.4")
