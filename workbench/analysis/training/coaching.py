"""This module trains a design's bots once, however many pieces of work ask for them, and resumes a stopped training."""

import threading
from collections.abc import Sequence
from typing import Protocol

from cachetools import LRUCache

from workbench.analysis.training import shelf
from workbench.analysis.training.result import Training
from workbench.analysis.training.sparring import Played, Sparring
from workbench.analysis.training.syllabus import syllabus_of
from workbench.model.design import Design
from workbench.model.errors import InputError
from workbench.model.made_bots import TRAINED

#: The share of each game's budget that a training spends.
EFFORT = 1.0
STAGE = "Training the bots"
_LOOK_SECONDS = 0.1


class Gym(Protocol):
    """A `Gym` plays a training's games, and shows its progress. A `Runner` is one."""

    stage: str
    played: int

    def plan(self, games: int) -> None:
        """Add to the games that the progress bar expects."""

    def play_errands(self, design: Design, errands: Sequence[Sparring]) -> list[Played]:
        """Do the errands, or raise if the work was cancelled."""


class _Course:
    """A `_Course` is one design's training, finished or not. Whoever holds its lock plays its next tables."""

    def __init__(self, key: str, effort: float) -> None:
        self.key, self._effort = key, effort
        self.lock = threading.Lock()
        self.result: Training | None = None
        self.games = self.games_left = 0
        self._tables: list[Sparring] | None = None

    def advance(self, gym: Gym, design: Design) -> None:
        """Play one round of tables. If that is cancelled, the next call plays the same round."""
        if self._tables is None:
            from workbench.analysis.training.league import League  # Its library is slow to load.

            self._league = League(syllabus_of(design), self._effort)
            self._rounds = self._league.train()
            self._tables = next(self._rounds)
        results = gym.play_errands(design, self._tables)
        self._tables = None  # An interrupt inside the search ends it, and then it starts again.
        try:
            self._tables = self._rounds.send(results)
            self.games, self.games_left = self._league.games, self._league.games_left
        except StopIteration as end:
            self.result, self.games, self.games_left = end.value, end.value.games, 0
            shelf.put_away(self.key, end.value)


_courses: LRUCache[str, _Course] = LRUCache(32)
_finding = threading.Lock()


def can_learn(design: Design) -> bool:
    """Tell whether a design's game has a trained bot."""
    return any(bot.name == TRAINED for bot in design.game.bots)


def finished_training(design: Design, effort: float | None = None) -> Training | None:
    """Return a design's training if it is at hand, without playing a game."""
    key = shelf.key_of(design, effort or EFFORT)
    with _finding:
        course = _courses.get(key)
    return (course and course.result) or shelf.take_down(key)


def train_in(gym: Gym, design: Design, effort: float | None = None) -> Training:
    """Return a design's training, and first play as much of it as is missing."""
    if not can_learn(design):
        raise InputError(f"{design.game.title} has no bot that learns.")
    design.require_playable()
    if finished := finished_training(design, effort):
        return finished
    key = shelf.key_of(design, effort or EFFORT)
    with _finding:
        course = _courses.setdefault(key, _Course(key, effort or EFFORT))
    stage, gym.stage = gym.stage, STAGE
    before, planned = gym.played, 0
    try:
        while course.result is None:
            if course.lock.acquire(timeout=_LOOK_SECONDS):
                try:
                    if course.result is None:
                        course.advance(gym, design)
                finally:
                    course.lock.release()
            else:
                gym.play_errands(design, [])  # It raises if this work was cancelled.
            # The bar also counts what was played before a stop, and what other work plays meanwhile.
            gym.played = max(gym.played, before + course.games)
            gym.plan(course.games + course.games_left - planned)
            planned = course.games + course.games_left
        return course.result
    finally:
        gym.plan(gym.played - before - planned)
        gym.stage = stage
