"""This module shows a battle in progress, as tokens and arrows on the table and sheets beside it."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from engine.skirmish.components import SIDES
from engine.skirmish.events import Event, Outcome
from engine.skirmish.state import NOBODY, Effect, Health, Kind, Wait
from workbench.games.skirmish.design.wording import HEALTH_NAMES, PHASE_NAMES, card_words, token_labels
from workbench.games.skirmish.play.choices import question
from workbench.games.skirmish.play.in_progress import BattleInProgress
from workbench.model.overlay import Arrow, Overlay, Token
from workbench.model.wording import counted, so_many
from workbench.play.position import InfoSheet, Scene, deck_sheet


def scene_of(state: BattleInProgress) -> Scene:
    """Show the table as the last line left it, with what the side to act has to decide."""
    overlay = Overlay(arrows=tuple(_arrows(state)), tokens=tuple(tokens_of(state)))
    return Scene(_heading(state), (state.skirmish.table,), overlay, tuple(_sheets(state)), question(state))


def _heading(state: BattleInProgress) -> str:
    game = state.game
    if game.wait != Wait.OVER:
        turn = f"Round {game.round}: {state.army(game.side)}, {PHASE_NAMES[game.phase]}"
        return turn if game.round else "Starting cards"
    outcome = "A draw" if game.winner == NOBODY else f"Victory for {state.army(game.winner)}"
    return f"{outcome}{' on points' * game.on_points} in round {game.round}"


def _figure_words(state: BattleInProgress, number: int) -> str:
    """Name a figure, with what cards, artifacts and damage have changed."""
    figure, profile = state.game.figures[number], state.profile(number)
    listed = [profile.armour, profile.melee, profile.dice, profile.speed if figure.kind == Kind.GUN else 0]
    notes = [
        f"+{now - was} {Effect(trait).name.lower()}"
        for trait, (now, was) in enumerate(zip(figure.traits, listed, strict=True))
        if now != was
    ]
    notes += [f"hull {figure.hull} of {profile.hull}"] * (figure.kind != Kind.WARRIOR)
    return state.name(number) + (f" ({', '.join(notes)})" if notes else "")


def tokens_of(state: BattleInProgress) -> Iterator[Token]:
    """Yield a token for each unit, with a group's size as its badge, and a turned one for each wounded warrior."""
    game = state.game
    labels = token_labels(state.skirmish.profiles)
    acting = game.party.members[: game.party.size] if game.wait != Wait.OVER else []
    for number, figure in enumerate(game.figures[: len(state.recruits)]):
        cell, label = state.skirmish.cell(figure.cell), labels[state.recruits[number].profile]
        if Health.LIGHT <= figure.health <= Health.HEAVY:
            yield Token(
                cell, label, f"{state.name(number)}: a {HEALTH_NAMES[figure.health]} wound", figure.side, turned=True
            )
        elif figure.health == Health.STANDING and (unit := state.unit_on(figure.cell))[0] == number:
            tip = f"{state.army(figure.side)}: {', '.join(_figure_words(state, member) for member in unit)}"
            badge = str(len(unit)) if len(unit) > 1 else ""
            yield Token(cell, label, tip, figure.side, badge=badge, active=any(member in acting for member in unit))


def _arrows(state: BattleInProgress) -> Iterator[Arrow]:
    cell, figures = state.skirmish.cell, state.game.figures
    path = state.path
    for entry in state.find_all(Event.MOVED)[-1:]:
        walked = path[: path.index(entry.b) + 1] if entry.b in path else ()
        yield from (Arrow(cell(a), cell(b), style="step") for a, b in pairwise(walked))
    for entry in state.find_all(Event.SHOT, Event.MELEE):
        if entry.who >= 0:
            label = Outcome(entry.c).name.lower() if entry.event == Event.SHOT else f"{entry.b}:{entry.c}"
            yield Arrow(cell(figures[entry.who].cell), cell(figures[entry.a].cell), label, "dashed")


def hand_of(state: BattleInProgress, side: int) -> list[str]:
    """List the magic cards that a side holds, with a name for each copy."""
    held = zip(state.skirmish.magic, state.game.sides[side].hand, strict=False)
    return [card.name for card, copies in held for _ in range(copies)]


def _sheets(state: BattleInProgress) -> Iterator[InfoSheet]:
    game, skirmish = state.game, state.skirmish
    for side in range(SIDES):
        army = range(game.sides[side].first, game.sides[side].stop)
        standing = Counter(state.profile(each).name for each in army if game.figures[each].health == Health.STANDING)
        wounded = game.sides[side].left - standing.total()
        rows = [
            ("Points", f"{game.sides[side].points:,} of {sum(game.figures[each].cost for each in army):,}"),
            ("Standing", ", ".join(so_many(name, number) for name, number in standing.items()) or "none"),
            *([("Wounded", str(wounded))] if wounded else []),
            ("Hand", counted(len(hand_of(state, side)), "card")),
        ]
        yield InfoSheet(state.army(side), tuple(rows), side=side)
    for side in range(SIDES):
        held = zip(skirmish.magic, game.sides[side].hand, strict=False)
        cards = tuple((so_many(card.name, copies), card_words(card)) for card, copies in held if copies)
        if cards:
            yield InfoSheet(f"Hand of {state.army(side)}", cards, side=side, hidden=True, known_to=(side,))
    yield deck_sheet("Magic deck", game.magic, [card.name for card in skirmish.magic])
    yield deck_sheet("Artifacts", game.artifacts, [card.name for card in skirmish.artifacts])
