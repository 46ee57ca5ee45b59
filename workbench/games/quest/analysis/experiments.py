"""This module declares how the worth of the quest's items, heroes and cache cards is measured."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from engine.quest.components import CacheCard, Quest
from engine.quest.numbering import FIRST_CARD, FIRST_HERO, NO_THING
from engine.quest.simulator import QuestSimulator
from engine.quest.state import Gift
from engine.quest.things import Goal, HeroCard, ItemKind
from workbench.analysis.worth.experiments import Contrast, Experiment, Experiments, Pricing, Winners, seat_by_seat
from workbench.games.quest.analysis.syllabus import taught
from workbench.games.quest.design.in_play import InPlay
from workbench.games.quest.design.parts import quest_of, things_of
from workbench.model.design import Design
from workbench.model.made_bots import before_lessons, lessons_of

_GAMES = 10_000
#: No higher price is tried, unless heroes start with more gems.
_DEAREST = 100
_TRIES = 4

_STARTS_WITH = "A hero who starts with it, against one who does not."
_OFF_SALE = "The shop does not trade it in these games, so only what it does counts."
_ON_SALE = "It can be sold."
_FAIR = "The price at which a hero who pays for it wins as often as one who keeps the gems."
_FINDS = "A hero who finds it in their first cache, against one who finds that cache empty."


@dataclass(frozen=True)
class _Start:
    """A `_Start` is a setup in which one seat gets a `Gift`. With none, the design is played as it is."""

    seat: int = 0
    thing: int = NO_THING
    is_blank: bool = False
    gems: int = 0
    #: The id of an item that the shop neither sells nor buys.
    off_sale: str = ""

    def prepare(self, design: Design, bots: Sequence[str]) -> Winners:
        quest = quest_of(design)
        items = tuple(replace(item, price=None) if item.id == self.off_sale else item for item in quest.items)
        simulator = QuestSimulator(replace(quest, items=items), before_lessons(bots, design.game.default_bot))
        simulator = taught(simulator, [lessons_of(bot) for bot in bots])
        start = replace(simulator.start, gift=Gift(True, self.seat, self.thing, self.is_blank, self.gems))
        winner = simulator.columns.index("winner")
        return lambda seed, first, count: simulator.play(seed, first, count, start).rows[:, winner]


def experiments(design: Design) -> Experiments:
    """Declare an experiment for each item, hero and cache card."""
    in_play = InPlay(design)
    return Experiments((*_items(in_play), *_heroes(in_play.quest), *_cards(in_play)), _GAMES)


def _seats(quest: Quest) -> range:
    return range(int(quest.rules["game.players"]))


def _items(in_play: InPlay) -> Iterator[Experiment]:
    quest = in_play.quest
    for number, item in enumerate(quest.items):
        experiment = partial(Experiment, kind="items", id=item.id, name=item.name)
        if Goal("bring", 1, item.id) in quest.goals or item.id == "handbook":
            # A hero starts at home, and so would win at once.
            card = next((card for card in in_play.cards if card.item == item.id and in_play.caches), None)
            note = _FINDS if card else "It is what heroes set out to fetch, so nobody can be given it at the start."
            yield experiment(note=note, gain=_finding(quest, card) if card else None)
            continue
        # The crown's one use is to be sold, and a goal might be out of reach without the shop's stock.
        stays = item.id == "crown" or any(goal.kind == "bring" and goal.subject == item.id for goal in quest.goals)
        off_sale = "" if stays or item.price is None else item.id
        gain_at = partial(_buying, quest, number, off_sale)
        # A ticket's price is the fare, which every ride costs.
        is_priced = off_sale and in_play.shop and item.stock and item.id != "ticket"
        trade = "" if item.price is None or not in_play.shop else _ON_SALE if stays else _OFF_SALE
        yield experiment(
            note=f"{_STARTS_WITH} {trade}".strip(),
            gain=gain_at(0),
            pricing=_pricing(in_play, item, gain_at) if is_priced else None,
        )


def _pricing(in_play: InPlay, item: ItemKind, gain_at: partial[Contrast]) -> Pricing:
    highest = next(one.high for one in in_play.design.settable if one.name == f"items.{item.id}.price")
    most = min(max(_DEAREST, 4 * _least_gems(in_play.quest)), highest)
    return Pricing(gain_at=gain_at, coin="gem", meaning=_FAIR, most=most, tries=_TRIES, price=item.price)


def _least_gems(quest: Quest) -> int:
    usual = int(quest.rules["start.gems"])
    return min((usual if hero.gems is None else hero.gems for hero in quest.heroes), default=usual)


def _buying(quest: Quest, item: int, off_sale: str, price: int) -> Contrast:
    """Compare a hero who pays for the item with one who keeps the gems. Both get whatever they lack of the price."""
    lacking = max(price - _least_gems(quest), 0)
    return seat_by_seat(
        _seats(quest),
        lambda seat: _Start(seat, item, gems=lacking - price, off_sale=off_sale),
        lambda seat: _Start(seat if lacking else 0, gems=lacking, off_sale=off_sale),
    )


def _heroes(quest: Quest) -> Iterator[Experiment]:
    for number, hero in enumerate(quest.heroes, FIRST_HERO):
        experiment = partial(Experiment, kind="heroes", id=hero.id, name=hero.name)
        if hero == HeroCard(hero.id, hero.name):
            yield experiment(note="A hero with no power is the measure of the others.", gain=())
        else:
            gain = seat_by_seat(
                _seats(quest), partial(_Start, thing=number), partial(_Start, thing=number, is_blank=True)
            )
            yield experiment(note="This hero, against one with no power in the same seat.", gain=gain)


def _cards(in_play: InPlay) -> Iterator[Experiment]:
    for card_id, card in things_of(in_play.design, "cards").items():
        experiment = partial(Experiment, kind="cards", id=card_id, name=card.name)
        if in_play.caches and card.copies:
            yield experiment(note=_FINDS, gain=_finding(in_play.quest, card))
        else:
            yield experiment(note="Nobody can draw it.", gain=None)


def _finding(quest: Quest, card: CacheCard) -> Contrast:
    found = partial(_Start, thing=FIRST_CARD + quest.cards.index(card))
    return seat_by_seat(_seats(quest), found, partial(_Start, thing=FIRST_CARD, is_blank=True))
