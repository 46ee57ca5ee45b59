"""This module offers what the side to act may do: as buttons and cells, and as a hint under an error."""

from fractions import Fraction

from engine.common.actions import amount_of, kind_of, target_of
from engine.skirmish.abilities import Trait
from engine.skirmish.board import NOWHERE
from engine.skirmish.components import MAX_CARD_KINDS
from engine.skirmish.rules.effects import has_acted, takes_wounds
from engine.skirmish.rules.legality import legal_actions
from engine.skirmish.rules.magic import card_at_work
from engine.skirmish.rules.odds import odds_of_fight, odds_of_healing, odds_of_shot
from engine.skirmish.rules.reach import Way, ways_of
from engine.skirmish.state import Act, Phase, Wait
from workbench.files.script_text import quoted
from workbench.games.skirmish.play.action_text import spell
from workbench.games.skirmish.play.in_progress import BattleInProgress
from workbench.games.skirmish.play.wording import card_text, distance, phase_name
from workbench.model.language.voice import message
from workbench.play.position import Choice

_MOST_HINTED = 12
_ROLLS = {
    Phase.MAGIC: message("Roll for magic"),
    Phase.MANOEUVRE: message("Roll to move a unit"),
    Phase.ARTIFACT: message("Roll for an artifact"),
}


def choices(state: BattleInProgress) -> list[Choice]:
    """List a choice for each different outcome.

    Of like figures in a group, the first stands for all, and shooters go in turn. So do the wounded, unless one of
    them could help or harm the others.
    """
    game, actions = state.game, legal_actions(state.game, state.board)
    if game.wait == Wait.SHOOT:
        actions = [each for each in actions if kind_of(each) == Act.END or amount_of(each) == amount_of(actions[0])]
    if game.wait == Wait.HEAL:
        wounded = [game.figures[target_of(each)] for each in actions]
        actions = actions if any(figure.auras or figure.triggers for figure in wounded) else actions[:1]
    ways = ways_of(game, state.board) if game.wait in (Wait.MOVE, Wait.FLEE) else {}
    found: dict[object, Choice] = {}
    for action in actions:
        if (likeness := _likeness(state, action)) not in found:
            found[likeness] = _choice(state, action, ways)
    return list(found.values())


def question(state: BattleInProgress) -> str:
    """Say what the side to act has to decide."""
    game, say = state.game, state.say
    match game.wait:
        case Wait.CAST:
            return say("Pick a card to play, or keep them for later.")
        case Wait.PICK:
            card = say.name(state.skirmish.magic[card_at_work(game)].name)
            return say("Click a marked unit for the rest of “{card}”.", card=card)
        case Wait.SELECT if game.phase == Phase.MANOEUVRE:
            return say("Click a marked unit to move with the roll of {die}.", die=state.move_dice[0])
        case Wait.SELECT:
            return say("Click a marked unit to move.")
        case Wait.MOVE if game.party.size > 1:
            return say("Click an orange cell to move the group of {size}.", size=game.party.size)
        case Wait.MOVE:
            return say("Click an orange cell to move {who}.", who=state.name(game.party.members[0]))
        case Wait.PLACE:
            return say(
                "There is no room for {who}. Click the nearest free cell.", who=state.name(game.party.members[0])
            )
        case Wait.SHOOT:
            shots = (each for each in legal_actions(game, state.board) if kind_of(each) == Act.SHOOT)
            return say("Click a marked target for {who}.", who=state.name(amount_of(next(shots))))
        case Wait.FIGHT:
            return say("Click a marked enemy to fight.")
        case Wait.FLEE:
            return say("The melee is lost. Click an orange cell to flee to.")
        case Wait.GIVE:
            artifact = state.skirmish.artifacts[game.artifact]
            name, effect = say.name(artifact.name), card_text(artifact, say)
            return say("Click a marked figure to give it {card} ({effect}).", card=name, effect=effect)
    return ""


def _likeness(state: BattleInProgress, action: int) -> object:
    if kind_of(action) not in (Act.CAST, Act.PICK, Act.SHOOT, Act.GIVE, Act.FALL, Act.LEAVE):
        return action
    number = target_of(action)
    figure, carried = state.game.figures[number], state.game.carried[number * MAX_CARD_KINDS :][:MAX_CARD_KINDS]
    return kind_of(action), amount_of(action), figure.cell, figure.profile, figure.hull, *figure.traits, *carried


def _unit(state: BattleInProgress, figure: int) -> str:
    cell, say = state.game.figures[figure].cell, state.say
    who, others = state.name(figure), len(state.unit_on(cell)) - 1
    if others:
        return say("{who} and {others} more at {cell}", who=who, others=others, cell=state.cell(cell))
    return say("{who} at {cell}", who=who, cell=state.cell(cell))


def _percent(chance: Fraction) -> str:
    return f"{float(chance):.0%}"


def _shot(state: BattleInProgress, dice: int, target: int) -> str:
    figure, say = state.game.figures[target], state.say
    hit, wound = map(_percent, odds_of_shot(state.game, dice, target))
    text = message("{who} at {cell} (exact odds: hit {hit})")
    if takes_wounds(figure):
        text = message("{who} at {cell} (exact odds: hit {hit}, wound {wound})")
    return say(text, who=state.name(target), cell=state.cell(figure.cell), hit=hit, wound=wound)


def _choice(state: BattleInProgress, action: int, ways: dict[int, Way]) -> Choice:
    game, act, target, say = state.game, Act(kind_of(action)), target_of(action), state.say
    line = spell(state, action)
    match act:
        case Act.END if game.wait == Wait.SHOOT:
            return Choice(say("Hold fire"), line)
        case Act.END:
            return Choice(say("End the {phase} phase", phase=phase_name(game.phase, say)), line)
        case Act.ROLL:
            return Choice(say(_ROLLS[Phase(game.phase)]), line, dice=say("the roll"))
        case Act.DRAW:
            return Choice(say("Draw a magic card"), line)
        case Act.CONTINUE:
            return Choice(say("Roll the rest"), line, dice=say("the shots' dice"))
        case Act.MOVE:
            return _destination(state, line, target, ways.get(target))
        case Act.HEAL:
            who, chance = state.name(target), _percent(odds_of_healing(game, target))
            return Choice(
                say("Roll to heal {who} (exact odds: {chance})", who=who, chance=chance), line, dice=say("the roll")
            )
        case Act.LEAVE:
            return Choice(state.name(target), line, say("Leave behind"))
        case Act.FALL:
            return Choice(state.name(target), line, say("Who falls"))
    return _choice_of_a_figure(state, act, target, amount_of(action), line)


def _choice_of_a_figure(state: BattleInProgress, act: Act, target: int, other: int, line: str) -> Choice:
    game, say, who = state.game, state.say, state.name(target)
    there = (state.skirmish.cell(game.figures[target].cell),)
    match act:
        case Act.CAST | Act.PICK:
            number = other if act == Act.CAST else card_at_work(game)
            card, dice = state.skirmish.magic[number], game.rules.magic_dice[number]
            # Odds are given only where nothing else on the card could change them first.
            is_one_shot = game.rules.magic_only_shoots[number] and sum(len(each.effects) for each in card.does) == 1
            label, name = _shot(state, dice, target) if is_one_shot else _unit(state, target), say.name(card.name)
            return Choice(
                say("{card} on {target}", card=name, target=label),
                line,
                cells=there,
                dice=say("the shot's dice") * (dice > 0 and game.figures[target].side != game.side),
                using=f"{name}: {card_text(card, say)}" * (act == Act.CAST),
            )
        case Act.FIGHT:
            win, text = (
                _percent(odds_of_fight(game, other, target).win),
                message("Fight: {own} against {foe} (exact odds: win {win})"),
            )
            dice_words = say("the attackers' dice, the defenders', then the loser's")
            return Choice(
                say(text, own=_unit(state, other), foe=_unit(state, target), win=win),
                line,
                cells=there,
                dice=dice_words,
            )
        case Act.SHOOT:
            label = _shot(state, game.figures[other].traits[Trait.DICE], target)
            return Choice(say("Shoot {target}", target=label), line, cells=there, dice=say("the shot's dice"))
        case Act.GIVE:
            return Choice(say("Give it to {who}", who=who), line, cells=there)
    others = sum(not has_acted(game, member) for member in state.unit_on(game.figures[target].cell)) - 1
    label = say("Move {who} and {others} more", who=who, others=others) if others else say("Move {who}", who=who)
    return Choice(label, line, cells=there, dice=say("the dinosaur's roll") * (game.phase == Phase.DINOSAURS))


def _destination(state: BattleInProgress, line: str, end: int, way: Way | None) -> Choice:
    cell, say, place = state.skirmish.cell, state.say, state.place(end)
    if way is None:
        return Choice(say("Stand at {cell}", cell=place), line, cells=(cell(end),))
    far, risky = distance(state.skirmish, way.steps, say), way.ledge != NOWHERE
    text = message("To {cell}: {distance}, over a ledge") if risky else message("To {cell}: {distance}")
    label = say(text, cell=place, distance=far) if way.steps else say("Stay here")
    return Choice(label, line, cells=(cell(end),), path=tuple(map(cell, way.path)), dice=say("the ledge roll") * risky)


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
