"""A lone hero who tries every path, written from the rules alone, and random boards with invented cells to try."""

import math
import random
from collections import Counter
from dataclasses import replace
from itertools import product

from engine.abilities.sentences import Amount, Phrase, Sentence
from engine.common.grid import Map
from engine.quest.things import Bonuses, CellKind, ItemKind, Link
from tests.engine.quest.random_quests import random_quest

DIRECTIONS = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}
PLACES = "123456$"
OWN_SYMBOLS = "%&*@"


def invented_quest(seed):
    """Paint a random quest with four random kinds of cell, and add links and items that change a walk."""
    rng, quest = random.Random(-seed), random_quest(seed)

    def repaint(row):
        return "".join(rng.choice(OWN_SYMBOLS) if cell in ".C" and rng.random() < 0.3 else cell for cell in row)

    maps = tuple(Map(grid.name, tuple(map(repaint, grid.rows))) for grid in quest.maps)
    ends = [str(cell) for grid in maps for cell in grid.cells(".=CT" + OWN_SYMBOLS)] + ["home", "shop"]
    kinds = list(quest.cell_kinds[:2])
    for symbol in OWN_SYMBOLS:
        effects = [Phrase("skip", (Amount(rng.randint(1, 3)),)), Phrase("go_to", (rng.choice(ends),))]
        effects = tuple(effect for effect in effects if rng.random() < 0.4)
        way_out = rng.choice(["", "", "", "", *DIRECTIONS])
        stops, blocked, does = rng.random() < 0.4, rng.random() < 0.25, (Sentence(effects),) if effects else ()
        kinds.append(CellKind(f"kind{len(kinds)}", symbol, symbol, stops, blocked, False, way_out, does))
    silent = "".join(kind.symbol for kind in kinds[2:] if not kind.does)
    starts = [str(cell) for grid in maps for cell in grid.cells("." + silent)]
    links = tuple(Link(start, rng.choice(ends)) for start in rng.sample(starts, min(len(starts), 3)))
    items = [item for item in quest.items if item.id in ("elephant", "canoe", "handbook")]
    for number in range(rng.choice([1, 3, 8])):
        crosses = tuple(kind.id for kind in kinds if rng.random() < 0.2)
        bonuses = Bonuses(rng.choice([0, 0, 1, -1, -3, 9]), rng.choice([0, 0, 1, 2, 12]), crosses)
        items.append(ItemKind(f"item{number}", f"Item {number}", bonuses=bonuses))
    rules = {**quest.rules, "move.dice": rng.choice([1, 1, 2, 3]), "move.die": rng.randint(2, 6)}
    return replace(quest, maps=maps, rules=rules, cell_kinds=tuple(kinds), links=links, items=tuple(items))


class Wanderer:
    """A `Wanderer` is the hero of one home, with some items. Spots are known to it only by their names."""

    def __init__(self, quest, items, home, swims=False):
        held = [item.bonuses for item in quest.items if item.id in items]
        self.quest, self.rules, self.swims = quest, quest.rules, swims
        self.home = "1" if quest.rules["start.shared_home"] else str(home + 1)
        self.steps, self.may_add = sum(each.steps for each in held), max([0, *(each.may_add for each in held)])
        self.crosses = {kind for each in held for kind in each.crosses}
        self.kinds = {kind.symbol: kind for kind in quest.cell_kinds}
        self.portals = bool(self.rules["portals.enabled"] and quest.portal_cards)
        self.symbols = {cell: grid.rows[cell.row][cell.column] for grid in quest.maps for cell in grid.cells()}
        self.cells = {}
        for cell in self.symbols:
            self.cells.setdefault(self.name(cell), []).append(cell)

    def name(self, cell):
        symbol = self.symbols[cell]
        return "shop" if symbol == "$" else f"home{symbol}" if symbol in PLACES else str(cell)

    def symbol(self, spot):
        return self.symbols[self.cells[spot][0]]

    def kind_met(self, start, symbol):
        """Return the kind that a symbol is to a walk from `start`, or None for plain ground."""
        kind = self.kinds.get(symbol)
        is_ground = kind is None or kind.id in self.crosses or (kind.blocked and symbol == self.symbol(start))
        return None if is_ground or (self.swims and symbol == "~") else kind

    def is_gate(self, cell):
        """Tell whether a cell is a portal that works, or a way back to one."""
        letter = self.symbols[cell]
        return self.portals and letter in "NESW" and bool(self.quest.maps[0].cells(letter))

    def walks(self, start, roll):
        """Return where a walk may end, with None for staying."""
        here, ends, tried = self.symbol(start), set(), set()

        def walk(cell, heading, steps_left, corners_left):
            left = self.kind_met(start, self.symbols[cell])
            if (cell, heading, steps_left, corners_left) in tried or (left and left.exit not in ("", heading)):
                return
            tried.add((cell, heading, steps_left, corners_left))
            east, south = DIRECTIONS[heading]
            cell = cell._replace(column=cell.column + east, row=cell.row + south)
            if cell not in self.symbols:
                return
            symbol = self.symbols[cell]
            kind = self.kind_met(start, symbol)
            if (kind and kind.blocked) or (symbol in PLACES and (symbol == here or symbol not in ("$", self.home))):
                return
            stops = symbol in PLACES or self.is_gate(cell) or (kind and kind.stops)
            if (
                stops
                or steps_left == 1
                or not self.rules["move.exact"]
                or (symbol == "T" and self.rules["rail.enabled"])
            ):
                ends.add(self.name(cell))
            for onward, step in DIRECTIONS.items() if not stops and steps_left > 1 else ():
                if step != (-east, -south) and (onward == heading or corners_left):
                    walk(cell, onward, steps_left - 1, corners_left - (onward != heading))

        for count in {roll + self.steps, roll + self.steps + self.may_add}:
            for cell, heading in product(self.cells[start], DIRECTIONS if count > 0 else ()):
                walk(cell, heading, count, self.rules["move.turns"])
        return ends - {start} | {None} if roll + self.steps <= 0 else ends or {None}

    def _spot(self, name):
        """Return the spot that a card, link or sentence names, or None if that is out of play."""
        return f"home{self.home}" if name == "home" else name if self.portals or ":" not in name else None

    def outcome(self, start, end):
        """Return the chance of each spot that a walk to `end` leaves the hero on, and the turns to skip."""
        if end is None:
            return {start: 1.0}, 0
        if self.is_gate(self.cells[end][0]):
            if ":" in end:
                return {str(self.quest.maps[0].cells(self.symbol(end))[0]): 1.0}, 0
            deck = [self._spot(card.to) for card in self.quest.portal_cards for _ in range(card.copies)]
            return {spot: count / len(deck) for spot, count in Counter(deck).items()}, 0
        kind, skips = self.kind_met(start, self.symbol(end)), 0
        landing = next((self._spot(link.end) for link in self.quest.links if link.start == end), None) or end
        for effect in kind.does[0].effects if kind and kind.does else ():
            if effect.word == "skip":
                skips += effect.arguments[0].count
            else:
                landing = self._spot(effect.arguments[0]) or landing
        return {landing: 1.0}, skips

    def turns(self, start, ring):
        """List the walk and any ride: for each, the chance of every roll with the outcomes to choose from."""
        die, dice = self.rules["move.die"], self.rules["move.dice"]
        sums = Counter(map(sum, product(range(1, die + 1), repeat=dice)))
        ways = [
            [(n / die**dice, [self.outcome(start, end) for end in self.walks(start, roll)]) for roll, n in sums.items()]
        ]
        if start in ring and len(ring) > 1 and self.rules["rail.enabled"]:
            stops = [
                [ring[(ring.index(start) + way * (face + 1)) % len(ring)] for way in (1, -1)] for face in range(die)
            ]
            ways.append([(1 / die, [({stop: 1.0}, 0) for stop in pair]) for pair in stops])
        return ways


def one_turn_on(ways, turns, target):
    """Return the expected turns of the best first turn, if those from every other spot are as in `turns`."""

    def after(chances, skips):
        return sum(chance * (0 if spot == target else skips + turns[spot]) for spot, chance in chances.items())

    return min(
        (1 + sum(chance * min(after(*each) for each in choices) for chance, choices in way) for way in ways),
        default=math.inf,
    )


def best_chances(turns_from, target, most):
    """Return, for 0 to `most` turns, each spot's best chance of arriving in time."""
    by_turns = [{spot: float(spot == target) for spot in turns_from}]

    def after(chances, skips):
        in_time = by_turns[max(len(by_turns) - 1 - skips, 0)]
        return sum(chance * in_time[spot] for spot, chance in chances.items())

    for _ in range(most):
        best = {
            spot: max(sum(chance * max(after(*each) for each in choices) for chance, choices in way) for way in ways)
            for spot, ways in turns_from.items()
        }
        by_turns.append(best | {target: 1.0})
    return by_turns
