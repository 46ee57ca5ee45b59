"""A table at which tests play the uncompiled engine, with every die and card dictated."""

import tomllib
from dataclasses import replace
from functools import cache

from engine.common.actions import action_of, target_of
from engine.common.decks import NO_CARD, stack
from engine.common.grid import MAIN, Map
from engine.quest.layout import NOWHERE, Layout
from engine.quest.movement.moves import board_of
from engine.quest.numbering import FIRST_HERO, NO_ITEM, TEAR, item_number
from engine.quest.rules import legality, turn
from engine.quest.rules.possessions import add_items, arm_for_arena
from engine.quest.rules.setup import deal, new_game, seat_hero
from engine.quest.state import NOBODY, OPPONENT, Act, Phase
from engine.quest.words import program_of
from tests.designs import TINY_GRID
from tests.engine.clauses import ClauseTable, kind_named
from workbench.files.designs.reading import design_from_data
from workbench.games.quest.design.parts import quest_of
from workbench.games.quest.vocabulary import VOCABULARY, quest_names
from workbench.model.sentences.parsing import parse_all
from workbench.model.sentences.words import Scope

# Caches on C3 and G3, a city on B6 C6 B7 and another on D7, the shop from G6 to H7, the jail on E8.
TOWN = """
    1.......2
    .........
    ..x...x..
    .........
    .........
    .CC...$$.
    .C.C..$$.
    ....J....
    4.......3
"""
MAY_IDLE = {"turn.must_act": False}
WIN, LOSE = (6, 1), (1, 6)  # the dice of a contest, as the acting hero sees it


@cache
def _design(things, grid):
    data = {"format": 2, "game": "quest", "maps": {"main": {"grid": grid}}} | tomllib.loads(things)
    design = design_from_data(data, "test.toml")
    assert not design.parts.flaws, design.parts.flaws
    return design


def quest_on(maps, rules=None, things="", **parts):
    """A quest with the standard things, and those in `things`, which is TOML. `parts` replace whole fields."""
    design = _design(things, "\n".join(maps[0].rows) if things else TINY_GRID)
    return replace(quest_of(design.with_rules(rules or {})), maps=tuple(maps), **parts)


STANDARD = quest_of(_design("", TINY_GRID))
HANDBOOK = STANDARD.cards[0]


def event_card(name, does, copies=1):
    scope = Scope(VOCABULARY, "card", quest_names(STANDARD.items, (), {}, str))
    return replace(STANDARD.cards[-1], name=name, does=tuple(parse_all([does], scope)), copies=copies)


def _main_map(grid, needs):
    """A test paints only what it is about. What else a game needs is added below, behind a wall."""
    rows = grid.split()
    missing = [symbol for symbol in needs if symbol not in grid]
    if missing:
        rows += [symbol.ljust(len(rows[0]), "#") for symbol in ["#", *missing]]
    return Map(MAIN, tuple(rows))


class Table(ClauseTable):
    """Sveta, Vova, Misha and Kolya have homes 1 to 4. Unless `rules` differ, each home is used and Sveta starts.

    The heroes of `things` are seated in their order.
    """

    legality, turn, Act = legality, turn, Act

    def __init__(self, grid=TOWN, rules=None, *, worlds=None, seed=0, number=0, needs="12$x", **parts):
        main = _main_map(grid, needs)
        players = sum(bool(main.cells(home)) for home in "123456")
        self.quest = quest_on(
            (main, *(Map(name, tuple(rows.split())) for name, rows in (worlds or {}).items())),
            {"game.players": players, "game.first": 1} | (rules or {}),
            **parts,
        )
        self.layout = Layout(self.quest)
        self.board = board_of(self.quest).plain
        self.program = program_of(self.layout).plain
        self.game = new_game(self.layout)
        self.game.deals_heroes = False
        for seat in range(min(self.game.rules.game_players, len(self.quest.heroes))):
            seat_hero(self.game, seat, FIRST_HERO + seat)
        deal(self.game, seed, number)
        self.heroes = [Player(self, seat) for seat in range(self.game.rules.game_players)]
        self.opponent = Player(self, OPPONENT)

    @property
    def tables(self):
        return self.board, self.program

    @property
    def legal(self):
        return legality.legal_actions(self.game, *self.tables)

    def why_not(self, action):
        return legality.why_not(self.game, *self.tables, action)

    def good(self, name):
        number = TEAR if name == "tear" else item_number(self.quest, name)
        assert number != NO_ITEM, f"there is no {name}"
        return number

    def spot(self, name):
        spot = self.layout.find(name)
        assert spot != NOWHERE, f"there is no {name}"
        return spot

    @property
    def actor(self):
        """Who decides next, or None when the game is over."""
        if self.game.phase == Phase.OVER:
            return None
        return self.opponent if self.game.actor == OPPONENT else self.heroes[self.game.actor]

    @property
    def winner(self):
        return None if self.game.winner == NOBODY else self.heroes[self.game.winner]

    @property
    def destinations(self):
        assert self.legal_kinds == {Act.MOVE}
        names = [self.layout.name(target_of(action)) for action in self.legal]
        assert len(names) == len(set(names))
        return set(names)

    @property
    def deck(self):
        """The names of the cache cards, from the top."""
        return [self.quest.cards[kind].name for kind in self.game.cards.cards[: self.game.cards.size]]

    @property
    def opponents(self):
        return [self.quest.opponents[kind].name for kind in self.game.opponents.cards[: self.game.opponents.size]]

    @property
    def stock(self):
        items = zip(self.quest.items, self.game.stock, strict=False)
        return {item.id: count for item, count in items if item.id != "handbook"}

    @property
    def full_caches(self):
        return {self.layout.name(spot) for cache, spot in enumerate(self.layout.caches) if self.game.cache_full[cache]}

    @property
    def hiding_place(self):
        cache = self.game.secret_cache
        return None if cache == NOWHERE else self.layout.name(self.layout.caches[cache])

    def stack_deck(self, names):
        stack(self.game.cards, [kind_named(self.quest.cards, name) for name in names])

    def do(self, act, target=0, amount=0, *, dice=(), card=None, portal_card=None, opponent=None, cache=None):
        """Apply an action if it is legal. It must roll just the dice given, and draw whatever is dictated."""
        game, action = self.game, action_of(act, target, amount)
        self.require_legal(action, action_of(act, target, min(amount, 1)) in self.legal)
        if card:
            kinds = [kind_named(self.quest.cards, name) for name in reversed([card] if isinstance(card, str) else card)]
            game.dictated_cards[: len(kinds)], game.dictated_card_count = kinds, len(kinds)
        if portal_card:
            game.dictated_portal_card = kind_named(self.quest.portal_cards, portal_card)
        if opponent:
            game.opponents.dictated = kind_named(self.quest.opponents, opponent)
        if cache:
            game.dictated_cache = self.layout.caches.index(self.spot(cache))
        self.apply(action, dice)
        assert game.cards.dictated == game.opponents.dictated == NO_CARD, "a dictated card was not drawn"
        assert game.dictated_card_count == 0, "a dictated card was not drawn"
        assert game.dictated_portal_card == game.dictated_cache == NOWHERE, "a dictated draw did not happen"

    def pass_bets(self):
        while self.game.phase == Phase.BETTING:
            self.do(Act.PASS)

    def idle_turns(self, count):
        """With MAY_IDLE: end so many turns, and return whose they were."""
        heroes = []
        for _ in range(count):
            heroes.append(self.actor)
            self.actor.end()
        return heroes


class Player:
    """One seat. Fields of the engine's Hero, such as `gems` and `wanted`, read as attributes."""

    def __init__(self, table, seat):
        self.table, self.seat, self._hero = table, seat, table.game.heroes[seat]

    def __repr__(self):
        return ("Sveta", "Vova", "Misha", "Kolya", "Olya", "Petya", "the opponent")[self.seat]

    def __getattr__(self, field):
        return getattr(self._hero, field)

    @property
    def at(self):
        return self.table.layout.name(self._hero.at)

    @property
    def items(self):
        """Ids in alphabetical order, the handbook among them."""
        held = zip(self.table.quest.items, self._hero.items, strict=False)
        return sorted(item.id for item, count in held for _ in range(count))

    def set(self, at=None, items="", **fields):
        """Arrange a position. Items come from outside the game, but the handbook leaves the deck."""
        if at:
            self._hero.at = self.table.spot(at)
            self._hero.shopped |= at == "shop"
        for item in items.split():
            if item == "handbook":
                self.table.stack_deck([name for name in self.table.deck if name != HANDBOOK.name])
            add_items(self.table.game, self.seat, self.table.good(item), 1)
        if self._hero.at >= self.table.layout.arena_start:
            arm_for_arena(self.table.game, self.seat)
        for field, value in fields.items():
            setattr(self._hero, field, value)
        return self

    def do(self, act, target=0, amount=0, **dictated):
        assert self.table.actor is self, f"{self.table.actor} is to act, not {self}"
        self.table.do(act, target, amount, **dictated)

    def roll(self, die):
        """Roll to walk, and return the legal destinations."""
        self.do(Act.ROLL, dice=[die])
        return self.table.destinations

    def board(self, die):
        """Take the train, and return the legal destinations."""
        self.do(Act.BOARD, dice=[die])
        return self.table.destinations

    def move(self, to, **dictated):
        self.do(Act.MOVE, self.table.spot(to), **dictated)

    def walk(self, to, die, **dictated):
        self.roll(die)
        self.move(to, **dictated)

    def ride(self, to, die):
        self.board(die)
        self.move(to)

    def shoot(self, other, *dice):
        self.do(Act.SHOOT, other.seat, dice=dice)

    def rob(self, other, *dice):
        self.do(Act.ROB, other.seat, dice=dice)

    def arrest(self, other, *dice):
        self.do(Act.ARREST, other.seat, dice=dice)

    def buy(self, item, count=1):
        self.do(Act.BUY, self.table.good(item), count)

    def sell(self, item, count=1):
        self.do(Act.SELL, self.table.good(item), count)

    def ask(self, cache=None):
        self.do(Act.ASK, cache=cache)

    def challenge(self, other):
        self.do(Act.DUEL, other.seat)

    def accept(self):
        self.do(Act.ACCEPT)

    def refuse(self):
        self.do(Act.REFUSE)

    def bet(self, gems, on):
        self.do(Act.BET, on.seat, gems)

    def use(self, item, *dice, **dictated):
        self.do(Act.USE, self.thing if item == "power" else self.table.good(item), dice=dice, **dictated)

    def choose(self, option, *dice, **dictated):
        self.do(Act.CHOOSE, option, dice=dice, **dictated)

    def pick(self, rival, *dice, **dictated):
        self.do(Act.PICK, rival.seat, dice=dice, **dictated)

    def start(self, *dice, **dictated):
        self.do(Act.START, dice=dice, **dictated)

    def end(self):
        self.do(Act.END)


def seated(grid=TOWN, rules=None, **parts):
    """A table, then Sveta and Vova."""
    table = Table(grid, rules, **parts)
    return table, *table.heroes[:2]
