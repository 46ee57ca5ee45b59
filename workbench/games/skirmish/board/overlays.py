"""This module draws the overlays of the Board page, all of them exact."""

from collections.abc import Iterable
from fractions import Fraction

from engine.common.dice import D6
from engine.common.grid import Cell
from engine.skirmish.board import NOWHERE, Gait, in_sight
from engine.skirmish.components import Skirmish
from engine.skirmish.refusals import Refusal
from engine.skirmish.rules.odds import chance_of_at_least
from engine.skirmish.rules.reach import Way
from engine.skirmish.rules.shooting import why_no_line_of_fire
from workbench.analysis.board_survey import Picks
from workbench.games.skirmish.board.distances import Land
from workbench.games.skirmish.board.unit_prospects import NO_ROLL, Prospects, Threat
from workbench.games.skirmish.design.armies import Unit, units_of
from workbench.games.skirmish.design.wording import distance_words
from workbench.model.overlay import Arrow, Overlay, Shade
from workbench.model.wording import counted

ANY_ROLL = "any"
GAITS = {"On foot": Gait.CLIMBING, "Gun": Gait.LEVEL, "Plane": Gait.FLYING}


def _percent(chance: Fraction) -> str:
    """Write a chance in percent. Only a certainty reads 100%, and only an impossibility 0%."""
    rounded = round(float(chance) * 100, 1)
    if rounded == 100 and chance < 1:
        return "over 99.9%"
    return "under 0.1%" if rounded == 0 and chance > 0 else f"{rounded:g}%"


def _cells(skirmish: Skirmish, numbers: Iterable[int]) -> tuple[Cell, ...]:
    return tuple(map(skirmish.cell, numbers))


def _ledge_words(prospects: Prospects, way: Way) -> str:
    if way.ledge == NOWHERE:
        return ""
    ledge = prospects.skirmish.cell(way.ledge)
    return f" It needs a ledge roll: a {_percent(prospects.fall)} chance to fall at {ledge}."


def reach(prospects: Prospects, unit: Unit, picks: Picks) -> Overlay:
    """Show where a unit's move can end with the picked roll, or the least roll that takes it to each cell."""
    skirmish, by_roll = prospects.skirmish, prospects.ways(unit)
    start, who = skirmish.cell_number(unit.cell), f"{unit.title} at {unit.cell}"
    if NO_ROLL in by_roll or picks["roll"] != ANY_ROLL:
        roll = NO_ROLL if NO_ROLL in by_roll else int(str(picks["roll"]))
        shades = {
            skirmish.cell(cell): Shade(
                f"{round(way.steps, 1):g}",
                f"{distance_words(skirmish, way.steps)}.{_ledge_words(prospects, way)}",
                group=int(way.ledge != NOWHERE),
                path=_cells(skirmish, way.path),
            )
            for cell, way in by_roll[roll].items()
            if cell != start
        }
        how = f"on a roll of {roll}" if roll else "with no roll"
        most = distance_words(skirmish, roll or unit.profiles[0].speed)
        caption = f"{who} moves up to {most} {how}, to exactly {counted(len(shades), 'cell')}. The numbers are steps."
        return Overlay(caption, shades, groups=("Safe", "Needs a ledge roll") if roll else ())
    shades = {}
    for cell in by_roll[D6].keys() - {start}:
        least = min(roll for roll, ways in by_roll.items() if cell in ways)
        way = by_roll[least][cell]
        tip = f"{distance_words(skirmish, way.steps)}. A roll of {least} or more: "
        tip += f"{_percent(chance_of_at_least(least))}.{_ledge_words(prospects, way)}"
        safe = [roll for roll in range(least, D6 + 1) if by_roll[roll][cell].ledge == NOWHERE]
        if way.ledge != NOWHERE and safe:
            tip += f" With {safe[0]} or more it goes round."
        label = f"{least}{'!' * (way.ledge != NOWHERE)}"
        shades[skirmish.cell(cell)] = Shade(label, tip, (least - 1) / (D6 - 1), path=_cells(skirmish, way.path))
    caption = f"The least roll that takes {who} to each cell; exact. A “!” needs a ledge roll too."
    return Overlay(caption, shades, ("Roll 1", f"Roll {D6}: {distance_words(skirmish, D6)}"))


def fire(prospects: Prospects, unit: Unit, picks: Picks) -> Overlay:
    """Show what a unit sees and has in range, and its chance to hit each enemy."""
    skirmish, land = prospects.skirmish, prospects.land
    start = skirmish.cell_number(unit.cell)
    longest = max((profile.range for profile in unit.profiles if profile.dice), default=0)
    enemies = {skirmish.cell_number(each.cell): each for each in prospects.enemies(unit)}
    shades, arrows = {}, []
    for cell in land.standable:
        if cell == start or not in_sight(land.board, start, cell):
            continue
        in_range = why_no_line_of_fire(land.board, start, cell, longest, False) == Refusal.NONE
        tip = f"{distance_words(skirmish, land.straight(start, cell))}, {'in' if in_range else 'out of'} range."
        if cell in enemies and (volley := prospects.volley(unit, start, enemies[cell])):
            wounds = enemies[cell].profiles[0].kind == "warrior"
            tip += f" A hit: {_percent(volley.hit)}. "
            tip += f"A wound and no hit: {_percent(volley.wound)}." if wounds else "Machines ignore wounds."
            arrows.append(Arrow(unit.cell, enemies[cell].cell, _percent(volley.hit), "dashed"))
        elif cell in enemies and in_range and not prospects.is_pinned(unit, start):
            tip += " Its armour leaves no dice."
        shades[skirmish.cell(cell)] = Shade(tip=tip, group=int(in_range))
    caption = f"{unit.title} at {unit.cell} "
    if not longest:
        caption += "does not shoot. This is what it sees."
    elif prospects.is_pinned(unit, start):
        caption += "cannot shoot with an enemy next to it."
    else:
        caption += f"shoots up to {distance_words(skirmish, longest)}. "
        caption += (
            "The arrows give the exact chance of a hit, with every shot at a unit's least armoured figure. "
            "Point at an enemy for wounds."
            if arrows
            else "It has no shot at an enemy from here."
        )
    return Overlay(caption, shades, groups=("In sight", "In sight and range"), arrows=tuple(arrows))


def _threat_words(prospects: Prospects, threat: Threat, attack: str, success: str) -> str:
    if threat.now is not None:
        better = f", or {_percent(threat.success)} with its best move" * (threat.success > threat.now)
        return f"It can {attack} without moving: {_percent(threat.now)} {success}{better}."
    how = f"after {distance_words(prospects.skirmish, threat.way.steps)}"
    how += f", on a roll of {threat.least_roll} or more" * (threat.least_roll > 1)
    arriving = f" ({_percent(threat.chance)} to get there)" * (threat.chance < 1)
    return f"It can {attack} {how}{arriving}: {_percent(threat.success)} in all {success}."


def threats(prospects: Prospects, unit: Unit, picks: Picks) -> Overlay:
    """Show the enemies that can shoot or charge a unit in one turn, with their chances."""
    skirmish, shades, arrows = prospects.skirmish, {}, []
    for enemy in prospects.enemies(unit):
        shot, charge = prospects.shooting_threat(enemy, unit), prospects.charging_threat(enemy, unit)
        if not (found := [threat for threat in (shot, charge) if threat]):
            continue
        words = [_threat_words(prospects, shot, "shoot", "for a hit")] if shot else []
        if charge:
            odds = prospects.melee(enemy, unit)
            words.append(_threat_words(prospects, charge, "fight", "to win"))
            words.append(
                f"In the melee it wins {_percent(odds.win)}, ties {_percent(odds.tie)} and loses {_percent(odds.lose)}."
            )
        worst = max(found, key=lambda threat: threat.success)
        shades[enemy.cell] = Shade(tip=" ".join(words), path=_cells(skirmish, worst.way.path))
        arrows.append(Arrow(enemy.cell, unit.cell, _percent(worst.success), "dashed" if worst is shot else "arrow"))
    who = f"{unit.title} at {unit.cell}"
    if not arrows:
        return Overlay(f"No enemy can shoot or charge {who} in one turn, without magic.")
    caption = (
        f"{counted(len(arrows), 'unit')} can attack {who} in one turn. The arrows give the exact chance of a hit "
        "(dashed) or a melee won (solid), counting the roll to move, for each unit alone and without magic. "
        "Point at an enemy for more."
    )
    return Overlay(caption, shades, arrows=tuple(arrows))


def distance(skirmish: Skirmish, start: Cell, picks: Picks) -> Overlay:
    """Show the steps from one cell to every other, on foot, by gun or by plane."""
    land, number = Land(skirmish), skirmish.cell_number(start)
    walks = land.walks(number, GAITS[str(picks["gait"])])
    farthest = max(walks.steps.values()) or 1
    shades = {
        skirmish.cell(cell): Shade(
            f"{walks.steps[cell]:.0f}",
            f"{distance_words(skirmish, walks.steps[cell])}. "
            f"In a straight line, {distance_words(skirmish, land.straight(number, cell))}.",
            walks.steps[cell] / farthest,
            path=_cells(skirmish, walks.path(cell)),
        )
        if cell in walks.steps
        else Shade(tip="There is no way here.")
        for cell in land.standable
    }
    caption = (
        f"Steps from {start} by the shortest way, as if no figure stood in it. Point at a cell for the exact distance."
    )
    return Overlay(caption, shades, ("Here", distance_words(skirmish, farthest)))


def exposure(skirmish: Skirmish, side: int | None) -> Overlay:
    """Show how much fire one army can put on each cell as it stands, or with no `side`, how many cells see it."""
    land = Land(skirmish)
    if side is None:
        others = max(len(land.standable) - 1, 1)
        watchers = land.sight.sum(axis=0)
        seen = {cell: int(watchers[cell]) - 1 for cell in land.standable}
        low, high = min(seen.values(), default=0), max(seen.values(), default=0)
        shades = {
            skirmish.cell(cell): Shade(
                tip=f"Seen from {count:,} of the {counted(others, 'other cell')}: {_percent(Fraction(count, others))}.",
                level=(count - low) / (high - low or 1),
            )
            for cell, count in seen.items()
        }
        caption = "The exact share of the table, cover aside, that has a line of sight to each cell."
        return Overlay(caption, shades, (f"Seen from {low / others:.0%}", f"{high / others:.0%}"))
    shooters = [
        (skirmish.cell_number(unit.cell), profile)
        for unit in units_of(skirmish)
        for profile in unit.profiles
        if unit.side == side and profile.dice
    ]
    covering = {
        cell: [
            profile.dice
            for post, profile in shooters
            if post != cell and why_no_line_of_fire(land.board, post, cell, profile.range, profile.lobs) == Refusal.NONE
        ]
        for cell in land.standable
    }
    army = skirmish.armies[side].name
    most = max(map(sum, covering.values()), default=0)
    shades = {
        skirmish.cell(cell): Shade(
            str(sum(dice)), f"In range and sight of {counted(len(dice), 'figure')}.", sum(dice) / most
        )
        for cell, dice in covering.items()
        if dice
    }
    caption = f"The exact shooting dice, before armour, that {army} can aim at each cell without moving."
    return Overlay(caption, shades, ("No dice", str(most)) if most else None)
