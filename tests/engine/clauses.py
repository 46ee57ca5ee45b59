"""What the clause tests of both games share: playing the uncompiled engine with every die dictated."""

from contextlib import contextmanager

import pytest

from engine.common.actions import kind_of


class RefusedError(Exception):
    """The action was not legal, and so was not applied."""


@contextmanager
def refused(reason):
    with pytest.raises(RefusedError) as caught:
        yield
    assert caught.value.args == (reason,)


def cells(names):
    return set(names.split())


def kind_named(cards, name):
    return [card.name for card in cards].index(name)


class ClauseTable:
    """A game's table sets `game` and `board`, and names its engine's modules `legality` and `turn`, and its `Act`."""

    @property
    def tables(self):
        """What the game's `apply` takes between the game and the action."""
        return (self.board,)

    @property
    def legal(self):
        return self.legality.legal_actions(self.game, self.board)

    @property
    def legal_kinds(self):
        return {self.Act(kind_of(action)) for action in self.legal}

    def why_not(self, action):
        return self.legality.why_not(self.game, self.board, action)

    def logged(self, event):
        """The last action's entries of this kind."""
        return [entry for entry in self.game.log.entries[: self.game.log.count] if entry.event == event]

    def require_legal(self, action, listed):
        """`listed` is whether the list of legal actions offers it, or one that stands for it."""
        if refusal := self.why_not(action):
            assert action not in self.legal, "an action that is refused is listed as legal"
            raise RefusedError(refusal)
        assert listed, "a legal action is not listed"

    def apply(self, action, dice):
        """It must roll just the dice given."""
        cup = self.game.dice
        cup.dictated[: len(dice)], cup.dictated_count = dice, len(dice)
        self.turn.apply(self.game, *self.tables, action)
        assert cup.rolled[: cup.rolled_count] == list(dice)
        cup.dictated_count = 0
