"""This module reads and carries out the action lines of a skirmish's script."""

from dataclasses import replace

from engine.common.actions import action_of, kind_of, target_of
from engine.common.decks import NO_CARD
from engine.common.dice import D6
from engine.skirmish.board import NOWHERE
from engine.skirmish.refusals import Refusal
from engine.skirmish.rules.destinations import destination_index
from engine.skirmish.rules.legality import legal_actions, may_end, why_not
from engine.skirmish.state import PHASE_OF, Act, Kind, Phase, Wait
from workbench.files.script_text import Line, LineError, pick
from workbench.games.skirmish.design.problems import SET_UP_WORDS
from workbench.games.skirmish.design.wording import PHASE_NAMES
from workbench.games.skirmish.play.action_text import MOVE_VERBS, ROLL_VERBS, act_and_spell, cards_drawn
from workbench.games.skirmish.play.choices import legal_now
from workbench.games.skirmish.play.in_progress import BattleInProgress
from workbench.games.skirmish.play.refusals import not_now, refused
from workbench.games.skirmish.play.set_up import read_figure, read_figures, read_side, read_table_cell
from workbench.model.keyed_errors import shown
from workbench.model.text import folded
from workbench.play.position import Happened
from workbench.play.script_lines import dictating, read_verb, wrong_form

#: Each verb's act, its words, and the keys that it takes besides dice.
_VERBS = {
    "draw": (Act.DRAW, "", ("card",)),
    "heal": (Act.HEAL, "FIGURE", ()),
    "magic": (Act.ROLL, "", ()),
    "cast": (Act.CAST, "CARD on FIGURE", ()),
    "pick": (Act.PICK, "FIGURE", ()),
    "move": (Act.SELECT, "FIGURE to CELL", ("without",)),
    "shoot": (Act.SHOOT, "FIGURE at FIGURE", ()),
    "hold": (Act.END, "", ()),
    "fight": (Act.FIGHT, "FIGURE with FIGURE", ()),
    "flee": (Act.MOVE, "CELL", ()),
    "fall": (Act.FALL, "FIGURE", ()),
    "stand": (Act.MOVE, "CELL", ()),
    "dig": (Act.ROLL, "", ("card",)),
    "give": (Act.GIVE, "FIGURE", ()),
    "continue": (Act.CONTINUE, "", ()),
    "end": (Act.END, "", ()),
    "roll": (Act.ROLL, "", ()),
    "select": (Act.SELECT, "FIGURE", ("without",)),
    "leave": (Act.LEAVE, "FIGURE", ()),
    "go": (Act.MOVE, "CELL", ()),
}
_WAITS = {verb: wait for wait, verb in MOVE_VERBS.items()} | {"hold": Wait.SHOOT, "leave": Wait.MOVE}
_NAMED_FOR_WAITS = ("draw", "heal", "cast", "pick", "shoot", "fight", "fall", "give", "continue")
_WAITS |= {verb: Wait[verb.upper()] for verb in _NAMED_FOR_WAITS}
_END = action_of(Act.END, 0, 0)


def perform_action(state: BattleInProgress, line: Line) -> Happened:
    """Carry out one action line with the luck that it dictates, or raise a LineError that says why not."""
    if state.game.wait == Wait.OVER:
        raise LineError("The battle is over, so nothing more can be done.", "S1.4")
    verb = read_verb(line, _VERBS, [army.name for army in state.skirmish.armies], SET_UP_WORDS)
    side = read_side(state.skirmish, line.words[0])
    line.allow("dice", *_VERBS[verb][2])
    action, end = _read_action(state, verb, line.words[2:])
    passed = _pass_over(state, side, verb, action)
    happened = _move(state, action, end, line) if kind_of(action) == Act.SELECT else _draw_and_take(state, action, line)
    # What was passed over had luck of its own, so it is spelled out too.
    return replace(happened, text="\n".join([*passed, happened.text]))


def _read_action(state: BattleInProgress, verb: str, words: tuple[str, ...]) -> tuple[int, int]:
    """Read the action that a line names, and for a whole move, its destination."""
    act, form, _ = _VERBS[verb]
    match form.split(), words:
        case [], ():
            return action_of(act, 0, 0), NOWHERE
        case ["CELL"], (cell,):
            return action_of(act, read_table_cell(state.design, cell), 0), NOWHERE
        case ["FIGURE"], (figure,):
            return action_of(act, read_figure(state, figure), 0), NOWHERE
        case ["FIGURE", "to", "CELL"], (figure, link, cell) if folded(link) == "to":
            return action_of(act, read_figure(state, figure), 0), read_table_cell(state.design, cell)
        case ["CARD", "on", "FIGURE"], (card, link, figure) if folded(link) in ("on", "at"):
            names = [each.name for each in state.skirmish.magic]
            return action_of(act, read_figure(state, figure), names.index(pick(card, names, "magic card"))), NOWHERE
        case ["FIGURE", wanted, "FIGURE"], (own, link, other) if folded(link) == wanted:
            return action_of(act, read_figure(state, other), read_figure(state, own)), NOWHERE
    raise wrong_form(f"ARMY {verb} {form}")


def _is_due(state: BattleInProgress, side: int, verb: str, action: int) -> bool:
    game = state.game
    if game.actor != side:
        return False
    if kind_of(action) == Act.SELECT:
        phase = PHASE_OF[Kind(game.figures[target_of(action)].kind)]
        return game.phase == phase and game.wait in (Wait.ROLL, Wait.SELECT)
    if kind_of(action) == Act.ROLL:
        return game.wait == Wait.ROLL and ROLL_VERBS[Phase(game.phase)] == verb
    return may_end(game) and game.wait != Wait.SHOOT if verb == "end" else game.wait == _WAITS[verb]


def _pass_over(state: BattleInProgress, side: int, verb: str, action: int) -> list[str]:
    """Go on to where the line belongs, within its army's present or next turn.

    What may be left undone is; what must be done is done from the seed, unless it is a real choice.
    """
    game, passed, turn_seen = state.game, [], False
    error: LineError | None = None
    while not _is_due(state, side, verb, action):
        in_own_turn = game.side == side and game.phase != Phase.SET_UP
        if game.wait == Wait.OVER or (turn_seen and not in_own_turn):
            assert error is not None
            raise error
        if error is None or (in_own_turn and not turn_seen):
            error = _never_due(state, side, verb)
        turn_seen = turn_seen or in_own_turn
        options = [_END] if may_end(game) else legal_actions(game, state.board)
        if len(options) > 1 and game.wait != Wait.HEAL:
            raise not_now(state)
        passed.append(act_and_spell(state, options[0]).text)
    return passed


def _never_due(state: BattleInProgress, side: int, verb: str) -> LineError:
    game = state.game
    cause = {
        "shoot": "a unit shoots right after its move, at a target in range and in sight",
        "move": "that figure's phase is over, or has no move left for it",
        "cast": "there is no card to play in its magic phase, or that is over",
        "fight": "no unit of it is next to an enemy, or its melee phase is over",
    }.get(verb, "nothing calls for it")
    now = f"It is the {PHASE_NAMES[game.phase]} phase of {state.army(game.side)}."
    return LineError(f"{now} {state.army(side)} cannot {verb} in this turn: {cause}.", "S2", legal_now(state))


def _take(state: BattleInProgress, action: int, faces: list[int]) -> Happened:
    refusal = why_not(state.game, state.board, action)
    if refusal != Refusal.NONE:
        raise refused(state, action, refusal)
    with dictating(state.game.dice, faces):
        return act_and_spell(state, action)


def _draw_and_take(state: BattleInProgress, action: int, line: Line) -> Happened:
    if "card" not in line.options:
        return _take(state, action, line.dice())
    is_magic = kind_of(action) == Act.DRAW
    deck = state.game.magic if is_magic else state.game.artifacts
    cards = state.skirmish.magic if is_magic else state.skirmish.artifacts
    names, earlier = [card.name for card in cards], len(state.events)
    wish = pick(line.options["card"], names, "magic card" if is_magic else "artifact")
    deck.dictated = names.index(wish)
    happened = _take(state, action, line.dice())
    deck.dictated = NO_CARD
    if list(map(folded, cards_drawn(state, earlier))) != [folded(wish)]:
        why = "it is not in the deck" if cards_drawn(state, earlier) else "this roll draws nothing"
        raise LineError(f"{shown(wish)} cannot be drawn: {why}.", "S4.2" if is_magic else "S9.1")
    return happened


def _move(state: BattleInProgress, select: int, end: int, line: Line) -> Happened:
    """Roll, choose the unit, split it and move it, as far as the line goes."""
    game, faces = state.game, line.dice()
    without = read_figures(state, line.options.get("without", ""))
    joins = game.wait == Wait.SELECT and game.phase == Phase.MANOEUVRE
    rolls = int(game.phase != Phase.GUNS and not joins)
    if rolls and not faces and end != NOWHERE:
        faces = _lowest_roll(state, select, without, end)
    happened = _choose_unit(state, select, without, faces[:rolls])
    if end != NOWHERE:
        happened = _take(state, action_of(Act.MOVE, end, 0), faces[rolls:])
    elif faces[rolls:]:
        raise LineError("Too many dice: choosing a unit rolls at most the one for its steps. Remove the rest.")
    return replace(happened, joins=joins)


def _choose_unit(state: BattleInProgress, select: int, without: list[int], roll: list[int]) -> Happened:
    if state.game.wait == Wait.ROLL:
        _take(state, action_of(Act.ROLL, 0, 0), roll)
        roll = []
    happened = _take(state, select, roll)
    for figure in without:
        happened = _take(state, action_of(Act.LEAVE, figure, 0), [])
    return happened


def _lowest_roll(state: BattleInProgress, select: int, without: list[int], end: int) -> list[int]:
    """Find the lowest roll that reaches `end`, or a 6 if none does, so that the refusal lists the most."""
    for face in range(1, D6):
        trial = state.copy()
        _choose_unit(trial, select, without, [face])
        if destination_index(trial.game, end) != NOWHERE:
            return [face]
    return [D6]
