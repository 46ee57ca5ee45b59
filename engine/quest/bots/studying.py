"""This module reads a design as a player would before the first game, and gives the bots its atlas and its lore."""

from dataclasses import replace
from itertools import product, zip_longest
from statistics import fmean

import numpy as np

from engine.abilities.program import Program
from engine.abilities.sentences import MAX_SENTENCES, Amount, Phrase, Sentence
from engine.common.dice import D6
from engine.quest.bots.aims import SLOWEST_GEM
from engine.quest.bots.atlas import PLAIN_ROUTE, SHOP, TARGETS, UNREACHABLE, Atlas
from engine.quest.bots.gear import worth_in_contests, worth_of_holding
from engine.quest.bots.imagining import Imagination
from engine.quest.bots.minds import ANY_CACHE, GEMS, MOST_SOURCES, Lore, Source
from engine.quest.bots.surveying import empty_atlas, surveyed
from engine.quest.bots.values import firings_in_a_turn
from engine.quest.bots.weights import TURN
from engine.quest.layout import NOWHERE, Layout, painted_kinds
from engine.quest.movement.arrivals import arrivals_of
from engine.quest.movement.movement import crosses_of
from engine.quest.numbering import FIRST_CELL, FIRST_OPPONENT, NO_THING, Thing, item_number, numbered_things
from engine.quest.state import Aim, Game
from engine.quest.things import MAX_GOALS
from engine.quest.words import When
from engine.runtime.records import Packed, blank

#: A turn must still cost something, or circling over a rich cell would be the shortest way to anywhere.
_LEAST_TOLL, _MOST_TOLL = -0.5, 20.0
_TOLL_STEP = 0.125  # turns; tolls are rounded, so that few changes of a rule need new routes
_KEY_TO_A_GOAL = 10 * TURN
_WAYS_BACK = 12  # the spots nearest to a cell, from one of which a hero returns to it


def study(layout: Layout, program: Packed[Program], start: Game) -> tuple[Packed[Atlas], Lore]:
    """Return the atlas and the lore of a playable design, given its game at set-up.

    The routes count what each cell does, so cells are judged first, as far as that can be done without routes.
    """
    lore = _read(layout, start)
    imagination = Imagination(layout, program.plain, empty_atlas(), start, lore)
    sources, targets = _find_sources(imagination)
    atlas = surveyed(layout, targets, _tolls(imagination))
    imagination.atlas = atlas.plain
    _note_sources(imagination, sources, atlas)
    if lore.costly_goals:
        _note_incomes(imagination)
    for _ in range(2):  # a card may give an item that draws a card
        _appraise(imagination, sources)
    wares = [item for item in range(start.rules.item_count) if _is_ware(imagination, item)]
    lore.wares[: len(wares)], lore.ware_count = wares, len(wares)
    return atlas, lore


def _phrases(things: list[Thing]) -> list[Phrase]:
    return [phrase for thing in things for sentence in thing.does for phrase in sentence.phrases()]


def _lives(thing: Thing, sentence: Sentence) -> float:
    """Return how often a held thing's sentence fires before it is used up, or 0 if it never is."""
    endings = {Phrase("discard"), Phrase("lose_item", (getattr(thing, "id", ""),))}
    if sentence.once_a_game or endings & set(sentence.effects):
        return 1.0
    faces = sum(len(branch.faces) or D6 // 2 for branch in sentence.branches if endings & set(branch.effects))
    return max(D6 / faces, 1.0) if faces else 0.0


def _read(layout: Layout, start: Game) -> Lore:
    """Return the lore that stands on the cards in so many words."""
    quest, rules, lore, things = layout.quest, start.rules, blank(Lore), numbered_things(layout.quest)
    for number, thing in things.items():
        for place, sentence in enumerate(thing.does if number < FIRST_OPPONENT else ()):
            lore.lives[number * MAX_SENTENCES + place] = _lives(thing, sentence)
    phrases = _phrases([*things.values()])
    for phrase in phrases:
        if phrase.word in ("holding", "not_holding"):
            lore.is_key[item_number(quest, str(phrase.arguments[0]))] = True
    lore.handbook_goal = NOWHERE
    for number, goal in enumerate(quest.goals):
        lore.costly_goals |= (rules.goal_aims[number] in (Aim.HAVE_GEMS, Aim.MOST_GEMS)) << number
        if (goal.kind, goal.subject) == ("bring", "handbook"):
            lore.handbook_goal = number
    asks_for_gems = any(phrase.word in ("pay_gems", "at_least_gems") for phrase in phrases)
    lore.gem_use = float(bool(lore.costly_goals or asks_for_gems or layout.shop != NOWHERE or layout.stations))
    lore.gem_time = float(TURN)
    by_tears = sorted(range(len(quest.opponents)), key=lambda card: quest.opponents[card].tears)
    lore.usual_opponent = by_tears[len(by_tears) // 2] if by_tears else 0
    lore.has_loot = any(item.loot and number != rules.handbook for number, item in enumerate(quest.items))
    lore.has_detours = bool(layout.links or _speaking_kinds(layout))
    return lore


def _speaking_kinds(layout: Layout) -> list[int]:
    """Return the numbers of the kinds of cell that are painted and have sentences."""
    painted = painted_kinds(layout.quest)
    return [number for number, kind in enumerate(layout.quest.cell_kinds) if kind.does and painted >> number & 1]


def _tolls(imagination: Imagination) -> tuple[float, ...]:
    """Return the turns that each kind of cell is taken to cost, besides a plain `skip` or `go to`."""
    layout = imagination.layout
    tolls = [0.0] * len(layout.quest.cell_kinds)
    if kinds := _speaking_kinds(layout):
        _appraise(imagination, [])
        arrivals = arrivals_of(layout)
        for kind in kinds:
            toll = -imagination.worth(FIRST_CELL + kind) / TURN - arrivals[kind].skips
            tolls[kind] = round(min(max(toll, _LEAST_TOLL), _MOST_TOLL) / _TOLL_STEP) * _TOLL_STEP
    return tuple(tolls)


def _fee(sentence: Sentence) -> int:
    """Return the least that an option of a sentence asks in gems, of those that ask any."""
    fees = [phrase.arguments[0] for phrase in sentence.phrases() if phrase.word == "pay_gems"]
    return min((fee.count for fee in fees if isinstance(fee, Amount)), default=0)


def _sources_of(imagination: Imagination, goal: int) -> list[Source]:
    """Return where GEMS or a goal's item come from. A cell's source is yet to be given its spot."""
    layout, rules, sources = imagination.layout, imagination.game.rules, []
    imagination.settle_draws()
    if layout.caches:
        gain = max(imagination.worth_of_a_card(with_kept=goal == GEMS), 0.0)
        sources.append(Source(goal, ANY_CACHE, NOWHERE, gain, 0, 0, NOWHERE, 0))
    if goal != GEMS and layout.shop != NOWHERE:
        item = rules.goal_subjects[goal]
        if rules.traded[item] and item != rules.crown:
            sources.append(Source(goal, SHOP, layout.shop, 1.0, rules.prices[item], 0, NOWHERE, 0))
    for kind in _speaking_kinds(layout):
        thing = FIRST_CELL + kind
        gain, sentence = max((imagination.worth_if_fired(thing, each), each) for each in imagination.sentences(thing))
        if gain > 0:
            fee = _fee(layout.quest.cell_kinds[kind].does[imagination.program.place[sentence]]) * (goal != GEMS)
            sources.append(Source(goal, NOWHERE, NOWHERE, gain, fee, 0, kind, sentence))
    return sources


def _spread(layout: Layout, kind: int) -> list[int]:
    """Return some cells of a kind, each as far as can be from those before it."""
    spots = layout.in_play(layout.quest.cell_kinds[kind].symbol)
    worlds = [grid.name for grid in layout.maps]
    places = np.array([(c.column, c.row, 20 * worlds.index(c.map)) for c in map(layout.cells.__getitem__, spots)])
    chosen, gaps = [], np.full(len(spots), np.inf)
    for _ in range(min(len(spots), MAX_GOALS)):
        chosen.append(int(gaps.argmax()))
        gaps = np.minimum(gaps, np.abs(places - places[chosen[-1]]).sum(axis=1))
    return [spots[index] for index in chosen]


def _find_sources(imagination: Imagination) -> tuple[list[Source], tuple[int, ...]]:
    """Return the sources of all that the goals ask for, and the atlas's targets, which lead to the cells among them."""
    layout, rules, lore = imagination.layout, imagination.game.rules, imagination.minds.lore
    found: list[Source] = []
    for goal in (*range(rules.goal_count), GEMS):
        if lore.costly_goals if goal == GEMS else rules.goal_aims[goal] == Aim.BRING and goal != lore.handbook_goal:
            with imagination.counting(goal):
                found += _sources_of(imagination, goal)
            lore.costly_goals |= any(source.fee and source.goal == goal for source in found) << goal
    targets = [*layout.targets, *[NOWHERE] * (MAX_GOALS - len(layout.targets))]
    kinds = dict.fromkeys(source.kind for source in found if source.kind != NOWHERE)
    in_turn = [spot for spots in zip_longest(*(_spread(layout, kind) for kind in kinds)) for spot in spots]
    free = [slot for slot, spot in enumerate(targets) if spot == NOWHERE]
    sources = [source for source in found if source.kind == NOWHERE]
    for slot, spot in zip(free, (spot for spot in in_turn if spot is not None), strict=False):
        targets[slot] = spot
        sources += [replace(one, heading=TARGETS + slot, spot=spot) for one in found if one.kind == layout.kinds[spot]]
    return sources[:MOST_SOURCES], tuple(targets)


def _note_sources(imagination: Imagination, sources: list[Source], atlas: Packed[Atlas]) -> None:
    """Put the sources into the lore with the time between two visits, and with that the time to earn a gem."""
    lore, rows, goals = imagination.minds.lore, imagination.atlas.rows, imagination.atlas.goals
    times, gem_times = atlas.record["times"][: rows * goals].reshape(goals, rows), [float(SLOWEST_GEM)]
    for source in sources:
        if source.kind != NOWHERE:
            nearest = np.sort(times[source.heading])[1 : _WAYS_BACK + 1]
            skips = arrivals_of(imagination.layout)[source.kind].skips
            source.again = min(TURN * (1 + skips) + int(np.median(nearest)), UNREACHABLE)
        if source.goal == GEMS and source.gain > 0:
            gem_times.append((source.again or imagination.atlas.hop[PLAIN_ROUTE]) / source.gain)
    lore.sources[: len(sources)], lore.source_count, lore.gem_time = sources, len(sources), max(min(gem_times), 1e-3)


def _note_incomes(imagination: Imagination) -> None:
    """Work out the gems that each held thing is sure to bring: on no condition, and without wearing out."""
    lore, outlook, program = imagination.minds.lore, imagination.minds.outlooks[0], imagination.program
    with imagination.counting(GEMS):
        imagination.settle_draws()
        for thing, when in product(_holdings_with_sentences(imagination), When):
            firings = firings_in_a_turn(imagination.game, imagination.board, imagination.atlas, outlook, when)
            for sentence in imagination.sentences(thing, when):
                has_conditions = program.conditions[sentence] < program.effects[sentence]
                if not has_conditions and not lore.lives[thing * MAX_SENTENCES + program.place[sentence]]:
                    gems = imagination.worth_if_fired(thing, sentence)
                    if when == When.OPENED_CACHE:
                        lore.finds[thing] += gems
                    else:
                        lore.income[thing] += firings * (max(gems, 0.0) if when == When.USED else gems)


def _holdings_with_sentences(imagination: Imagination) -> list[int]:
    return [thing for thing in range(FIRST_OPPONENT) if imagination.game.rules.triggers[thing]]


def _appraise(imagination: Imagination, sources: list[Source]) -> None:
    """Work out what keeping each use and holding each item is usually worth, and so a card and a prize."""
    lore, rules = imagination.minds.lore, imagination.game.rules
    uses = {
        thing: each
        for thing in _holdings_with_sentences(imagination)
        for each in imagination.sentences(thing, When.USED)
    }
    worths = [
        [max(imagination.worth_if_fired(thing, each), 0.0) for thing, each in uses.items()]
        for _ in (imagination.moments() if uses else ())
    ]
    for thing, by_moment in zip(uses, zip(*worths, strict=True), strict=True):
        # Under its best, so that a use that is always as good is not put off.
        lore.keeping[thing] = 0.5 * fmean(by_moment) + 0.4 * max(by_moment)
    imagination.look()
    for item in range(rules.item_count):
        if lore.is_key[item]:
            lore.unlocks[item] = _worth_as_key(imagination, sources, item)
        if item != rules.handbook or lore.handbook_goal == NOWHERE:
            might = worth_in_contests(imagination.game, imagination.minds.outlooks[0], item)
            lore.items[item] = might + worth_of_holding(*imagination.tables, item)
    imagination.settle_draws()


def _worth_as_key(imagination: Imagination, sources: list[Source], item: int) -> float:
    """Return how much better the cards and cells that the hero will meet are for holding an item."""
    layout, outlook = imagination.layout, imagination.minds.outlooks[0]
    draws = firings_in_a_turn(imagination.game, imagination.board, imagination.atlas, outlook, When.OPENED_CACHE)
    in_a_turn = draws * (imagination.worth_of_a_card(item) - imagination.worth_of_a_card(NO_THING))
    opens_a_source = False
    for kind in _speaking_kinds(layout):
        gain = imagination.worth(FIRST_CELL + kind, holding=item) - imagination.worth(FIRST_CELL + kind)
        in_a_turn += gain * layout.kinds.count(kind) / layout.arena_start
        opens_a_source = opens_a_source or (gain > 0 and any(source.kind == kind for source in sources))
    return in_a_turn * outlook.horizon / TURN + opens_a_source * _KEY_TO_A_GOAL


def _is_ware(imagination: Imagination, item: int) -> bool:
    """Return whether an item may be worth going back to the shop for. A crossing may be the only way on."""
    rules, outlook = imagination.game.rules, imagination.minds.outlooks[0]
    gain = imagination.minds.lore.items[item] - worth_in_contests(imagination.game, outlook, item)
    is_useful = gain > TURN or crosses_of(rules.movements[item]) & imagination.board.blocked_kinds
    return bool(rules.traded[item] and item != rules.crown and is_useful)
