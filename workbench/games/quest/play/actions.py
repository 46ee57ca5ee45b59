"""This module reads and carries out the action lines of a quest's script."""

from dataclasses import replace

from engine.abilities.sentences import MAX_AMOUNT
from engine.common.actions import action_of, target_of
from engine.quest.numbering import TEAR
from engine.quest.refusals import Refusal
from engine.quest.rules.legality import awaits_destination
from engine.quest.state import MAX_GEMS, OPPONENT, Act, Phase
from workbench.files.script_text import Line, LineError, pick, read_number
from workbench.games.quest.design.spots import find_spot, spot_title
from workbench.games.quest.design.thing_problems import SET_UP_WORDS
from workbench.games.quest.play.action_text import VERBS, act_and_spell, after_unwritten, spell, take_unwritten
from workbench.games.quest.play.choices import legal_now
from workbench.games.quest.play.dictated_draws import dictate_draws, require_drawn
from workbench.games.quest.play.in_progress import QuestInProgress
from workbench.games.quest.play.refusals import refused
from workbench.games.quest.play.set_up import read_item
from workbench.model.text import folded
from workbench.play.position import Happened
from workbench.play.script_lines import dictating, read_verb, wrong_form

_ACTS = {verb: act for act, verb in VERBS.items()} | {"ride": Act.MOVE, "duel": Act.DUEL}
_FORMS = dict.fromkeys(_ACTS, "") | dict.fromkeys(("move", "ride"), "CELL") | {"bet": "GEMS on NAME"}
_FORMS |= dict.fromkeys(("shoot", "rob", "arrest", "duel", "challenge", "pick"), "NAME")
_FORMS |= dict.fromkeys(("buy", "sell"), "ITEM [COUNT]") | {"use": "ITEM", "choose": "NUMBER"}
_MAY_DRAW = ("move", "shoot", "rob", "use", "choose", "pick", "start", "continue")
_LUCK = dict.fromkeys(_MAY_DRAW, ("dice", "card", "opponent")) | {"ask": ("cache",)}
_END, _PASS = action_of(Act.END, 0, 0), action_of(Act.PASS, 0, 0)


def perform_action(state: QuestInProgress, line: Line) -> Happened:
    """Carry out one action line with the luck that it dictates, or raise a LineError that says why not."""
    _require_going_on(state)
    opponents = [opponent.name for opponent in state.layout.quest.opponents]
    verb = read_verb(line, _ACTS, [*state.heroes, *opponents], SET_UP_WORDS)
    act = _ACTS[verb]
    unwritten = take_unwritten(state, (_seat(state, line.words[0]), act) if act in (Act.START, Act.CONTINUE) else None)
    seat = _seat(state, line.words[0])
    line.allow(*_LUCK.get(verb, ("dice",)), several_cards=True)
    action = _read_action(state, seat, verb, line.words[2:])
    _require_going_on(state)
    unwritten += _give_the_floor(state, seat, act)
    if act == Act.START and state.game.phase == Phase.TURN:
        if line.options:
            raise LineError(f"Nothing fires at the start of {state.name(seat)}'s turn. Remove this line.", "Q12.2")
        return after_unwritten(unwritten, Happened(spell(state, action), tuple(state.sentences)))
    dictate_draws(state, line)
    happened = _move(state, verb, action, line.dice()) if act == Act.MOVE else _take(state, action, line.dice())
    if verb == "duel":
        happened = replace(_take(state, action_of(Act.ACCEPT, 0, 0), []), joins=False)
    require_drawn(state, line)
    return after_unwritten(unwritten, happened)


def _require_going_on(state: QuestInProgress) -> None:
    if state.game.phase == Phase.OVER:
        raise LineError("The game is over, so nothing more can be done.", "Q1.3" if state.game.winner >= 0 else "Q1.4")


def _seat(state: QuestInProgress, word: str) -> int:
    opponents = [opponent.name for opponent in state.layout.quest.opponents]
    if folded(word) in map(folded, opponents) and folded(word) != folded(state.opponent):
        raise LineError(f"{pick(word, opponents, 'opponent')} is not in the arena now.", "Q11.1", legal_now(state))
    name = pick(word, [*state.heroes, *filter(None, [state.opponent])], "hero")
    return state.heroes.index(name) if name in state.heroes else OPPONENT


def _read_action(state: QuestInProgress, seat: int, verb: str, words: tuple[str, ...]) -> int:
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
            return action_of(act, read_item(state.layout.quest, item, {"tear": TEAR}), amount)
        case "ITEM", (item,):
            return action_of(act, read_item(state.layout.quest, item, {"power": state.game.heroes[seat].thing}), 0)
        case "NUMBER", (option,):
            return action_of(act, read_number(option, "An option's number", 1, MAX_AMOUNT), 0)
    raise wrong_form(f"NAME {verb} {_FORMS[verb]}")


def _give_the_floor(state: QuestInProgress, seat: int, act: Act) -> list[str]:
    """Pass over the heroes who place no bet, and end the turn before this one, where the script leaves that out.

    Return the lines of the next turn's start, if that was left out too.
    """
    game, name = state.game, state.name(seat)
    if act in (Act.BET, Act.PASS):
        _pass_until(state, seat)
        return []
    while game.phase == Phase.BETTING:
        state.act(_PASS)
    if seat == game.actor and (act != Act.START or state.is_turn_new):
        return []
    acting = state.name(game.actor)
    reason = f"{name}'s turn has started already." if seat == game.actor else f"It is {acting}'s turn, not {name}'s."
    error = LineError(reason, "Q11.3" if state.in_arena else "Q1.2", legal_now(state))
    if (refusal := state.why_not(_END)) != Refusal.NONE:
        why = refused(state, _END, refusal)
        is_deciding = game.phase in (Phase.CHOICE, Phase.PICK)
        raise why if is_deciding else LineError(f"{error.reason} {why.reason}", why.clause, error.legal)
    state.act(_END)
    unwritten = take_unwritten(state, (seat, act))
    while game.phase == Phase.BETTING:
        state.act(_PASS)
    if game.phase == Phase.OVER or game.actor != seat:
        after = "the game is over" if game.phase == Phase.OVER else f"comes {state.name(game.actor)}'s"
        raise LineError(f"{error.reason} After it {after}.", error.clause, error.legal)
    return unwritten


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


def _take(state: QuestInProgress, action: int, faces: list[int], rolled_before: int = 0) -> Happened:
    refusal = state.why_not(action)
    if refusal != Refusal.NONE:
        raise refused(state, action, refusal)
    with dictating(state.game.dice, faces, rolled_before):
        return act_and_spell(state, action)


def _move(state: QuestInProgress, verb: str, move: int, faces: list[int]) -> Happened:
    """Roll, unless an earlier line has, and move. The faces after those of the roll are for sentences."""
    game, rolled_before = state.game, awaits_destination(state.game)
    count = 1 if verb == "ride" else state.board.dice
    if not rolled_before:
        roll = action_of(Act.BOARD if verb == "ride" else Act.ROLL, 0, 0)
        _take(state, roll, faces[:count] or _lowest_roll(state, roll, move, count))
    elif (verb == "ride") != (game.phase == Phase.RIDE):
        raise refused(state, move, Refusal.NOT_NOW)
    elif faces and tuple(faces[:count]) != state.faces:
        rolled = ",".join(map(str, state.faces))
        raise LineError(f"{state.name(game.actor)} has already rolled {rolled}. Remove dice=, or start it so.", "Q3.2")
    if state.why_not(move) != Refusal.NONE:
        raise _out_of_reach(state, move, f"With a roll of {state.roll},", legal_now(state))
    return replace(_take(state, move, faces[count:], count), joins=rolled_before)


def _lowest_roll(state: QuestInProgress, roll: int, move: int, count: int) -> list[int]:
    if state.why_not(roll) != Refusal.NONE:
        return []
    for total in range(count, count * state.board.die + 1):
        trial, faces = state.copy(), [(total + die) // count for die in range(count)]
        _take(trial, roll, faces)
        if trial.why_not(move) == Refusal.NONE:
            return faces
    raise _out_of_reach(trial, move, "With any roll,", f"For example: {legal_now(trial)}")


def _out_of_reach(state: QuestInProgress, move: int, opening: str, legal: str) -> LineError:
    game = state.game
    start, end = (spot_title(state.design, spot) for spot in (game.heroes[game.actor].at, target_of(move)))
    verb, clause = ("ride", "Q4.2") if game.phase == Phase.RIDE else ("walk", "Q3.1")
    if game.actor == OPPONENT:
        clause, end = "Q11.1", f"{end}. An opponent walks to a cell with a shot, or else as near the hero as it can"
    return LineError(f"{opening} {state.name(game.actor)} cannot {verb} from {start} to {end}.", clause, legal)
