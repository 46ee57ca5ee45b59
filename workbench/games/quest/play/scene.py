"""This module shows a quest in progress, as tokens and arrows on the maps and sheets beside them."""

from collections.abc import Iterator
from itertools import pairwise

from engine.quest.events import Event
from engine.quest.layout import NOWHERE
from engine.quest.numbering import FIRST_CARD
from engine.quest.state import Phase
from workbench.games.quest.design.spots import cells_of
from workbench.games.quest.play.choices import question
from workbench.games.quest.play.hero_sheets import hero_sheet, opponent_sheet
from workbench.games.quest.play.in_progress import QuestInProgress
from workbench.model.overlay import Arrow, Overlay, Shade, Token
from workbench.play.position import InfoSheet, Scene, deck_sheet

#: The colour of a token that is nobody's piece.
_GOLD = 6
#: After these, the heroes of a shot no longer stand where it was fired.
_DISPLACING = (Event.KNOCKED_OUT, Event.FIGHT_WON, Event.SENT)


def scene_of(state: QuestInProgress) -> Scene:
    """Show the maps as the last line left them, or only the arena during a fight."""
    game, layout, say = state.game, state.layout, state.naming.say
    maps = layout.maps[-1:] if state.in_arena else layout.quest.maps
    seats = game.fight.fighters if state.in_arena else range(len(state.heroes))
    shown = {grid.name for grid in maps}
    arrows = tuple(arrow for arrow in _arrows(state) if {arrow.start.map, arrow.end.map} <= shown)
    emptied = [] if state.in_arena else [spot for cache, spot in enumerate(layout.caches) if not game.cache_full[cache]]
    shades = {layout.cells[spot]: Shade("∅", say("This cache is empty.")) for spot in emptied}
    overlay = Overlay(shades=shades, arrows=arrows, tokens=tuple(_token(state, seat) for seat in seats))
    return Scene(_heading(state), maps, overlay, tuple(_sheets(state)), question(state))


def _heading(state: QuestInProgress) -> str:
    game, say = state.game, state.naming.say
    if game.phase == Phase.OVER and game.winner >= 0:
        return say("{who} wins in round {round}", who=state.title(game.winner), round=game.round)
    if game.phase == Phase.OVER:
        return say("Unfinished")
    if not state.in_arena and game.phase != Phase.BETTING:
        return say("Round {round}: {who}'s turn", round=game.round, who=state.title(game.seat))
    who, other = map(state.title, game.fight.fighters)
    if state.in_arena:
        return say("Arena: {who} against {other}, round {round}", who=who, other=other, round=game.fight.round)
    return say("Bets: {who} against {other}", who=who, other=other)


def _token(state: QuestInProgress, seat: int) -> Token:
    game, say, hero, name = state.game, state.naming.say, state.game.heroes[seat], state.title(seat)
    cells = cells_of(state.layout, hero.at)
    sought = {goal.subject for goal in state.layout.quest.goals if goal.kind == "bring"} | {"handbook"}
    items = enumerate(() if state.in_arena else state.layout.quest.items)
    carried = [
        state.naming.goods(item, hero.items[item]) for item, kind in items if kind.id in sought and hero.items[item]
    ]
    notes = [say("{count:tears}", count=hero.tears)] * state.naming.in_play.tears + [say("wanted")] * hero.wanted
    notes += [say("has {item}", item=say.listed(carried))] if carried else []
    tip = f"{name}: {', '.join(notes)}" if notes else name
    active = seat == game.actor and game.phase != Phase.OVER
    cell = cells[seat * len(cells) // len(state.heroes) % len(cells)]  # Heroes in one place stand apart.
    return Token(cell, name.upper()[:2], tip, seat, hero.wanted, "★" * bool(carried), active)


def _arrows(state: QuestInProgress) -> Iterator[Arrow]:
    """Yield arrows for the way that the last line took, and for its attack."""
    cells, say, reached = state.layout.cells, state.naming.say, dict[int, int]()
    for entry in state.events:
        if entry.event == Event.WALKED:
            yield from (Arrow(cells[a], cells[b], style="step") for a, b in pairwise(state.path_of(entry)))
            reached[entry.who] = entry.b
        elif entry.event == Event.RODE:
            yield Arrow(cells[entry.a], cells[entry.b], say("train"))
        elif entry.event in (Event.PORTAL_CARD, Event.FOLLOWED_LINK, Event.CAME_BACK, Event.SENT):
            landing = entry.a if entry.event in (Event.CAME_BACK, Event.SENT) else entry.b
            if reached.get(entry.who, landing) != landing:
                yield Arrow(cells[reached[entry.who]], cells[landing], style="dashed")
            reached[entry.who] = landing
        elif entry.event == Event.SWAPPED and entry.b != entry.c:
            yield Arrow(cells[entry.c], cells[entry.b], "⇄", "dashed")
        elif entry.event in (Event.HIT, Event.MISSED) and not state.find(
            Event.KNOCKED_OUT, Event.FIGHT_WON, Event.SENT
        ):
            start, end = (cells[state.game.heroes[seat].at] for seat in (entry.who, entry.a))
            yield Arrow(start, end, f"−{entry.c}" if entry.event == Event.HIT else say("miss"), "dashed")


def bets_sheets(state: QuestInProgress) -> Iterator[InfoSheet]:
    """Yield the ledger of the latest fight, if anybody has bet on it."""
    if not (bets := state.bets):
        return
    say = state.naming.say
    rows = [(w.bettor, w.fighter, f"{w.stake:,}", "" if w.received is None else f"{w.received:,}") for w in bets]
    if bets[0].received is not None:
        gain = sum(bet.stake - (bet.received or 0) for bet in bets)
        change = say("gains {count}", count=f"{gain:,}") if gain > 0 else say("loses {count}", count=f"{-gain:,}")
        rows.append((say("The bank"), "", "", change if gain else say("no change")))
    last = say("Returned") if bets[0].returned else say("Received")
    yield InfoSheet(say("Bets"), tuple(rows), (say("Who"), say.meaning("a bet on", "On"), say("Staked"), last))


def _secret_sheet(state: QuestInProgress) -> InfoSheet:
    """Show the handbook's cache to the buyers of the secret, who know it until it is opened (Q6.4)."""
    say, cache = state.naming.say, state.layout.caches[state.game.secret_cache]
    buyers = tuple(seat for seat in range(len(state.heroes)) if state.game.heroes[seat].knows_secret)
    star = Token(state.layout.cells[cache], "★", say("The {goose}'s secret: the {handbook} is in this cache."), _GOLD)
    rows = ((say("The {handbook} is at"), f"{state.naming.place(cache)} ★"),)
    return InfoSheet(say("The {goose}'s secret"), rows, hidden=True, known_to=buyers, tokens=(star,))


def _sheets(state: QuestInProgress) -> Iterator[InfoSheet]:
    """Yield the sheets. Those that are there only for a while come first, where nobody has to scroll to them."""
    game, quest, naming, say = state.game, state.layout.quest, state.naming, state.naming.say
    yield from bets_sheets(state)
    if game.secret_cache != NOWHERE:
        yield _secret_sheet(state)
    yield from (hero_sheet(state, seat) for seat in range(len(state.heroes)))
    if state.opponent:
        yield opponent_sheet(state)
    if state.layout.caches:
        names = [naming.title(FIRST_CARD + card) for card in range(len(quest.cards))]
        yield deck_sheet(say("Cache deck"), game.cards, names)
    if naming.in_play.opponents:
        yield deck_sheet(say("Opponents"), game.opponents, [say.name(card.name) for card in quest.opponents])
