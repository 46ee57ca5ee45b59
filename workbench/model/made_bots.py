"""This module declares the bots that no game has ready-made: those that training makes, and a designer's own."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import Any, Self

from workbench.model.design import Bot
from workbench.model.errors import InputError

TRAINED = "trained"
TRAINED_BOT = Bot(
    TRAINED,
    "An all-rounder that first learns this design by playing it against itself: what to buy, use, choose and attack, "
    "and when to change plan. That takes up to a minute, once for each design.",
)

#: The weights that differ from the default bot's, by name. A design that lacks one of them passes it over.
Lessons = Mapping[str, float]


class MadeBot(str):
    """A `MadeBot` is a bot's name that carries how the bot plays, so it goes wherever a name does.

    It equals its plain name. Whatever keeps bots apart by how they play asks `identities`.
    """


class OwnBot(MadeBot):
    """An `OwnBot` is a designer's function from a player's view and the legal actions to one of them."""

    decide: Callable[..., Any]

    def __new__(cls, name: str, decide: Callable[..., Any]) -> Self:
        """Give a name its function."""
        bot = super().__new__(cls, name)
        bot.decide = decide
        return bot

    def __getnewargs__(self) -> Any:
        return str(self), self.decide


class TaughtBot(MadeBot):
    """A `TaughtBot` is the game's default bot, with the weights that it has learnt."""

    lessons: Lessons

    def __new__(cls, name: str, lessons: Lessons | None = None) -> Self:
        """Give a name its lessons."""
        bot = super().__new__(cls, name)
        bot.lessons = dict(lessons or {})
        return bot


def is_untrained(bot: str) -> bool:
    """Tell whether this is only the name `trained`, which cannot play until training has given it its lessons."""
    return bot == TRAINED and not isinstance(bot, MadeBot)


def lessons_of(bot: str) -> Lessons:
    """Return what a bot has learnt, which is nothing for one whose temperament is fixed."""
    return bot.lessons if isinstance(bot, TaughtBot) else {}


def identities(bots: Sequence[str]) -> Hashable:
    """Return a key that is the same only for bots that have the same names and play alike."""
    return tuple((str(bot), type(bot), tuple(lessons_of(bot).items())) for bot in bots)


def before_lessons(bots: Sequence[str], default_bot: str) -> tuple[str, ...]:
    """Return the same seats as the engine knows them, with the default bot in place of each `MadeBot`."""
    if any(map(is_untrained, bots)):
        raise InputError("The trained bot has not learnt this design yet. Train it first.")
    return tuple(default_bot if isinstance(bot, MadeBot) else bot for bot in bots)
