"""This module checks a skirmish design."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from engine.common.grid import patches
from engine.skirmish.abilities import MAX_AURAS, auras_of
from engine.skirmish.components import (
    BLOCKED_SYMBOL,
    LEDGE_SYMBOL,
    ZONE_SYMBOLS,
    Bonuses,
    KindName,
    Placement,
    Profile,
    Recruit,
    Skirmish,
    muster,
)
from workbench.files.script_text import SHARED_WORDS
from workbench.games.skirmish.design.armies import army_points
from workbench.games.skirmish.design.army_problems import army_problems
from workbench.games.skirmish.design.ground import cell_on_table, closed_symbols, steps_from
from workbench.games.skirmish.design.parts import parts_of, skirmish_of, things_of
from workbench.games.skirmish.design.tables import KINDS
from workbench.model.design import Design
from workbench.model.errors import Problem, did_you_mean
from workbench.model.keyed_errors import shown
from workbench.model.text import folded

SET_UP_WORDS = ("place",)


def find_problems(design: Design) -> list[Problem]:
    """Find what keeps a design from being played, and what its designer probably did not mean."""
    skirmish = skirmish_of(design)
    recruits = muster(skirmish)
    problems = [*_names(skirmish), *_profiles(design), *_placements(skirmish), *_shared_cells(skirmish, recruits)]
    problems += [*army_problems(skirmish), *_cards(design), *too_many_auras(skirmish)]
    if all(problem.severity != "error" for problem in problems):
        problems += [*_points(skirmish), *_meeting(skirmish, recruits)]
    return problems


def misplaced(skirmish: Skirmish) -> list[Problem]:
    """Find the figures that stand on a cell where they may not."""
    found = (*_placements(skirmish), *_shared_cells(skirmish, muster(skirmish)))
    return [problem for problem in found if problem.severity == "error" and problem.cells]


def _names(skirmish: Skirmish) -> Iterator[Problem]:
    """Find names that clash, since scripts and saved games tell things apart by name alone."""
    for what, things in (
        ("kinds of figure", skirmish.profiles),
        ("armies", skirmish.armies),
        ("magic cards", skirmish.magic),
        ("artifacts", skirmish.artifacts),
    ):
        for name, count in Counter(folded(thing.name).replace(" ", "-") for thing in things).items():
            if count > 1:
                yield Problem("error", f"{count} {what} are called {shown(name)}. Give each a name of its own.")
    for army in skirmish.armies:
        if folded(army.name) in (*SHARED_WORDS, *SET_UP_WORDS, "draw", "none"):
            message = f"An army cannot be called {shown(army.name)}, which is a word of scripts. Rename it."
            yield Problem("error", message)


def _profiles(design: Design) -> Iterator[Problem]:
    for own_id, profile in things_of(design, "figures").items():
        name, doubts = shown(profile.name), []
        if profile.speed and profile.kind != "gun":
            doubts.append(f"Speed of {name} has no effect. Only guns have a speed; give others extra steps.")
        if profile.dice and not profile.range:
            doubts.append(f"{name} has shooting dice but no range, so it never shoots.")
        elif (profile.lobs or profile.blast) and not profile.dice:
            doubts.append(f"{name} {'lobs' if profile.lobs else 'has a blast'}, but has no shooting dice of its own.")
        if profile.hull == 1 and any(each.word == "regain_hull" for one in profile.does for each in one.effects):
            doubts.append(f"{name} has only 1 hull, so it never has any to regain.")
        yield from (Problem("warning", doubt, thing=("figures", own_id)) for doubt in doubts)


def _cards(design: Design) -> Iterator[Problem]:
    parts = parts_of(design)
    unread = {(key, own_id) for key, own_id, _ in parts.unread}
    for key, what in (("magic", "magic card"), ("artifacts", "artifact")):
        for index, (own_id, card) in enumerate(things_of(design, key).items()):
            is_blank = not card.does and card.bonuses == Bonuses() and not parts.looks.of(key, index).for_people
            if is_blank and (key, own_id) not in unread:
                message = f"The {what} {shown(card.name)} does nothing yet. Give it a rule."
                yield Problem("warning", message, thing=(key, own_id))
            gets = (each for one in card.does for each in one.effects if each.word == "friend_gets")
            if any("healing" in each.arguments for each in gets):
                message = f"The healing bonus of {shown(card.name)} never works: it ends before its side rolls to heal."
                yield Problem("warning", message, thing=(key, own_id))


def too_many_auras(skirmish: Skirmish) -> Iterator[Problem]:
    """Yield an error if the design has more different auras than the engine has room for."""
    if (count := len(auras_of(skirmish))) > MAX_AURAS:
        yield Problem(
            "error",
            f'The design has {count} different sentences with "friends within" or "enemies within", '
            f"and the most is {MAX_AURAS}. Remove some, or make some equal.",
        )


def _placements(skirmish: Skirmish) -> Iterator[Problem]:
    profiles = {profile.name: profile for profile in skirmish.profiles}
    for side, army in enumerate(skirmish.armies):
        if not army.units:
            yield Problem(
                "error",
                f"The army {shown(army.name)} has no figures. Place at least one on the table.",
                to_do=f"Give {army.name} some figures, under Place",
            )
        for number, unit in enumerate(army.units, 1):
            opening = f"Unit {number} of {shown(army.name)}, {shown(unit.figure)} at {unit.at},"
            if unit.figure not in profiles:
                remedy = f"{did_you_mean(unit.figure, profiles)} Add it to the figures, or correct it."
                yield Problem("error", f"{opening} is not in the army lists.{remedy}")
            else:
                yield from _placement(skirmish, side, unit, profiles[unit.figure], opening)


def _placement(skirmish: Skirmish, side: int, unit: Placement, profile: Profile, opening: str) -> Iterator[Problem]:
    table, cell = skirmish.table, cell_on_table(skirmish, unit.at)
    if unit.arrives:
        opening = f"{opening} is a reinforcement with nowhere to stand: it"
    if cell is None:
        last = table.cells()[-1]
        yield Problem("error", f"{opening} is not on the table, which runs from A1 to {last}. Name one of its cells.")
        return
    symbol, zone = table.rows[cell.row][cell.column], ZONE_SYMBOLS[side]
    if symbol == BLOCKED_SYMBOL:
        yield Problem("error", f"{opening} is on a blocked cell. Move it, or paint the cell open.", (cell,))
    elif symbol in closed_symbols(skirmish, profile.kind):
        ground = next(
            (f"a cell of {shown(each.name)}" for each in skirmish.cell_kinds if each.symbol == symbol), "a ledge"
        )
        yield Problem("error", f"{opening} is on {ground}, which {profile.kind}s cannot enter. Move it.", (cell,))
    elif symbol in f".{LEDGE_SYMBOL}{ZONE_SYMBOLS}" and symbol != zone and not unit.arrives and table.cells(zone):
        yield Problem("warning", f"{opening} is outside its army's zone, the cells marked {zone}.", (cell,))


def _shared_cells(skirmish: Skirmish, recruits: list[Recruit]) -> Iterator[Problem]:
    by_cell, largest = defaultdict(list), int(skirmish.rules["groups.max_size"])
    # A reinforcement whose cell is taken stands on the nearest free one, so only those who come together can clash.
    for recruit in recruits:
        by_cell[recruit.cell, recruit.arrives, recruit.arrives and recruit.side].append(recruit)
    for (cell, *_), sharing in by_cell.items():
        first, *others = sharing
        intruders = [
            other
            for other in others
            if other.side != first.side
            or {skirmish.profiles[each.profile].kind for each in (first, other)} != {"warrior"}
        ]
        if intruders:
            names = f"{first.name} and {intruders[0].name}"
            message = f"The cell {cell} is taken twice, by {names}. Only warriors of one army share a cell; move one."
            yield Problem("error", message, (cell,))
        elif len(sharing) > largest:
            message = f"The group at {cell} has {len(sharing)} warriors, and groups.max_size is {largest}. Split it."
            yield Problem("error", message, (cell,))


def _points(skirmish: Skirmish) -> Iterator[Problem]:
    """Warn of unequal armies, unless a points limit or goals show that the designer has weighed that."""
    points = army_points(skirmish)
    if points[0] != points[1] and not skirmish.rules["army.points"] and not any(army.goals for army in skirmish.armies):
        totals = " and ".join(f"{army.name} {total:,}" for army, total in zip(skirmish.armies, points, strict=True))
        yield Problem("warning", f"The armies have unequal points: {totals}.")


def _meeting(skirmish: Skirmish, recruits: list[Recruit]) -> Iterator[Problem]:
    # No diagonal cuts a blocked corner, so ground that is joined at all is joined along rows and columns.
    open_symbols = set(skirmish.table.text) - set(closed_symbols(skirmish, *KINDS))
    regions = [set(region) for region in patches(skirmish.table.cells("".join(open_symbols)))]
    shared = [region for region in regions if len({each.side for each in recruits if each.cell in region}) > 1]
    figures = [(each, skirmish.profiles[each.profile]) for each in recruits]
    near = [(each, profile) for each, profile in figures if any(each.cell in region for region in shared)]
    if any(profile.flies and profile.kind != "gun" for _, profile in figures):
        return
    if not shared and not _meet(skirmish, recruits, "warrior"):
        flies = any(profile.is_plane for _, profile in figures)
        rest = "planes, magic and shots through gaps" if flies else "magic and shots through gaps"
        wall = "terrain" if any(each.closed_to for each in skirmish.cell_kinds) else "cover"
        yield Problem(
            "warning", f"The armies can never meet: {wall} walls them apart. Only {rest} can decide a battle."
        )
    elif all(profile.kind == "gun" and profile.speed + profile.steps <= 0 for _, profile in figures):
        yield Problem("warning", "The armies can never meet: every figure is a gun with no speed.")
    elif all(profile.kind == "gun" and not profile.flies for _, profile in near) and not _meet(
        skirmish, recruits, "gun"
    ):
        between = "ground that is closed to them" if skirmish.cell_kinds else "ledges"
        yield Problem("warning", f"The armies can never meet: only guns face each other, across {between}.")


def _meet(skirmish: Skirmish, recruits: list[Recruit], kind: KindName) -> bool:
    reached = steps_from(skirmish, {each.cell for each in recruits if each.side == 0}, kind)
    return any(each.side == 1 and each.cell in reached for each in recruits)
