"""This module holds a battle while a script or a person plays it."""

from dataclasses import dataclass, field, replace

from engine.common.actions import kind_of, target_of
from engine.common.log import LogEntry
from engine.runtime.records import clone
from engine.skirmish.board import Board
from engine.skirmish.components import Profile, Recruit, Skirmish
from engine.skirmish.rules.effects import first_on
from engine.skirmish.rules.reach import ways_of
from engine.skirmish.rules.turn import apply
from engine.skirmish.state import NOBODY, Act, Game, Wait
from workbench.model.design import Design


@dataclass(frozen=True)
class LoggedEvent:
    """A `LoggedEvent` is an entry of the engine's log, with the dice that its action rolled."""

    entry: LogEntry
    dice: tuple[int, ...]


@dataclass
class BattleInProgress:
    """A `BattleInProgress` is the engine's game, with the figures' names and the current line's events."""

    design: Design
    skirmish: Skirmish
    recruits: list[Recruit]
    board: Board
    game: Game
    #: A move takes several actions. These are its dice so far, the figure selected, and those left behind.
    move_dice: tuple[int, ...] = ()
    selected: int = NOBODY
    left_behind: tuple[int, ...] = ()
    #: What the current line has brought about, and the cells that its move passed over.
    events: list[LoggedEvent] = field(default_factory=list)
    path: tuple[int, ...] = ()

    def copy(self) -> "BattleInProgress":
        """Return a copy that can be played on without changing this one."""
        return replace(self, game=clone(self.game), events=self.events.copy())

    def army(self, side: int) -> str:
        """Return the name of a side's army."""
        return self.skirmish.armies[side].name

    def name(self, figure: int) -> str:
        """Return a figure's name, such as `Orc2`."""
        return self.recruits[figure].name

    def profile(self, figure: int) -> Profile:
        """Return a figure's kind, with its numbers as the army list gives them."""
        return self.skirmish.profiles[self.recruits[figure].profile]

    def cell(self, number: int) -> str:
        """Name a cell as a script does, such as `C7`."""
        return str(self.skirmish.cell(number))

    def place(self, number: int) -> str:
        """Name a cell for a reader, with the designer's own name if it has one."""
        own = self.design.name_at(self.skirmish.cell(number))
        return f"{own} ({self.cell(number)})" if own else self.cell(number)

    def unit_on(self, cell: int) -> list[int]:
        """List the figures that stand on a cell."""
        members = [first_on(self.game, cell)]
        while members[-1] != NOBODY:
            members.append(self.game.figures[members[-1]].next)
        return members[:-1]

    def begin_line(self) -> None:
        """Forget the last line's events and its path."""
        self.events, self.path = [], ()

    def act(self, action: int) -> None:
        """Apply a legal action, and take down its log."""
        game = self.game
        if kind_of(action) == Act.MOVE and game.wait != Wait.PLACE:
            self.path = ways_of(game, self.board)[target_of(action)].path
        apply(game, self.board, action)
        self.take_down_log()

    def take_down_log(self) -> None:
        """Add the engine's latest log to the current line's events."""
        game = self.game
        dice = tuple(game.dice.rolled[: game.dice.rolled_count])
        self.events += [LoggedEvent(replace(entry), dice) for entry in game.log.entries[: game.log.count]]

    def find_all(self, *events: int) -> list[LogEntry]:
        """List the current line's entries of these kinds."""
        return [logged.entry for logged in self.events if logged.entry.event in events]
