"""This module holds a battle while a script or a person plays it."""

from dataclasses import dataclass, field, replace

from engine.abilities.program import Program
from engine.common.actions import amount_of, kind_of, target_of
from engine.common.log import LogEntry
from engine.runtime.records import clone
from engine.skirmish.board import Board
from engine.skirmish.components import Profile, Recruit, Skirmish
from engine.skirmish.events import Event
from engine.skirmish.rules.effects import unit_on
from engine.skirmish.rules.magic import card_at_work
from engine.skirmish.rules.reach import ways_of
from engine.skirmish.rules.turn import apply
from engine.skirmish.state import NOBODY, Act, Game, Wait
from workbench.games.skirmish.play.bonuses import Bonus, bonuses_around, bonuses_of_artifact, bonuses_of_spell
from workbench.model.design import Design
from workbench.model.language.voice import Voice, voice_of


@dataclass(frozen=True)
class LoggedEvent:
    """A `LoggedEvent` is an entry of the engine's log, with what is needed to tell it."""

    entry: LogEntry
    #: For a shot, its own dice.
    dice: tuple[int, ...]
    #: Those that the figures in its action had before it.
    bonuses: tuple[Bonus, ...]


@dataclass
class BattleInProgress:
    """A `BattleInProgress` is the engine's game, with the figures' names and the current line's events."""

    design: Design
    skirmish: Skirmish
    recruits: list[Recruit]
    board: Board
    program: Program
    game: Game
    #: A move takes several actions. These are its dice so far, the figure selected, and those left behind.
    move_dice: tuple[int, ...] = ()
    selected: int = NOBODY
    left_behind: tuple[int, ...] = ()
    #: What spells and artifacts now add to figures.
    lasting: tuple[Bonus, ...] = ()
    #: The engine's actions since the set-up.
    actions: list[int] = field(default_factory=list)
    #: What the current line has brought about, and the cells that its move passed over.
    events: list[LoggedEvent] = field(default_factory=list)
    path: tuple[int, ...] = ()

    def copy(self) -> "BattleInProgress":
        """Return a copy that can be played on without changing this one."""
        return replace(self, game=clone(self.game), actions=self.actions.copy(), events=self.events.copy())

    @property
    def say(self) -> Voice:
        """This is the voice in which the battle is told."""
        return voice_of(self.design)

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
        return unit_on(self.game, cell)

    def bonuses(self, figure: int) -> list[Bonus]:
        """List all that changes a figure's traits now."""
        around = bonuses_around(self.skirmish, self.recruits, self.game, self.board, figure, self.say)
        return [*(each for each in self.lasting if each.figure == figure), *around]

    def begin_line(self) -> None:
        """Forget the last line's events and its path."""
        self.events, self.path = [], ()

    def act(self, action: int) -> None:
        """Apply a legal action, and take down its log."""
        game = self.game
        if kind_of(action) == Act.MOVE and game.wait != Wait.PLACE:
            self.path = ways_of(game, self.board)[target_of(action)].path
        bonuses = tuple(bonus for figure in self._figures_in(action) for bonus in self.bonuses(figure))
        self.lasting += self._bonuses_given_by(action)
        apply(game, self.board, self.program, action)
        self.actions.append(action)
        self.take_down_log(bonuses)

    def _figures_in(self, action: int) -> list[int]:
        """List the figures whose traits an action's rolls depend on."""
        act, target, other = kind_of(action), target_of(action), amount_of(action)
        if act == Act.FIGHT:
            return [member for each in (other, target) for member in self.unit_on(self.game.figures[each].cell)]
        return [other, target] if act == Act.SHOOT else [target] * (act in (Act.SELECT, Act.HEAL, Act.CAST, Act.PICK))

    def _bonuses_given_by(self, action: int) -> tuple[Bonus, ...]:
        game, act, target = self.game, kind_of(action), target_of(action)
        if act in (Act.CAST, Act.PICK):
            card = amount_of(action) if act == Act.CAST else card_at_work(game)
            return tuple(bonuses_of_spell(self.skirmish, game, card, target, self.say))
        return tuple(bonuses_of_artifact(self.skirmish, game.artifact, target, self.say)) if act == Act.GIVE else ()

    def take_down_log(self, bonuses: tuple[Bonus, ...] = ()) -> None:
        """Add the engine's latest log to the current line's events."""
        game = self.game
        entries = game.log.entries[: game.log.count]
        counts = [entry.b if entry.event in (Event.SHOT, Event.CAUGHT) else 0 for entry in entries]
        first = game.dice.rolled_count - sum(counts)  # shots are the last dice of any action
        for entry, count in zip(entries, counts, strict=True):
            self.events.append(LoggedEvent(replace(entry), tuple(game.dice.rolled[first : first + count]), bonuses))
            first += count
            if entry.event == Event.TURN_BEGAN:
                self.lasting = tuple(each for each in self.lasting if each.caster != entry.who)

    def find_all(self, *events: int) -> list[LogEntry]:
        """List the current line's entries of these kinds."""
        return [logged.entry for logged in self.events if logged.entry.event in events]
