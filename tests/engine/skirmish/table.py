"""A table at which tests play the uncompiled engine, with every die and card dictated."""

import re

from engine.common.actions import action_of, kind_of, target_of
from engine.common.decks import NO_CARD
from engine.common.grid import MAIN, Map, parse_cell
from engine.skirmish.abilities import Trait, program_of
from engine.skirmish.components import Army, Bonuses, Card, CellKind, Placement, Profile, Skirmish, muster
from engine.skirmish.events import Cause
from engine.skirmish.parameters import DEFAULTS
from engine.skirmish.rules import effects, legality, turn
from engine.skirmish.rules.setup import deal, new_game
from engine.skirmish.state import NOBODY, Act, Health, Phase, Wait
from engine.skirmish.surveying import board_of
from tests.engine.clauses import ClauseTable, kind_named
from workbench.games.skirmish.vocabulary import VOCABULARY
from workbench.model.sentences.parsing import parse_all
from workbench.model.sentences.words import Names, Scope

RED, BLUE = 0, 1
FIELD = " ".join(["." * 12] * 12)  # A1 to L12
LANE = "." * 16  # A1 to P1
PROFILES = (
    Profile("Orc", "warrior", 10),
    Profile("Goblin", "warrior", 4),
    Profile("Elf", "warrior", 10),
    Profile("Hero", "warrior", 30, melee=2),
    Profile("Knight", "warrior", 20, armour=2),
    Profile("Archer", "warrior", 12, dice=2, range=5),
    Profile("Sniper", "warrior", 15, dice=3, range=99),
    Profile("Cannon", "gun", 40, dice=3, range=10, hull=2, speed=2),
    Profile("Tower", "gun", 25, dice=1, range=10, melee=1, hull=1),
    Profile("Plane", "gun", 35, dice=1, range=3, hull=2, speed=4, flies=True),
    Profile("Rex", "dinosaur", 50, dice=2, range=3, melee=1, hull=2),
)


def does(kind, *texts):
    return tuple(parse_all(texts, Scope(VOCABULARY, kind, Names())))


def spell(name, text, copies=1):
    return Card(name, copies=copies, does=does("magic", text))


def artifact(name, *texts, copies=1, **bonuses):
    return Card(name, copies=copies, does=does("artifact", *texts), bonuses=Bonuses(**bonuses))


def warrior(name, *texts, cost=10, kind="warrior", **numbers):
    return Profile(name, kind, cost, does=does("figure", *texts), **numbers)


def terrain(symbol, **keys):
    return CellKind(symbol.lower(), symbol, symbol, **keys)


def _army(name, units, goals):
    found = (re.fullmatch(r"(.+?)(?:\*(\d+))?@(\w+)(?:\+(\d+))?", unit).groups() for unit in units.split())
    placed = (Placement(figure, at, int(count or 1), int(arrives or 0)) for figure, count, at, arrives in found)
    return Army(name, tuple(placed), tuple(goals))


def skirmish(red, blue, grid=FIELD, rules=None, *, magic=(), artifacts=(), figures=(), cells=(), goals=((), ())):
    """Armies are written as "Orc*2@A1 Rex@C4+3", where Rex arrives in round 3.

    Unless `rules` differ, Red starts and nobody has a starting card.
    """
    assert set(rules or {}) <= set(DEFAULTS)
    return Skirmish(
        Map(MAIN, tuple(grid.split())),
        DEFAULTS | {"game.first": 1, "magic.start_cards": 0} | (rules or {}),
        (*PROFILES, *figures),
        (_army("Red", red, goals[RED]), _army("Blue", blue, goals[BLUE])),
        tuple(magic),
        tuple(artifacts),
        tuple(cells),
    )


class Table(ClauseTable):
    """It takes the arguments of `skirmish`."""

    legality, turn, Act = legality, turn, Act

    def __init__(self, *arguments, number=0, **keywords):
        self.skirmish = skirmish(*arguments, **keywords)
        self.names = [recruit.name for recruit in muster(self.skirmish)]
        self.board = board_of(self.skirmish).plain
        self.program = program_of(self.skirmish).plain
        self.game = new_game(self.skirmish)
        deal(self.game, self.board, self.program, 0, number)

    @property
    def tables(self):
        return self.board, self.program

    def number(self, name):
        return self.names.index(name)

    def figure(self, name):
        return self.game.figures[self.number(name)]

    def cell(self, name):
        return self.skirmish.cell_number(parse_cell(name))

    def trait(self, trait, *names):
        """Such as [1, 0], for two figures' "armour"."""
        return [self.figure(name).traits[Trait[trait.upper()]] for name in names]

    def at(self, name):
        return str(self.skirmish.cell(self.figure(name).cell))

    def health(self, *names):
        """Such as "standing gone", for two figures."""
        return " ".join(Health(self.figure(name).health).name.lower() for name in names)

    def unit_on(self, cell):
        members, member = set(), effects.first_on(self.game, self.cell(cell))
        while member != NOBODY:
            members.add(self.names[member])
            member = self.game.figures[member].next
        return members

    def hand(self, side):
        held = zip(self.skirmish.magic, self.game.sides[side].hand, strict=False)
        return sorted(card.name for card, count in held for _ in range(count))

    @property
    def deck(self):
        """The names of the magic cards, from the top."""
        return [self.skirmish.magic[kind].name for kind in self.game.magic.cards[: self.game.magic.size]]

    @property
    def artifacts(self):
        deck = self.game.artifacts
        return [self.skirmish.artifacts[kind].name for kind in deck.cards[: deck.size]]

    @property
    def now(self):
        return self.game.side, Phase(self.game.phase)

    @property
    def result(self):
        """The winner, or None for a draw; and whether it was on points. Before the end, just None."""
        if self.game.wait != Wait.OVER:
            return None
        return None if self.game.winner == NOBODY else self.game.winner, self.game.on_points

    @property
    def destinations(self):
        names = [str(self.skirmish.cell(target_of(action))) for action in self.legal if kind_of(action) == Act.MOVE]
        assert len(names) == len(set(names))
        return set(names)

    @property
    def targets(self):
        return {self.names[target_of(action)] for action in self.legal if kind_of(action) == Act.SHOOT}

    def lay_wounded(self, name, wound, at=None):
        """Arrange a position."""
        effects.wound(self.game, self.number(name), Health[wound.upper()], Cause.FALL)
        self.figure(name).cell = self.cell(at or self.at(name))
        return self

    def do(self, act, target=0, amount=0, dice=()):
        """Apply an action if it is legal. It must roll just the dice given, and draw whatever is dictated."""
        game, action = self.game, action_of(act, target, amount)
        # Only one figure of a group is listed for these, though any may name it.
        by_unit = act in (Act.SELECT, Act.FIGHT, Act.CAST)
        self.require_legal(action, act in self.legal_kinds if by_unit else action in self.legal)
        self.apply(action, dice)
        assert game.magic.dictated == game.artifacts.dictated == NO_CARD, "a dictated card was not drawn"
        return self

    def pass_once(self):
        """Decline whatever is offered. A roll for a card or an artifact shows 1."""
        return self.end() if Act.END in self.legal_kinds else self.roll(1)

    def until(self, phase, side=RED):
        """Let both sides do nothing until this phase awaits a decision."""
        for _ in range(40):
            if self.now == (side, phase):
                return self
            self.pass_once()
        raise AssertionError(f"{phase.name} never awaited a decision")

    def next_turn(self):
        """Do nothing more in this turn."""
        side = self.game.side
        while self.game.side == side and self.result is None:
            self.pass_once()
        return self

    def end(self):
        return self.do(Act.END)

    def roll(self, die):
        return self.do(Act.ROLL, dice=[die])

    def draw(self, card=None):
        self.game.magic.dictated = kind_named(self.skirmish.magic, card) if card else NO_CARD
        return self.do(Act.DRAW)

    def conjure(self, *cards):
        """Roll for one or two cards in Red's magic phase, and draw these."""
        self.until(Phase.MAGIC).roll(6 if len(cards) == 2 else 3)
        for card in cards:
            self.draw(card)
        return self

    def cast(self, card, target, *dice):
        return self.do(Act.CAST, self.number(target), kind_named(self.skirmish.magic, card), dice)

    def pick(self, target, *dice):
        return self.do(Act.PICK, self.number(target), dice=dice)

    def heal(self, name, die):
        return self.do(Act.HEAL, self.number(name), dice=[die])

    def select(self, name, *dice):
        return self.do(Act.SELECT, self.number(name), dice=dice)

    def activate(self, name, die=None):
        """Go on to the figure's own phase, and make it the acting unit with this roll."""
        figure = self.figure(name)
        phase = (Phase.MANOEUVRE, Phase.GUNS, Phase.DINOSAURS)[figure.kind]
        self.until(phase, figure.side)
        if phase == Phase.MANOEUVRE:
            return self.roll(die).select(name)
        return self.select(name, *[die] * (phase == Phase.DINOSAURS))

    def aim(self, name):
        """Act with the figure's unit without moving it."""
        return self.activate(name, 1).move(self.at(name))

    def leave(self, name):
        return self.do(Act.LEAVE, self.number(name))

    def move(self, to, *dice):
        return self.do(Act.MOVE, self.cell(to), dice=dice)

    def fall(self, name):
        return self.do(Act.FALL, self.number(name))

    def shoot(self, shooter, target, *dice):
        return self.do(Act.SHOOT, self.number(target), self.number(shooter), dice)

    def fight(self, attacker, defender, *dice):
        """The dice are the attackers', the defenders', and then a losing warrior's."""
        self.until(Phase.MELEE, self.figure(attacker).side)
        return self.do(Act.FIGHT, self.number(defender), self.number(attacker), dice)

    def dig(self, die, card=None):
        self.until(Phase.ARTIFACT)
        self.game.artifacts.dictated = kind_named(self.skirmish.artifacts, card) if card else NO_CARD
        return self.roll(die)

    def give(self, name):
        return self.do(Act.GIVE, self.number(name))
