"""What there is to see of a battle in progress."""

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
from workbench.play.position import Scene, Sheet, deck_sheet


def scene_of(table: BattleInProgress) -> Scene:
    overlay = Overlay(arrows=tuple(_arrows(table)), tokens=tuple(tokens_of(table)))
    return Scene(_heading(table), (table.skirmish.table,), overlay, tuple(_sheets(table)), question(table))


def _heading(table: BattleInProgress) -> str:
    game = table.game
    if game.wait != Wait.OVER:
        return (
            f"Round {game.round}: {table.army(game.side)}, {PHASE_NAMES[game.phase]}"
            if game.round
            else "Starting cards"
        )
    outcome = "A draw" if game.winner == NOBODY else f"Victory for {table.army(game.winner)}"
    return f"{outcome}{' on points' * game.on_points} in round {game.round}"


def _figure_words(table: BattleInProgress, number: int) -> str:
    """Its name, with what cards, artifacts and damage have changed."""
    figure, profile = table.game.figures[number], table.profile(number)
    listed = [profile.armour, profile.melee, profile.dice, profile.speed if figure.kind == Kind.GUN else 0]
    notes = [
        f"+{now - was} {Effect(trait).name.lower()}"
        for trait, (now, was) in enumerate(zip(figure.traits, listed, strict=True))
        if now != was
    ]
    notes += [f"hull {figure.hull} of {profile.hull}"] * (figure.kind != Kind.WARRIOR)
    return table.name(number) + (f" ({', '.join(notes)})" if notes else "")


def tokens_of(table: BattleInProgress) -> Iterator[Token]:
    """One for each unit, with the size of a group as its badge, and one in black and white for each wounded warrior."""
    game = table.game
    labels = token_labels(table.skirmish.profiles)
    acting = game.party.members[: game.party.size] if game.wait != Wait.OVER else []
    for number, figure in enumerate(game.figures[: len(table.recruits)]):
        cell, label = table.skirmish.cell(figure.cell), labels[table.recruits[number].profile]
        if Health.LIGHT <= figure.health <= Health.HEAVY:
            yield Token(
                cell, label, f"{table.name(number)}: a {HEALTH_NAMES[figure.health]} wound", figure.side, turned=True
            )
        elif figure.health == Health.STANDING and (unit := table.unit_on(figure.cell))[0] == number:
            tip = f"{table.army(figure.side)}: {', '.join(_figure_words(table, member) for member in unit)}"
            badge = str(len(unit)) if len(unit) > 1 else ""
            yield Token(cell, label, tip, figure.side, badge=badge, active=any(member in acting for member in unit))


def _arrows(table: BattleInProgress) -> Iterator[Arrow]:
    cell, figures = table.skirmish.cell, table.game.figures
    path = table.path
    for entry in table.found(Event.MOVED)[-1:]:
        walked = path[: path.index(entry.b) + 1] if entry.b in path else ()
        yield from (Arrow(cell(a), cell(b), style="step") for a, b in pairwise(walked))
    for entry in table.found(Event.SHOT, Event.MELEE):
        if entry.who >= 0:
            label = Outcome(entry.c).name.lower() if entry.event == Event.SHOT else f"{entry.b}:{entry.c}"
            yield Arrow(cell(figures[entry.who].cell), cell(figures[entry.a].cell), label, "dashed")


def hand_of(table: BattleInProgress, side: int) -> list[str]:
    return [
        card.name
        for card, held in zip(table.skirmish.magic, table.game.sides[side].hand, strict=False)
        for _ in range(held)
    ]


def _sheets(table: BattleInProgress) -> Iterator[Sheet]:
    game, skirmish = table.game, table.skirmish
    for side in range(SIDES):
        army = range(game.sides[side].first, game.sides[side].stop)
        standing = Counter(table.profile(each).name for each in army if game.figures[each].health == Health.STANDING)
        wounded = game.sides[side].left - standing.total()
        rows = [
            ("Points", f"{game.sides[side].points:,} of {sum(game.figures[each].cost for each in army):,}"),
            (
                "Standing",
                ", ".join(so_many(name, number) for name, number in standing.items()) or "none",
            ),
            *([("Wounded", str(wounded))] if wounded else []),
            ("Hand", counted(len(hand_of(table, side)), "card")),
        ]
        yield Sheet(table.army(side), tuple(rows), side=side)
    for side in range(SIDES):
        held = zip(skirmish.magic, game.sides[side].hand, strict=False)
        cards = tuple((so_many(card.name, copies), card_words(card)) for card, copies in held if copies)
        if cards:
            yield Sheet(f"Hand of {table.army(side)}", cards, side=side, hidden=True, known_to=(side,))
    for title, deck, kinds in (
        ("Magic deck", game.magic, skirmish.magic),
        ("Artifacts", game.artifacts, skirmish.artifacts),
    ):
        yield deck_sheet(title, deck, [kind.name for kind in kinds])
