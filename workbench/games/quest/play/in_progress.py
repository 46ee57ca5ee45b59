"""This module holds a quest while a script or a person plays it."""

from dataclasses import dataclass, field, replace

from engine.abilities import sentences as rule_sentences
from engine.abilities.program import Program
from engine.common.actions import kind_of
from engine.common.decks import NO_CARD
from engine.common.log import LogEntry
from engine.quest.board import Board
from engine.quest.events import Event
from engine.quest.layout import NOWHERE, Layout
from engine.quest.movement.moves import NEEDS_CROSSING
from engine.quest.refusals import Refusal
from engine.quest.rules.legality import legal_actions, why_not
from engine.quest.rules.reach import Walker
from engine.quest.rules.turn import apply
from engine.quest.rules.walking import movement_in_seat
from engine.quest.state import OPPONENT, SEATS, Act, Game, Phase
from engine.runtime.records import clone
from workbench.games.quest.play.naming import Naming, naming_of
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
    program: Program
    game: Game
    heroes: tuple[str, ...]
    #: The dice of the last roll to walk or ride, and the movement that it was walked with.
    faces: tuple[int, ...] = ()
    movement: int = 0
    #: Whether nothing at all has happened since the turn began.
    is_turn_new: bool = False
    #: The bets on the latest fight, kept until the next line that is no part of it.
    bets: tuple[PlacedBet, ...] = ()
    #: The engine's actions since the set-up.
    actions: list[int] = field(default_factory=list)
    #: What the current line has brought about.
    events: list[LogEntry] = field(default_factory=list)
    sentences: list[Sentence] = field(default_factory=list)

    def copy(self) -> "QuestInProgress":
        """Return a copy that can be played on without changing this one."""
        events, sentences = self.events.copy(), self.sentences.copy()
        return replace(self, game=clone(self.game), actions=self.actions.copy(), events=events, sentences=sentences)

    @property
    def naming(self) -> Naming:
        """This names the design's things for its players."""
        return naming_of(self.design)

    @property
    def roll(self) -> int:
        """This is what the last roll to walk or ride came to."""
        return sum(self.faces)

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

    @property
    def sentence_at_work(self) -> rule_sentences.Sentence:
        """This is the sentence that waits for a decision."""
        now = self.game.queue.now
        return self.naming.things[now.thing].does[self.program.place[now.sentence]]

    def name(self, seat: int) -> str:
        """Return what scripts call the hero or opponent in a seat."""
        return self.opponent if seat == OPPONENT else self.heroes[seat]

    def title(self, seat: int) -> str:
        """Return what players call the hero or opponent in a seat."""
        return self.naming.say.name(self.name(seat))

    def item_ids(self, seat: int) -> list[str]:
        """List what a hero holds, with an id for each copy."""
        held = zip(self.layout.quest.items, self.game.heroes[seat].items, strict=False)
        return [item.id for item, count in held for _ in range(count)]

    def bearers(self, seat: int) -> list[int]:
        """List the things whose bonuses and sentences count for a seat now: its own card, and each kind of item."""
        hero = self.game.heroes[seat]
        items = () if self.in_arena and seat in self.game.fight.fighters else range(self.game.rules.item_count)
        return [hero.thing, *(item for item in items if hero.items[item])]

    def why_not(self, action: int) -> Refusal:
        """Return why an action is not legal."""
        return why_not(self.game, self.board, self.program, action)

    def legal_actions(self) -> list[int]:
        """Return every legal action."""
        return legal_actions(self.game, self.board, self.program)

    def path_of(self, walk: LogEntry) -> tuple[int, ...]:
        """Return the cells of the last walk, given its entry in the log."""
        return Walker(self.board, walk.a, self.movement).path(walk.b, walk.c, self.roll)

    def begin_line(self) -> None:
        """Forget the last line's events, and the bets of a fight that is over."""
        self.events, self.sentences = [], []
        if not self.in_arena and self.game.phase != Phase.BETTING:
            self.bets = ()

    def act(self, action: int) -> None:
        """Apply a legal action, and take down its log."""
        opponent, game, bearers = self.opponent, self.game, [self.bearers(seat) for seat in range(SEATS)]
        if kind_of(action) == Act.ROLL:
            self.movement = game.heroes[game.actor].movement if self.in_arena else movement_in_seat(game, game.seat)
        apply(game, self.board, self.program, action)
        self.actions.append(action)
        if kind_of(action) in (Act.ROLL, Act.BOARD):
            self.faces = tuple(game.dice.rolled[: game.dice.rolled_count])
        self.take_down_log(Narrator(self.naming, self.heroes, bearers, opponent or self.opponent))

    def take_down_log(self, narrator: Narrator) -> None:
        """Add the engine's latest log to the line's events, its sentences and the ledger of bets."""
        entries = self.game.log.entries[: self.game.log.count]
        self.is_turn_new = bool(entries) and entries[-1].event == Event.TURN_BEGAN
        for entry in entries:
            if entry.event == Event.FIGHT_VOID:
                narrator = replace(narrator, void=True)
            elif entry.event == Event.WALKED and entry.c & NEEDS_CROSSING:
                narrator = replace(narrator, crossed=self._blocked_kinds_on(self.path_of(entry)))
            self.events.append(replace(entry))
            text, clause = narrator.tell(entry)
            self.sentences += [Sentence(text, clause)] if text else []
            self._keep_ledger(entry, narrator)

    def _blocked_kinds_on(self, path: tuple[int, ...]) -> frozenset[str]:
        numbers = {self.board.kind[cell] for cell in path[1:]} - {NOWHERE}
        return frozenset(kind.id for number in numbers if (kind := self.layout.quest.cell_kinds[number]).blocked)

    def _keep_ledger(self, entry: LogEntry, narrator: Narrator) -> None:
        if entry.event == Event.FIGHT_CALLED:
            self.bets = ()
        elif entry.event == Event.BET:
            self.bets += (PlacedBet(narrator.name(entry.who), narrator.name(entry.a), entry.b),)
        elif entry.event == Event.BET_SETTLED:
            bettor = narrator.name(entry.who)
            self.bets = tuple(
                replace(bet, received=entry.c, returned=narrator.void) if bet.bettor == bettor else bet
                for bet in self.bets
            )

    def find(self, *events: Event) -> LogEntry | None:
        """Return the current line's first entry of one of these kinds, or None."""
        return next((entry for entry in self.events if entry.event in events), None)
