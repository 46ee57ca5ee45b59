"""The games that the workbench knows. Each is a folder here whose `game` module defines `GAME`."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from workbench.games.interface import Game

GAME_NAMES = ("quest", "skirmish")


def game_named(name: str) -> "Game":
    """Import a game on first use, so that opening one never loads another."""
    game: Game = import_module(f"workbench.games.{name}.game").GAME
    return game
