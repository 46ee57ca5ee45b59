"""This module holds a quest while a script or a person plays it."""

from dataclasses import dataclass, field, replace

from engine.common.actions import kind_of
from engine.common.decks import NO_CARD
from engine.common.log import LogEntry
from engine.quest.board import Board
from engine.quest.components import ITEM_IDS
from engine.quest.events import Event
from engine.quest.layout import Layout
from engine.quest.rules.turn import apply
from engine.quest.rules.walking import movement_in_seat
from engine.quest.state import OPPONENT, Act, Game, Phase
from engine.runtime.records import clone
from workbench.games.quest.design.spots import spot_title
from workbench.games.quest.play.narration import Narrator
from workbench.model.design import Design
from workbench.play.position import Sentence


@dataclass(frozen=True)
class PlacedBet:
    """A `PlacedBet` is one row of a fight's ledger: who staked what on whom, and what came back."""

    bettor: str
    fighter: str
    stake: int
    #: None until the fight is over.
    received: int | None = None
    #: Whether the fight was void, so that what was received is only the stake.
    returned: bool = False


@dataclass
class QuestInProgress:
    """A `QuestInProgress` is the engine's game, with the heroes' names and the current line's events."""

    design: Design
    layout: Layout
    board: Board
    game: Game
    heroes: tuple[str, ...]
    #: The last roll to walk or ride, and the movement that it was walked with.
    roll: int = 0
    movement: int = 0
    #: The bets on the latest fight, kept until the next line that is no part of it.
    bets: tuple[PlacedBet, ...] = ()
    #: What the current line has brought about.
    events: list[LogEntry] = field(default_factory=list)
    sentences: list[Sentence] = field(default_factory=list)

    def copy(self) -> "QuestInProgress":
        """Return a copy that can be played on without changing this one."""
        return replace(self, game=clone(self.game), events=self.events.copy(), sentences=self.sentences.copy())

    @property
    def in_arena(self) -> bool:
        """This is true while a fight is on, after its bets are closed."""
        return self.game.phase in (Phase.FIGHT, Phase.FIGHT_WALK)

    @property
    def opponent(self) -> str:
        """This is the name of the War King's fighter while there is one, and otherwise empty."""
        card = self.game.fight.opponent_card
        fights = self.in_arena or self.game.phase == Phase.BETTING
        return self.layout.quest.opponents[card].name if fights and card != NO_CARD else ""

    def name(self, seat: int) -> str:
        """Return the name of the hero or opponent in a seat."""
        return self.opponent if seat == OPPONENT else self.heroes[seat]

    def place(self, spot: int) -> str:
        """Name a spot for a reader, with the designer's own name if it has one."""
        return spot_title(self.design, spot)

    def item_ids(self, seat: int) -> list[str]:
        """List what a hero holds, the handbook included, with an id for each copy."""
        counts = [*self.game.heroes[seat].items, int(self.game.holder == seat)]
        return [item for item, count in zip(ITEM_IDS, counts, strict=True) for _ in range(count)]

    def begin_line(self) -> None:
        """Forget the last line's events, and the bets of a fight that is over."""
        self.events, self.sentences = [], []
        if self.game.phase == Phase.TURN:
            self.bets = ()

    def act(self, action: int) -> None:
        """Apply a legal action, and take down its log."""
        opponent, game = self.opponent, self.game
        if kind_of(action) == Act.ROLL:
            self.movement = 0 if self.in_arena else movement_in_seat(game, game.seat)
        apply(game, self.board, action)
        if kind_of(action) in (Act.ROLL, Act.BOARD):
            self.roll = sum(game.dice.rolled[: self.board.dice if kind_of(action) == Act.ROLL else 1])
        self.take_down_log(opponent or self.opponent)

    def take_down_log(self, opponent: str = "") -> None:
        """Add the engine's latest log to the line's events, its sentences and the ledger of bets."""
        entries = self.game.log.entries[: self.game.log.count]
        void = any(entry.event == Event.FIGHT_VOID for entry in entries)
        narrator = Narrator(self.layout.quest, self.heroes, self.place, opponent, void)
        for entry in entries:
            self.events.append(replace(entry))
            if entry.event != Event.TURN_ENDED:
                self.sentences.append(Sentence(*narrator.tell(entry)))
            if entry.event == Event.FIGHT_CALLED:
                self.bets = ()
            elif entry.event == Event.BET:
                self.bets += (PlacedBet(narrator.name(entry.who), narrator.name(entry.a), entry.b),)
            elif entry.event == Event.BET_SETTLED:
                bettor = narrator.name(entry.who)
                self.bets = tuple(
                    replace(bet, received=entry.c, returned=void) if bet.bettor == bettor else bet for bet in self.bets
                )

    def find(self, *events: Event) -> LogEntry | None:
        """Return the current line's first entry of one of these kinds, or None."""
        return next((entry for entry in self.events if entry.event in events), None)
