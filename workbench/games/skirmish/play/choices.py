"""This module offers what the side to act may do: as buttons and cells, and as a hint under an error."""

from engine.common.actions import amount_of, kind_of, target_of
from engine.skirmish.board import NOWHERE
from engine.skirmish.rules.effects import has_acted
from engine.skirmish.rules.legality import legal_actions
from engine.skirmish.rules.odds import melee_odds, shot_odds
from engine.skirmish.rules.reach import Way, ways_of
from engine.skirmish.rules.shooting import dice_against
from engine.skirmish.state import Act, Effect, Kind, Phase, Wait
from workbench.files.script_text import quoted
from workbench.games.skirmish.design.wording import PHASE_NAMES, card_words, distance_words
from workbench.games.skirmish.play.action_text import spell
from workbench.games.skirmish.play.in_progress import BattleInProgress
from workbench.play.position import Choice

_MOST_HINTED = 12
_ROLLS = {Phase.MAGIC: "Roll for magic", Phase.MANOEUVRE: "Roll to move a unit", Phase.ARTIFACT: "Roll for an artifact"}


def choices(state: BattleInProgress) -> list[Choice]:
    """List a choice for each different outcome.

    Of like figures in a group, the first stands for all, and shooters go in turn.
    """
    game, actions = state.game, legal_actions(state.game, state.board)
    if game.wait == Wait.SHOOT:
        actions = [each for each in actions if kind_of(each) == Act.END or amount_of(each) == amount_of(actions[0])]
    ways = ways_of(game, state.board) if game.wait in (Wait.MOVE, Wait.FLEE) else {}
    found: dict[object, Choice] = {}
    for action in actions[:1] if game.wait == Wait.HEAL else actions:
        if (likeness := _likeness(state, action)) not in found:
            found[likeness] = _choice(state, action, ways)
    return list(found.values())


def question(state: BattleInProgress) -> str:
    """Say what the side to act has to decide."""
    game = state.game
    match game.wait:
        case Wait.CAST:
            return "Pick a card to play, or keep them for later."
        case Wait.SELECT:
            roll = f" with the roll of {state.move_dice[0]}" if game.phase == Phase.MANOEUVRE else ""
            return f"Click a marked unit to move{roll}."
        case Wait.MOVE:
            movers = state.name(game.party.members[0]) if game.party.size == 1 else f"the group of {game.party.size}"
            return f"Click an orange cell to move {movers}."
        case Wait.SHOOT:
            shots = (each for each in legal_actions(game, state.board) if kind_of(each) == Act.SHOOT)
            return f"Click a marked target for {state.name(amount_of(next(shots)))}."
        case Wait.FIGHT:
            return "Click a marked enemy to fight."
        case Wait.FLEE:
            return "The melee is lost. Click an orange cell to flee to."
        case Wait.GIVE:
            artifact = state.skirmish.artifacts[game.artifact]
            return f"Click a marked figure to give it {artifact.name} ({card_words(artifact)})."
    return ""


def _likeness(state: BattleInProgress, action: int) -> object:
    if kind_of(action) not in (Act.CAST, Act.SHOOT, Act.GIVE, Act.FALL, Act.LEAVE):
        return action
    figure = state.game.figures[target_of(action)]
    return kind_of(action), amount_of(action), figure.cell, figure.profile, tuple(figure.traits)


def _unit(state: BattleInProgress, figure: int) -> str:
    cell = state.game.figures[figure].cell
    size = len(state.unit_on(cell))
    return f"{state.name(figure)}{f' and {size - 1} more' if size > 1 else ''} at {state.cell(cell)}"


def _shot(state: BattleInProgress, dice: int, target: int) -> str:
    rules, figure = state.game.rules, state.game.figures[target]
    hit, wound = shot_odds(dice_against(dice, figure), rules.shot_hit, rules.shot_wound)
    odds = f"hit {float(hit):.0%}" + (f", wound {float(wound):.0%}" if figure.kind == Kind.WARRIOR else "")
    return f"{state.name(target)} at {state.cell(figure.cell)} (exact odds: {odds})"


def _choice(state: BattleInProgress, action: int, ways: dict[int, Way]) -> Choice:
    game, act, target, other = state.game, Act(kind_of(action)), target_of(action), amount_of(action)
    line, cell = spell(state, action), state.skirmish.cell
    match act:
        case Act.END:
            return Choice("Hold fire" if game.wait == Wait.SHOOT else f"End the {PHASE_NAMES[game.phase]} phase", line)
        case Act.ROLL:
            return Choice(_ROLLS[Phase(game.phase)], line, dice="the roll")
        case Act.DRAW:
            return Choice("Draw a magic card", line)
        case Act.MOVE:
            return _destination(state, line, target, ways.get(target))
        case Act.HEAL:
            return Choice(f"Roll to heal {state.name(target)}", line, dice="the roll")
        case Act.LEAVE | Act.FALL:
            return Choice(state.name(target), line, "Leave behind" if act == Act.LEAVE else "Who falls")
        case Act.CAST:
            card = state.skirmish.magic[other]
            label = _shot(state, card.amount, target) if card.effect == "shot" else _unit(state, target)
            return Choice(
                f"{card.name} on {label}",
                line,
                cells=(cell(game.figures[target].cell),),
                dice="the shot's dice" * (card.effect == "shot"),
                using=f"{card.name}: {card_words(card)}",
            )
        case Act.FIGHT:
            units = [state.unit_on(game.figures[each].cell) for each in (other, target)]
            first, second = ([game.figures[member].traits[Effect.MELEE] for member in unit] for unit in units)
            win = float(melee_odds(first, second, bool(game.rules.melee_group)).win)
            label = f"{_unit(state, other)} against {_unit(state, target)} (exact odds: win {win:.0%})"
            dice = "the attackers' dice, the defenders', then the loser's"
            return Choice(f"Fight: {label}", line, cells=(cell(game.figures[target].cell),), dice=dice)
    there = (cell(game.figures[target].cell),)
    if act == Act.SHOOT:
        label = _shot(state, game.figures[other].traits[Effect.DICE], target)
        return Choice(f"Shoot {label}", line, cells=there, dice="the shot's dice")
    if act == Act.GIVE:
        return Choice(f"Give it to {state.name(target)}", line, cells=there)
    fresh = sum(not has_acted(game, member) for member in state.unit_on(game.figures[target].cell))
    label = f"Move {state.name(target)}" + (f" and {fresh - 1} more" if fresh > 1 else "")
    return Choice(label, line, cells=there, dice="the dinosaur's roll" * (game.phase == Phase.DINOSAURS))


def _destination(state: BattleInProgress, line: str, end: int, way: Way | None) -> Choice:
    cell = state.skirmish.cell
    if way is None:
        return Choice(f"Stand at {state.place(end)}", line, cells=(cell(end),))
    label = f"To {state.place(end)}: {distance_words(state.skirmish, way.steps)}" if way.steps else "Stay here"
    risky = way.ledge != NOWHERE
    path = tuple(map(cell, way.path))
    return Choice(label + ", over a ledge" * risky, line, cells=(cell(end),), path=path, dice="the ledge roll" * risky)


def legal_now(state: BattleInProgress) -> str:
    """Say in one sentence what would be legal."""
    army = state.army(state.game.actor)
    by_verb: dict[str, list[str]] = {}
    for action in legal_actions(state.game, state.board):
        verb, _, rest = spell(state, action).removeprefix(quoted(army)).strip().partition(" ")
        by_verb.setdefault(verb, []).append(rest)
    listed = (
        f"{verb} {', '.join(rests[:_MOST_HINTED])}{' and more' * (len(rests) > _MOST_HINTED)}".strip()
        for verb, rests in by_verb.items()
    )
    return f"{army} may: {'; '.join(listed)}."
