"""This module draws the overlays of the Board page, all of them exact."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from fractions import Fraction

from engine.common.dice import D6
from engine.common.grid import Cell
from engine.skirmish.abilities import Trait, Whom, auras_in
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
from workbench.model.wording import counted, listed

ANY_ROLL = "any"
GAITS = {"On foot": Gait.CLIMBING, "Gun": Gait.LEVEL, "Dinosaur": Gait.STRIDING, "Plane": Gait.FLYING}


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
        most = distance_words(skirmish, prospects.steps(unit, roll))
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
    return Overlay(caption, shades, ("Roll 1", f"Roll {D6}: {distance_words(skirmish, prospects.steps(unit, D6))}"))


def fire(prospects: Prospects, unit: Unit, picks: Picks) -> Overlay:
    """Show what a unit sees and has in range, and its chance to hit each enemy."""
    skirmish, land = prospects.skirmish, prospects.land
    start = skirmish.cell_number(unit.cell)
    guns = prospects.guns_of(unit)
    longest = max((reach for _, reach, _ in guns), default=0)
    enemies = {skirmish.cell_number(each.cell): each for each in prospects.enemies(unit)}
    shades, arrows = {}, []
    for cell in land.standable:
        seen = in_sight(land.board, start, cell)
        in_range = any(why_no_line_of_fire(land.board, start, cell, *gun[1:]) == Refusal.NONE for gun in guns)
        if cell == start or not (seen or in_range):
            continue
        tip = f"{distance_words(skirmish, land.straight(start, cell))}, {'in' if in_range else 'out of'} range."
        tip += " Out of sight, but it lobs." * (not seen)
        if cell in enemies and (volley := prospects.volley(unit, start, enemies[cell])):
            wounds = prospects.takes_wounds(enemies[cell])
            tip += f" A hit: {_percent(volley.hit)}. "
            tip += f"A wound and no hit: {_percent(volley.wound)}." if wounds else "Figures with hull ignore wounds."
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
    caption += " Blasts are left out." * any(profile.blast for profile in unit.profiles)
    reached = "In range" if any(lobs for *_, lobs in guns) else "In sight and range"
    return Overlay(caption, shades, groups=("In sight", reached), arrows=tuple(arrows))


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
            odds = prospects.melee(enemy, charge.way.path[-1], unit)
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
    """Show the steps from one cell to every other, for one way of going."""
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
    prospects = Prospects(skirmish)
    own = (unit for unit in prospects.units if unit.side == side)
    shooters = [(skirmish.cell_number(unit.cell), gun) for unit in own for gun in prospects.guns_of(unit)]
    covering = {
        cell: [
            dice
            for post, (dice, reach, lobs) in shooters
            if post != cell and why_no_line_of_fire(land.board, post, cell, reach, lobs) == Refusal.NONE
        ]
        for cell in land.standable
    }
    army = skirmish.armies[side].name
    most = max(map(sum, covering.values()), default=0)
    shades = {
        skirmish.cell(cell): Shade(
            str(sum(dice)), f"Under the fire of {counted(len(dice), 'figure')}.", sum(dice) / most
        )
        for cell, dice in covering.items()
        if dice
    }
    caption = f"The exact shooting dice, before armour, that {army} can aim at each cell without moving."
    return Overlay(caption, shades, ("No dice", str(most)) if most else None)


def bonuses(skirmish: Skirmish, side: int) -> Overlay:
    """Show the bonuses that a figure of one army would get on each cell, from the terrain and from auras."""
    gains: defaultdict[Cell, Counter[str]] = defaultdict(Counter)
    sources: defaultdict[Cell, dict[object, str]] = defaultdict(dict)
    for kind in (each for each in skirmish.cell_kinds if each.armour):
        for cell in skirmish.table.cells(kind.symbol):
            gains[cell]["armour"] += kind.armour
            sources[cell][kind] = kind.name
    cells = [skirmish.cell(number) for number in Land(skirmish).standable]
    for unit, profile in dict.fromkeys((one, each) for one in units_of(skirmish) for each in one.profiles):
        for aura in (each for each in auras_in(profile.does) if (each.whom == Whom.FRIEND) == (unit.side == side)):
            for cell in cells:
                apart = max(abs(cell.column - unit.cell.column), abs(cell.row - unit.cell.row))
                if apart <= aura.steps and aura not in sources[cell]:
                    gains[cell].update({trait.name.lower(): aura.bonuses[trait] for trait in Trait})
                    sources[cell][aura] = profile.name
    shades = {}
    for cell, gained in gains.items():
        if amounts := {bonus: amount for bonus, amount in gained.items() if amount}:
            words = ", ".join(f"{amount:+} {bonus}" for bonus, amount in amounts.items())
            label = "".join(f"{amount:+}{bonus[0].upper()}" for bonus, amount in amounts.items())
            tip = f"{words}, from {listed(dict.fromkeys(sources[cell].values()))}."
            shades[cell] = Shade(label if len(label) <= 4 else "…", tip, group=int(min(amounts.values()) < 0))
    army = skirmish.armies[side].name
    if not shades:
        return Overlay(f"No terrain or aura gives a figure of {army} a bonus, as the armies stand.")
    caption = f"The exact bonuses that a figure of {army} gets from terrain and auras, as the armies stand."
    return Overlay(f"{caption} Point at a cell for their sources.", shades, groups=("Helps", "Hinders"))
