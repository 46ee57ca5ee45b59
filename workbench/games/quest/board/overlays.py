"""This module draws the overlays of the Board page. Each answers a `Question`, exactly."""

import math
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace

from engine.quest.layout import NOWHERE, PORTAL_SYMBOLS, Layout, Terrain
from engine.quest.movement.graph import jumps, ride_chances, standing_spots
from engine.quest.movement.journeys import journeys_of, portal_chances, roll_counts
from engine.quest.movement.movement import crosses_of
from engine.quest.movement.moves import NEEDS_ADDED_STEPS, board_of
from engine.quest.movement.travel import chances_within
from engine.quest.refusals import Refusal
from engine.quest.rules.combat import why_no_line_of_fire
from engine.quest.rules.reach import Walk, reach
from workbench.games.quest.board.question import Question, choice_of, usual_weapon, weapons
from workbench.games.quest.board.structure import goal_list, structure_of
from workbench.games.quest.board.travel_times import turns_from, turns_to
from workbench.games.quest.design.spots import layout_of
from workbench.model.overlay import Arrow, Overlay, Shade
from workbench.model.wording import counted, listed

ANY_ROLL = "any"
_UNCERTAIN = "cannot be reached for certain"


def _short(turns: float) -> str:
    return f"{turns:.1f}" if abs(turns) < 9.95 else f"{turns:.0f}" if turns < 999 else "999+"


def _scaled(question: Question, turns: Mapping[int, float], caption: str, tip: str) -> Overlay:
    """Shade the spots by their expected turns.

    The scale spans the clicked map, less the clicked cell: an exact roll makes even its neighbours far away.
    """
    layout, finite = question.layout, {spot: value for spot, value in turns.items() if math.isfinite(value)}
    same_map = [value for spot, value in finite.items() if layout.cells[spot].map == layout.cells[question.spot].map]
    bottom = min(filter(None, same_map), default=0.0)
    top = max([*same_map, bottom + 0.1])
    shades = {spot: Shade("–", f"{tip}: {_UNCERTAIN}.") for spot in turns.keys() - finite.keys()}
    for spot, value in finite.items():
        level = min(max((value - bottom) / (top - bottom), 0.0), 1.0)
        shades[spot] = Shade(_short(value) if value else "", f"{tip}: {value:.1f} turns.", level)
    dash = f" A dash: it {_UNCERTAIN}." if len(finite) < len(turns) else ""
    beyond = " or more" if max(finite.values(), default=0) > top else ""
    return Overlay(
        question.exactly(caption + dash), question.shades(shades), (f"{bottom:.1f} turns", f"{top:.1f} turns{beyond}")
    )


def _faces_label(faces: list[int], die: int) -> str:
    """Write rolls as `4`, `2,5`, `3–5`, `3+` up to the highest, or `3…` if they do not fit on a cell."""
    in_a_row = len(faces) > 1 and faces[-1] - faces[0] == len(faces) - 1
    if in_a_row and faces[-1] == die:
        return f"{faces[0]}+"
    label = f"{faces[0]}–{faces[-1]}" if in_a_row else ",".join(map(str, faces))
    return label if len(label) <= 4 else f"{faces[0]}…"


def _onward(question: Question) -> dict[int, str]:
    """Name where each link leads, and each cell's plain `go to` that the traveller does not cross."""
    layout, crosses = question.layout, crosses_of(question.movement)
    return {
        start: "the hero's home" if layout.terrain[end] == Terrain.HOME else question.title(end)
        for start, end, edge in jumps(layout)
        if edge["kind"] == "link" or not crosses >> layout.kinds[start] & 1
    }


def rolls(question: Question) -> Overlay:
    """Show where each roll can end a walk from the clicked spot, and by which path."""
    layout, wanted = question.layout, question.picks.get("roll", ANY_ROLL)
    by_end: dict[int, dict[int, Walk]] = defaultdict(dict)
    counts, movement = roll_counts(layout), question.traveller.first_movement
    for roll in (roll for roll in counts if wanted in (ANY_ROLL, str(roll))):
        for walk in reach(layout, question.spot, movement, question.home, roll):
            by_end[walk.end][roll] = walk
    shades, onward = {}, _onward(question)
    for end, walks_there in by_end.items():
        faces = sorted(walks_there)
        walk = min(walks_there.values(), key=lambda walk: walk.needs)
        tip = f"{'Stay' if len(walk.path) == 1 else 'Reached'} with a roll of {' or '.join(map(str, faces))}"
        tip += f": {sum(map(counts.__getitem__, faces))} in {sum(counts.values())}." if wanted == ANY_ROLL else "."
        tip += (
            f" It leads on to {onward[end]}."
            if end in onward and end not in layout.links and len(walk.path) > 1
            else ""
        )
        group = 1 if walk.needs & NEEDS_ADDED_STEPS else 2 if walk.needs else 0
        path = tuple(layout.cells[cell] for cell in walk.path)
        shades[end] = Shade(_faces_label(faces, max(counts)), tip, group=group, path=path)
    which = "each roll" if wanted == ANY_ROLL else f"a roll of {wanted}"
    caption = f"Exactly where {which} can end a walk from {question.here}. Point at a cell to see the path."
    groups = ("on foot", "with added steps", "by crossing or swimming")
    last_used = max((shade.group or 0 for shade in shades.values()), default=0)
    return Overlay(caption, question.shades(shades), groups=groups[: last_used + 1])


def within(question: Question) -> Overlay:
    """Show each cell's best chance of getting to the clicked spot within the picked number of turns."""
    turns = int(str(question.picks.get("turns", 3)))
    chances = chances_within(journeys_of(question.layout, question.movement, question.home), question.spot, turns)[
        turns
    ]
    span = f"within {counted(turns, 'turn')}"
    shades = {
        spot: Shade(
            _percent(chances[spot]), f"To {question.here} {span}: {chances[spot]:.2%}.", min(chances[spot], 1.0)
        )
        for spot in question.starts()
        if chances[spot] > 0
    }
    caption = f"The exact best chance, in percent, of getting to {question.here} {span}. Plain cells have none."
    return Overlay(question.exactly(caption), question.shades(shades), ("0%", "100%"))


def _percent(chance: float) -> str:
    return "<1" if chance < 0.005 else ">99" if 0.995 <= chance < 1 - 1e-12 else f"{100 * chance:.0f}"


def to_here(question: Question) -> Overlay:
    """Show the expected turns from each cell to the clicked spot."""
    turns = turns_to(question.layout, question.movement, question.home, [question.spot])[:, 0]
    caption = f"Exact expected turns from each cell to {question.here}, with the best choices."
    return _scaled(question, {spot: float(turns[spot]) for spot in question.starts()}, caption, f"To {question.here}")


def from_here(question: Question) -> Overlay:
    """Show the expected turns from the clicked spot to each cell."""
    layout, turns = question.layout, turns_from(question.layout, question.movement, question.home, question.spot)
    for home, spot in layout.painted_homes.items():  # each as its owner would travel there
        turns[spot] = float(turns_to(layout, question.movement, home, [spot])[question.spot, 0])
    # A move that ends on a portal or a link leaves the hero elsewhere.
    gates, onward = (Terrain.PORTAL, Terrain.WAY_BACK), _onward(question)
    turns = {spot: value for spot, value in turns.items() if spot not in onward or math.isfinite(value)}
    turns = {spot: value for spot, value in turns.items() if layout.terrain[spot] not in gates}
    caption = f"Exact expected turns from {question.here} to end a move on each cell. Most need an exact roll."
    return _scaled(question, turns, caption, f"From {question.here}")


def savings(question: Question) -> Overlay:
    """Show the turns that the railway, the portals, the links or an item save on the way to the clicked spot."""
    layout, aid = question.layout, str(question.picks.get("aid", "railway"))
    without, helped, unhelped = layout, question.traveller, question.traveller
    if item := next((item.id for item in layout.quest.items if choice_of(item) == aid), ""):
        helped, unhelped = helped.holding(item), unhelped.holding(item, False)
    elif aid in ("railway", "portals"):
        without = layout_of(
            question.design.with_rules({"rail.enabled" if aid == "railway" else "portals.enabled": False})
        )
    elif aid == "links":
        without = Layout(replace(layout.quest, links=()))
    fast = turns_to(layout, helped.movement, question.home, [question.spot])[:, 0]
    slow = turns_to(without, unhelped.movement, question.home, [question.spot])[:, 0]
    saved = {spot: float(slow[spot] - fast[spot]) for spot in question.starts() if math.isfinite(fast[spot])}
    top = max([*filter(math.isfinite, saved.values()), 0.1])
    shades = {}
    for spot, turns in saved.items():
        if math.isinf(turns):
            shades[spot] = Shade("all", f"Without the {aid}, {question.here} {_UNCERTAIN} from here.", 1.0)
        elif abs(turns) >= 0.05:
            tip = f"To {question.here}: {fast[spot]:.1f} turns with the {aid}, and {slow[spot]:.1f} without."
            shades[spot] = Shade(_short(turns), tip, max(turns, 0.0) / top)
    caption = f"The exact turns saved by the {aid} on the way to {question.here}. Plain cells differ by less than 0.05."
    return Overlay(question.exactly(caption), question.shades(shades), ("0 turns", f"{top:.1f} turns"))


def railway(question: Question) -> Overlay:
    """Show the railway's ring, and the chance that one ride can end at each stop."""
    layout, ring = question.layout, question.layout.stations
    board = board_of(layout.quest).plain
    if not board.station_count:
        return Overlay("There are no rides: the railway is switched off, or has fewer than two stations.")
    start = question.spot if question.spot in ring else ring[0]
    track = tuple(
        Arrow(layout.cells[a], layout.cells[b], style="track") for a, b in zip(ring, [*ring[1:], ring[0]], strict=True)
    )
    chances = ride_chances(board, start)
    shades = {}
    for stop in ring:
        chance = chances.get(stop, 0.0)
        faces = round(chance * board.die)
        tip = f"One ride from {question.title(start)} can end here with {faces} of {board.die} rolls."
        shades[stop] = Shade(f"{chance:.0%}", tip, chance)
    caption = (
        f"The exact chance that one ride from {question.title(start)} can end at each stop. "
        "A roll offers a stop in each direction. Click another station to start there."
    )
    return Overlay(caption, question.shades(shades), ("0%", "100%"), arrows=track)


def portals(question: Question) -> Overlay:
    """Show where the portal cards lead, with their chances, and the ways back."""
    layout, gates = question.layout, question.layout.on_main(PORTAL_SYMBOLS)
    if not layout.portals_work or not gates:
        return Overlay("No portal works: that takes a portal on the main map, a portal card, and portals switched on.")
    gate = question.spot if question.spot in gates else gates[len(gates) // 2]
    chances = portal_chances(layout, None)
    arrows = [Arrow(layout.cells[gate], layout.cells[spot], f"{chance:.0%}") for spot, chance in chances.items()]
    arrows += [
        Arrow(layout.cells[way], layout.cells[portal], style="dashed") for way, portal in layout.ways_back.items()
    ]
    shades = {spot: Shade(tip=f"A portal card leads here: {chance:.1%}.", group=0) for spot, chance in chances.items()}
    shades |= {
        way: Shade(tip=f"Leads back to {question.title(portal)}.", group=1) for way, portal in layout.ways_back.items()
    }
    caption = (
        f"Where the portal at {question.title(gate)} leads, with exact chances; all portals draw from the same deck. "
        "Dashed arrows are the ways back."
    )
    return Overlay(
        caption, question.shades(shades), groups=("a card's destination", "a way back"), arrows=tuple(arrows)
    )


def nearest_home(question: Question) -> Overlay:
    """Colour each cache by the home that is fewest expected turns from it."""
    layout = question.layout
    homes = list(layout.painted_homes.items())
    if not homes or not layout.caches:
        return Overlay("Paint a home and a cache to see which home is nearest to it.")
    times = {home: turns_to(layout, question.movement, home, layout.caches)[spot] for home, spot in homes}
    shades, won = {spot: Shade(group=home) for home, spot in homes}, dict.fromkeys(times, 0)
    for index, cache in enumerate(layout.caches):
        least = min(float(row[index]) for row in times.values())
        nearest = [home for home, row in times.items() if row[index] < least + 0.05]
        tip = "Turns from " + ", ".join(f"home {home + 1}: {row[index]:.1f}" for home, row in times.items()) + "."
        tip = tip.replace("inf", "never for certain")
        if len(nearest) == 1:
            won[nearest[0]] += 1
            shades[cache] = Shade(str(nearest[0] + 1), tip, group=nearest[0])
        else:
            shades[cache] = Shade("=" if nearest else "–", tip)
    groups = tuple(f"home {home + 1}: {won.get(home, 0)} caches" for home in range(homes[-1][0] + 1))
    caption = "The home nearest to each cache, by exact expected turns. An = marks a tie within 0.05 turns."
    return Overlay(question.exactly(caption), question.shades(shades), groups=groups)


def chokepoints(question: Question) -> Overlay:
    """Show where the shortest walks crowd together, and the cells that have no way round."""
    structure = structure_of(question.layout)
    top = max(structure.traffic.values(), default=1.0)
    shades = {
        spot: Shade(
            f"{share:.0%}" if share > top / 2 else "", f"{share:.1%} of the shortest walks pass here.", share / top
        )
        for spot, share in structure.traffic.items()
        if share > top / 20
    }
    for spot, goals in structure.chokepoints.items():
        shades[spot] = Shade("!", f"The only way from {structure.origin} to {goal_list(question.layout, goals)}.", 1.0)
    layout = question.layout
    starts = "the homes and the shop" if layout.shop != NOWHERE else "the homes"
    ends = listed(name for name, there in (("caches", layout.caches), ("goals", structure.targets)) if there)
    aids = [name for name, there in (("train", layout.stations), ("portal", layout.portals_work)) if there]
    aids += ["link"] * bool(layout.links)
    either = f", by {listed(aids, last='or')} either" if aids else ""
    caption = (
        f"The exact share of the shortest walks, from {starts} to the {ends or 'goals'}, that pass each cell. "
        f"A ! marks a cell with no way round{either}. The hero crosses no closed cell."
    )
    return Overlay(caption, question.shades(shades), ("0%", f"{top:.0%}"))


def lines_of_fire(question: Question) -> Overlay:
    """Show what the picked weapon can hit from the clicked cell, and what is behind cover."""
    layout, board = question.layout, board_of(question.layout.quest).plain
    ranges = weapons(layout)
    if not ranges:
        return Overlay("No item or hero of this design has a range, so nobody shoots.")
    weapon_range = ranges.get(str(question.picks.get("weapon")), ranges[usual_weapon(layout)])
    if layout.terrain[question.spot] >= Terrain.HOME:
        return Overlay(f"Nobody shoots or is shot in {question.here}. Click an open cell.")
    shades = {}
    for spot in standing_spots(layout):
        if layout.cells[spot].map == layout.cells[question.spot].map and layout.terrain[spot] < Terrain.HOME:
            refusal = why_no_line_of_fire(board, question.spot, spot, weapon_range)
            if refusal == Refusal.NONE:
                shades[spot] = Shade(tip="In the line of fire.", group=0)
            elif refusal == Refusal.SHOT_BLOCKED:
                shades[spot] = Shade("–", "In range, but behind cover.", group=1)
    caption = f"Exactly what can be shot from {question.here} at a range of {weapon_range}, and what can shoot back."
    return Overlay(caption, question.shades(shades), groups=("in the line of fire", "behind cover"))
