"""This module declares, for each figure, card, kind of cell and army, how often it comes up and how its side fares."""

from collections.abc import Iterator

from engine.skirmish.components import SIDES, Profile
from workbench.analysis.figures.measures import Share, TallyMean, TallyShare, Traffic, column, equals
from workbench.analysis.figures.metrics import ThingFigure
from workbench.games.skirmish.design.goals import goal_text
from workbench.games.skirmish.design.in_play import InPlay
from workbench.games.skirmish.design.parts import things_of

_CORRELATION = "This is a correlation: a side that is ahead lives to do more."


def thing_figures(play: InPlay) -> dict[tuple[str, str], list[ThingFigure]]:
    """Give each thing's figures, by its key in the file and its id."""
    design, skirmish, found = play.design, play.skirmish, dict[tuple[str, str], list[ThingFigure]]()
    for number, (own_id, profile) in enumerate(things_of(design, "figures").items()):
        sides = [side for side in range(SIDES) if play.counts[side][number]]
        found["figures", own_id] = [
            one for side in sides for one in _of_figure(play, profile, number, side, len(sides))
        ]
    for key, verb in (("magic", "Cast"), ("artifacts", "Found")):
        for slot, own_id in enumerate(things_of(design, key)):
            first, second = (
                ThingFigure(
                    f"{verb} by {army.name} in",
                    f"The battles in which {army.name} used it.",
                    TallyShare(f"{key}_used", slot * SIDES + side),
                )
                for side, army in enumerate(skirmish.armies)
            )
            meaning = f"Of the battles with a winner in which only one side used it. {_CORRELATION}"
            wins = ThingFigure("Its side wins", meaning, TallyShare(f"{key}_won", slot, f"{key}_one_sided"), even=0.5)
            found[key, own_id] = [first, wins, second]
    for kind in play.cell_kinds:
        cells = Traffic("fallen", tuple(map(skirmish.cell_number, skirmish.table.cells(kind.symbol))))
        meaning = "The figures that are lost on such cells in an average battle."
        found["cells", kind.id] = [ThingFigure("Figures lost there", meaning, cells, "count")]
    for side, own_id in enumerate(things_of(design, "armies")):
        wins = ThingFigure(
            "Wins", "Of the battles that had a winner.", Share(equals("winner", side + 1), column("winner")), even=0.5
        )
        found["armies", own_id] = [wins] + [
            ThingFigure(f"“{goal_text(goal)}” ends", "The battles that this goal wins.", Share(equals("goal", number)))
            for number, (owner, goal) in enumerate(play.goals, 1)
            if owner == side
        ]
    return {thing: figures for thing, figures in found.items() if figures}


def has_ability(profile: Profile) -> bool:
    """Tell whether a figure has an ability whose working is counted: a blast, or a sentence."""
    return bool(profile.does or profile.blast)


def _of_figure(play: InPlay, profile: Profile, number: int, side: int, sides: int) -> Iterator[ThingFigure]:
    slot, count = number * SIDES + side, play.counts[side][number]
    whose = f"{play.skirmish.armies[side].name}: " * (sides > 1)
    meaning = "The battles in which one shot, fought or used an ability."
    yield ThingFigure(f"{whose}In action in", meaning, TallyShare("in_action", slot))
    meaning = f"Of the battles in which it was in action. {_CORRELATION}"
    yield ThingFigure(f"{whose}Its side wins", meaning, TallyShare("in_action_won", slot, "in_action"), even=0.5)
    meaning = "The enemy's points that it destroys for each point that it costs. Only the last blow counts."
    yield ThingFigure(
        f"{whose}Destroys per point", meaning, TallyMean("destroyed", slot, count * profile.cost), "count"
    )
    yield ThingFigure(f"{whose}Lost", "The share that is gone when a battle ends.", TallyMean("lost", slot, count))
    if has_ability(profile):
        meaning = "Its blasts, explosions and hull regained, and the turns that begin with somebody under its aura."
        yield ThingFigure(
            f"{whose}Ability uses", f"{meaning} In an average battle.", TallyMean("abilities", slot), "count"
        )
