"""This module declares what a game offers to scripts, replays and play by hand."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from typing import Protocol, Self, cast

from engine.common.decks import Deck
from engine.common.grid import Cell, Map
from workbench.files.script_text import Line
from workbench.model.design import Design, Game
from workbench.model.overlay import Overlay, Token

#: `Position.actor` while a figure that belongs to no player acts. A bot always plays it.
NEUTRAL = -1


@dataclass(frozen=True)
class Sentence:
    """A `Sentence` narrates one event, and names the clause of the rules behind it."""

    text: str
    clause: str


@dataclass(frozen=True)
class Happened:
    """`Happened` tells what one line of a script brought about."""

    #: The line with every die and card spelled out.
    text: str
    sentences: tuple[Sentence, ...] = ()
    #: `text` includes the line before it, as a move includes its roll.
    joins: bool = False
    #: What a saved game has in its place, if the line is needed only to resume in the middle of a turn.
    saved_as: str | None = None
    #: A few words, if this is one of the game's big moments.
    moment: str = ""
    begins_turn: bool = False
    #: This is set only by a game whose turns have phases.
    begins_phase: bool = False


@dataclass(frozen=True)
class Choice:
    """A `Choice` is something that the player to act may do: a button, or with `cells` a click on the board."""

    label: str
    #: A line of script. With `amounts`, put the number in place of its last `{n}`.
    line: str
    #: A heading for related buttons, such as "Buy".
    group: str = ""
    #: All the cells that stand for it. A click on a cell that several choices share asks which is meant.
    cells: tuple[Cell, ...] = ()
    path: tuple[Cell, ...] = ()
    amounts: range | None = None
    #: What its dice are, if it rolls any; they may then be dictated.
    dice: str = ""
    #: What is picked up before its cell is clicked, such as a card. All the choices that share it are one button.
    using: str = ""


@dataclass(frozen=True)
class InfoSheet:
    """An `InfoSheet` is a small table beside the board, such as what a player owns or the order of a deck."""

    title: str
    rows: tuple[tuple[str, ...], ...]
    columns: tuple[str, ...] = ()
    #: The player whose sheet it is.
    side: int | None = None
    #: No player may see it, but for those that it is `known_to`.
    hidden: bool = False
    known_to: tuple[int, ...] = ()
    #: What it adds to the board, for whoever sees it.
    tokens: tuple[Token, ...] = ()

    def is_open_to(self, players: Collection[int]) -> bool:
        """Return whether any of these players may see the sheet."""
        return not self.hidden or any(player in self.known_to for player in players)


def deck_sheet(title: str, deck: Deck, names: Sequence[str]) -> InfoSheet:
    """Return a hidden sheet that lists a deck's cards from the top."""
    order = ", ".join(names[card] for card in deck.cards[: deck.size])
    return InfoSheet(title, (("From the top", order or "empty"),), hidden=True)


@dataclass(frozen=True)
class Scene:
    """A `Scene` is all that is shown of a position: the maps, what stands on them, and the sheets."""

    #: The line above the board, such as "Round 3: Finn's turn".
    heading: str
    maps: tuple[Map, ...]
    overlay: Overlay
    sheets: tuple[InfoSheet, ...]
    #: What the player to act has to decide, if the last event does not make that plain.
    question: str = ""


class Position(Protocol):
    """A `Position` is a game in progress. A game gets most of this from `workbench.play.engine_position`."""

    @property
    def players(self) -> tuple[str, ...]:
        """These are the players' names, by seat."""

    @property
    def round(self) -> int:
        """This is the round that is being played."""

    @property
    def actor(self) -> int | None:
        """This is the player who decides next, NEUTRAL, or None once the game is over."""

    @property
    def winner(self) -> int | None:
        """This is the seat that has won, or None."""

    @property
    def actions(self) -> Sequence[int]:
        """These are the engine's actions since the set-up."""

    def copy(self) -> Self:
        """Return a position that can be played on without changing this one."""

    def perform(self, line: Line) -> Happened:
        """Carry out an action or an `expect` line. After a LineError, this position must not be used again."""

    def unwritten_lines(self) -> list[str]:
        """Return the lines that follow by themselves if a script ends here, with their luck from the seed."""

    def perform_for_bot(self, bots: Sequence[str]) -> Happened:
        """Carry out the next decision as the actor's bot would. `bots` has a name for each player."""

    def choices(self) -> list[Choice]:
        """Return all that the player to act may do."""

    def scene(self) -> Scene:
        """Return what to show of this position."""

    def summary(self) -> dict[str, object]:
        """Return the position as plain data, under the keys of `workbench replay --json`."""

    def summary_for(self, seat: int) -> dict[str, object]:
        """Return as much of `summary` as one player may see."""

    def wins(self, bots: Sequence[str], seed: int, first: int, count: int) -> list[int]:
        """Count each player's wins in games played on from here, with all that is hidden shuffled anew each time."""


@dataclass(frozen=True)
class ScriptLanguage:
    """A `ScriptLanguage` is how one game's scripts set a position up. The position reads the lines after that."""

    #: The first words of the game's own set-up lines, besides `first`.
    set_up_words: tuple[str, ...]
    #: Takes the design, those lines with any `first` line, the seed and the game's number. Returns what they begin,
    #: and how it began, whose `text` has any set-up lines that were left to the seed.
    #: It raises LineError within `blaming(line)`.
    set_up: Callable[[Design, Sequence[Line], int, int], tuple[Position, Happened]]
    #: The set-up lines of a game of a run, by seed and number.
    opening: Callable[[Design, int, int], list[str]]
    #: Rules that the set-up lines stand for, so that a saved game needs no `set` for them.
    set_up_rules: tuple[str, ...]
    #: The script language in a few lines of Markdown, shown beside the editor.
    help: str


class HasScripts(Protocol):
    """A game implements this to declare how its scripts begin and go on."""

    def script_language(self) -> ScriptLanguage:
        """Return how this game's scripts begin and go on."""


def script_language_of(game: Game) -> ScriptLanguage:
    """Ask a game how its scripts begin and go on."""
    return cast(HasScripts, game).script_language()
