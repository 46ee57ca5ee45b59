"""What the side to act may do, as buttons and cells, and as a hint under an error."""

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
from workbench.games.skirmish.play.in_progress import BattleInProgress
from workbench.games.skirmish.play.spelling import spell
from workbench.play.position import Choice

_MOST_HINTED = 12
_ROLLS = {Phase.MAGIC: "Roll for magic", Phase.MANOEUVRE: "Roll to move a unit", Phase.ARTIFACT: "Roll for an artifact"}


def choices(table: BattleInProgress) -> list[Choice]:
    """One for each different outcome: of like figures in a group, the first stands for all, and shooters go in turn."""
    game, actions = table.game, legal_actions(table.game, table.board)
    if game.wait == Wait.SHOOT:
        actions = [each for each in actions if kind_of(each) == Act.END or amount_of(each) == amount_of(actions[0])]
    ways = ways_of(game, table.board) if game.wait in (Wait.MOVE, Wait.FLEE) else {}
    found: dict[object, Choice] = {}
    for action in actions[:1] if game.wait == Wait.HEAL else actions:
        if (likeness := _likeness(table, action)) not in found:
            found[likeness] = _choice(table, action, ways)
    return list(found.values())


def question(table: BattleInProgress) -> str:
    """What the side to act has to decide."""
    game = table.game
    match game.wait:
        case Wait.CAST:
            return "Pick a card to play, or keep them for later."
        case Wait.SELECT:
            roll = f" with the roll of {table.move_dice[0]}" if game.phase == Phase.MANOEUVRE else ""
            return f"Click a marked unit to move{roll}."
        case Wait.MOVE:
            movers = table.name(game.party.members[0]) if game.party.size == 1 else f"the group of {game.party.size}"
            return f"Click an orange cell to move {movers}."
        case Wait.SHOOT:
            shots = (each for each in legal_actions(game, table.board) if kind_of(each) == Act.SHOOT)
            return f"Click a marked target for {table.name(amount_of(next(shots)))}."
        case Wait.FIGHT:
            return "Click a marked enemy to fight."
        case Wait.FLEE:
            return "The melee is lost. Click an orange cell to flee to."
        case Wait.GIVE:
            artifact = table.skirmish.artifacts[game.artifact]
            return f"Click a marked figure to give it {artifact.name} ({card_words(artifact)})."
    return ""


def _likeness(table: BattleInProgress, action: int) -> object:
    if kind_of(action) not in (Act.CAST, Act.SHOOT, Act.GIVE, Act.FALL, Act.LEAVE):
        return action
    figure = table.game.figures[target_of(action)]
    return kind_of(action), amount_of(action), figure.cell, figure.profile, tuple(figure.traits)


def _unit(table: BattleInProgress, figure: int) -> str:
    cell = table.game.figures[figure].cell
    size = len(table.unit_on(cell))
    return f"{table.name(figure)}{f' and {size - 1} more' if size > 1 else ''} at {table.cell(cell)}"


def _shot(table: BattleInProgress, dice: int, target: int) -> str:
    rules, figure = table.game.rules, table.game.figures[target]
    hit, wound = shot_odds(dice_against(dice, figure), rules.shot_hit, rules.shot_wound)
    odds = f"hit {float(hit):.0%}" + (f", wound {float(wound):.0%}" if figure.kind == Kind.WARRIOR else "")
    return f"{table.name(target)} at {table.cell(figure.cell)} (exact odds: {odds})"


def _choice(table: BattleInProgress, action: int, ways: dict[int, Way]) -> Choice:
    game, act, target, other = table.game, Act(kind_of(action)), target_of(action), amount_of(action)
    line, cell = spell(table, action), table.skirmish.cell
    match act:
        case Act.END:
            return Choice("Hold fire" if game.wait == Wait.SHOOT else f"End the {PHASE_NAMES[game.phase]} phase", line)
        case Act.ROLL:
            return Choice(_ROLLS[Phase(game.phase)], line, dice="the roll")
        case Act.DRAW:
            return Choice("Draw a magic card", line)
        case Act.MOVE:
            return _destination(table, line, target, ways.get(target))
        case Act.HEAL:
            return Choice(f"Roll to heal {table.name(target)}", line, dice="the roll")
        case Act.LEAVE | Act.FALL:
            return Choice(table.name(target), line, "Leave behind" if act == Act.LEAVE else "Who falls")
        case Act.CAST:
            card = table.skirmish.magic[other]
            label = _shot(table, card.amount, target) if card.effect == "shot" else _unit(table, target)
            return Choice(
                f"{card.name} on {label}",
                line,
                cells=(cell(game.figures[target].cell),),
                dice="the shot's dice" * (card.effect == "shot"),
                using=f"{card.name}: {card_words(card)}",
            )
        case Act.FIGHT:
            units = [table.unit_on(game.figures[each].cell) for each in (other, target)]
            first, second = ([game.figures[member].traits[Effect.MELEE] for member in unit] for unit in units)
            win = float(melee_odds(first, second, bool(game.rules.melee_group)).win)
            label = f"{_unit(table, other)} against {_unit(table, target)} (exact odds: win {win:.0%})"
            dice = "the attackers' dice, the defenders', then the loser's"
            return Choice(f"Fight: {label}", line, cells=(cell(game.figures[target].cell),), dice=dice)
    there = (cell(game.figures[target].cell),)
    if act == Act.SHOOT:
        label = _shot(table, game.figures[other].traits[Effect.DICE], target)
        return Choice(f"Shoot {label}", line, cells=there, dice="the shot's dice")
    if act == Act.GIVE:
        return Choice(f"Give it to {table.name(target)}", line, cells=there)
    fresh = sum(not has_acted(game, member) for member in table.unit_on(game.figures[target].cell))
    label = f"Move {table.name(target)}" + (f" and {fresh - 1} more" if fresh > 1 else "")
    return Choice(label, line, cells=there, dice="the dinosaur's roll" * (game.phase == Phase.DINOSAURS))


def _destination(table: BattleInProgress, line: str, end: int, way: Way | None) -> Choice:
    cell = table.skirmish.cell
    if way is None:
        return Choice(f"Stand at {table.place(end)}", line, cells=(cell(end),))
    label = f"To {table.place(end)}: {distance_words(table.skirmish, way.steps)}" if way.steps else "Stay here"
    risky = way.ledge != NOWHERE
    path = tuple(map(cell, way.path))
    return Choice(label + ", over a ledge" * risky, line, cells=(cell(end),), path=path, dice="the ledge roll" * risky)


def legal_now(table: BattleInProgress) -> str:
    """One sentence on what would be legal."""
    army = table.army(table.game.actor)
    by_verb: dict[str, list[str]] = {}
    for action in legal_actions(table.game, table.board):
        verb, _, rest = spell(table, action).removeprefix(quoted(army)).strip().partition(" ")
        by_verb.setdefault(verb, []).append(rest)
    listed = (
        f"{verb} {', '.join(rests[:_MOST_HINTED])}{' and more' * (len(rests) > _MOST_HINTED)}".strip()
        for verb, rests in by_verb.items()
    )
    return f"{army} may: {'; '.join(listed)}."
