"""This module draws the overlays of the Board page. Each answers a `Question`, exactly."""

import math
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, replace

from engine.common.grid import Cell
from engine.quest.components import ITEM_IDS, ITEM_NAMES
from engine.quest.layout import NOWHERE, PORTAL_SYMBOLS, Layout, Terrain
from engine.quest.movement.graph import ride_chances, standing_spots
from engine.quest.movement.journeys import Kit, journeys_of, portal_chances
from engine.quest.movement.moves import NEEDS_ELEPHANT, board_of
from engine.quest.movement.travel import chances_within
from engine.quest.refusals import Refusal
from engine.quest.rules.combat import why_no_line_of_fire
from engine.quest.rules.reach import Walk, reach
from workbench.analysis.board_survey import Picks
from workbench.games.quest.board.reach_and_travel import KIT_ITEMS, home_for
from workbench.games.quest.board.structure import goal_list, structure_of
from workbench.games.quest.board.travel_times import turns_from, turns_to
from workbench.games.quest.design.spots import cells_of, layout_of, spot_title
from workbench.model.design import Design
from workbench.model.overlay import Arrow, Overlay, Shade
from workbench.model.wording import counted

ANY_ROLL = "any"
SHORT_CUTS = ("railway", "portals", "canoe", "elephant")
_UNCERTAIN = "cannot be reached for certain"


def kit_of(picks: Picks) -> Kit:
    """Read what the hero travels with from the designer's picks."""
    return Kit(*(item in picks.get("kit", ()) for item in KIT_ITEMS))


@dataclass(frozen=True)
class Question:
    """A `Question` is what an overlay is asked about: a design, the clicked spot and the designer's picks."""

    design: Design
    layout: Layout
    spot: int
    picks: Picks

    @property
    def kit(self) -> Kit:
        """The hero travels with these items."""
        return kit_of(self.picks)

    @property
    def home(self) -> int:
        """The hero may enter this home, counted from 0. A clicked home is the hero's own."""
        return home_for(self.layout, None, self.spot)

    @property
    def here(self) -> str:
        """Captions call the clicked spot by this name."""
        return self.title(self.spot)

    def title(self, spot: int) -> str:
        """Name a spot for a caption or a tip."""
        return spot_title(self.design, spot)

    def starts(self) -> list[int]:
        """List where a hero with this kit can be at the start of a turn."""
        never = (Terrain.WAY_BACK,) if self.kit.canoe else (Terrain.WAY_BACK, Terrain.RIVER)
        return [spot for spot in standing_spots(self.layout) if self.layout.terrain[spot] not in never]

    def shades(self, by_spot: Mapping[int, Shade]) -> dict[Cell, Shade]:
        """Spread shades from spots to cells. A place is tinted all over, and labelled once."""
        return {
            cell: replace(shade, label="") if index else shade
            for spot, shade in by_spot.items()
            for index, cell in enumerate(cells_of(self.layout, spot))
        }


def _short(turns: float) -> str:
    return f"{turns:.1f}" if turns < 9.95 else f"{turns:.0f}" if turns < 999 else "999+"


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
    return Overlay(caption + dash, question.shades(shades), (f"{bottom:.1f} turns", f"{top:.1f} turns{beyond}"))


def _faces_label(faces: list[int], die: int) -> str:
    """Write rolls as `4`, `2,5`, `3–5`, `3+` up to the highest, or `3…` if they do not fit on a cell."""
    in_a_row = len(faces) > 1 and faces[-1] - faces[0] == len(faces) - 1
    if in_a_row and faces[-1] == die:
        return f"{faces[0]}+"
    label = f"{faces[0]}–{faces[-1]}" if in_a_row else ",".join(map(str, faces))
    return label if len(label) <= 4 else f"{faces[0]}…"


def rolls(question: Question) -> Overlay:
    """Show where each roll can end a walk from the clicked spot, and by which path."""
    layout, wanted = question.layout, question.picks.get("roll", ANY_ROLL)
    by_end: dict[int, dict[int, Walk]] = defaultdict(dict)
    for roll, walks in reach(layout, question.spot, question.kit, question.home).items():
        for walk in walks if wanted in (ANY_ROLL, str(roll)) else ():
            by_end[walk.end][roll] = walk
    shades, die = {}, int(question.design.rules["move.die"])
    for end, walks_there in by_end.items():
        faces = sorted(walks_there)
        walk = min(walks_there.values(), key=lambda walk: walk.needs)
        tip = f"{'Stay' if len(walk.path) == 1 else 'Reached'} with a roll of {' or '.join(map(str, faces))}"
        tip += f": {len(faces)} in {die}." if wanted == ANY_ROLL else "."
        group = 1 if walk.needs & NEEDS_ELEPHANT else 2 if walk.needs else 0
        path = tuple(layout.cells[cell] for cell in walk.path)
        shades[end] = Shade(_faces_label(faces, die), tip, group=group, path=path)
    which = "each roll" if wanted == ANY_ROLL else f"a roll of {wanted}"
    caption = f"Exactly where {which} can end a walk from {question.here}. Point at a cell to see the path."
    groups = ("on foot", "with the elephant's steps", "over water")
    last_used = max((shade.group or 0 for shade in shades.values()), default=0)
    return Overlay(caption, question.shades(shades), groups=groups[: last_used + 1])


def within(question: Question) -> Overlay:
    """Show each cell's best chance of getting to the clicked spot within the picked number of turns."""
    turns = int(str(question.picks.get("turns", 3)))
    chances = chances_within(journeys_of(question.layout, question.kit, question.home), question.spot, turns)[turns]
    span = f"within {counted(turns, 'turn')}"
    shades = {
        spot: Shade(
            _percent(chances[spot]), f"To {question.here} {span}: {chances[spot]:.2%}.", min(chances[spot], 1.0)
        )
        for spot in question.starts()
        if chances[spot] > 0
    }
    caption = f"The exact best chance, in percent, of getting to {question.here} {span}. Plain cells have none."
    return Overlay(caption, question.shades(shades), ("0%", "100%"))


def _percent(chance: float) -> str:
    return "<1" if chance < 0.005 else ">99" if 0.995 <= chance < 1 - 1e-12 else f"{100 * chance:.0f}"


def to_here(question: Question) -> Overlay:
    """Show the expected turns from each cell to the clicked spot."""
    turns = turns_to(question.layout, question.kit, question.home, [question.spot])[:, 0]
    caption = f"Exact expected turns from each cell to {question.here}, with the best choices."
    return _scaled(question, {spot: float(turns[spot]) for spot in question.starts()}, caption, f"To {question.here}")


def from_here(question: Question) -> Overlay:
    """Show the expected turns from the clicked spot to each cell."""
    layout, turns = question.layout, turns_from(question.layout, question.kit, question.home, question.spot)
    for home, spot in enumerate(layout.homes):  # each as its owner would travel there
        if spot != NOWHERE:
            turns[spot] = float(turns_to(layout, question.kit, home, [spot])[question.spot, 0])
    # A move that ends on a portal leaves the hero elsewhere.
    gates = (Terrain.PORTAL, Terrain.WAY_BACK)
    turns = {spot: value for spot, value in turns.items() if layout.terrain[spot] not in gates}
    caption = f"Exact expected turns from {question.here} to end a move on each cell. Most need an exact roll."
    return _scaled(question, turns, caption, f"From {question.here}")


def savings(question: Question) -> Overlay:
    """Show the turns that the railway, the portals, a canoe or an elephant save on the way to the clicked spot."""
    aid, kit, layout = str(question.picks.get("aid", SHORT_CUTS[0])), question.kit, question.layout
    without = layout
    if aid in ("railway", "portals"):
        switch = "rail.enabled" if aid == "railway" else "portals.enabled"
        without = layout_of(question.design.with_rules({switch: False}))
    kits = [kit._replace(**{aid: has}) if aid in KIT_ITEMS else kit for has in (True, False)]
    fast = turns_to(layout, kits[0], question.home, [question.spot])[:, 0]
    slow = turns_to(without, kits[1], question.home, [question.spot])[:, 0]
    saved = {spot: float(slow[spot] - fast[spot]) for spot in question.starts() if math.isfinite(fast[spot])}
    top = max([*filter(math.isfinite, saved.values()), 0.1])
    shades = {}
    for spot, turns in saved.items():
        if math.isinf(turns):
            shades[spot] = Shade("all", f"Without the {aid}, {question.here} {_UNCERTAIN} from here.", 1.0)
        elif abs(turns) >= 0.05:
            tip = f"To {question.here}: {fast[spot]:.1f} turns with the {aid}, and {slow[spot]:.1f} without."
            shades[spot] = Shade(_short(turns), tip, max(turns, 0.0) / top)
    caption = f"The exact turns saved by the {aid} on the way to {question.here}. Plain cells save less than 0.05."
    return Overlay(caption, question.shades(shades), ("0 turns", f"{top:.1f} turns"))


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
    homes = [(home, spot) for home, spot in enumerate(layout.homes) if spot != NOWHERE]
    if not homes or not layout.caches:
        return Overlay("Paint a home and a cache to see which home is nearest to it.")
    times = {home: turns_to(layout, question.kit, home, layout.caches)[spot] for home, spot in homes}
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
    return Overlay(caption, question.shades(shades), groups=groups)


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
        shades[spot] = Shade("!", f"The only way from the shop to {goal_list(question.layout, goals)}.", 1.0)
    caption = (
        "The exact share of the shortest walks, from the homes and the shop to the caches, that pass each cell. "
        "A ! marks a cell with no way round, by train or portal either. No canoe is used."
    )
    return Overlay(caption, question.shades(shades), ("0%", f"{top:.0%}"))


def lines_of_fire(question: Question) -> Overlay:
    """Show what the picked weapon can hit from the clicked cell, and what is behind cover."""
    layout, board = question.layout, board_of(question.layout.quest).plain
    weapon = ITEM_NAMES.index(str(question.picks.get("weapon", ITEM_NAMES[2])))
    weapon_range = int(question.design.rules[f"items.{ITEM_IDS[weapon]}.range"])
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
