"""This module shows a battle in progress, as tokens and arrows on the table and sheets beside it."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from engine.common.grid import Cell
from engine.skirmish.abilities import NO_THING
from engine.skirmish.board import NOWHERE
from engine.skirmish.components import MAX_CARD_KINDS, SIDES
from engine.skirmish.events import Event, Outcome
from engine.skirmish.rules.setup import traits_of
from engine.skirmish.state import NOBODY, GoalKind, Health, Kind, Wait
from workbench.games.skirmish.design.wording import token_labels
from workbench.games.skirmish.play.choices import question
from workbench.games.skirmish.play.in_progress import BattleInProgress
from workbench.games.skirmish.play.narration import WOUNDS
from workbench.games.skirmish.play.wording import bonus_words, card_text, goal_text, phase_name
from workbench.model.language.voice import message
from workbench.model.overlay import Arrow, Overlay, Shade, Token
from workbench.model.wording import capitalised, so_many
from workbench.play.position import InfoSheet, Scene, deck_sheet

_OUTCOMES = {Outcome.MISS: message("miss"), Outcome.WOUND: message("wound"), Outcome.HIT: message("hit")}
#: By whether a side has won, and whether it was on points.
_ENDINGS = {
    (False, False): message("A draw in round {round}"),
    (False, True): message("A draw on points in round {round}"),
    (True, False): message("Victory for {army} in round {round}"),
    (True, True): message("Victory for {army} on points in round {round}"),
}


def scene_of(state: BattleInProgress) -> Scene:
    """Show the table as the last line left it, with what the side to act has to decide."""
    overlay = Overlay(shades=_goal_cells(state), arrows=tuple(_arrows(state)), tokens=tuple(tokens_of(state)))
    return Scene(_heading(state), (state.skirmish.table,), overlay, tuple(_sheets(state)), question(state))


def _goal_cells(state: BattleInProgress) -> dict[Cell, Shade]:
    """Mark each cell that a goal says to hold."""
    game, tips = state.game, dict[Cell, list[str]]()
    for place, goal in enumerate(game.goals[: game.goal_count]):
        if goal.kind == GoalKind.HOLD:
            tip = f"{state.army(goal.side)}: {goal_text(state.skirmish, game, place, state.say)}."
            tips.setdefault(state.skirmish.cell(goal.subject), []).append(tip)
    return {cell: Shade("★", " ".join(each), level=1.0) for cell, each in tips.items()}


def _heading(state: BattleInProgress) -> str:
    game, say = state.game, state.say
    if game.wait != Wait.OVER:
        army, phase = state.army(game.side), phase_name(game.phase, say)
        turn = say("Round {round}: {army}, {phase}", round=game.round, army=army, phase=phase)
        return turn if game.round else say("Starting cards")
    army = "" if game.winner == NOBODY else state.army(game.winner)
    return say(_ENDINGS[game.winner != NOBODY, bool(game.on_points)], army=army, round=game.round)


def _figure_words(state: BattleInProgress, number: int) -> str:
    """Name a figure, with what its bonuses and damage have changed, and the artifacts that it carries."""
    figure, say = state.game.figures[number], state.say
    changes = enumerate(now - was for now, was in zip(figure.traits, traits_of(state.profile(number)), strict=True))
    notes = [bonus_words(trait, change, say) for trait, change in changes if change]
    if figure.kind != Kind.WARRIOR or figure.full_hull > 1:
        notes.append(say("hull {left} of {all}", left=figure.hull, all=figure.full_hull))
    carried = zip(state.skirmish.artifacts, state.game.carried[number * MAX_CARD_KINDS :], strict=False)
    notes += [say.name(card.name) for card, is_carried in carried if is_carried]
    return state.name(number) + (f" ({', '.join(notes)})" if notes else "")


def tokens_of(state: BattleInProgress) -> Iterator[Token]:
    """Yield a token for each unit, with a group's size as its badge, and a turned one for each wounded warrior."""
    game, say = state.game, state.say
    labels = token_labels(state.skirmish.profiles)
    acting = game.party.members[: game.party.size] if game.wait != Wait.OVER else []
    for number, figure in enumerate(game.figures[: len(state.recruits)]):
        cell, label = state.skirmish.cell(figure.cell), labels[state.recruits[number].profile]
        if Health.LIGHT <= figure.health <= Health.HEAVY:
            tip = f"{_figure_words(state, number)}: {say(WOUNDS[Health(figure.health)])}"
            yield Token(cell, label, tip, figure.side, turned=True)
        elif figure.health == Health.STANDING and (unit := state.unit_on(figure.cell))[0] == number:
            tip = f"{state.army(figure.side)}: {', '.join(_figure_words(state, member) for member in unit)}"
            badge = str(len(unit)) if len(unit) > 1 else ""
            yield Token(cell, label, tip, figure.side, badge=badge, active=any(member in acting for member in unit))


def _arrows(state: BattleInProgress) -> Iterator[Arrow]:
    cell, figures, path, say = state.skirmish.cell, state.game.figures, state.path, state.say
    for entry in state.find_all(Event.MOVED)[-1:]:
        walked = path[: path.index(entry.b) + 1] if entry.b in path else ()
        yield from (Arrow(cell(a), cell(b), style="step") for a, b in pairwise(walked))
    struck = centre = NOWHERE
    for entry in state.find_all(Event.SHOT, Event.MELEE, Event.BURST, Event.CAUGHT):
        if entry.event == Event.BURST:
            centre = struck if entry.a == NO_THING else figures[entry.who].cell
        elif entry.who >= 0:
            start, struck = centre if entry.event == Event.CAUGHT else figures[entry.who].cell, figures[entry.a].cell
            label = f"{entry.b}:{entry.c}" if entry.event == Event.MELEE else say(_OUTCOMES[Outcome(entry.c)])
            if start not in (NOWHERE, struck):
                yield Arrow(cell(start), cell(struck), label, "dashed")


def hand_of(state: BattleInProgress, side: int) -> list[str]:
    """List the magic cards that a side holds, with a name for each copy."""
    held = zip(state.skirmish.magic, state.game.sides[side].hand, strict=False)
    return [card.name for card, copies in held for _ in range(copies)]


def _army_rows(state: BattleInProgress, side: int) -> Iterator[tuple[str, str]]:
    game, army, say = state.game, state.game.sides[side], state.say
    figures = game.figures[army.first : army.stop]

    def kinds(health: Health, arrives: int | None = None) -> str:
        chosen = (each for each in figures if each.health == health and arrives in (None, each.arrives))
        counts = Counter(say.name(state.skirmish.profiles[figure.profile].name) for figure in chosen)
        return ", ".join(so_many(name, count) for name, count in counts.items())

    yield say("Points"), say("{left} of {all}", left=f"{army.points:,}", all=f"{sum(each.cost for each in figures):,}")
    yield say("Standing"), kinds(Health.STANDING) or say("none")
    if wounded := sum(Health.LIGHT <= figure.health <= Health.HEAVY for figure in figures):
        yield say("Wounded"), str(wounded)
    for arrives in sorted({figure.arrives for figure in figures if figure.health == Health.WAITING}):
        yield say("In round {round}", round=arrives), kinds(Health.WAITING, arrives)
    for place, goal in enumerate(game.goals[: game.goal_count]):
        if goal.side == side:
            wish = capitalised(goal_text(state.skirmish, game, place, say))
            yield say("Goal"), say("{goal}: {done} of {all}", goal=wish, done=goal.progress, all=goal.needed)
    yield say("Hand"), say("{count:cards}", count=len(hand_of(state, side)))


def _sheets(state: BattleInProgress) -> Iterator[InfoSheet]:
    game, skirmish, say = state.game, state.skirmish, state.say
    for side in range(SIDES):
        yield InfoSheet(state.army(side), tuple(_army_rows(state, side)), side=side)
    for side in range(SIDES):
        held = [(card, copies) for card, copies in zip(skirmish.magic, game.sides[side].hand, strict=False) if copies]
        cards = tuple((so_many(say.name(card.name), copies), card_text(card, say)) for card, copies in held)
        if cards:
            yield InfoSheet(
                say("Hand of {army}", army=state.army(side)), cards, side=side, hidden=True, known_to=(side,)
            )
    yield deck_sheet(say("Magic deck"), game.magic, [say.name(card.name) for card in skirmish.magic])
    yield deck_sheet(say("Artifacts"), game.artifacts, [say.name(card.name) for card in skirmish.artifacts])
