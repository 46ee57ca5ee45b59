"""This module shows a quest in progress, as tokens and arrows on the maps and sheets beside them."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from engine.quest.components import ITEM_IDS, ITEM_NAMES
from engine.quest.events import Event
from engine.quest.layout import NOWHERE
from engine.quest.rules.reach import Walker
from engine.quest.state import OPPONENT, SEATS, Phase
from workbench.games.quest.design.spots import cells_of
from workbench.games.quest.play.in_progress import QuestInProgress
from workbench.model.overlay import Arrow, Overlay, Shade, Token
from workbench.model.wording import counted, so_many
from workbench.play.position import InfoSheet, Scene, deck_sheet

#: The colour of a token that is nobody's piece.
_GOLD = 6


def scene_of(state: QuestInProgress) -> Scene:
    """Show the maps as the last line left them, or only the arena during a fight."""
    game, layout = state.game, state.layout
    maps = layout.maps[-1:] if state.in_arena else layout.quest.maps
    seats = game.fight.fighters if state.in_arena else range(len(state.heroes))
    shown = {grid.name for grid in maps}
    arrows = tuple(arrow for arrow in _arrows(state) if {arrow.start.map, arrow.end.map} <= shown)
    emptied = [] if state.in_arena else [spot for cache, spot in enumerate(layout.caches) if not game.cache_full[cache]]
    shades = {layout.cells[spot]: Shade("∅", "This cache is empty.") for spot in emptied}
    overlay = Overlay(shades=shades, arrows=arrows, tokens=tuple(_token(state, seat) for seat in seats))
    return Scene(_heading(state), maps, overlay, tuple(_sheets(state)))


def _heading(state: QuestInProgress) -> str:
    game = state.game
    if game.phase == Phase.OVER:
        return f"{state.name(game.winner)} wins in round {game.round}" if game.winner >= 0 else "Unfinished"
    if state.in_arena or game.phase == Phase.BETTING:
        fight = " against ".join(map(state.name, game.fight.fighters))
        return f"Arena: {fight}, round {game.fight.round}" if state.in_arena else f"Bets: {fight}"
    return f"Round {game.round}: {state.name(game.seat)}'s turn"


def _token(state: QuestInProgress, seat: int) -> Token:
    game, hero, name = state.game, state.game.heroes[seat], state.name(seat)
    cells = cells_of(state.layout, hero.at)
    carries = game.holder == seat and not state.in_arena
    notes = [counted(hero.tears, "tear"), *(["wanted"] * hero.wanted), *(["has the handbook"] * carries)]
    active = seat == game.actor and game.phase != Phase.OVER
    tip = f"{name}: {', '.join(notes)}"
    cell = cells[seat * len(cells) // SEATS % len(cells)]  # Heroes in one place stand apart.
    return Token(cell, name.upper()[:2], tip, seat, hero.wanted, "★" if carries else "", active)


def _arrows(state: QuestInProgress) -> Iterator[Arrow]:
    """Yield arrows for the way that the last line took, and for its attack."""
    cells, came_from = state.layout.cells, NOWHERE
    for entry in state.events:
        if entry.event == Event.WALKED:
            path = Walker(state.board, entry.a, state.movement).path(entry.b, entry.c, state.roll)
            yield from (Arrow(cells[a], cells[b], style="step") for a, b in pairwise(path))
            came_from = entry.b
        elif entry.event == Event.RODE:
            yield Arrow(cells[entry.a], cells[entry.b], "train")
        elif entry.event in (Event.PORTAL_CARD, Event.CAME_BACK, Event.SENT) and came_from != NOWHERE:
            landing = entry.b if entry.event == Event.PORTAL_CARD else entry.a
            yield Arrow(cells[came_from], cells[landing], style="dashed")
        elif entry.event in (Event.HIT, Event.MISSED) and not state.find(Event.KNOCKED_OUT, Event.FIGHT_WON):
            start, end = (cells[state.game.heroes[seat].at] for seat in (entry.who, entry.a))
            yield Arrow(start, end, f"−{entry.c}" if entry.event == Event.HIT else "miss", "dashed")


def _hero_sheet(state: QuestInProgress, seat: int) -> InfoSheet:
    game, hero = state.game, state.game.heroes[seat]
    names = Counter(ITEM_NAMES[ITEM_IDS.index(item)] for item in state.item_ids(seat))
    items = [so_many(name, count) for name, count in names.items()]
    notes = {
        "wanted": hero.wanted,
        "in jail": hero.jailed,
        f"skips {counted(hero.skips, 'turn')}": hero.skips > 0,
        "knows the secret": hero.knows_secret,
        "has not been to the shop": not hero.shopped and game.rules.caches_need_shop_visit,
    }
    rows = [("Gems", f"{hero.gems:,}"), ("Tears", str(hero.tears)), ("At", state.place(hero.at))]
    rows += [("Items", ", ".join(items))] if items else []
    rows += [("", ", ".join(note for note, holds in notes.items() if holds))] if any(notes.values()) else []
    return InfoSheet(state.name(seat), tuple(rows), side=seat)


def bets_sheets(state: QuestInProgress) -> Iterator[InfoSheet]:
    """Yield the ledger of the latest fight, if anybody has bet on it."""
    if not (bets := state.bets):
        return
    rows = [(w.bettor, w.fighter, f"{w.stake:,}", "" if w.received is None else f"{w.received:,}") for w in bets]
    if bets[0].received is not None:
        gain = sum(bet.stake - (bet.received or 0) for bet in bets)
        rows.append(("The bank", "", "", f"{'gains' if gain > 0 else 'loses'} {abs(gain):,}" if gain else "no change"))
    yield InfoSheet("Bets", tuple(rows), ("Who", "On", "Staked", "Returned" if bets[0].returned else "Received"))


def _secret_sheet(state: QuestInProgress) -> InfoSheet:
    """Show the handbook's cache to the buyers of the secret, who know it until it is opened (Q6.4)."""
    cache = state.layout.caches[state.game.secret_cache]
    buyers = tuple(seat for seat in range(len(state.heroes)) if state.game.heroes[seat].knows_secret)
    star = Token(state.layout.cells[cache], "★", "The Goose's secret: the handbook is in this cache.", _GOLD)
    rows = (("The handbook is at", f"{state.place(cache)} ★"),)
    return InfoSheet("The Goose's secret", rows, hidden=True, known_to=buyers, tokens=(star,))


def _sheets(state: QuestInProgress) -> Iterator[InfoSheet]:
    """Yield the sheets. Those that are there only for a while come first, where nobody has to scroll to them."""
    game, quest = state.game, state.layout.quest
    yield from bets_sheets(state)
    if game.secret_cache != NOWHERE:
        yield _secret_sheet(state)
    yield from (_hero_sheet(state, seat) for seat in range(len(state.heroes)))
    if state.opponent:
        yield InfoSheet(state.opponent, (("Tears", str(game.heroes[OPPONENT].tears)),), side=OPPONENT)
    yield deck_sheet("Cache deck", game.cards, [card.name for card in quest.cards])
    yield deck_sheet("Opponents", game.opponents, [card.name for card in quest.opponents])
