"""This module finds what people use that bots do not, and the reverse, from the scripts of logged games.

Wherever a person decided, a bot is asked what it would have done in that very position. So both had the same chances.
"""

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass

from workbench.editing.declarations import kinds_of
from workbench.editing.things import things_of
from workbench.files.script_text import read_line
from workbench.model.design import Design
from workbench.model.playtests import Playtest
from workbench.model.run_settings import reseated, seat_bots
from workbench.model.text import folded
from workbench.play.position import Position
from workbench.play.processor_share import current_share
from workbench.play.replay import Replay

MOST_GAMES_READ = 20

#: One side is said to use a thing alone if it did so this often, and this many times as often as the other.
_TIMES = 4


@dataclass(frozen=True)
class Habit:
    """A `Habit` counts the turns in which people took an action, and those in which a bot would have."""

    #: As a script writes it, such as "buy canoe" or "ride".
    action: str
    people: int
    bots: int

    @property
    def only_people(self) -> bool:
        """This is true if people do it, and bots hardly ever would."""
        return self.people >= _TIMES * max(self.bots, 1)

    @property
    def only_bots(self) -> bool:
        """This is true if bots would do it, and people hardly ever do."""
        return self.bots >= _TIMES * max(self.people, 1)


@dataclass(frozen=True)
class Habits:
    """`Habits` lists each action that people took or bots would have, the most one-sided first."""

    games: int
    habits: tuple[Habit, ...]


def habits_in(
    played: Sequence[tuple[Design, Playtest]], bots: str | Sequence[str] | None, stopped: Callable[[], bool] = bool
) -> Habits:
    """Go through the first `MOST_GAMES_READ` playtests that have a script, or until the work is `stopped`."""
    people, theirs, games = Counter[str](), Counter[str](), 0
    for design, game in [each for each in played if each[1].script][:MOST_GAMES_READ]:
        replay = Replay(design, game.script)
        if stopped() or replay.error:
            continue
        games += 1
        position = replay.position(0)
        things = _thing_names(design) - set(map(folded, position.players))
        seated = reseated(design, seat_bots(played[0][0], bots), len(position.players))
        seats = set(range(len(seated))) - {turn.seat for turn in game.turns if turn.by_bot}
        taken, wished = set[str](), set[str]()
        for step in replay.steps[1:]:
            if position.actor in seats:
                taken.add(_action(step.line.words, things))
                wished.add(_action(read_line(_bots_line(position, seated)).words, things))
            position.perform(step.line)
            if step.happened.begins_turn or position.actor is None:
                people.update(taken)
                theirs.update(wished)
                taken, wished = set(), set()
    habits = (Habit(action, people[action], theirs[action]) for action in sorted(people | theirs))
    return Habits(
        games, tuple(sorted(habits, key=lambda one: (min(one.people, one.bots) + 1) / max(one.people, one.bots)))
    )


def _thing_names(design: Design) -> set[str]:
    things = (thing for kind in kinds_of(design) for thing in things_of(design, kind.key))
    return {folded(word) for thing in things for word in (thing.id, thing.name) if not word.isdigit()}


def _action(words: Sequence[str], things: Collection[str]) -> str:
    """Return a line's verb, with the thing that it names, but with no cell, figure or number."""
    verb, *rest = words[1:3]
    return " ".join([verb, *(word for word in rest if folded(word) in things)])


def _bots_line(position: Position, bots: Sequence[str]) -> str:
    """Return the line that the actor's bot would write next. A roll and its move make one."""
    with current_share().turn():
        trial = position.copy()
        text = trial.perform_for_bot(bots).text
        while trial.actor is not None and (happened := trial.perform_for_bot(bots)).joins:
            text = happened.text
    return text.split("\n")[0]
